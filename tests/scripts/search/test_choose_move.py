"""The opponent's move, against the reference board, the Python solver and the FFO tests."""

import random

import pytest

from tests.support.reference_board import ReferenceBoard, get_square_index, play_random_game
from tests.support.scripts import call_script
from tests.support.search import (
    BOARD_SIZES,
    count_empty_squares,
    create_position,
    list_game_positions,
    list_legal_squares,
    solve_in_python,
)

MODULES = ["search/choose_move.ts"]


def create_request(position, depth=0, exact=0, milliseconds=600_000, seed=0):
    level = {"depth": depth, "exact": exact, "discs_below": 20, "milliseconds": milliseconds}
    return {**position, "level": level, "seed": seed}


def choose_moves(requests):
    return call_script(MODULES, "(requests) => requests.map(chooseMove)", requests)


def get_position(game):
    return {"board": game.board, "turn": game.turn}


def create_middle_games(count, size=8):
    return [play_random_game(random.Random(seed), size, 10 + seed) for seed in range(count)]


@pytest.mark.parametrize("size", BOARD_SIZES)
def test_endings_match_the_python_solver(size):
    games = [list_game_positions(size, seed) for seed in range(12 if size <= 8 else 1)]
    endings = [ending for game in games for ending in game if count_empty_squares(ending) <= 9]
    assert endings
    requests = [create_request(ending, exact=9, seed=seed) for seed, ending in enumerate(endings)]
    for ending, result in zip(endings, choose_moves(requests), strict=True):
        margins = solve_in_python(ending)
        assert result["margin"] == margins[result["square"]] == max(margins.values())
        assert result["depth"] == count_empty_squares(ending)


def test_ffo_endgames_are_solved(corpus):
    lines = (corpus / "fforum-1-19.obf").read_text("ascii").strip().splitlines()
    cases = [line.strip("; ").split("; ") for line in lines]
    assert len(cases) == 19
    requests = [create_request(create_position(*case[0].split()), 60, 16) for case in cases]
    for (_, *moves), result in zip(cases, choose_moves(requests), strict=True):
        margins = {get_square_index(move[:2]): int(move[3:]) for move in moves}
        assert result["margin"] == margins[result["square"]] == max(margins.values())


def test_winner_of_a_wipe_out_gets_the_empty_squares():
    results = choose_moves([create_request(create_position("XO-- ---- ---- ----"), exact=14)])
    assert results == [{"square": 2, "depth": 14, "margin": 16}]


def test_wipe_out_beats_any_estimate():
    game = ReferenceBoard(8, ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5"])
    [result] = choose_moves([create_request(get_position(game), depth=4)])
    assert result["square"] == get_square_index("c5")


def test_depth_zero_takes_the_biggest_flip():
    games = create_middle_games(12) + create_middle_games(3, size=14)
    results = choose_moves([create_request(get_position(game)) for game in games])
    for game, result in zip(games, results, strict=True):
        flip_counts = {
            get_square_index(square, game.size): len(game.list_flips(square))
            for square in game.list_moves()
        }
        assert flip_counts[result["square"]] == max(flip_counts.values())
        assert (result["depth"], result["margin"]) == (0, None)


def test_depth_and_exact_limit_the_search():
    positions = {count_empty_squares(each): each for each in list_game_positions(8, seed=1)}
    cases = [(40, 3, 10), (11, 4, 10), (10, 4, 10), (7, 0, 6)]
    results = choose_moves(
        [
            create_request(positions[empty_count], depth, exact)
            for empty_count, depth, exact in cases
        ]
    )
    assert [result["depth"] for result in results] == [3, 4, 10, 0]
    assert [result["margin"] is not None for result in results] == [False, False, True, False]


def test_zero_milliseconds_gives_a_legal_move_and_no_margin():
    games = [game for size in (8, 12, 26) for game in create_middle_games(2, size)]
    requests = [create_request(get_position(game), 60, 700, milliseconds=0) for game in games]
    for request, result in zip(requests, choose_moves(requests), strict=True):
        assert result["square"] in list_legal_squares(request)
        assert result["margin"] is None


def test_timeout_at_any_point_claims_no_wrong_margin():
    position = list_game_positions(8, seed=4)[-12]
    margins = solve_in_python(position)
    # The clock advances by a millisecond at each reading, so the limits are repeatable.
    results = call_script(
        MODULES,
        """(requests) => {
          let time = 0;
          performance.now = () => time++;
          return requests.map(chooseMove);
        }""",
        [create_request(position, 4, 14, milliseconds) for milliseconds in range(10, 200, 3)],
    )
    assert {result["margin"] for result in results} == {None, max(margins.values())}
    assert {result["square"] for result in results} <= margins.keys()


@pytest.mark.parametrize("depth", [0, 4])
def test_seed_varies_the_choice_and_repeats_it(depth):
    start = get_position(ReferenceBoard())
    results = choose_moves([create_request(start, depth, seed=seed) for seed in [*range(24)] * 2])
    assert {result["square"] for result in results} == set(list_legal_squares(start))
    assert results[:24] == results[24:]


def test_side_with_no_legal_move_is_rejected():
    with pytest.raises(AssertionError, match="RangeError: turn O has no legal move"):
        choose_moves([create_request(create_position("XO-- ---- ---- ----", "O"))])
