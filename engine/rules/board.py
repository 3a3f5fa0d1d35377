"""The geometry of one board size, and move generation on bitboards.

A bitboard is an integer with one bit for each square, row by row from a1. A padding bit that is
never set follows each row, so a line that leaves the board cannot wrap to the next row.
"""

from collections.abc import Iterator
from functools import cache

from ..errors import InputError
from .square import Square, Squares

BOARD_SIZES = range(4, 27, 2)
DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]

type _FlipRay = tuple[int, list[int]]  # the bit of a ray's first square, and those of the rest


class Board:
    def __init__(self, size: int) -> None:
        self.size = size
        self.shifts = (1, size, size + 1, size + 2)
        bits = {
            Square.from_coordinates(row + 1, column + 1): 1 << row * (size + 1) + column
            for row in range(size)
            for column in range(size)
        }
        self.squares: Squares = tuple(bits)
        self.full_mask = sum(bits.values())
        # Dictionaries have a fast path for keys that are exactly `str`.
        self.bits_by_name = {str(square): bit for square, bit in bits.items()}
        self._squares_by_bit_length = {bit.bit_length(): square for square, bit in bits.items()}
        self._flip_rays: dict[int, list[_FlipRay]] = {}

    def generate_legal_moves(self, player: int, opponent: int) -> int:
        run_ends = 0
        for shift in self.shifts:
            run = player << shift & opponent
            while run:
                run <<= shift
                run_ends |= run
                run &= opponent
            run = player >> shift & opponent
            while run:
                run >>= shift
                run_ends |= run
                run &= opponent
        return run_ends & (self.full_mask ^ player ^ opponent)

    def compute_flips(self, player: int, opponent: int, move: int) -> int:
        """Return the opponent's discs that a disc on the empty square `move` would flip."""
        flips = 0
        for first, rest in self._flip_rays.get(move.bit_length()) or self._cache_flip_rays(move):
            if run := first & opponent:
                for bit in rest:
                    if not bit & opponent:
                        if bit & player:
                            flips |= run
                        break
                    run |= bit
        return flips

    def trace_rays(self, origin: int) -> Iterator[list[int]]:
        """For each of `DIRECTIONS`, yield the bits from `origin` (exclusive) to the edge."""
        for down, across in DIRECTIONS:
            shift, ray, bit = down * (self.size + 1) + across, [], origin
            while bit := (bit << shift if shift > 0 else bit >> -shift) & self.full_mask:
                ray.append(bit)
            yield ray

    def find_neighbours(self, bits: int) -> int:
        neighbours = 0
        for shift in self.shifts:
            neighbours |= bits << shift | bits >> shift
        return neighbours & self.full_mask

    def get_square(self, bit: int) -> Square:
        return self._squares_by_bit_length[bit.bit_length()]

    def list_squares(self, bits: int) -> Squares:
        squares = []
        while bits:
            bit_length = bits.bit_length()
            squares.append(self._squares_by_bit_length[bit_length])
            bits ^= 1 << bit_length - 1
        return tuple(squares[::-1])

    def parse_square(self, name: str) -> int:
        """Return the bit of the square `name`, which may be in either case."""
        if bit := self.bits_by_name.get(name) or self.bits_by_name.get(name.strip().lower()):
            return bit
        raise InputError(f"{name} is not on {self}; valid squares: a1 to {self.squares[-1]}")

    def __str__(self) -> str:
        return f"{'an' if self.size in (8, 18) else 'a'} {self.size} x {self.size} board"

    def _cache_flip_rays(self, move: int) -> list[_FlipRay]:
        rays = [(ray[0], ray[1:]) for ray in self.trace_rays(move) if len(ray) > 1]
        self._flip_rays[move.bit_length()] = rays
        return rays


def iterate_bits(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


_get_cached_board = cache(Board)


def get_board(size: int) -> Board:
    if not isinstance(size, int) or size not in BOARD_SIZES:
        raise InputError(
            f"invalid board size {size!r}; "
            f"use an even number from {BOARD_SIZES[0]} to {BOARD_SIZES[-1]}"
        )
    return _get_cached_board(size)
