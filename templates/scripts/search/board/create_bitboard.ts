import type { Bitboard } from "./bitboard.ts";
import { MAX_PACKED_SIZE, PackedBitboard } from "./packed_bitboard.ts";
import { WideBitboard } from "./wide_bitboard.ts";

/** `board` has "X", "O" or "-" for each square from a1, and `turn` is "X" or "O". */
export function createBitboard(board: string, turn: string): Bitboard {
  const BitboardType = board.length <= MAX_PACKED_SIZE ** 2 ? PackedBitboard : WideBitboard;
  return new BitboardType(board, turn);
}
