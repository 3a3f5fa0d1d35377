import { AlphaBetaSearch } from "./alpha_beta.ts";
import { createBitboard } from "./board/create_bitboard.ts";
import { EndgameSolver } from "./endgame_solver.ts";
import { Evaluator, FITTED_DISCS_BELOW } from "./evaluation/evaluator.ts";
import { DISC_SCORE } from "./score.ts";

export interface AnalysisRequest {
  /** "X", "O" or "-" for each square, row by row from a1. */
  board: string;
  turn: string;
  /** The move that was played, as an index into `board`. */
  square: number;
  /** The time limit. Boards up to 8 x 8 are solved regardless from 14 empty squares. */
  milliseconds: number;
}

/** Both values are final margins in discs for `turn`, from searches of the same depth. */
export interface AnalysisResult {
  /** The played square, unless another is strictly better. */
  bestSquare: number;
  bestValue: number;
  playedValue: number;
  exact: boolean;
}

const ALWAYS_SOLVED_EMPTY_COUNT = 14;
const MAX_ALWAYS_SOLVED_SIZE = 8;
/** With more empty squares, a solve would only use up the time limit. */
const MAX_SOLVED_EMPTY_COUNT = 26;
const MAX_ESTIMATE_DEPTH = 12;
/** Nearer the end of the game than this, an estimate costs about as much as a solve. */
const MIN_LEAF_EMPTY_COUNT = 6;

/** Compare the move on `square` with the best move. */
export function analyseMove(request: AnalysisRequest): AnalysisResult {
  const { estimate, solution } = computeAnalyses(request);
  return solution ?? estimate;
}

/** The deepest estimate that fits in the time limit, and the exact result if that fits too. */
export function computeAnalyses({ board: discs, turn, square, milliseconds }: AnalysisRequest): {
  estimate: AnalysisResult;
  solution: AnalysisResult | null;
} {
  const startTime = performance.now();
  const board = createBitboard(discs, turn);
  const { emptyCount } = board;
  const legalMoves = board.listLegalMoves();
  const playedMoves = legalMoves.filter((move) => board.toSquare(move) === square);
  const otherMoves = legalMoves.filter((move) => board.toSquare(move) !== square);
  if (playedMoves.length === 0) throw new RangeError(`square ${square} is illegal for ${turn}`);
  const search = new AlphaBetaSearch(new Evaluator(board, FITTED_DISCS_BELOW), milliseconds);

  function createResult(playedScore: number, bestScore: number, exact: boolean): AnalysisResult {
    return {
      bestSquare: bestScore > playedScore ? board.toSquare(otherMoves[0]) : square,
      bestValue: bestScore / DISC_SCORE,
      playedValue: playedScore / DISC_SCORE,
      exact,
    };
  }

  function estimateAtDepth(depth: number): AnalysisResult {
    const playedScore = search.searchRoot(playedMoves, depth);
    return createResult(playedScore, search.searchRoot(otherMoves, depth, playedScore), false);
  }

  // One ply runs outside the time limit, so that there is always a result.
  let estimate = estimateAtDepth(1);
  let solution: AnalysisResult | null = null;
  const mustSolve = board.size <= MAX_ALWAYS_SOLVED_SIZE && emptyCount <= ALWAYS_SOLVED_EMPTY_COUNT;
  search.deadline.runUntil(mustSolve ? Infinity : startTime + milliseconds, () => {
    const maxDepth = Math.min(MAX_ESTIMATE_DEPTH, emptyCount - MIN_LEAF_EMPTY_COUNT);
    for (let depth = 2; depth <= maxDepth; depth++) estimate = estimateAtDepth(depth);
    if (emptyCount > MAX_SOLVED_EMPTY_COUNT) return;
    const solver = new EndgameSolver(search);
    const playedScore = solver.solveRoot(playedMoves, DISC_SCORE * estimate.playedValue);
    const bestScore = solver.solveRoot(otherMoves, DISC_SCORE * estimate.bestValue, playedScore);
    solution = createResult(playedScore, bestScore, true);
  });
  return { estimate, solution };
}
