"""Positions: the discs on a board, and the side to move."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import takewhile
from typing import Literal, NamedTuple, Self

from ..errors import InputError
from .board import Board, get_board
from .square import Square, Squares

# Why a move is illegal: the square is taken; it touches no opposing disc; or how its runs end.
type Obstacle = Literal["occupied", "alone", "gap", "edge", "gap-or-edge"]


class IllegalMoveError(InputError):
    """A move that the rules forbid in this position."""


class MalformedMoveError(InputError):
    """Text that is not a move on this board in any position."""


class Colour(StrEnum):
    BLACK = "Black"
    WHITE = "White"

    @property
    def opponent(self) -> Colour:
        return WHITE if self is BLACK else BLACK


BLACK, WHITE = Colour


class Score(NamedTuple):
    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black}-{self.white}"


@dataclass(frozen=True, slots=True)
class Line:
    """A run of flipped discs, outward from the move, and the mover's disc that closes it."""

    flips: Squares
    closing_square: Square


@dataclass(frozen=True, slots=True)
class Position:
    board: Board
    black_bits: int
    white_bits: int
    turn: Colour | None  # None when the game is over
    legal_move_bits: int

    @classmethod
    def from_bitboards(cls, board: Board, player: int, opponent: int, colour: Colour) -> Self:
        """`colour` owns the discs `player`, and is to move unless it has to pass."""
        turn: Colour | None = colour
        if not (legal_moves := board.generate_legal_moves(player, opponent)):
            legal_moves = board.generate_legal_moves(opponent, player)
            turn = colour.opponent if legal_moves else None
        if colour is BLACK:
            return cls(board, player, opponent, turn, legal_moves)
        return cls(board, opponent, player, turn, legal_moves)

    @property
    def size(self) -> int:
        return self.board.size

    @property
    def black_count(self) -> int:
        return self.black_bits.bit_count()

    @property
    def white_count(self) -> int:
        return self.white_bits.bit_count()

    @property
    def empty_count(self) -> int:
        return self.size**2 - self.black_count - self.white_count

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def legal_moves(self) -> Squares:
        return self.board.list_squares(self.legal_move_bits)

    @property
    def score(self) -> Score:
        """The competition score: the winner also gets the empty squares, and a draw shares them."""
        if not self.is_over:
            raise InputError("an unfinished game has no score")
        total = self.size**2
        margin = compute_final_margin(self.board, self.black_bits, self.white_bits)
        return Score((total + margin) // 2, (total - margin) // 2)

    @property
    def winner(self) -> Colour | None:
        black, white = self.score
        return None if black == white else BLACK if black > white else WHITE

    def get_bitboards(self, colour: Colour | None = None) -> tuple[int, int]:
        """Return the discs of `colour`, by default the mover, and then those of its opponent."""
        if (colour or self.turn) is WHITE:
            return self.white_bits, self.black_bits
        return self.black_bits, self.white_bits

    def list_discs(self, colour: Colour) -> Squares:
        return self.board.list_squares(self.get_bitboards(colour)[0])

    def list_moves(self, colour: Colour) -> Squares:
        """List the squares where `colour` could play if it were to move."""
        return self.board.list_squares(self.board.generate_legal_moves(*self.get_bitboards(colour)))

    def get_colour_at(self, square: str) -> Colour | None:
        bit = self.board.parse_square(square)
        return BLACK if bit & self.black_bits else WHITE if bit & self.white_bits else None

    def list_flips(self, square: str) -> Squares:
        return self.board.list_squares(self._compute_flips(square))

    def list_lines(self, square: str) -> tuple[Line, ...]:
        get_square, (player, _) = self.board.get_square, self.get_bitboards()
        return tuple(
            Line(tuple(map(get_square, run)), get_square(end))
            for run, end in self._find_runs(square)
            if end & player
        )

    def find_obstacle(self, square: str) -> Obstacle | None:
        if self.get_colour_at(square):
            return "occupied"
        if self._compute_flips(square):
            return None
        run_ends = [end for _, end in self._find_runs(square)]
        if not run_ends:
            return "alone"
        return "gap" if all(run_ends) else "gap-or-edge" if any(run_ends) else "edge"

    def play_move(self, square: str) -> Position:
        move = self.board.parse_square(square)
        if not move & self.legal_move_bits or self.turn is None:
            raise IllegalMoveError(self.explain_illegal_move(square))
        player, opponent = self.get_bitboards()
        flips = self.board.compute_flips(player, opponent, move)
        return Position.from_bitboards(
            self.board, opponent ^ flips, player | flips | move, self.turn.opponent
        )

    def explain_illegal_move(self, square: str) -> str:
        if self.is_over:
            return f"{square} cannot be played: the game is over"
        reason = "is occupied" if self.get_colour_at(square) else "flips nothing"
        return f"{square} {reason}; {self.describe_legal_moves()}"

    def describe_legal_moves(self) -> str:
        return f"legal moves for {self.turn}: {', '.join(self.legal_moves)}"

    def __str__(self) -> str:
        """A character for each square, then the side to move."""
        discs = "".join(
            "X" if bit & self.black_bits else "O" if bit & self.white_bits else "-"
            for bit in self.board.bits_by_name.values()
        )
        return f"{discs} {'O' if self.turn is WHITE else 'X'}"

    def _compute_flips(self, square: str) -> int:
        move = self.board.parse_square(square)
        return move & self.legal_move_bits and self.board.compute_flips(*self.get_bitboards(), move)

    def _find_runs(self, square: str) -> list[tuple[list[int], int]]:
        """List each run of opposing discs from `square`, with the next bit (0 at the edge)."""
        if self.get_colour_at(square):
            return []
        _, opponent = self.get_bitboards()
        return [
            (run, [*ray, 0][len(run)])
            for ray in self.board.trace_rays(self.board.parse_square(square))
            if (run := list(takewhile(lambda bit: bit & opponent, ray)))
        ]


def get_start_position(size: int = 8) -> Position:
    return _create_start_position(get_board(size))


@cache
def _create_start_position(board: Board) -> Position:
    def get_bit(row: int, column: int) -> int:
        return board.parse_square(Square.from_coordinates(row, column))

    low, high = board.size // 2, board.size // 2 + 1
    black_bits = get_bit(low, high) | get_bit(high, low)
    white_bits = get_bit(low, low) | get_bit(high, high)
    return Position.from_bitboards(board, black_bits, white_bits, BLACK)


def compute_final_margin(board: Board, player: int, opponent: int) -> int:
    """Return the player's lead in competition score, for a finished game."""
    lead = player.bit_count() - opponent.bit_count()
    empty_count = board.size**2 - (player | opponent).bit_count()
    return lead + empty_count if lead > 0 else lead - empty_count if lead < 0 else 0
