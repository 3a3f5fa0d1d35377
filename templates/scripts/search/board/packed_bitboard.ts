import { Bitboard, type Move } from "./bitboard.ts";
import { computeLineFlips, countBits } from "./bits.ts";

export const MAX_PACKED_SIZE = 8;
/** Bit 0 of each byte. As a multiplier, it copies a byte to all four, or sums all four. */
const FIRST_COLUMN = 0x01010101;
const INNER_COLUMNS = 0x7e7e7e7e;
/** Multipliers that gather the first column into the top byte, and scatter four bits down it. */
const GATHER_COLUMN = 0x01020408;
const SCATTER_COLUMN = 0x00204081;

/** For each move, the top and bottom words of its row, its diagonal and its antidiagonal. */
const MASKS_PER_MOVE = 6;
const LINE_MASKS = new Int32Array(MASKS_PER_MOVE * 32 * MAX_PACKED_SIZE);
for (let square = 0; square < 64; square++) {
  for (let other = 0; other < 64; other++) {
    const rowDistance = (other >> 3) - (square >> 3);
    const columnDistance = (other & 7) - (square & 7);
    const index = MASKS_PER_MOVE * (32 * (square >> 3) + (square & 7)) + (other >> 5);
    if (rowDistance === 0) LINE_MASKS[index] |= 1 << (other & 31);
    if (rowDistance === columnDistance) LINE_MASKS[index + 2] |= 1 << (other & 31);
    if (rowDistance === -columnDistance) LINE_MASKS[index + 4] |= 1 << (other & 31);
  }
}

/** A table indexed by `offset << 8 | discs`, for a move at `offset` in a line of eight squares. */
function createLineTable(getEntry: (bit: number, discs: number, rest: number) => number) {
  return Uint8Array.from({ length: 8 << 8 }, (_, index) => {
    const bit = 1 << (index >> 8);
    return getEntry(bit, index & 255 & ~bit, ~index & 255 & ~bit);
  });
}

/** From the opponent's discs: the squares on which a disc of the player would close a run. */
const RUN_ENDS = createLineTable((bit, opponentLine, rest) => {
  const runs = computeLineFlips(rest, opponentLine, bit);
  return ((runs << 1) | (runs >> 1)) & rest;
});
/** From the closing discs: the flips between them and the move. */
const RUN_FLIPS = createLineTable((bit, ends, rest) => computeLineFlips(ends, rest, bit));
const BIT_COUNTS = Uint8Array.from({ length: 256 }, (_, bits) => countBits(bits));

/**
 * Boards up to 8 x 8: a row is a byte, so the move generator can handle the top four rows as one
 * little-endian word and the bottom four as another, without branches.
 */
export class PackedBitboard extends Bitboard {
  readonly moveMasks = new Uint8Array(MAX_PACKED_SIZE);
  private readonly moveWords = new Int32Array(this.moveMasks.buffer);
  /** The flips of the last `countFlips`: row, column, diagonal and antidiagonal. */
  private readonly lineFlips = new Int32Array(4);
  private readonly boardWords: Int32Array;

  constructor(board: string, turn: string) {
    super(board, turn, Uint8Array, MAX_PACKED_SIZE + 4, 4);
    const boardRows = new Uint8Array(MAX_PACKED_SIZE).fill(this.rowMask, 0, this.size);
    this.boardWords = new Int32Array(boardRows.buffer);
  }

  countMoves(): number {
    const { words, moveWords, boardWords } = this;
    const playerTop = words[this.player >> 2];
    const playerBottom = words[(this.player >> 2) + 1];
    const opponentTop = words[this.opponent >> 2];
    const opponentBottom = words[(this.opponent >> 2) + 1];
    let top = findRowMoves(playerTop, opponentTop);
    let bottom = findRowMoves(playerBottom, opponentBottom);
    // Shifts of 7, 8 and 9 bits step along the antidiagonals, the columns and the diagonals.
    for (let shift = 7; shift <= 9; shift++) {
      const mask = shift === 8 ? -1 : INNER_COLUMNS;
      const runTop = opponentTop & mask;
      const runBottom = opponentBottom & mask;
      const downTop = extendDown(playerTop << shift, runTop, shift);
      const downStart = (playerBottom << shift) | ((playerTop | downTop) >>> (32 - shift));
      const downBottom = extendDown(downStart, runBottom, shift);
      const upBottom = extendUp(playerBottom >>> shift, runBottom, shift);
      const upStart = (playerTop >>> shift) | ((playerBottom | upBottom) << (32 - shift));
      const upTop = extendUp(upStart, runTop, shift);
      top |= (downTop << shift) | (upTop >>> shift) | (upBottom << (32 - shift));
      bottom |= (downBottom << shift) | (upBottom >>> shift) | (downTop >>> (32 - shift));
    }
    top &= boardWords[0] ^ playerTop ^ opponentTop;
    bottom &= boardWords[1] ^ playerBottom ^ opponentBottom;
    moveWords[0] = top;
    moveWords[1] = bottom;
    return countBits(top) + countBits(bottom);
  }

  makeMove(move: Move): boolean {
    const flipCount = this.countFlips(move);
    if (flipCount === 0) return false;
    const { words, lineFlips } = this;
    const player = this.player >> 2;
    const opponent = this.opponent >> 2;
    const stride = this.stride >> 2;
    const masks = MASKS_PER_MOVE * move;
    const rowFlips = Math.imul(lineFlips[0], FIRST_COLUMN);
    const columnFlips = lineFlips[1];
    const diagonalFlips = Math.imul(lineFlips[2], FIRST_COLUMN);
    const antidiagonalFlips = Math.imul(lineFlips[3], FIRST_COLUMN);
    const column = move & 31;
    const topRow = LINE_MASKS[masks];
    const bottomRow = LINE_MASKS[masks + 1];
    const top =
      (rowFlips & topRow) |
      ((Math.imul(columnFlips & 15, SCATTER_COLUMN) & FIRST_COLUMN) << column) |
      (diagonalFlips & LINE_MASKS[masks + 2]) |
      (antidiagonalFlips & LINE_MASKS[masks + 4]);
    const bottom =
      (rowFlips & bottomRow) |
      ((Math.imul(columnFlips >> 4, SCATTER_COLUMN) & FIRST_COLUMN) << column) |
      (diagonalFlips & LINE_MASKS[masks + 3]) |
      (antidiagonalFlips & LINE_MASKS[masks + 5]);
    const columnMask = FIRST_COLUMN << column;
    words[player + stride] = words[player] | top | (topRow & columnMask);
    words[player + stride + 1] = words[player + 1] | bottom | (bottomRow & columnMask);
    words[opponent + stride] = words[opponent] ^ top;
    words[opponent + stride + 1] = words[opponent + 1] ^ bottom;
    this.pushPosition(flipCount);
    return true;
  }

  countFlips(move: Move): number {
    const { words, rows, lineFlips, player, opponent } = this;
    const playerTop = words[player >> 2];
    const playerBottom = words[(player >> 2) + 1];
    const opponentTop = words[opponent >> 2];
    const opponentBottom = words[(opponent >> 2) + 1];
    const row = move >> 5;
    const column = move & 31;
    const playerColumn = gatherColumn(playerTop, playerBottom, column);
    const opponentColumn = gatherColumn(opponentTop, opponentBottom, column);
    const rowFlips = lookUpFlips(rows[player + row], rows[opponent + row], column);
    const columnFlips = lookUpFlips(playerColumn, opponentColumn, row);
    lineFlips[0] = rowFlips;
    lineFlips[1] = columnFlips;
    let flipCount = BIT_COUNTS[rowFlips] + BIT_COUNTS[columnFlips];
    for (let line = 2, masks = MASKS_PER_MOVE * move + 2; line < 4; line++, masks += 2) {
      const top = LINE_MASKS[masks];
      const bottom = LINE_MASKS[masks + 1];
      const flips = lookUpFlips(
        mergeRows((playerTop & top) | (playerBottom & bottom)),
        mergeRows((opponentTop & top) | (opponentBottom & bottom)),
        column,
      );
      lineFlips[line] = flips;
      flipCount += BIT_COUNTS[flips];
    }
    return flipCount;
  }
}

function lookUpFlips(playerLine: number, opponentLine: number, offset: number): number {
  return RUN_FLIPS[(offset << 8) | (RUN_ENDS[(offset << 8) | opponentLine] & playerLine)];
}

/** One column as a byte, with a bit for each row. */
function gatherColumn(top: number, bottom: number, column: number): number {
  const bits = ((top >> column) & FIRST_COLUMN) | (((bottom >> column) & FIRST_COLUMN) << 4);
  return Math.imul(bits, GATHER_COLUMN) >>> 24;
}

/** A diagonal as a byte, with a bit for each column. */
function mergeRows(word: number): number {
  return Math.imul(word, FIRST_COLUMN) >>> 24;
}

/** The squares just past each horizontal run of opposing discs that starts at a player's disc. */
function findRowMoves(playerWord: number, opponentWord: number): number {
  const runs = opponentWord & INNER_COLUMNS;
  const leftwards = extendUp(extendUp(playerWord >>> 1, runs, 1), runs, 1);
  return (leftwards >>> 1) | (runs + ((playerWord << 1) & runs));
}

/** The discs of `runs` that are up to three steps from `start`, towards the higher bits. */
function extendDown(start: number, runs: number, shift: number): number {
  let reached = start & runs;
  reached |= (reached << shift) & runs;
  reached |= (reached << shift) & runs;
  return reached | ((reached << shift) & runs);
}

/** As `extendDown`, towards the lower bits. */
function extendUp(start: number, runs: number, shift: number): number {
  let reached = start & runs;
  reached |= (reached >>> shift) & runs;
  reached |= (reached >>> shift) & runs;
  return reached | ((reached >>> shift) & runs);
}
