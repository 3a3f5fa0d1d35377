"""A square's ceiling: the most discs that a move there could flip, given the edges."""

from functools import cache

from ..rules import DIRECTIONS, Board, get_board, get_regions


def compute_reach(square: str, size: int = 8) -> tuple[int, ...]:
    """For each of `DIRECTIONS`, count the squares to the edge, less one to close the line."""
    board = get_board(size)
    origin = board.get_square(board.parse_square(square))
    row_distances = {-1: origin.row - 1, 0: size, 1: size - origin.row}
    column_distances = {-1: origin.column - 1, 0: size, 1: size - origin.column}
    return tuple(
        max(min(row_distances[down], column_distances[across]) - 1, 0)
        for down, across in DIRECTIONS
    )


def compute_ceiling(square: str, size: int = 8) -> int:
    return sum(compute_reach(square, size))


def compute_best_ceiling(size: int = 8) -> int:
    """Return the highest ceiling of any playable square."""
    return _compute_best_ceiling(get_board(size))


@cache
def _compute_best_ceiling(board: Board) -> int:
    # By symmetry, one octant of the board holds every distinct ceiling.
    return max(
        compute_ceiling(square, board.size)
        for square in get_regions(board.size).playable
        if square.row <= square.column <= board.size // 2
    )
