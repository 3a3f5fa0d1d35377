import { computeFlips } from "../rules/flips.js";
import { AlphaBetaSearch } from "./alpha_beta.ts";
import type { Bitboard, Move } from "./board/bitboard.ts";
import { createBitboard } from "./board/create_bitboard.ts";
import { EndgameSolver } from "./endgame_solver.ts";
import { Evaluator } from "./evaluation/evaluator.ts";
import { getSeededRandom } from "./hash.ts";
import { DISC_SCORE, INFINITE_SCORE } from "./score.ts";

/** The keys of a level in site.yaml. `milliseconds` overrides `depth` and `exact`. */
export interface Level {
  depth: number;
  exact: number;
  discs_below: number;
  milliseconds: number;
}

export interface SearchRequest {
  /** "X", "O" or "-" for each square, row by row from a1. */
  board: string;
  /** "X" or "O": a side that has a legal move. */
  turn: string;
  level: Level;
  /** Varies the choice among moves of similar score. */
  seed: number;
}

export interface SearchResult {
  /** An index into `board`. */
  square: number;
  /** The deepest completed search, in plies. */
  depth: number;
  /** The final margin of `turn` under perfect play, or null if the position was not solved. */
  margin: number | null;
}

const MAX_RANDOM_BONUS = 0.3 * DISC_SCORE;
/** The search that precedes a solve stops this many empty squares short of the end. */
const ESTIMATE_LEAF_EMPTY_COUNT = 8;

/** Choose a move by iterative deepening, then solve the position if `level` allows it. */
export function chooseMove(request: SearchRequest): SearchResult {
  const { level, seed } = request;
  // Leave time to deliver the result.
  const expiryTime = performance.now() + 0.95 * level.milliseconds - 10;
  const board = createBitboard(request.board, request.turn);
  const { emptyCount } = board;
  const moves = listMovesByFlipCount(board, request);
  let completedDepth = 0;
  let margin: number | null = null;

  if (emptyCount <= level.exact || (level.depth > 0 && moves.length > 1)) {
    const search = new AlphaBetaSearch(new Evaluator(board, level.discs_below), level.milliseconds);
    const getBonus = (move: Move) => Math.floor(MAX_RANDOM_BONUS * getSeededRandom(seed, move));
    const shouldSolve = emptyCount <= Math.max(level.exact, level.depth);
    // Before solving, a shallower search gives an estimate and a move to fall back on.
    const maxDepth = shouldSolve
      ? Math.max(1, emptyCount - ESTIMATE_LEAF_EMPTY_COUNT)
      : level.depth;
    search.deadline.runUntil(expiryTime, () => {
      let score = 0;
      for (let depth = 1; depth <= maxDepth; depth++) {
        score = search.searchRoot(moves, depth, -INFINITE_SCORE, getBonus);
        completedDepth = depth;
      }
      if (!shouldSolve) return;
      margin = new EndgameSolver(search).solveRoot(moves, score) / DISC_SCORE;
      completedDepth = emptyCount;
    });
  }
  return { square: board.toSquare(moves[0]), depth: completedDepth, margin };
}

/** The legal moves, biggest flip first, with ties in a seeded random order. */
function listMovesByFlipCount(bitboard: Bitboard, { board, turn, seed }: SearchRequest): Move[] {
  const rankedMoves = bitboard.listLegalMoves().map((move) => {
    const flipCount = computeFlips(board, bitboard.toSquare(move), turn).length;
    return { move, rank: flipCount + getSeededRandom(seed, move) };
  });
  if (rankedMoves.length === 0) throw new RangeError(`turn ${turn} has no legal move`);
  return rankedMoves.sort((first, second) => second.rank - first.rank).map(({ move }) => move);
}
