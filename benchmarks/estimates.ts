/** The error of the evaluation and of the review, on tournament games: benchmarks/run estimates */

import type { Move } from "../templates/scripts/rules/position.ts";
import { analyseMove, computeAnalyses } from "../templates/scripts/search/analyse_move.ts";
import { createBitboard } from "../templates/scripts/search/board/create_bitboard.ts";
import { Evaluator, FITTED_DISCS_BELOW } from "../templates/scripts/search/evaluation/evaluator.ts";
import { DISC_SCORE } from "../templates/scripts/search/score.ts";
import { getMoveTimeLimit } from "../templates/scripts/state/review.ts";
import { readTournamentGames } from "./search/corpus.ts";
import {
  computeMean,
  computeQuantile,
  formatMilliseconds,
  measureCall,
  printTableHeader,
  printTableRow,
  useCpuClock,
} from "./search/measure.ts";

const EMPTY_COUNTS = [16, 17, 18];
const TIMED_GAME_COUNT = 10;

function createRequest(
  { before, side, square }: Move,
  milliseconds = getMoveTimeLimit(before, 60),
) {
  return { board: before.board, turn: side, square, milliseconds };
}

/** Absolute errors in discs. The review's figures ignore any solve that fitted in its time. */
function measureErrors(move: Move): Record<string, number> {
  const exact = analyseMove(createRequest(move, Infinity));
  const { estimate } = computeAnalyses(createRequest(move));
  const evaluator = new Evaluator(createBitboard(move.before.board, move.side), FITTED_DISCS_BELOW);
  const valueError = estimate.bestValue - exact.bestValue;
  return {
    "Always guessing a draw": Math.abs(exact.bestValue),
    "Static evaluation": Math.abs(evaluator.evaluatePosition() / DISC_SCORE - exact.bestValue),
    "Review: the position's value": Math.abs(valueError),
    "Review: the discs that the move lost": Math.abs(
      valueError - (estimate.playedValue - exact.playedValue),
    ),
  };
}

useCpuClock();
const games = readTournamentGames();
if (games.length > 0) {
  // One position from each game, since neighbouring positions have correlated errors.
  const moves = games.flatMap((game, index) => game.moves[60 - EMPTY_COUNTS[index % 3]] ?? []);
  const errors = moves.map(measureErrors);
  printTableHeader(
    `Error in discs, ${moves.length} positions`,
    "Mean",
    "Median",
    "90th percentile",
  );
  for (const title of Object.keys(errors[0])) {
    const values = errors.map((error) => error[title]);
    const figures = [
      computeMean(values),
      computeQuantile(values, 0.5),
      computeQuantile(values, 0.9),
    ];
    printTableRow(title, ...figures.map((figure) => figure.toFixed(1)));
  }
  const times = games.slice(0, TIMED_GAME_COUNT).map((game) => {
    return measureCall(() => game.moves.map((move) => analyseMove(createRequest(move))))
      .milliseconds;
  });
  const slowest = formatMilliseconds(Math.max(...times));
  console.log(`\nThe slowest review of ${TIMED_GAME_COUNT} whole games took ${slowest}.`);
}
