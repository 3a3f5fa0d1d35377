import type { Bitboard, Move } from "./board/bitboard.ts";
import { mixHash } from "./hash.ts";
import { INFINITE_SCORE } from "./score.ts";

export const NO_MOVE = 1023;
export const NOT_FOUND = -1;

// The fields of an entry. DEPTH_AND_MOVE holds depth << 10 | move, and is 0 in an unused entry.
const KEY = 0;
const DEPTH_AND_MOVE = 1;
const LOWER_BOUND = 2;
const UPPER_BOUND = 3;
const ENTRY_LENGTH = 4;
const BUCKET_LENGTH = 2 * ENTRY_LENGTH;

/** Score bounds and best moves of searched positions, in buckets of two entries. */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly board: Bitboard;
  /** Converts an offset in `board.rows` to one in `board.words`. */
  private readonly wordShift: number = 0;
  // The hash of the position, as of the last `findEntry`.
  private bucket = 0;
  private key = 0;

  /** The table has room for 2 ** `sizeExponent` positions of `board`. */
  constructor(board: Bitboard, sizeExponent: number) {
    this.board = board;
    this.wordShift = Math.log2(board.rows.length / board.words.length) | 0;
    this.entries = new Int32Array(ENTRY_LENGTH << sizeExponent);
  }

  /** The entry of the board's current position, or NOT_FOUND. */
  findEntry(): number {
    const { words, size, player, opponent } = this.board;
    const shift = this.wordShift;
    let playerHash = 1;
    let opponentHash = 2;
    for (let word = 0; word << shift < size; word++) {
      // After one round, a change in a word's top bits is easily cancelled by the next word.
      playerHash = mixHash(mixHash(playerHash, words[(player >> shift) + word]), 0);
      opponentHash = mixHash(mixHash(opponentHash, words[(opponent >> shift) + word]), 0);
    }
    const { entries } = this;
    const bucket = mixHash(playerHash, opponentHash) & (entries.length - BUCKET_LENGTH);
    const key = (playerHash + Math.imul(opponentHash, 0x85ebca6b)) >> 1;
    this.bucket = bucket;
    this.key = key;
    if (entries[bucket + KEY] === key) return bucket;
    return entries[bucket + ENTRY_LENGTH + KEY] === key ? bucket + ENTRY_LENGTH : NOT_FOUND;
  }

  getMove(entry: number): Move {
    return entry === NOT_FOUND ? NO_MOVE : this.entries[entry + DEPTH_AND_MOVE] & NO_MOVE;
  }

  /** A lower bound on the score that a search of at least `depth` plies has proved. */
  getLowerBound(entry: number, depth: number): number {
    return this.hasDepth(entry, depth) ? this.entries[entry + LOWER_BOUND] : -INFINITE_SCORE;
  }

  getUpperBound(entry: number, depth: number): number {
    return this.hasDepth(entry, depth) ? this.entries[entry + UPPER_BOUND] : INFINITE_SCORE;
  }

  /** Record the `score` of the current position, searched with the window (`alpha`, `beta`). */
  storeResult(depth: number, alpha: number, beta: number, score: number, move: Move): void {
    const { entries } = this;
    let entry = this.findEntry();
    if (entry === NOT_FOUND) {
      // Replace the shallower entry, which is the cheaper one to search again.
      const second = this.bucket + ENTRY_LENGTH;
      const isFirstDeeper = this.getDepth(this.bucket) > this.getDepth(second);
      entry = isFirstDeeper ? second : this.bucket;
      entries[entry + KEY] = this.key;
      entries[entry + DEPTH_AND_MOVE] = 0;
    }
    const storedDepth = this.getDepth(entry);
    if (storedDepth > depth) return;
    if (storedDepth < depth) {
      entries[entry + LOWER_BOUND] = -INFINITE_SCORE;
      entries[entry + UPPER_BOUND] = INFINITE_SCORE;
    }
    entries[entry + DEPTH_AND_MOVE] = (depth << 10) | move;
    if (score > alpha) entries[entry + LOWER_BOUND] = score;
    if (score < beta) entries[entry + UPPER_BOUND] = score;
  }

  private getDepth(entry: number): number {
    return this.entries[entry + DEPTH_AND_MOVE] >> 10;
  }

  private hasDepth(entry: number, depth: number): boolean {
    return entry !== NOT_FOUND && this.getDepth(entry) >= depth;
  }
}
