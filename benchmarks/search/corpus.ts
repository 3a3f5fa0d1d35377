/** Tournament games from the WTHOR database of the Fédération Française d'Othello. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readGameText } from "../../templates/scripts/rules/game_text.ts";
import type { Position } from "../../templates/scripts/rules/position.ts";

const CORPUS_FILE = "WTH_2021.pgn";

/** The final position of each game of 2021, or none if REVERSI_CORPUS is not set. */
export function readTournamentGames(): Position[] {
  const directory = process.env.REVERSI_CORPUS;
  if (!directory) {
    console.log(`Tournament games skipped: set REVERSI_CORPUS to the directory of ${CORPUS_FILE}`);
    return [];
  }
  const text = readFileSync(join(directory, CORPUS_FILE), "utf8");
  return text.split(/(?=\[Event )/).map((game) => readGameText(game, 8));
}
