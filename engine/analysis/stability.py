"""Frontier discs and stable discs."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from ..rules import Colour, Position, Squares, get_regions, iterate_bits

_RUN = re.compile(r"([XO])\1+")


def find_frontier_discs(position: Position, colour: Colour) -> Squares:
    """List the discs of `colour` that touch an empty square."""
    board, (player, opponent) = position.board, position.get_bitboards(colour)
    return board.list_squares(player & board.find_neighbours(board.full_mask ^ player ^ opponent))


def find_stable_discs(position: Position, colour: Colour) -> Squares:
    """List the discs of `colour` that can never flip.

    The result is exact in a finished game, and on an edge whose empty squares either side might
    play. Elsewhere it is a subset: a disc counts if each of its four lines is full, or has the
    border or a stable disc of the same colour beside it.
    """
    board, (player, opponent) = position.board, position.get_bitboards(colour)
    if position.is_over:
        return board.list_squares(player)
    empty = board.full_mask ^ player ^ opponent
    stable = sum(set(_find_stable_edge_discs(position, colour)))
    # The two rays of each line are at opposite ends of the list.
    rays_by_disc = {disc: list(board.trace_rays(disc)) for disc in iterate_bits(player ^ stable)}

    def is_line_safe(forward: list[int], backward: list[int]) -> bool:
        is_anchored = any(not ray or ray[0] & stable for ray in (forward, backward))
        return is_anchored or not sum(forward + backward) & empty

    while found := sum(
        disc
        for disc, rays in rays_by_disc.items()
        if not disc & stable and all(map(is_line_safe, rays[:4], rays[::-1], strict=False))
    ):
        stable |= found
    return board.list_squares(stable)


def _find_stable_edge_discs(position: Position, colour: Colour) -> Iterator[int]:
    """An edge disc can flip only along its edge: by a move on one side, closed on the other."""
    squares = get_regions(position.size).edges
    marks = {colour: "X", colour.opponent: "O", None: "-"}
    for line in (1, position.size):
        row = [square for square in squares if square.row == line]
        column = [square for square in squares if square.column == line]
        for edge in (row, column):
            cells = "".join([marks[position.get_colour_at(square)] for square in edge])
            for index, square in enumerate(edge):
                sides = cells[index::-1], cells[index:]
                is_anchored = not all(side.strip("X") for side in sides)  # no run can be closed
                if cells[index] == "X" and (is_anchored or not any(map(_can_attack, sides))):
                    yield position.board.parse_square(square)


@lru_cache(maxsize=2**16)
def _can_attack(cells: str) -> bool:
    """Test whether the run that starts `cells` can come to end at an empty square."""
    cells = _RUN.sub(r"\1", cells)  # the length of a run makes no difference
    # Each other run before the first gap takes one move to flip, from the outermost inward.
    obstacle_count = cells.find("-") - 1
    if not 0 <= obstacle_count < cells.count("-"):
        return False
    return obstacle_count == 0 or any(map(_can_attack, _generate_successors(cells)))


def _generate_successors(cells: str) -> Iterator[str]:
    for index, mark in product(range(len(cells)), "XO"):
        if cells[index] == "-":
            inner, outer = cells[index - 1 :: -1], cells[index + 1 :]
            yield _flip_run(inner, mark)[::-1] + mark + _flip_run(outer, mark)


def _flip_run(cells: str, mark: str) -> str:
    """Return `cells`, whose runs have length 1, after `mark` is played just before them."""
    return mark + cells[1:] if cells[1:2] == mark and cells[0] != "-" else cells
