import type { AlphaBetaSearch } from "./alpha_beta.ts";
import type { Bitboard, Move } from "./board/bitboard.ts";
import { countStableDiscs } from "./board/stability.ts";
import { type MoveList, promoteMove } from "./move_list.ts";
import { DISC_SCORE, INFINITE_SCORE } from "./score.ts";
import { NO_MOVE } from "./transposition_table.ts";

/** Every final margin is even, since the winner gets the empty squares. */
const MARGIN_STEP = 2 * DISC_SCORE;
/** Up to this many empty squares, trying each is cheaper than generating and sorting moves. */
const MAX_UNSORTED_EMPTY_COUNT = 6;
/** From this many empty squares, moves are also ordered by their estimated score. */
const MIN_EVALUATED_EMPTY_COUNT = 11;
/** The cost, in move ordering, of each reply that a move leaves. */
const REPLY_COST = 5 * DISC_SCORE;
/** A stability cutoff is tried only if `beta` is this far above an optimistic margin. */
const STABILITY_MARGIN = 12 * DISC_SCORE;

/** Exact search to the end of the game: MTD(f) over null-window searches. */
export class EndgameSolver {
  /** Orders moves, and shares its board, transposition table and deadline. */
  private readonly search: AlphaBetaSearch;
  private readonly board: Bitboard;
  private readonly emptySquares = new Int32Array(MAX_UNSORTED_EMPTY_COUNT);
  /** One bit for the quadrant of each move. */
  private readonly quadrantBits = new Uint8Array(1024);
  /** The quadrants that have an odd number of empty squares. */
  private oddQuadrants = 0;

  constructor(search: AlphaBetaSearch) {
    this.search = search;
    this.board = search.board;
    const half = this.board.size / 2;
    const squares = new Int32Array(this.board.emptyCount);
    this.board.writeEmptySquares(squares);
    for (const move of squares) {
      this.quadrantBits[move] = (move >> 5 < half ? 1 : 4) << ((move & 31) < half ? 0 : 1);
      this.oddQuadrants ^= this.quadrantBits[move];
    }
  }

  /**
   * Return the best exact score among `moves`, or `floor` if none exceeds it. The nearer `estimate`
   * is, the fewer searches that takes. A move is promoted only once it is proved better than those
   * before it, so a timeout never leaves a worse move in `moves[0]`.
   */
  solveRoot(moves: Move[], estimate: number, floor = -INFINITE_SCORE): number {
    let lowerBound = floor;
    let upperBound = INFINITE_SCORE;
    let score = MARGIN_STEP * Math.round(estimate / MARGIN_STEP);
    while (lowerBound < upperBound) {
      const beta = Math.max(score, lowerBound + MARGIN_STEP) | 0;
      score = -INFINITE_SCORE;
      for (let index = 0; index < moves.length && score < beta; index++) {
        score = Math.max(score, this.solveMove(moves[index], beta));
        if (score >= beta) promoteMove(moves, index);
      }
      if (score >= beta) lowerBound = score;
      else upperBound = score;
    }
    return lowerBound;
  }

  private solveMove(move: Move, beta: number): number {
    this.board.makeMove(move);
    this.oddQuadrants ^= this.quadrantBits[move];
    const score = -this.solvePosition(MARGIN_STEP - beta) | 0;
    this.oddQuadrants ^= this.quadrantBits[move];
    this.board.undoMove();
    return score;
  }

  /** Null-window search: a lower bound on the score if it is at least `beta`, else an upper. */
  private solvePosition(beta: number): number {
    const { board, search } = this;
    const { emptyCount } = board;
    if (emptyCount <= MAX_UNSORTED_EMPTY_COUNT) {
      board.writeEmptySquares(this.emptySquares);
      return this.solveLastSquares(beta, false);
    }
    search.deadline.countNode();
    const { table } = search;
    const entry = table.findEntry();
    const lowerBound = table.getLowerBound(entry, emptyCount);
    if (lowerBound >= beta) return lowerBound;
    const upperBound = table.getUpperBound(entry, emptyCount);
    if (upperBound < beta) return upperBound;

    if (beta > DISC_SCORE * (board.discDifference + 2 * emptyCount) + STABILITY_MARGIN) {
      const ceiling = board.size * board.size - 2 * countStableDiscs(board, board.opponent);
      if (DISC_SCORE * ceiling < beta) return DISC_SCORE * ceiling;
    }

    const moves = search.generateMoves();
    if (moves.length === 0) {
      board.passTurn();
      const opponentScore = board.countMoves()
        ? this.solvePosition(MARGIN_STEP - beta)
        : DISC_SCORE * board.getFinalMargin();
      board.passTurn();
      return -opponentScore | 0;
    }
    // The stored move usually causes a cutoff, so the others are ordered only if it fails.
    // After a hash collision it may be illegal.
    const tableMove = table.getMove(entry);
    let bestMove = tableMove;
    const hasTableMove = tableMove !== NO_MOVE && moves.hasMove(tableMove);
    let bestScore = hasTableMove ? this.solveMove(tableMove, beta) : -INFINITE_SCORE;
    if (bestScore < beta && moves.length > 1) this.orderMoves(moves);
    for (let index = 0; index < moves.length && bestScore < beta; index++) {
      const move = moves.selectMove(index);
      if (move === tableMove) continue;
      bestScore = Math.max(bestScore, this.solveMove(move, beta));
      if (bestScore >= beta) bestMove = move;
    }
    table.storeResult(emptyCount, beta - 1, beta, bestScore, bestMove);
    return bestScore;
  }

  /** Prefer moves that are good and leave few replies, since those have the smallest subtrees. */
  private orderMoves(moves: MoveList): void {
    const { board, search } = this;
    // One more ply for every three empty squares. Negative means no estimate.
    const estimateDepth = Math.floor((board.emptyCount - MIN_EVALUATED_EMPTY_COUNT) / 3);
    for (let index = 0; index < moves.length; index++) {
      board.makeMove(moves.getMove(index));
      let cost = REPLY_COST * (board.countMoves() + board.countCornerMoves());
      if (estimateDepth >= 0) {
        cost += search.searchPosition(estimateDepth, -INFINITE_SCORE, INFINITE_SCORE);
      }
      board.undoMove();
      moves.setCost(index, cost);
    }
  }

  /** As `solvePosition`, over the first `board.emptyCount` of `emptySquares`. */
  private solveLastSquares(beta: number, hasPassed: boolean): number {
    const { board, emptySquares, quadrantBits, oddQuadrants } = this;
    const last = board.emptyCount - 1;
    if (last < 0) return DISC_SCORE * board.getFinalMargin();
    if (last === 0) return this.solveLastSquare(beta);
    let bestScore = -INFINITE_SCORE;
    // Odd quadrants come first, since the player then tends to get their last move.
    for (let round = 0, quadrants = oddQuadrants; round < 2; round++, quadrants = ~quadrants) {
      for (let index = 0; index <= last; index++) {
        const move = emptySquares[index];
        if (!(quadrants & quadrantBits[move]) || !board.makeMove(move)) continue;
        emptySquares[index] = emptySquares[last];
        this.oddQuadrants = oddQuadrants ^ quadrantBits[move];
        const score = -this.solveLastSquares(MARGIN_STEP - beta, false) | 0;
        this.oddQuadrants = oddQuadrants;
        emptySquares[index] = move;
        board.undoMove();
        if (score >= beta) return score;
        if (score > bestScore) bestScore = score;
      }
    }
    if (bestScore > -INFINITE_SCORE) return bestScore;
    if (hasPassed) return DISC_SCORE * board.getFinalMargin();
    board.passTurn();
    const opponentScore = this.solveLastSquares(MARGIN_STEP - beta, true);
    board.passTurn();
    return -opponentScore | 0;
  }

  /** Counts the flips without making the move. */
  private solveLastSquare(beta: number): number {
    const { board } = this;
    const move = this.emptySquares[0];
    const difference = board.discDifference;
    const playerFlips = board.countFlips(move);
    if (playerFlips > 0) return DISC_SCORE * (difference + 2 * playerFlips + 1);
    const ceiling = DISC_SCORE * board.getFinalMargin();
    if (ceiling < beta) return ceiling;
    board.passTurn();
    const opponentFlips = board.countFlips(move);
    board.passTurn();
    return opponentFlips > 0 ? DISC_SCORE * (difference - 2 * opponentFlips - 1) : ceiling;
  }
}
