from functools import cache
from itertools import product
from random import Random

import pytest

from engine.analysis import find_frontier_discs, find_stable_discs
from engine.formats import parse_game, parse_position
from engine.rules import Colour, get_start_position
from tests.support.answers import SHORTEST
from tests.support.reference_board import OPPONENTS, play_random_game


@cache
def find_flippable_indexes(edge):
    """Try every sequence of moves on one edge, by either side."""
    flippable = set()
    for index, mark in product(range(len(edge)), "XO"):
        if edge[index] != "-":
            continue
        cells = [*edge[:index], mark, *edge[index + 1 :]]
        for step in (-1, 1):
            end = index + step
            while 0 <= end < len(edge) and edge[end] == OPPONENTS[mark]:
                end += step
            if 0 <= end < len(edge) and edge[end] == mark:
                for flipped in range(index + step, end, step):
                    cells[flipped] = mark
                    flippable.add(flipped)
        flippable |= find_flippable_indexes("".join(cells))
    return flippable


def create_edge_position(edge):
    return parse_position(edge + str(get_start_position(len(edge)))[len(edge) :])


def test_frontier_and_stable_discs_of_a_corner_block():
    position = parse_position("XXO- XXO- XOO- ---- X")
    assert find_frontier_discs(position, Colour.BLACK) == ("a3",)
    assert find_stable_discs(position, Colour.BLACK) == ("a1", "b1", "a2", "b2", "a3")
    assert find_stable_discs(position, Colour.WHITE) == ()


def test_edge_discs_are_stable_when_too_few_squares_remain_to_reach_them():
    position = create_edge_position("XOXOXO--")
    assert find_stable_discs(position, Colour.BLACK) == ("a1", "c1")
    assert find_stable_discs(position, Colour.WHITE) == ("b1", "d1")


def test_every_disc_of_a_finished_game_is_stable():
    assert len(find_stable_discs(parse_game(SHORTEST).final_position, Colour.BLACK)) == 13


def test_edge_stability_matches_exhaustive_search():
    rng = Random(1)
    edges = ["".join(rng.choices("XXOO-", k=rng.choice([6, 8, 10]))) for _ in range(400)]
    for edge in ["OXO-O-XOX-", *edges]:
        stable = find_stable_discs(create_edge_position(edge), Colour.BLACK)
        discs = {index for index, mark in enumerate(edge) if mark == "X"}
        assert {square.column - 1 for square in stable} == discs - find_flippable_indexes(edge)


@pytest.mark.parametrize("seed", range(8))
def test_stable_disc_never_flips(seed):
    position, stable = get_start_position(6), set()
    for move in play_random_game(Random(seed), 6).moves:
        assert not stable & set(position.list_flips(move))
        position = position.play_move(move)
        stable.update(*(find_stable_discs(position, colour) for colour in Colour))
    assert stable
