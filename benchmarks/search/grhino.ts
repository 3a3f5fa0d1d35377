/** GRhino as an opponent, over the Go Text Protocol. */

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type { Position, Side } from "../../templates/scripts/rules/position.ts";

const COLOUR_NAMES = { X: "black", O: "white" };

export function findGrhino(): string | undefined {
  const directories = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  return directories.map((directory) => join(directory, "gtp-rhino")).find(existsSync);
}

/** Start GRhino at `level`, with no opening book. */
export function startGrhino(executable: string, level: number) {
  const child = spawn(executable, ["-l", `${level}`, "-b", "0"]);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function sendCommand(command: string): Promise<string> {
    child.stdin.write(`${command}\n`);
    let reply = "";
    while (reply === "") reply = (await lines.next()).value?.trim() ?? "end of output";
    if (!reply.startsWith("=")) throw new Error(`GRhino rejected "${command}": ${reply}`);
    return reply.slice(1).trim().toLowerCase();
  }

  return {
    async chooseSquare(position: Position): Promise<number> {
      // GRhino infers passes.
      await sendCommand("clear_board");
      for (const { side, square } of position.moves) {
        await sendCommand(`play ${COLOUR_NAMES[side]} ${position.formatSquare(square)}`);
      }
      const colour = COLOUR_NAMES[position.turn as Side];
      return position.parseSquare(await sendCommand(`genmove ${colour}`));
    },
    [Symbol.dispose]: () => void child.kill(),
  };
}
