"""Wide bitboards, on which one addition finds a move's flips in every direction.

A lane is a sequence of squares in one direction, stored in consecutive bits and followed by a zero
bit. A wide bitboard is an ordinary bitboard with lanes appended, so a square has several copies.
Adding 1 at the first square after a move carries through the run of opposing discs, and sets the
bit that follows the run. With `first_bits` marking that first square in each lane:

    closers = (opponent + (opponent & first_bits)) & player

The move is legal if `closers` is not 0, and `closers` determines its flips, which are memoised.
"""

from collections.abc import Sequence
from functools import cache

from .board import DIRECTIONS, Board, iterate_bits

# The wide flips, those with the move added, and the move and its flips as ordinary bitboards.
type FlipEntry = tuple[int, int, tuple[int, int]]
# A square's bit, its `first_bits`, and its flips by `closers`.
type SquareEntry = tuple[int, int, dict[int, FlipEntry]]

_MAX_MEMO_BITS = 2**27  # the number of memoised entries times their width, for one board size


class LaneLayout:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.width = board.size * (board.size + 1)
        self._copies = {bit: bit for bit in board.bits_by_name.values()}

    def add_lane(self, bits: Sequence[int]) -> int:
        """Append a lane of the squares `bits`, and return its first bit."""
        start = self.width
        for index, bit in enumerate(bits, start):
            self._copies[bit] |= 1 << index
        self.width += len(bits) + 1
        return 1 << start

    def widen_bitboard(self, bits: int) -> int:
        return sum(map(self._copies.__getitem__, iterate_bits(bits)))

    def compute_flip_entry(self, player: int, opponent: int, move: int) -> FlipEntry:
        mask = self.board.full_mask
        flips = self.board.compute_flips(player & mask, opponent & mask, move)
        wide_flips = self.widen_bitboard(flips)
        return wide_flips, wide_flips | self._copies[move], (move, flips)


class ReplayLayout(LaneLayout):
    """Every line of the board in both directions, so that any square can be played."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        first_bits = dict.fromkeys(board.bits_by_name.values(), 0)
        for origin in first_bits:
            rays = list(board.trace_rays(origin))
            for direction, ray, opposite_ray in zip(DIRECTIONS, rays, rays[::-1], strict=True):
                if len(ray) > 1 and not opposite_ray:
                    # The rows of the ordinary bitboard already are the eastward lanes.
                    first = origin << 1 if direction == (0, 1) else self.add_lane(ray)
                    for index, bit in enumerate([origin, *ray[:-2]]):
                        first_bits[bit] |= first << index
        self.entries_by_name: dict[str, SquareEntry] = {
            name: (bit, first_bits[bit], {}) for name, bit in board.bits_by_name.items()
        }
        self._max_memo_size = _MAX_MEMO_BITS // (self.width * len(board.squares))

    @staticmethod
    def find_closers(player: int, opponent: int, first_bits: int) -> int:
        return (opponent + (opponent & first_bits)) & player

    def has_legal_move(self, player: int, opponent: int) -> bool:
        mask = self.board.full_mask
        return bool(self.board.generate_legal_moves(player & mask, opponent & mask))

    def memoise_flips(self, player: int, opponent: int, square: str) -> FlipEntry:
        """Return the entry of the legal move `square`, adding it to that square's memo."""
        bit, first_bits, memo = self.entries_by_name[square]
        if (closers := self.find_closers(player, opponent, first_bits)) not in memo:
            if len(memo) > self._max_memo_size:
                memo.clear()
            memo[closers] = self.compute_flip_entry(player, opponent, bit)
        return memo[closers]


get_replay_layout = cache(ReplayLayout)
