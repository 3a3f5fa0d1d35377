"""What a board diagram shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..rules import Game, Move, Position, Square, Squares


class Arrow(NamedTuple):
    tail: Square
    head: Square


@dataclass(frozen=True, slots=True)
class Crop:
    """A rectangle of squares. Rows and columns count from 1."""

    rows: range
    columns: range

    @property
    def top_left(self) -> Square:
        return Square.from_coordinates(self.rows[0], self.columns[0])

    @property
    def bottom_right(self) -> Square:
        return Square.from_coordinates(self.rows[-1], self.columns[-1])

    def filter_squares(self, squares: Squares) -> Squares:
        return tuple(square for square in squares if square in self)

    def __contains__(self, square: Square) -> bool:
        return square.row in self.rows and square.column in self.columns


@dataclass(frozen=True, slots=True)
class BoardView:
    """A position and its overlays, which the caller has validated against it."""

    position: Position
    show_legal_moves: bool = False
    move: Square | None = None  # about to be played
    last_move: Square | None = None
    marks: Mapping[Square, str] = frozendict()  # each with a label, or ""
    sequence: Sequence[Move] = ()
    crop: Crop | None = None
    arrows: Sequence[Arrow] = ()
    margins: Mapping[Square, int] = frozendict()  # the mover's final margin after each legal move
    alt: str = ""  # replaces the generated description

    def filter_visible(self, squares: Squares) -> Squares:
        return self.crop.filter_squares(squares) if self.crop else squares


def create_numbered_view(game: Game) -> BoardView:
    """Show all of `game` as numbered discs on its start position."""
    return BoardView(game.start, sequence=game.moves)


def format_margin(margin: int) -> str:
    return f"{margin:+}".replace("-", "\N{MINUS SIGN}") if margin else "0"
