"""Positions and requests for the tests of the browser's search."""

import random
from functools import cache

from engine.analysis import SolverSession
from engine.formats import parse_position
from tests.support.reference_board import ReferenceBoard, get_square_index

BOARD_SIZES = range(4, 27, 2)


@cache
def list_game_positions(size, seed):
    """Return the position before each move of a random game."""
    rng, game, positions = random.Random(seed), ReferenceBoard(size), []
    while game.turn:
        positions.append({"board": game.board, "turn": game.turn})
        game.play_random_move(rng)
    return tuple(positions)


def count_empty_squares(position):
    return position["board"].count("-")


def create_position(rows, turn="X"):
    return {"board": "".join(rows.split()), "turn": turn}


def to_engine_position(position):
    return parse_position(f"{position['board']} {position['turn']}")


def list_legal_squares(position):
    parsed = to_engine_position(position)
    return [get_square_index(square, parsed.size) for square in parsed.legal_moves]


def solve_in_python(position):
    """Return the margin after each legal move, by square index."""
    parsed = to_engine_position(position)
    margins = SolverSession().solve_position(parsed).margins
    return {get_square_index(square, parsed.size): margin for square, margin in margins.items()}
