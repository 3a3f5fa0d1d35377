import type { Bitboard } from "../board/bitboard.ts";
import { DISC_SCORE } from "../score.ts";
import { FeatureVector, WEIGHT_COUNT } from "./feature_vector.ts";
import { extractFeatures } from "./features.ts";
import { ENCODED_WEIGHTS } from "./weights.ts";

/** The `discs_below` for which the weights are fitted, and at which scores estimate the margin. */
export const FITTED_DISCS_BELOW = 20;
/** Weights are signed bytes, in these units. */
export const WEIGHT_UNITS_PER_DISC = 8;
/** Each stage has a set of weights, which applies at this fraction of empty squares. */
export const STAGE_FRACTIONS = [0, 1 / 4, 1];

const FITTED_WEIGHTS = Int8Array.from(atob(ENCODED_WEIGHTS), (byte) => byte.charCodeAt(0));

/** The position's stage. Its fractional part interpolates between two sets of weights. */
export function getStage({ emptyCount, size }: Bitboard): number {
  const fraction = emptyCount / (size * size);
  let stage = 0;
  while (fraction > STAGE_FRACTIONS[stage + 1]) stage++;
  const start = STAGE_FRACTIONS[stage];
  return stage + (fraction - start) / (STAGE_FRACTIONS[stage + 1] - start);
}

/** The disc difference, weighted from 0 at `discsBelow` empty squares to 1 at the last. */
export function getDiscTerm(board: Bitboard, discsBelow: number): number {
  if (board.emptyCount >= discsBelow) return 0;
  return (board.discDifference * (discsBelow - board.emptyCount)) / (discsBelow - 1);
}

/** Static evaluation: a linear estimate of the final margin. */
export class Evaluator {
  readonly board: Bitboard;
  private readonly discsBelow: number;
  private readonly weights: Int8Array;
  private readonly features = new FeatureVector();

  constructor(board: Bitboard, discsBelow: number, weights: Int8Array = FITTED_WEIGHTS) {
    this.board = board;
    this.discsBelow = discsBelow;
    this.weights = weights;
  }

  /** The score of an unfinished position. It stays below a wipe-out's. */
  evaluatePosition(): number {
    const { board, weights, features } = this;
    extractFeatures(board, features);
    const { indices, values } = features;
    const stage = getStage(board);
    const offset = (stage | 0) * WEIGHT_COUNT;
    let lowerSum = 0;
    let upperSum = 0;
    for (let feature = 0; feature < features.length; feature++) {
      const index = offset + indices[feature];
      lowerSum += values[feature] * weights[index];
      upperSum += values[feature] * weights[index + WEIGHT_COUNT];
    }
    const sum = lowerSum + (stage - (stage | 0)) * (upperSum - lowerSum);
    const discs = sum / WEIGHT_UNITS_PER_DISC + getDiscTerm(board, this.discsBelow);
    const limit = board.size * board.size - 1;
    return (DISC_SCORE * Math.max(-limit, Math.min(limit, discs))) | 0;
  }
}
