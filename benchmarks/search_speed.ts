/** The time that the levels and the endgame solver take: benchmarks/run search_speed */

import type { Position } from "../templates/scripts/rules/position.ts";
import type { Level } from "../templates/scripts/search/choose_move.ts";
import { readTournamentGames } from "./search/corpus.ts";
import { readDefaultLevels, searchAtLevel } from "./search/levels.ts";
import {
  computeMean,
  computeQuantile,
  formatMilliseconds,
  measureCall,
  printTableHeader,
  printTableRow,
  useCpuClock,
} from "./search/measure.ts";
import { createRandomSource, playRandomMoves } from "./search/random.ts";

const BOARD_SIZES = [8, 12, 20, 26];
const SOLVER_LEVEL = { depth: 60, exact: 26, discs_below: 20, milliseconds: 60_000 };

function createRandomEndings(emptyCount: number, length: number): Position[] {
  const getRandom = createRandomSource(1);
  return Array.from({ length }, () => playRandomMoves(60 - emptyCount, getRandom));
}

function measureSearches(positions: Position[], level: Level) {
  const results = positions.map((position) => measureCall(() => searchAtLevel(position, level)));
  return { results, times: results.map(({ milliseconds }) => milliseconds) };
}

function printEndings(title: string, emptyCount: number, endings: Position[], level: Level): void {
  const { results, times } = measureSearches(endings, level);
  const solvedCount = results.filter(({ margin }) => margin !== null).length;
  const figures = [computeMean(times), Math.max(...times)].map(formatMilliseconds);
  printTableRow(title, emptyCount, `${solvedCount} of ${endings.length}`, ...figures);
}

useCpuClock();
const levels = Object.entries(readDefaultLevels()).filter(([, level]) => level.depth > 0);
const tournamentGames = readTournamentGames().filter(({ moves }) => moves.length === 60);

printTableHeader("Endings", "Empty squares", "Solved", "Mean", "Slowest");
for (const [name, level] of levels.filter(([, { exact }]) => exact > 0)) {
  printEndings(`${name}, random games`, level.exact, createRandomEndings(level.exact, 300), level);
}
for (const emptyCount of [18, 20]) {
  const endings = tournamentGames.slice(0, 20).map(({ history }) => history[60 - emptyCount]);
  if (endings.length > 0) printEndings("tournament games", emptyCount, endings, SOLVER_LEVEL);
  printEndings("random games", emptyCount, createRandomEndings(emptyCount, 20), SOLVER_LEVEL);
}

const positionsBySize = BOARD_SIZES.map((size) => {
  const { history } = playRandomMoves(size * size - 8, createRandomSource(1), size);
  return Array.from(
    { length: 13 },
    (_, step) => history[Math.floor(((history.length - 1) * step) / 12)],
  );
});
printTableHeader("Slowest move, median depth", ...BOARD_SIZES.map((size) => `${size} × ${size}`));
for (const [name, level] of levels) {
  const cells = positionsBySize.map((positions) => {
    const { results, times } = measureSearches(positions, level);
    const depths = results.map(({ depth }) => depth);
    return `${formatMilliseconds(Math.max(...times))}, ${computeQuantile(depths, 0.5)}`;
  });
  printTableRow(name, ...cells);
}
