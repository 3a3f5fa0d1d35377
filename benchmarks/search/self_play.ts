/** Training samples for the evaluation, from games of the search against itself. */

import { createStartPosition } from "../../templates/scripts/rules/position.ts";
import { AlphaBetaSearch } from "../../templates/scripts/search/alpha_beta.ts";
import { createBitboard } from "../../templates/scripts/search/board/create_bitboard.ts";
import { EndgameSolver } from "../../templates/scripts/search/endgame_solver.ts";
import {
  Evaluator,
  FITTED_DISCS_BELOW,
} from "../../templates/scripts/search/evaluation/evaluator.ts";
import { DISC_SCORE } from "../../templates/scripts/search/score.ts";
import { chooseRandomItem, type RandomSource } from "./random.ts";

/** `value` is the estimated final margin of `turn`, in discs. */
export interface Sample {
  board: string;
  turn: string;
  value: number;
}

const RANDOM_OPENING_LENGTH = 6;
/** Random moves supply the bad positions that a search meets at its leaves. */
const RANDOM_MOVE_RATE = 0.1;
const SOLVED_EMPTY_COUNT = 12;
/** The λ of TD(λ): the share of a label that comes from later in the game. */
const TRACE_DECAY = 0.85;

/** Play one game, searching `depth` plies with `weights`, and label every position. */
export function playTrainingGame(
  weights: Int8Array,
  depth: number,
  getRandom: RandomSource,
): Sample[] {
  const steps: { sample: Sample; usesNextValue: boolean }[] = [];
  for (let position = createStartPosition(8); position.turn;) {
    const board = createBitboard(position.board, position.turn);
    const search = new AlphaBetaSearch(new Evaluator(board, FITTED_DISCS_BELOW, weights), 0);
    const moves = board.listLegalMoves();
    const isSolved = board.emptyCount <= SOLVED_EMPTY_COUNT;
    let score = search.searchRoot(moves, isSolved ? 1 : depth);
    if (isSolved) score = new EndgameSolver(search).solveRoot(moves, score);
    const isRandom = steps.length < RANDOM_OPENING_LENGTH || getRandom() < RANDOM_MOVE_RATE;
    const move = isRandom ? chooseRandomItem(moves, getRandom) : moves[0];
    const sample = { board: position.board, turn: position.turn, value: score / DISC_SCORE };
    steps.push({ sample, usesNextValue: !isSolved && move === moves[0] });
    position = position.playMove(board.toSquare(move));
  }
  for (let index = steps.length - 2; index >= 0; index--) {
    const { sample, usesNextValue } = steps[index];
    const next = steps[index + 1].sample;
    const nextValue = next.turn === sample.turn ? next.value : -next.value;
    if (usesNextValue) sample.value += TRACE_DECAY * (nextValue - sample.value);
  }
  return steps.map(({ sample }) => sample);
}
