import type { Bitboard, Move } from "./board/bitboard.ts";
import { Deadline } from "./deadline.ts";
import type { Evaluator } from "./evaluation/evaluator.ts";
import { MoveList, promoteMove } from "./move_list.ts";
import { DISC_SCORE, INFINITE_SCORE } from "./score.ts";
import { TranspositionTable } from "./transposition_table.ts";

/** 4 MB. A larger table loses as much to cache misses as it saves in nodes. */
const MAX_TABLE_SIZE_EXPONENT = 18;
const MIN_PROBCUT_DEPTH = 4;
/** Nearer the leaves, the history heuristic orders moves, since it costs no evaluation. */
const MIN_EVALUATED_ORDERING_DEPTH = 3;

/** Depth-limited principal variation search, with ProbCut. */
export class AlphaBetaSearch {
  readonly board: Bitboard;
  readonly evaluator: Evaluator;
  readonly table: TranspositionTable;
  readonly deadline = new Deadline();
  /** Indexed by the number of empty squares. */
  private readonly moveLists: MoveList[] = [];
  /** How often each move has caused a cutoff, for each parity of the empty squares. */
  private readonly history = new Int32Array(2048);

  /** `milliseconds` is the expected duration, which sets the size of the transposition table. */
  constructor(evaluator: Evaluator, milliseconds: number) {
    this.board = evaluator.board;
    this.evaluator = evaluator;
    const sizeExponent = Math.ceil(Math.log2(milliseconds + 1)) + 9;
    this.table = new TranspositionTable(
      this.board,
      Math.min(sizeExponent, MAX_TABLE_SIZE_EXPONENT),
    );
  }

  /**
   * Return the best score among `moves`, or `floor` if none exceeds it. Each improvement is
   * promoted at once, so `moves[0]` is the best move so far after a timeout.
   */
  searchRoot(
    moves: Move[],
    depth: number,
    floor = -INFINITE_SCORE,
    getBonus = (_move: Move) => 0,
  ): number {
    let bestScore = floor;
    for (const [index, move] of moves.entries()) {
      const bonus = getBonus(move);
      const isFirst = bestScore === -INFINITE_SCORE;
      const score =
        bonus + this.searchMove(move, depth, bestScore - bonus, INFINITE_SCORE, isFirst);
      if (score <= bestScore) continue;
      bestScore = score;
      promoteMove(moves, index);
    }
    return bestScore;
  }

  /** The score at `depth` plies if it lies between `alpha` and `beta`, and otherwise a bound. */
  searchPosition(depth: number, alpha: number, beta: number): number {
    const { board, table } = this;
    if (board.emptyCount === 0) return DISC_SCORE * board.getFinalMargin();
    if (depth === 0) return this.evaluator.evaluatePosition();
    this.deadline.countNode();

    const entry = table.findEntry();
    const lowerBound = table.getLowerBound(entry, depth);
    if (lowerBound >= beta) return lowerBound;
    const upperBound = table.getUpperBound(entry, depth);
    if (upperBound <= alpha) return upperBound;
    let bestMove = table.getMove(entry);

    if (depth >= MIN_PROBCUT_DEPTH && beta - alpha === 1) {
      // ProbCut: a score that a shallow search puts far outside the window seldom returns to it.
      const shallowDepth = 2 * (depth >> 2) - (depth & 1);
      // Scores swing more as the board fills.
      const probCutMargin = (600 + 20 * depth - (400 * board.emptyCount) / board.size ** 2) | 0;
      const expectsCutoff = this.evaluator.evaluatePosition() >= beta;
      const bound = expectsCutoff ? alpha + probCutMargin : alpha - probCutMargin;
      const exceedsBound = this.searchPosition(shallowDepth, bound, bound + 1) > bound;
      if (exceedsBound === expectsCutoff) return expectsCutoff ? beta : alpha;
    }

    const moves = this.generateOrderedMoves(depth, bestMove);
    if (moves.length === 0) {
      board.passTurn();
      const opponentScore = board.countMoves()
        ? this.searchPosition(depth, -beta | 0, -alpha | 0)
        : DISC_SCORE * board.getFinalMargin();
      board.passTurn();
      return -opponentScore | 0;
    }
    let bestScore = -INFINITE_SCORE;
    for (let index = 0; index < moves.length && bestScore < beta; index++) {
      const move = moves.selectMove(index);
      const score = this.searchMove(move, depth, Math.max(alpha, bestScore), beta, index === 0);
      if (score <= bestScore) continue;
      bestScore = score;
      if (score > alpha) bestMove = move;
    }
    if (bestScore >= beta) this.history[this.getHistoryIndex(bestMove)] += depth;
    table.storeResult(depth, alpha, beta, bestScore, bestMove);
    return bestScore;
  }

  /** The legal moves, in the list that all nodes with this many empty squares reuse. */
  generateMoves(): MoveList {
    const { board, moveLists } = this;
    moveLists[board.emptyCount] ??= new MoveList(board.emptyCount);
    const moves = moveLists[board.emptyCount];
    moves.generateMoves(board);
    return moves;
  }

  /** Moves after the first get a null window, and a second search only if they exceed `alpha`. */
  private searchMove(move: Move, depth: number, alpha: number, beta: number, isFirst: boolean) {
    this.board.makeMove(move);
    const searchBeta = isFirst ? beta : alpha + 1;
    let score = -this.searchPosition(depth - 1, -searchBeta | 0, -alpha | 0) | 0;
    if (score >= searchBeta && score < beta && depth > 1) {
      score = -this.searchPosition(depth - 1, -beta | 0, -alpha | 0) | 0;
    }
    this.board.undoMove();
    return score;
  }

  private generateOrderedMoves(depth: number, tableMove: Move): MoveList {
    const moves = this.generateMoves();
    if (moves.length < 2) return moves;
    for (let index = 0; index < moves.length; index++) {
      const move = moves.getMove(index);
      moves.setCost(index, move === tableMove ? -INFINITE_SCORE : this.getMoveCost(move, depth));
    }
    return moves;
  }

  private getMoveCost(move: Move, depth: number): number {
    if (depth < MIN_EVALUATED_ORDERING_DEPTH) return ~this.history[this.getHistoryIndex(move)];
    this.board.makeMove(move);
    const cost = this.evaluator.evaluatePosition();
    this.board.undoMove();
    return cost;
  }

  private getHistoryIndex(move: Move): number {
    return 2 * move + (this.board.emptyCount & 1);
  }
}
