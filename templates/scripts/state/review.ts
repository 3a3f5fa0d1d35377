// What a review concludes from the analysis of each move.
import type { Move, Position, Side } from "../rules/position.ts";
import { findEmptyCornerOfXSquare, generateReplies, getCorners } from "../rules/strategy.ts";
import type { AnalysisResult } from "../search/analyse_move.ts";

const MAX_MISTAKES = 3;
/** A smaller estimated loss is within the error of the estimates. */
const MIN_ESTIMATED_LOSS = 4;
const MAX_MOVE_MILLISECONDS = 45;
const MAX_GAME_MILLISECONDS = 8000;
/** From here on, a move gets enough time to be solved on a large board too. */
const ENDGAME_EMPTY_COUNT = 14;
const ENDGAME_MOVE_MILLISECONDS = 1000;

export interface Mistake {
  move: Move;
  /** From 1. */
  number: number;
  analysis: AnalysisResult;
  /** In discs. */
  loss: number;
}

export interface Reason {
  key: "gives_corner" | "misses_corner" | "x_square" | "mobility";
  lesson: "corners" | "mobility";
  values: Record<string, string | number>;
}

export interface Evaluation {
  /** X's expected lead, in whole discs. */
  margin: number;
  exact: boolean;
}

/** Indexed like `final.moves`, with a hole for each move that is not analysed yet. */
export type Analyses = readonly (AnalysisResult | undefined)[];

/** The milliseconds for a move in `position`, when `moveCount` moves share the time. */
export function getMoveTimeLimit(position: Position, moveCount: number): number {
  if (position.countSquares("-") <= ENDGAME_EMPTY_COUNT) return ENDGAME_MOVE_MILLISECONDS;
  return Math.min(MAX_MOVE_MILLISECONDS, MAX_GAME_MILLISECONDS / moveCount);
}

/** The discs that the move loses against the best one; 0 if an estimate cannot tell them apart. */
export function computeLoss({ bestValue, playedValue, exact }: AnalysisResult): number {
  const loss = Math.round(bestValue - playedValue);
  return exact || loss >= MIN_ESTIMATED_LOSS ? loss : 0;
}

/** The evaluation of the start position, and then of the position after each move. */
export function computeEvaluations(final: Position, analyses: Analyses): (Evaluation | null)[] {
  return final.history.map((position, ply) => {
    if (!position.turn) return { margin: position.margin, exact: true };
    // The last position of an unfinished game is known only through the move that led to it.
    const index = Math.min(ply, final.moves.length - 1);
    const analysis = analyses[index];
    if (!analysis) return null;
    const value = Math.round(index === ply ? analysis.bestValue : analysis.playedValue);
    return { margin: final.moves[index].side === "X" ? value : 0 - value, exact: analysis.exact };
  });
}

/** The costliest moves of `side`, or of both sides if it is null, the costliest first. */
export function findMistakes(final: Position, analyses: Analyses, side: Side | null): Mistake[] {
  return final.moves
    .flatMap((move, index) => {
      const analysis = analyses[index];
      const loss = analysis && (side ?? move.side) === move.side ? computeLoss(analysis) : 0;
      return analysis && loss ? [{ move, number: index + 1, analysis, loss }] : [];
    })
    .sort((first, second) => second.loss - first.loss)
    .slice(0, MAX_MISTAKES);
}

/** The first drawback that `square` has and `bestSquare` has not. */
export function findReason(position: Position, square: number, bestSquare: number): Reason | null {
  const corners = getCorners(position);
  const replies = generateReplies(position, square);
  const bestReplies = generateReplies(position, bestSquare);
  const createCornerReason = (key: Reason["key"], corner: number): Reason => ({
    key,
    lesson: "corners",
    values: { corner: position.formatSquare(corner) },
  });

  const givenCorner = corners.find(
    (index) => replies.includes(index) && !bestReplies.includes(index),
  );
  if (givenCorner !== undefined) return createCornerReason("gives_corner", givenCorner);
  if (corners.includes(bestSquare) && !corners.includes(square)) {
    return createCornerReason("misses_corner", bestSquare);
  }
  const exposedCorner = findEmptyCornerOfXSquare(position, square);
  if (exposedCorner !== undefined && findEmptyCornerOfXSquare(position, bestSquare) === undefined) {
    return createCornerReason("x_square", exposedCorner);
  }
  if (replies.length <= bestReplies.length) return null;
  const values = { count: replies.length, best_count: bestReplies.length };
  return { key: "mobility", lesson: "mobility", values };
}
