// The features of a move that hints and reviews give as reasons.
import type { Position } from "./position.ts";

export function getCorners({ size }: Position): number[] {
  return [0, size - 1, size * (size - 1), size * size - 1];
}

/** The empty corner that `square` touches diagonally, if any. */
export function findEmptyCornerOfXSquare(position: Position, square: number): number | undefined {
  const { board, size } = position;
  const diagonalSteps = [size + 1, size - 1, 1 - size, -1 - size];
  return getCorners(position).find(
    (corner, index) => board[corner] === "-" && corner + diagonalSteps[index] === square,
  );
}

/** The opponent's legal moves after `square` is played. */
export function generateReplies(position: Position, square: number): number[] {
  const next = position.playMove(square);
  return next.followsPass ? [] : next.legalMoves;
}
