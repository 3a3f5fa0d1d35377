// The rules. A square is an index, counted row by row from 0 at a1.
import { computeFlips } from "./flips.js";

/** "X" is the side that moves first. */
export type Side = "X" | "O";

/** Why a square is illegal: it is occupied, it touches no opposing disc, or how its runs end. */
export type Obstacle = "occupied" | "alone" | "gap" | "edge" | "gap-or-edge";

export interface Move {
  readonly before: Position;
  readonly side: Side;
  readonly square: number;
  readonly flips: readonly number[];
}

export const MIN_SIZE = 4;
export const MAX_SIZE = 26;
const OFF_BOARD = -1;

export function getOpponent(side: Side): Side {
  return side === "X" ? "O" : "X";
}

export function createStartPosition(size: number): Position {
  const padding = "-".repeat(((size + 1) * size) / 2 - size - 1);
  return new Position(`${padding}OX${"-".repeat(size - 2)}XO${padding}`, "X");
}

/** Parse one character for each square, followed by the side to move. Does not validate. */
export function parsePosition(text: string): Position {
  return new Position(text.slice(0, -1), text.slice(-1) as Side);
}

/** An immutable board, its side to move, and the moves that led to it. */
export class Position {
  /** "X", "O" or "-" for each square. */
  readonly board: string;
  readonly size: number;
  readonly squares: readonly number[];
  readonly moves: readonly Move[];
  /** Null once the game is over. */
  readonly turn: Side | null;
  /** Whether the opponent of `turn` has just been forced to pass. */
  readonly followsPass: boolean;

  /** `nextSide` is to move, unless it has no legal move. */
  constructor(board: string, nextSide: Side, moves: readonly Move[] = []) {
    this.board = board;
    this.size = Math.sqrt(board.length);
    this.squares = Array.from(board, (_, square) => square);
    this.moves = moves;
    const canMove = (side: Side) =>
      this.squares.some((square) => computeFlips(board, square, side).length);
    this.turn = [nextSide, getOpponent(nextSide)].find(canMove) ?? null;
    this.followsPass = this.turn === getOpponent(nextSide);
  }

  get lastMove(): Move | undefined {
    return this.moves.at(-1);
  }

  /** The start position, then the position after each move. */
  get history(): Position[] {
    return [...this.moves.map((move) => move.before), this];
  }

  get legalMoves(): number[] {
    return this.squares.filter((square) => this.isLegal(square));
  }

  /** X's lead in competition score, in which the winner also gets the empty squares. */
  get margin(): number {
    const lead = this.countSquares("X") - this.countSquares("O");
    return lead + Math.sign(lead) * this.countSquares("-");
  }

  getSquares(content: Side | "-"): number[] {
    return this.squares.filter((square) => this.board[square] === content);
  }

  countSquares(content: Side | "-"): number {
    return this.getSquares(content).length;
  }

  formatSquare(square: number): string {
    return (10 + (square % this.size)).toString(36) + (Math.floor(square / this.size) + 1);
  }

  /** The index of a lower-case square name, or -1 if it is not on this board. */
  parseSquare(name: string): number {
    return this.squares.findIndex((square) => this.formatSquare(square) === name);
  }

  getFlips(square: number): number[] {
    return this.turn ? computeFlips(this.board, square, this.turn) : [];
  }

  isLegal(square: number): boolean {
    return this.getFlips(square).length > 0;
  }

  playMove(square: number): Position {
    const [side, flips] = [this.turn, this.getFlips(square)];
    if (!side || !flips.length) throw new RangeError(`square ${square} is not a legal move`);
    const board = [...this.board];
    for (const index of [square, ...flips]) board[index] = side;
    const move = { before: this, side, square, flips };
    return new Position(board.join(""), getOpponent(side), [...this.moves, move]);
  }

  /** The square that follows each run of opposing discs from `square`; -1 at the edge. */
  findRunEnds(square: number): number[] {
    const { board, size, turn } = this;
    if (!turn || board[square] !== "-") return [];
    const ends = [];
    for (const rowStep of [-1, 0, 1]) {
      for (const columnStep of [-1, 0, 1]) {
        const getSquareAt = (distance: number) => {
          const column = (square % size) + distance * columnStep;
          const index = square + distance * (rowStep * size + columnStep);
          return column >= 0 && column < size && board[index] ? index : OFF_BOARD;
        };
        let distance = 1;
        while (board[getSquareAt(distance)] === getOpponent(turn)) distance++;
        if (distance > 1) ends.push(getSquareAt(distance));
      }
    }
    return ends;
  }

  /** The rule that forbids `square`, or null if it is a legal move. */
  findObstacle(square: number): Obstacle | null {
    if (this.board[square] !== "-") return "occupied";
    if (this.isLegal(square)) return null;
    const ends = this.findRunEnds(square);
    if (!ends.length) return "alone";
    if (!ends.includes(OFF_BOARD)) return "gap";
    return ends.every((end) => end === OFF_BOARD) ? "edge" : "gap-or-edge";
  }
}
