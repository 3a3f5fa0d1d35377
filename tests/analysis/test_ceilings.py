import pytest

from engine.analysis import (
    compute_best_ceiling,
    compute_ceiling,
    compute_reach,
    search_ceiling_game,
)
from tests.support import answers
from tests.support.reference_board import ReferenceBoard, format_square


def test_ceilings_of_the_standard_board():
    grid = [
        [compute_ceiling(format_square((row, column))) for column in range(8)] for row in range(8)
    ]
    assert grid == answers.GRID
    assert sorted(compute_reach("d4")) == [2, 2, 2, 2, 2, 3, 3, 3]


@pytest.mark.parametrize("size", answers.CEILINGS)
def test_ceilings_of_each_size(size):
    centre = format_square((size // 2, size // 2))
    actual = (
        compute_ceiling("a1", size),
        compute_best_ceiling(size),
        compute_ceiling(centre, size),
    )
    assert actual == answers.CEILINGS[size]


@pytest.mark.parametrize("size", range(4, 21, 2))
def test_the_search_reaches_the_ceiling(size):
    game = next(progress.game for progress in search_ceiling_game(size, seed=7) if progress.game)
    *before, last = (move.square for move in game.moves)
    assert len(ReferenceBoard(size, before).list_flips(last)) == answers.CEILINGS[size][1]


def test_the_search_follows_its_seed():
    first, repeated, other = (
        next(str(progress.game) for progress in search_ceiling_game(8, seed) if progress.game)
        for seed in (1, 1, 2)
    )
    assert first == repeated != other
