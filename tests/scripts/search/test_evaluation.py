"""The static evaluation, and the depth-limited search that builds on it."""

import pytest

from tests.support.reference_board import OPPONENTS
from tests.support.scripts import call_script
from tests.support.search import count_empty_squares, list_game_positions

MODULES = [
    "rules/position.ts",
    "search/alpha_beta.ts",
    "search/board/create_bitboard.ts",
    "search/evaluation/evaluator.ts",
]
EVALUATE_POSITIONS = """([positions, discsBelow]) => positions.map(({ board, turn }) =>
  new Evaluator(createBitboard(board, turn), discsBelow).evaluatePosition() / 100)"""
# Minimax with no pruning, on the page's rules. A leaf is evaluated before any forced pass.
SEARCH_BOTH_WAYS = """(positions) => {
  const createEvaluator = (board, turn) => new Evaluator(createBitboard(board, turn), 20);
  const computeMinimax = (position, side, depth) => {
    if (depth === 0) return createEvaluator(position.board, side).evaluatePosition();
    if (!position.turn) return (side === "X" ? 100 : -100) * position.margin;
    const score = Math.max(...position.legalMoves.map((square) =>
      -computeMinimax(position.playMove(square), getOpponent(position.turn), depth - 1)));
    return position.turn === side ? score : -score;
  };
  return positions.map(({ board, turn }) => {
    const search = new AlphaBetaSearch(createEvaluator(board, turn), 50);
    const moves = search.board.listLegalMoves();
    return [1, 2, 3, 4].map((depth) =>
      [search.searchRoot(moves, depth), computeMinimax(new Position(board, turn), turn, depth)]);
  });
}"""


def evaluate_positions(positions, discs_below=20):
    return call_script(MODULES, EVALUATE_POSITIONS, [positions, discs_below])


def test_discs_gain_weight_from_discs_below_to_the_last_square():
    positions = list_game_positions(8, seed=2)[-24:]
    assert count_empty_squares(positions[-1]) == 1
    scores = zip(evaluate_positions(positions, 20), evaluate_positions(positions, 0), strict=True)
    for position, (with_discs, without_discs) in zip(positions, scores, strict=True):
        board, turn = position["board"], position["turn"]
        weight = max(0, 20 - count_empty_squares(position)) / 19
        expected = weight * (board.count(turn) - board.count(OPPONENTS[turn]))
        assert with_discs - without_discs == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("size", [4, 6, 8, 12])
def test_evaluation_is_unchanged_by_transposing_the_board(size):
    positions = list_game_positions(size, seed=1)
    transposed = [
        position | {"board": "".join(position["board"][column::size] for column in range(size))}
        for position in positions
    ]
    scores = evaluate_positions(positions)
    assert len(set(scores)) > size
    assert evaluate_positions(transposed) == pytest.approx(scores, abs=0.011)


def test_pruning_changes_no_score_up_to_four_plies():
    positions = [list_game_positions(6, seed)[index] for seed in range(4) for index in (8, 24)]
    for scores_by_depth in call_script(MODULES, SEARCH_BOTH_WAYS, positions):
        for searched_score, minimax_score in scores_by_depth:
            assert searched_score == minimax_score
