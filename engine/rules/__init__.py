"""The rules of Reversi. No I/O and no HTML."""

from .board import BOARD_SIZES, DIRECTIONS, Board, get_board, iterate_bits
from .game import PASS, Annotation, Game, Move
from .lanes import FlipEntry, LaneLayout
from .position import (
    Colour,
    IllegalMoveError,
    Line,
    MalformedMoveError,
    Obstacle,
    Position,
    Score,
    compute_final_margin,
    get_start_position,
)
from .regions import Regions, get_regions
from .square import Square, Squares

__all__ = [
    "BOARD_SIZES",
    "DIRECTIONS",
    "PASS",
    "Annotation",
    "Board",
    "Colour",
    "FlipEntry",
    "Game",
    "IllegalMoveError",
    "LaneLayout",
    "Line",
    "MalformedMoveError",
    "Move",
    "Obstacle",
    "Position",
    "Regions",
    "Score",
    "Square",
    "Squares",
    "compute_final_margin",
    "get_board",
    "get_regions",
    "get_start_position",
    "iterate_bits",
]
