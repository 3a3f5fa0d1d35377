/** Matches between the levels and against other players: benchmarks/run strength */

import { parseArgs } from "node:util";
import { findGrhino, startGrhino } from "./search/grhino.ts";
import { readDefaultLevels, searchAtLevel } from "./search/levels.ts";
import { type Player, playMatch } from "./search/match.ts";
import { computeMean, printTableHeader, printTableRow, useCpuClock } from "./search/measure.ts";
import { createRandomSource } from "./search/random.ts";
import { chooseMoveByTips } from "./search/tips_player.ts";

/** Player, opponent and number of games. */
const MATCHES: [string, string, number][] = [
  ["tips", "easy", 1000],
  ["tips", "casual", 1000],
  ["tips", "medium", 1000],
  ["casual", "easy", 1000],
  ["medium", "casual", 1000],
  ["hard", "medium", 100],
  ["expert", "grhino4", 40],
  ["expert", "hard", 20],
];
/** About what GRhino's level 4 takes over a move. */
const MILLISECONDS_AGAINST_GRHINO = 250;

const { values: options, positionals: selectedNames } = parseArgs({
  options: { seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
const seed = Number(options.seed);
const levels = readDefaultLevels();

function createPlayer(name: string, playerSeed: number, maxMilliseconds = Infinity): Player {
  const getRandom = createRandomSource(playerSeed);
  if (name === "tips") return (position) => chooseMoveByTips(position, getRandom);
  const milliseconds = Math.min(levels[name].milliseconds, maxMilliseconds);
  const level = { ...levels[name], milliseconds };
  return (position) => searchAtLevel(position, level, 2 ** 31 * getRandom()).square;
}

async function printMatch(title: string, player: Player, opponent: Player, gameCount: number) {
  const margins = await playMatch(player, opponent, gameCount, createRandomSource(seed));
  const counts = [1, 0, -1].map(
    (sign) => margins.filter((margin) => Math.sign(margin) === sign).length,
  );
  printTableRow(title, ...counts, computeMean(margins).toFixed(1));
}

useCpuClock();
printTableHeader("Match on 8 × 8", "Won", "Drew", "Lost", "Mean margin");
for (const [name, opponentName, gameCount] of MATCHES) {
  if (!selectedNames.every((selected) => selected === name || selected === opponentName)) continue;
  const title = `${name} against ${opponentName}`;
  if (opponentName.startsWith("grhino")) {
    const executable = findGrhino();
    if (!executable) {
      console.error(`${title} skipped: gtp-rhino is not installed (Debian's package is grhino)`);
      continue;
    }
    using grhino = startGrhino(executable, Number(opponentName.at(-1)));
    const player = createPlayer(name, seed + 1, MILLISECONDS_AGAINST_GRHINO);
    await printMatch(title, player, grhino.chooseSquare, gameCount);
  } else {
    const opponent = createPlayer(opponentName, seed + 2);
    await printMatch(title, createPlayer(name, seed + 1), opponent, gameCount);
  }
}
