import type { Bitboard, Move } from "./board/bitboard.ts";

const MOVE_BITS = 10;

/** The legal moves of one search node, sorted lazily: most nodes need only the first. */
export class MoveList {
  length = 0;
  /** Each holds cost << MOVE_BITS | move. */
  private readonly entries: Int32Array;

  constructor(capacity: number) {
    this.entries = new Int32Array(capacity);
  }

  generateMoves(board: Bitboard): void {
    this.length = board.writeLegalMoves(this.entries, 0);
  }

  getMove(index: number): Move {
    return this.entries[index] & ((1 << MOVE_BITS) - 1);
  }

  hasMove(move: Move): boolean {
    for (let index = 0; index < this.length; index++) {
      if (this.getMove(index) === move) return true;
    }
    return false;
  }

  setCost(index: number, cost: number): void {
    this.entries[index] = (cost << MOVE_BITS) | this.getMove(index);
  }

  /** One step of a selection sort: bring the cheapest remaining move to `index`, and return it. */
  selectMove(index: number): Move {
    const { entries, length } = this;
    let cheapest = index;
    for (let candidate = index + 1; candidate < length; candidate++) {
      if (entries[candidate] < entries[cheapest]) cheapest = candidate;
    }
    const entry = entries[cheapest];
    entries[cheapest] = entries[index];
    entries[index] = entry;
    return this.getMove(index);
  }
}

/** Move `moves[index]` to the front, preserving the order of the others. */
export function promoteMove(moves: Move[], index: number): void {
  moves.unshift(...moves.splice(index, 1));
}
