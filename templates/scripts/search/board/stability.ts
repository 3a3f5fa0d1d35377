import type { Bitboard } from "./bitboard.ts";
import { countBits, MAX_BOARD_SIZE } from "./bits.ts";

// Scratch rows: the squares whose diagonal holds an empty square, and the stable discs.
const openDiagonals = new Int32Array(MAX_BOARD_SIZE);
const openAntidiagonals = new Int32Array(MAX_BOARD_SIZE);
const stableRows = new Int32Array(MAX_BOARD_SIZE + 2);

/**
 * A lower bound on the discs of one side that can never be flipped. A disc is stable if each of its
 * four lines is full, or has the board's edge or a stable disc of its colour next to it.
 * `side` is `board.player` or `board.opponent`.
 */
export function countStableDiscs(board: Bitboard, side: number): number {
  const { rows, size, rowMask } = board;
  const last = size - 1;
  const sideColumns = 1 | (1 << last);
  let openColumns = 0;
  for (let row = 0, diagonal = 0, antidiagonal = 0; row < size; row++) {
    const emptyRow = board.getEmptyMask(row);
    openColumns |= emptyRow;
    diagonal = (diagonal << 1) | emptyRow;
    antidiagonal = ((antidiagonal >> 1) | emptyRow) & rowMask;
    openDiagonals[row] = diagonal;
    openAntidiagonals[row] = antidiagonal;
    stableRows[row + 1] = 0;
  }
  for (let row = last - 1; row > 0; row--) {
    openDiagonals[row] |= (openDiagonals[row + 1] & rowMask) >> 1;
    openAntidiagonals[row] |= openAntidiagonals[row + 1] << 1;
  }
  // The rows beyond the board count as stable.
  stableRows[0] = stableRows[size + 1] = -1;

  let stableCount = 0;
  for (let previousCount = -1; stableCount !== previousCount;) {
    previousCount = stableCount;
    for (let row = 0; row < size; row++) {
      const above = stableRows[row];
      const below = stableRows[row + 2];
      const vertical = ~openColumns | above | below;
      const diagonal = ~openDiagonals[row] | (above << 1) | (below >> 1);
      const antidiagonal = ~openAntidiagonals[row] | (above >> 1) | (below << 1);
      const candidates = rows[side + row] & vertical & ((diagonal & antidiagonal) | sideColumns);
      const known = stableRows[row + 1];
      if (candidates === known) continue;
      // In an open row, only runs of candidates that reach a side column are stable.
      const fromLeft = candidates & ~(candidates + 1);
      const fromRight = -1 << (32 - Math.clz32(rowMask & ~candidates));
      const stable = board.getEmptyMask(row) ? fromLeft | (fromRight & rowMask) : candidates;
      stableRows[row + 1] = stable;
      stableCount += countBits(stable ^ known);
    }
  }
  return stableCount;
}
