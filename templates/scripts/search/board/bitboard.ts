/** 32 * row + column. */
export type Move = number;

export type RowArray = Int32Array | Uint8Array;

/**
 * A position for search. Each side has one integer for each row, with one bit for each column.
 * `makeMove` pushes a new position on a stack, so `undoMove` only moves offsets.
 * Subclasses choose the width of a row, and supply the move generator that suits it.
 */
export abstract class Bitboard {
  // Numeric fields have initialisers so that engines give them an integer representation.
  readonly size: number = 0;
  readonly rowMask: number = 0;
  /** The stack. A zero row before and after each side ends the lines that leave the board. */
  readonly rows: RowArray;
  /** A view of `rows` as 32-bit words. */
  readonly words: Int32Array;
  /** The legal moves of each row, as of the last `countMoves`. */
  abstract readonly moveMasks: RowArray;
  /** The offsets in `rows` of the side to move and of the other side. */
  player = 0;
  opponent = 0;
  emptyCount = 0;
  /** The player's discs minus the opponent's. */
  discDifference = 0;
  /** The distance in `rows` between consecutive positions. */
  protected readonly stride: number = 0;
  private readonly differenceStack: Int32Array;

  /** Each side takes `sideLength` elements of `rows`, of which the first `padding` stay zero. */
  constructor(
    board: string,
    turn: string,
    ArrayType: new (length: number) => RowArray,
    sideLength: number,
    padding: number,
  ) {
    const size = Math.sqrt(board.length) | 0;
    this.size = size;
    this.rowMask = (1 << size) - 1;
    this.emptyCount = board.split("-").length - 1;
    this.player = padding;
    this.opponent = padding + sideLength;
    this.stride = 2 * sideLength;
    this.rows = new ArrayType(this.stride * (this.emptyCount + 2));
    this.words = new Int32Array(this.rows.buffer);
    this.differenceStack = new Int32Array(this.emptyCount + 1);
    for (const [square, disc] of [...board].entries()) {
      if (disc === "-") continue;
      const side = disc === turn ? this.player : this.opponent;
      this.rows[side + Math.floor(square / size)] |= 1 << (square % size);
      this.discDifference += disc === turn ? 1 : -1;
    }
  }

  /** Count the player's legal moves, and record them in `moveMasks`. */
  abstract countMoves(): number;

  /** Play on the empty square `move` if that is legal, and return whether it was. */
  abstract makeMove(move: Move): boolean;

  /** The number of discs that the player would flip on the empty square `move`. */
  abstract countFlips(move: Move): number;

  undoMove(): void {
    this.swapSides(-1);
    this.discDifference = this.differenceStack[this.emptyCount];
  }

  /** Pass. A second call undoes the first. */
  passTurn(): void {
    this.swapSides(0);
    this.discDifference = 0 - this.discDifference;
  }

  /** The index of `move` in a board string. */
  toSquare(move: Move): number {
    return (move >> 5) * this.size + (move & 31);
  }

  getEmptyMask(row: number): number {
    return this.rowMask ^ this.rows[this.player + row] ^ this.rows[this.opponent + row];
  }

  /** Count the corners among the moves in `moveMasks`. */
  countCornerMoves(): number {
    const last = this.size - 1;
    const top = this.moveMasks[0];
    const bottom = this.moveMasks[last];
    return (top & 1) + (top >> last) + (bottom & 1) + (bottom >> last);
  }

  /** Write the legal moves to `output` from index `start`, and return the end index. */
  writeLegalMoves(output: Int32Array, start: number): number {
    this.countMoves();
    let end = start;
    for (let row = 0; row < this.size; row++) {
      end = writeRowMoves(row, this.moveMasks[row], output, end);
    }
    return end;
  }

  /** Write the empty squares to `output`. */
  writeEmptySquares(output: Int32Array): void {
    for (let row = 0, end = 0; row < this.size; row++) {
      end = writeRowMoves(row, this.getEmptyMask(row), output, end);
    }
  }

  listLegalMoves(): Move[] {
    const moves = new Int32Array(this.emptyCount);
    return [...moves.subarray(0, this.writeLegalMoves(moves, 0))];
  }

  /** The player's margin if the game ends here. The winner gets the empty squares. */
  getFinalMargin(): number {
    const difference = this.discDifference;
    if (difference === 0) return 0;
    return difference > 0 ? difference + this.emptyCount : difference - this.emptyCount;
  }

  /** Advance to the next position of the stack, after a move that flips `flipCount` discs. */
  protected pushPosition(flipCount: number): void {
    this.differenceStack[this.emptyCount] = this.discDifference;
    this.discDifference = -1 - this.discDifference - 2 * flipCount;
    this.swapSides(1);
  }

  /** Swap the sides, and move `plyCount` positions up the stack. */
  private swapSides(plyCount: number): void {
    const player = this.player;
    this.player = this.opponent + plyCount * this.stride;
    this.opponent = player + plyCount * this.stride;
    this.emptyCount -= plyCount;
  }
}

function writeRowMoves(row: number, mask: number, output: Int32Array, start: number): number {
  let end = start;
  for (let rest = mask; rest; rest &= rest - 1) {
    output[end++] = 32 * row + 31 - Math.clz32(rest & -rest);
  }
  return end;
}
