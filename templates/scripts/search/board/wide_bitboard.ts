import { Bitboard, type Move } from "./bitboard.ts";
import { computeLineFlips, countBits } from "./bits.ts";

/** Any board size: a row is a 32-bit integer, and the move generator visits one row at a time. */
export class WideBitboard extends Bitboard {
  readonly moveMasks = new Int32Array(this.size);

  constructor(board: string, turn: string) {
    super(board, turn, Int32Array, (Math.sqrt(board.length) | 0) + 1, 1);
  }

  countMoves(): number {
    const { rows, moveMasks, size, player, opponent, rowMask } = this;
    // Propagate runs of opposing discs that start at a player's disc: downwards, then upwards.
    for (let row = 0, left = 0, straight = 0, right = 0, previous = 0; row < size; row++) {
      const opponentRow = rows[opponent + row];
      moveMasks[row] = left | straight | right;
      left = ((left | (previous >> 1)) & opponentRow) >> 1;
      straight = (straight | previous) & opponentRow;
      right = ((right | (previous << 1)) & opponentRow) << 1;
      previous = rows[player + row];
    }
    let moveCount = 0;
    for (let row = size - 1, left = 0, straight = 0, right = 0, previous = 0; row >= 0; row--) {
      const playerRow = rows[player + row];
      const opponentRow = rows[opponent + row];
      const emptyRow = rowMask ^ playerRow ^ opponentRow;
      if (emptyRow !== 0) {
        // The carry of an addition runs through the opposing discs to the right.
        let ends = left | straight | right | (opponentRow + ((playerRow << 1) & opponentRow));
        for (let run = (playerRow >> 1) & opponentRow; run; run = (run >> 1) & opponentRow) {
          ends |= run >> 1;
        }
        ends = (ends | moveMasks[row]) & emptyRow;
        moveMasks[row] = ends;
        moveCount += countBits(ends);
      } else {
        moveMasks[row] = 0;
      }
      left = ((left | (previous >> 1)) & opponentRow) >> 1;
      straight = (straight | previous) & opponentRow;
      right = ((right | (previous << 1)) & opponentRow) << 1;
      previous = playerRow;
    }
    return moveCount;
  }

  makeMove(move: Move): boolean {
    const { rows, stride, player, opponent } = this;
    const row = move >> 5;
    const bit = 1 << (move & 31);
    const rowFlips = computeLineFlips(rows[player + row], rows[opponent + row], bit);
    const upwards = this.findClosedLines(row, bit, -1);
    const downwards = this.findClosedLines(row, bit, 1);
    if ((rowFlips | upwards | downwards) === 0) return false;

    for (let index = 0; index < this.size; index++) {
      rows[player + stride + index] = rows[player + index];
      rows[opponent + stride + index] = rows[opponent + index];
    }
    rows[player + stride + row] |= rowFlips | bit;
    rows[opponent + stride + row] ^= rowFlips;
    const upwardCount = this.flipLines(row, bit, -1, upwards);
    const downwardCount = this.flipLines(row, bit, 1, downwards);
    this.pushPosition(countBits(rowFlips) + upwardCount + downwardCount);
    return true;
  }

  countFlips(move: Move): number {
    const { discDifference } = this;
    if (!this.makeMove(move)) return 0;
    const flipCount = (-1 - discDifference - this.discDifference) >> 1;
    this.undoMove();
    return flipCount;
  }

  /**
   * Follow the three lines that leave a square in the vertical direction `step`. Bits 0, 1 and 2
   * of the result say whether the left diagonal, the column and the right diagonal flip discs.
   */
  private findClosedLines(row: number, bit: number, step: number): number {
    const { rows, player, opponent } = this;
    let index = row + step;
    let left = (bit >> 1) & rows[opponent + index];
    let straight = bit & rows[opponent + index];
    let right = (bit << 1) & rows[opponent + index];
    let ends = 0;
    while ((left | straight | right) !== 0) {
      index += step;
      left >>= 1;
      right <<= 1;
      ends |= (left | straight | right) & rows[player + index];
      const opponentRow = rows[opponent + index];
      left &= opponentRow;
      straight &= opponentRow;
      right &= opponentRow;
    }
    return +((ends & (bit - 1)) !== 0) | (+((ends & bit) !== 0) << 1) | (+(ends >= bit << 1) << 2);
  }

  /** Flip the `lines` from `findClosedLines` in the next position, and count the flipped discs. */
  private flipLines(row: number, bit: number, step: number, lines: number): number {
    const { rows } = this;
    const player = this.player + this.stride;
    const opponent = this.opponent + this.stride;
    let left = lines & 1 ? bit : 0;
    let straight = lines & 2 ? bit : 0;
    let right = lines & 4 ? bit : 0;
    let flipCount = 0;
    for (let index = row + step; (left | straight | right) !== 0; index += step) {
      const opponentRow = rows[opponent + index];
      left = (left >> 1) & opponentRow;
      straight &= opponentRow;
      right = (right << 1) & opponentRow;
      const flips = left | straight | right;
      rows[opponent + index] = opponentRow ^ flips;
      rows[player + index] |= flips;
      flipCount += countBits(flips);
    }
    return flipCount;
  }
}
