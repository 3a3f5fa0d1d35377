"""The values of the game review, against the Python solver."""

import random
from itertools import pairwise

import pytest

from tests.support.scripts import call_script
from tests.support.search import (
    count_empty_squares,
    create_position,
    list_game_positions,
    list_legal_squares,
    solve_in_python,
)


def analyse_moves(requests, milliseconds):
    requests = [request | {"milliseconds": milliseconds} for request in requests]
    function = "(requests) => requests.map(analyseMove)"
    return call_script(["search/analyse_move.ts"], function, requests)


def assert_every_move_matches_python(positions, milliseconds):
    requests, margins_by_request = [], []
    for position in positions:
        margins = solve_in_python(position)
        requests += [position | {"square": square} for square in margins]
        margins_by_request += [margins] * len(margins)
    assert requests
    results = analyse_moves(requests, milliseconds)
    for request, margins, result in zip(requests, margins_by_request, results, strict=True):
        assert result["exact"]
        assert result["playedValue"] == margins[request["square"]]
        assert result["bestValue"] == margins[result["bestSquare"]] == max(margins.values())
        is_best = margins[request["square"]] == max(margins.values())
        assert (result["bestSquare"] == request["square"]) == is_best


def test_fourteen_empty_squares_are_exact_with_no_time():
    positions = [each for each in list_game_positions(8, 3) if count_empty_squares(each) <= 14]
    assert count_empty_squares(positions[0]) == 14
    assert_every_move_matches_python(positions, milliseconds=0)


@pytest.mark.parametrize("size", [4, 6, 8, 10])
def test_values_are_exact_across_passes(size):
    # The move from each of these positions forced the opponent to pass.
    positions = [
        position
        for seed in range(24)
        for position, following in pairwise(list_game_positions(size, seed))
        if position["turn"] == following["turn"] and count_empty_squares(position) <= 11
    ]
    assert_every_move_matches_python(positions, milliseconds=600_000)


@pytest.mark.parametrize(
    ("size", "empty_count"), [(8, 60), (8, 15), (12, 100), (12, 14), (26, 300)]
)
def test_zero_milliseconds_gives_an_estimate(size, empty_count):
    position = list_game_positions(size, seed=0)[size * size - 4 - empty_count]
    squares = list_legal_squares(position)
    results = analyse_moves([position | {"square": square} for square in squares], milliseconds=0)
    played_values = {
        square: result["playedValue"] for square, result in zip(squares, results, strict=True)
    }
    for result in results:
        assert not result["exact"]
        assert result["bestValue"] == played_values[result["bestSquare"]]
        assert result["bestValue"] == max(played_values.values())


def test_estimate_never_rates_the_played_move_above_the_best():
    rng = random.Random(0)
    requests = [
        position | {"square": rng.choice(list_legal_squares(position))}
        for position in list_game_positions(8, seed=5)
    ]
    for request, result in zip(requests, analyse_moves(requests, milliseconds=5), strict=True):
        assert result["bestSquare"] in list_legal_squares(request)
        assert result["bestValue"] >= result["playedValue"]
        is_best = result["bestValue"] == result["playedValue"]
        assert (result["bestSquare"] == request["square"]) == is_best


def test_illegal_square_is_rejected():
    with pytest.raises(AssertionError, match="RangeError: square 5 is illegal for X"):
        analyse_moves([create_position("XO-- ---- ---- ----") | {"square": 5}], milliseconds=0)
