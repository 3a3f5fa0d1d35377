"""The named parts of a board."""

from dataclasses import dataclass
from functools import cache

from .board import Board, get_board
from .position import get_start_position
from .square import Squares


@dataclass(frozen=True, slots=True)
class Regions:
    size: int
    all_squares: Squares
    centre: Squares
    playable: Squares
    corners: Squares
    edges: Squares
    x_squares: Squares
    c_squares: Squares


def get_regions(size: int = 8) -> Regions:
    return _create_regions(get_board(size))


@cache
def _create_regions(board: Board) -> Regions:
    centre = sum(get_start_position(board.size).get_bitboards())
    outer_lines = {1, board.size}
    lines_by_bit = {
        board.parse_square(square): {square.row, square.column} for square in board.squares
    }
    corners = sum(bit for bit, lines in lines_by_bit.items() if lines <= outer_lines)
    edges = sum(bit for bit, lines in lines_by_bit.items() if lines & outer_lines)
    corner_neighbours = board.find_neighbours(corners)
    return Regions(
        board.size,
        all_squares=board.squares,
        centre=board.list_squares(centre),
        playable=board.list_squares(board.full_mask ^ centre),
        corners=board.list_squares(corners),
        edges=board.list_squares(edges),
        x_squares=board.list_squares(corner_neighbours & ~edges),
        c_squares=board.list_squares(corner_neighbours & edges),
    )
