export const MAX_BOARD_SIZE = 26;

/** Population count of a 32-bit integer. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The discs that a move on `bit` flips within one line, whose squares are consecutive bits. */
export function computeLineFlips(playerLine: number, opponentLine: number, bit: number): number {
  // The player's disc that closes the run on each side, or 0.
  const upperEnd = (opponentLine + (bit << 1)) & playerLine;
  const lowerEnd = (0x40000000 >> (Math.clz32(~opponentLine & (bit - 1)) - 1)) & playerLine;
  const upperFlips = (upperEnd - (bit << 1)) & ((0 - upperEnd) >> 31);
  const lowerFlips = (bit - (lowerEnd << 1)) & ((0 - lowerEnd) >> 31);
  return upperFlips | lowerFlips;
}
