// Patterns of discs. Each starts at a corner, so it fits every board size.
import type { Bitboard } from "../board/bitboard.ts";
import {
  DIAGONAL_WEIGHTS,
  EDGE_ENDS_WEIGHTS,
  type FeatureVector,
  HALF_EDGE_WEIGHTS,
} from "./feature_vector.ts";

/** Six bits, read as ternary digits. */
const TERNARY = Int16Array.from({ length: 64 }, (_, bits) => Number.parseInt(bits.toString(2), 3));
const REVERSED_FIVE_BITS = Uint8Array.from({ length: 32 }, (_, bits) =>
  [0, 1, 2, 3, 4].reduce((reversed, index) => (reversed << 1) | ((bits >> index) & 1), 0),
);

// Scratch: the two ends of each edge, for each side.
const playerEnds = new Int32Array(8);
const opponentEnds = new Int32Array(8);

/** From a1, the pattern is a1, b2, c3 and d4. */
export function addDiagonalPatterns(board: Bitboard, features: FeatureVector): void {
  const { rows, player, opponent } = board;
  const last = board.size - 1;
  for (let corner = 0; corner < 4; corner++) {
    let pattern = 0;
    for (let distance = 0; distance < 4; distance++) {
      const row = corner & 2 ? last - distance : distance;
      const column = corner & 1 ? last - distance : distance;
      const digit = ((rows[player + row] >> column) & 1) - ((rows[opponent + row] >> column) & 1);
      pattern = 3 * pattern + digit;
    }
    features.addPattern(DIAGONAL_WEIGHTS, pattern);
  }
}

/** From a1 along the top, the patterns are a1-e1 with b2, and a1-c1 with f1-h1. */
export function addEdgePatterns(board: Bitboard, features: FeatureVector): void {
  readEdgeEnds(board, board.player, playerEnds);
  readEdgeEnds(board, board.opponent, opponentEnds);
  for (let end = 0; end < 8; end++) {
    features.addPattern(HALF_EDGE_WEIGHTS, TERNARY[playerEnds[end]] - TERNARY[opponentEnds[end]]);
    const nearEnd = TERNARY[playerEnds[end] & 7] - TERNARY[opponentEnds[end] & 7];
    const farEnd = TERNARY[playerEnds[end ^ 1] & 7] - TERNARY[opponentEnds[end ^ 1] & 7];
    features.addPattern(EDGE_ENDS_WEIGHTS, 27 * nearEnd + farEnd);
  }
}

/** Write six bits for each end of each edge: five squares from the corner, then the X-square. */
function readEdgeEnds({ rows, size }: Bitboard, side: number, ends: Int32Array): void {
  const last = size - 1;
  let left = 0;
  let right = 0;
  for (let row = 0; row < size; row++) {
    left |= (rows[side + row] & 1) << row;
    right |= (rows[side + row] >> last) << row;
  }
  const topLeft = (rows[side + 1] >> 1) & 1;
  const topRight = (rows[side + 1] >> (last - 1)) & 1;
  const bottomLeft = (rows[side + last - 1] >> 1) & 1;
  const bottomRight = (rows[side + last - 1] >> (last - 1)) & 1;
  writeEnds(ends, 0, rows[side], size, topLeft, topRight);
  writeEnds(ends, 2, rows[side + last], size, bottomLeft, bottomRight);
  writeEnds(ends, 4, left, size, topLeft, bottomLeft);
  writeEnds(ends, 6, right, size, topRight, bottomRight);
}

function writeEnds(
  ends: Int32Array,
  index: number,
  edge: number,
  size: number,
  firstXSquare: number,
  lastXSquare: number,
): void {
  ends[index] = (edge & 31) | (firstXSquare << 5);
  ends[index + 1] = REVERSED_FIVE_BITS[(edge << 5) >> size] | (lastXSquare << 5);
}
