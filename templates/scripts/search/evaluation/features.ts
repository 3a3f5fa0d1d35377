import type { Bitboard } from "../board/bitboard.ts";
import { countBits, MAX_BOARD_SIZE } from "../board/bits.ts";
import { countStableDiscs } from "../board/stability.ts";
import {
  CORNER_ACCESS_WEIGHTS,
  type FeatureVector,
  QUADRANT_WEIGHTS,
  SCALAR_WEIGHTS,
} from "./feature_vector.ts";
import { addDiagonalPatterns, addEdgePatterns } from "./patterns.ts";

/** Disc counts are divided by this, so that their weights have the range of the others. */
const COUNT_SCALE = 8;

// Scratch rows: each side's legal moves.
const playerMoves = new Int32Array(MAX_BOARD_SIZE);
const opponentMoves = new Int32Array(MAX_BOARD_SIZE);

/** Fill `features` for the side to move. None of them is the total of discs. */
export function extractFeatures(board: Bitboard, features: FeatureVector): void {
  features.length = 0;
  // The advantage of moving next, and of moving last.
  features.addFeature(SCALAR_WEIGHTS, 1);
  features.addFeature(SCALAR_WEIGHTS + 1, board.emptyCount & 1);
  addSideFeatures(board, features, SCALAR_WEIGHTS + 2, playerMoves);
  board.passTurn();
  addSideFeatures(board, features, SCALAR_WEIGHTS + 5, opponentMoves);
  board.passTurn();
  addFrontierFeatures(board, features, SCALAR_WEIGHTS + 8);
  addQuadrantFeatures(board, features, 0);
  addQuadrantFeatures(board, features, board.size >> 1);
  addCornerAccess(board, features, 0, 1);
  addCornerAccess(board, features, board.size - 1, board.size - 2);
  addDiagonalPatterns(board, features);
  addEdgePatterns(board, features);
}

/** Three features of the side to move, whose legal moves are also copied to `moves`. */
function addSideFeatures(
  board: Bitboard,
  features: FeatureVector,
  start: number,
  moves: Int32Array,
) {
  const { rows, size, player, moveMasks } = board;
  const moveCount = board.countMoves();
  for (let row = 0; row < size; row++) moves[row] = moveMasks[row];
  features.addFeature(start, Math.sqrt(moveCount));
  features.addFeature(start + 1, moveCount / COUNT_SCALE);
  // A side with no corner seldom has stable discs, so the costly count is skipped.
  const corners = (rows[player] | rows[player + size - 1]) & (1 | (1 << (size - 1)));
  if (corners) features.addFeature(start + 2, countStableDiscs(board, player) / COUNT_SCALE);
}

/** Four features of the squares where discs meet empty squares. */
function addFrontierFeatures(board: Bitboard, features: FeatureVector, start: number): void {
  const { rows, size, player, opponent } = board;
  let frontier = 0;
  let potentialMobility = 0;
  let sharedMoveCount = 0;
  let exclusiveHoles = 0;
  for (let row = 0, above = 0, emptyRow = board.getEmptyMask(0); row < size; row++) {
    const below = row < size - 1 ? board.getEmptyMask(row + 1) : 0;
    const nearEmpty = spreadBits(above | below) | (emptyRow << 1) | (emptyRow >> 1);
    const playerRow = rows[player + row];
    const opponentRow = rows[opponent + row];
    frontier += countBits(playerRow & nearEmpty) - countBits(opponentRow & nearEmpty);
    if (emptyRow !== 0) {
      const nearPlayer = spreadBits(rows[player + row - 1] | playerRow | rows[player + row + 1]);
      const nearOpponent = spreadBits(
        rows[opponent + row - 1] | opponentRow | rows[opponent + row + 1],
      );
      potentialMobility += countBits(emptyRow & nearOpponent) - countBits(emptyRow & nearPlayer);
      sharedMoveCount += countBits(playerMoves[row] & opponentMoves[row]);
      // A hole has no empty neighbour. If only one side can play there, the move will keep.
      const holes = emptyRow & ~nearEmpty;
      if (holes !== 0) {
        exclusiveHoles +=
          countBits(holes & playerMoves[row]) - countBits(holes & opponentMoves[row]);
      }
    }
    above = emptyRow;
    emptyRow = below;
  }
  features.addFeature(start, frontier / COUNT_SCALE);
  features.addFeature(start + 1, potentialMobility / COUNT_SCALE);
  features.addFeature(start + 2, sharedMoveCount / COUNT_SCALE);
  features.addFeature(start + 3, exclusiveHoles);
}

/** For the two quadrants from `firstRow`: how many squares are empty, and who can play there. */
function addQuadrantFeatures(board: Bitboard, features: FeatureVector, firstRow: number): void {
  const half = board.size >> 1;
  for (let column = 0; column < board.size; column += half) {
    const mask = ((1 << half) - 1) << column;
    let emptyCount = 0;
    let playerAccess = 0;
    let opponentAccess = 0;
    for (let row = firstRow; row < firstRow + half; row++) {
      emptyCount += countBits(board.getEmptyMask(row) & mask);
      playerAccess |= playerMoves[row] & mask;
      opponentAccess |= opponentMoves[row] & mask;
    }
    // Above five empty squares, only their parity counts.
    const sizeClass = Math.min(emptyCount, 4 + (emptyCount & 1));
    const access = +(playerAccess !== 0) + 2 * +(opponentAccess !== 0);
    features.addFeature(QUADRANT_WEIGHTS + 8 * sizeClass + 4 * (board.emptyCount & 1) + access, 1);
  }
}

/** For both corners of `edgeRow`: the corner and its X-square, with each C-square in turn. */
function addCornerAccess(
  board: Bitboard,
  features: FeatureVector,
  edgeRow: number,
  innerRow: number,
) {
  const last = board.size - 1;
  for (let column = 0, innerColumn = 1; column <= last; column += last, innerColumn = last - 1) {
    const index =
      CORNER_ACCESS_WEIGHTS +
      36 * getSquareState(board, edgeRow, column) +
      6 * getSquareState(board, innerRow, innerColumn);
    features.addFeature(index + getSquareState(board, edgeRow, innerColumn), 1);
    features.addFeature(index + getSquareState(board, innerRow, column), 1);
  }
}

/** 0 to 3 for an empty square, by who can play there; 4 for the player's disc, 5 the opponent's. */
function getSquareState({ rows, player, opponent }: Bitboard, row: number, column: number): number {
  return (
    ((playerMoves[row] >> column) & 1) +
    2 * ((opponentMoves[row] >> column) & 1) +
    4 * ((rows[player + row] >> column) & 1) +
    5 * ((rows[opponent + row] >> column) & 1)
  );
}

/** `bits` and their neighbours in the row. */
function spreadBits(bits: number): number {
  return bits | (bits << 1) | (bits >> 1);
}
