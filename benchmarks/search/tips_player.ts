/**
 * A stand-in for a visitor who follows the five tips of content/how-to-play.md and looks no further
 * than the opponent's replies. It is the reference for the Casual level, so do not tune it.
 */

import type { Position } from "../../templates/scripts/rules/position.ts";
import type { RandomSource } from "./random.ts";

const LATE_EMPTY_COUNT = 20;
const CORNERS = [0, 7, 56, 63];

export function chooseMoveByTips(position: Position, getRandom: RandomSource): number {
  const squares = position.legalMoves;
  const scores = squares.map((square) => scoreByTips(position, square) + getRandom());
  return squares[scores.indexOf(Math.max(...scores))];
}

function scoreByTips(position: Position, square: number): number {
  const after = position.playMove(square);
  const replies = after.turn === position.turn ? [] : after.legalMoves;
  const flips = position.getFlips(square);
  const isEmpty = (index: number) => after.board[index] === "-";
  const isEdge = listNeighbours(square).length < 8;
  const isNextToEmptyCorner = listNeighbours(square).some(
    (neighbour) => CORNERS.includes(neighbour) && isEmpty(neighbour),
  );
  let score = 0;
  // 1. Take corners, and do not give them away.
  if (CORNERS.includes(square)) score += 100;
  if (replies.some((reply) => CORNERS.includes(reply))) score -= 100;
  if (isNextToEmptyCorner) score -= isEdge ? 25 : 50;
  // 2. Count moves, not discs.
  score -= 3 * replies.length;
  if (position.countSquares("-") > LATE_EMPTY_COUNT) {
    // 3. Flip few discs, from inside the group.
    const frontier = [square, ...flips].filter((disc) => listNeighbours(disc).some(isEmpty));
    score -= flips.length + frontier.length;
  } else {
    // 4. Go for discs late.
    score += 2 * flips.length;
  }
  // 5. Come to the edge on a square that is not a C-square.
  if (isEdge && !isNextToEmptyCorner) score += 3;
  return score;
}

function listNeighbours(square: number): number[] {
  return [-9, -8, -7, -1, 1, 7, 8, 9]
    .map((step) => square + step)
    .filter((index) => index >= 0 && index < 64 && Math.abs((index % 8) - (square % 8)) <= 1);
}
