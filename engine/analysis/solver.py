"""Exact endgame search: MTD(f) over a fail-soft, null-window negamax.

The search runs on wide bitboards (see `rules.lanes`) that have a field for each empty square of
the root position, holding that square's rays. One addition therefore finds the closing discs of
every legal move, and one subtraction counts the moves.
"""

from dataclasses import dataclass
from operator import itemgetter

from ..rules import FlipEntry, LaneLayout, Position, compute_final_margin, get_regions, iterate_bits

_MAX_SHALLOW_COUNT = 5  # up to this many empty squares, sorting moves costs more than it saves
# Moves are searched in ascending order of the opponent's weighted mobility, plus penalties.
_MOVE_WEIGHT, _CORNER_MOVE_WEIGHT, _PENALTY = 4, 8, 2

type _FlipMemo = dict[int, FlipEntry]  # by the move's closing discs
type _Candidate = tuple[int, int, _FlipMemo, _EmptySet]  # penalty, mask, memo, the squares left


class NodeLimitError(Exception):
    """The search needs more nodes than `Solver.max_node_count`."""


@dataclass(frozen=True, slots=True)
class _Field:
    """One empty square of the root, and its part of the wide bitboard."""

    move: int
    mask: int
    first_bits: int
    quadrant: int
    neighbours: int
    penalty: int
    memo: _FlipMemo


class _EmptySet:
    """The squares that are still empty, and the transposition table of those positions."""

    __slots__ = ("bits", "bounds", "count", "first_bits", "moves")

    def __init__(self, bits: int, first_bits: int) -> None:
        self.bits = bits
        self.count = bits.bit_count()
        self.first_bits = first_bits
        self.bounds: dict[int, tuple[int, int]] = {}  # the margin's range, by the mover's discs
        self.moves: list[_Candidate] = []  # filled on first use


class Solver:
    """Solves `root` and the positions that follow it, with one transposition table."""

    def __init__(self, root: Position) -> None:
        self.node_count = 0
        self.max_node_count = 0
        board = self._board = root.board
        self._square_count = board.size**2
        self._layout = LaneLayout(board)
        self._borrow_bits = self._weight_bits = 0
        self._empty_sets: dict[int, _EmptySet] = {}
        empty = board.full_mask ^ root.black_bits ^ root.white_bits
        self._fields = [self._add_field(move) for move in iterate_bits(empty)]

    def compute_margin(self, position: Position, square: str | None = None, guess: int = 0) -> int:
        """Return the mover's final lead, after `square` if given. A close `guess` saves time."""
        lower, upper = -(position.size**2), position.size**2
        while lower < upper:
            beta = max(guess, lower + 1)
            guess = self.compute_bound(position, square, beta)
            lower, upper = (guess, upper) if guess >= beta else (lower, guess)
        return lower

    def compute_bound(self, position: Position, square: str | None, beta: int) -> int:
        """Return a lower bound on the mover's lead if it reaches `beta`, or else an upper bound."""
        player, opponent = position.get_bitboards()
        if square is None:
            return self._search_root(player, opponent, beta)
        move = self._board.parse_square(square)
        flips = self._board.compute_flips(player, opponent, move)
        return -self._search_root(opponent ^ flips, player | flips | move, 1 - beta)

    def _search_root(self, player: int, opponent: int, beta: int) -> int:
        empty = self._board.full_mask ^ player ^ opponent
        first_bits = sum(field.first_bits for field in self._fields if field.move & empty)
        empty_set = self._empty_sets.setdefault(empty, _EmptySet(empty, first_bits))
        widen = self._layout.widen_bitboard
        return self._search_deep(widen(player), widen(opponent), empty_set, beta)

    def _add_field(self, move: int) -> _Field:
        board, layout, start = self._board, self._layout, self._layout.width
        square, regions = board.get_square(move), get_regions(board.size)
        first_bits = sum(layout.add_lane(ray) for ray in board.trace_rays(move) if len(ray) > 1)
        # Subtracting a field that is not 0 from its borrow bit sets every weight bit between them.
        weight = _CORNER_MOVE_WEIGHT if square in regions.corners else _MOVE_WEIGHT
        weight_start = layout.width - 1
        layout.width += weight
        self._weight_bits |= (1 << weight) - 1 << weight_start
        self._borrow_bits |= 1 << weight_start + weight
        half = board.size // 2
        first_quadrant = sum((1 << half) - 1 << row * (board.size + 1) for row in range(half))
        quadrant_shift = half * ((square.row > half) * (board.size + 1) + (square.column > half))
        return _Field(
            move=move,
            mask=(1 << weight_start) - (1 << start),
            first_bits=first_bits,
            quadrant=first_quadrant << quadrant_shift,
            neighbours=board.find_neighbours(move),
            penalty=_PENALTY * ((square not in regions.corners) + (square in regions.x_squares)),
            memo={},
        )

    def _list_moves(self, empty_set: _EmptySet) -> list[_Candidate]:
        """Order the squares by parity: the side that fills a region moves last in it."""
        bits, empty_sets = empty_set.bits, self._empty_sets
        for field in self._fields:
            if field.move & bits:
                if not (rest := empty_sets.get(rest_bits := bits ^ field.move)):
                    rest = _EmptySet(rest_bits, empty_set.first_bits ^ field.first_bits)
                    empty_sets[rest_bits] = rest
                penalty = field.penalty
                if (field.quadrant & bits).bit_count() % 2 == 0:
                    penalty += _PENALTY
                if field.neighbours & bits:
                    penalty += _PENALTY
                empty_set.moves.append((penalty, field.mask, field.memo, rest))
        empty_set.moves.sort(key=itemgetter(0))
        return empty_set.moves

    def _search_deep(self, player: int, opponent: int, empty_set: _EmptySet, beta: int) -> int:
        if empty_set.count <= _MAX_SHALLOW_COUNT:
            return self._search_shallow(player, opponent, empty_set, beta)
        self.node_count += 1
        if self.node_count > self.max_node_count:
            raise NodeLimitError
        limit = self._square_count
        lower, upper = empty_set.bounds.get(player) or (-limit, limit)
        if lower >= beta:
            return lower
        if upper < beta:
            return upper
        all_closers = (opponent + (opponent & empty_set.first_bits)) & player
        if not all_closers:
            return self._search_pass(player, opponent, empty_set, beta)
        borrow_bits, weight_bits = self._borrow_bits, self._weight_bits
        children = []
        for penalty, mask, memo, rest in empty_set.moves or self._list_moves(empty_set):
            if closers := all_closers & mask:
                if not (entry := memo.get(closers)):
                    move = empty_set.bits ^ rest.bits
                    entry = memo[closers] = self._layout.compute_flip_entry(player, opponent, move)
                flips, gains, _ = entry
                next_player, next_opponent = opponent ^ flips, player | gains
                if (bounds := rest.bounds.get(next_player)) and -bounds[1] >= beta:
                    return -bounds[1]
                replies = (next_opponent + (next_opponent & rest.first_bits)) & next_player
                mobility = (borrow_bits - replies & weight_bits).bit_count() + replies.bit_count()
                children.append((penalty + mobility, next_player, next_opponent, rest))
        children.sort()
        is_deep = empty_set.count - 1 > _MAX_SHALLOW_COUNT
        search = self._search_deep if is_deep else self._search_shallow
        best = -limit
        for _, next_player, next_opponent, rest in children:
            margin = -search(next_player, next_opponent, rest, 1 - beta)
            if margin >= beta:
                empty_set.bounds[player] = margin, upper
                return margin
            if margin > best:
                best = margin
        empty_set.bounds[player] = lower, best
        return best

    def _search_shallow(self, player: int, opponent: int, empty_set: _EmptySet, beta: int) -> int:
        self.node_count += 1
        all_closers = (opponent + (opponent & empty_set.first_bits)) & player
        if not all_closers:
            return self._search_pass(player, opponent, empty_set, beta)
        best = -self._square_count
        for _, mask, memo, rest in empty_set.moves or self._list_moves(empty_set):
            if closers := all_closers & mask:
                if not (entry := memo.get(closers)):
                    move = empty_set.bits ^ rest.bits
                    entry = memo[closers] = self._layout.compute_flip_entry(player, opponent, move)
                flips, gains, _ = entry
                if rest.count > 1:
                    margin = -self._search_shallow(opponent ^ flips, player | gains, rest, 1 - beta)
                else:
                    margin = -self._score_last_square(opponent ^ flips, player | gains, rest)
                if margin >= beta:
                    return margin
                if margin > best:
                    best = margin
        return best

    def _score_last_square(self, player: int, opponent: int, empty_set: _EmptySet) -> int:
        """Return the mover's final lead, with at most one empty square."""
        full_mask = self._board.full_mask
        if closers := (opponent + (opponent & empty_set.first_bits)) & player:
            memo = (empty_set.moves or self._list_moves(empty_set))[0][2]
            if not (entry := memo.get(closers)):
                move = empty_set.bits
                entry = memo[closers] = self._layout.compute_flip_entry(player, opponent, move)
            return self._square_count - 2 * ((opponent ^ entry[0]) & full_mask).bit_count()
        if (player + (player & empty_set.first_bits)) & opponent:
            return -self._score_last_square(opponent, player, empty_set)
        return compute_final_margin(self._board, player & full_mask, opponent & full_mask)

    def _search_pass(self, player: int, opponent: int, empty_set: _EmptySet, beta: int) -> int:
        if (player + (player & empty_set.first_bits)) & opponent:
            return -self._search_deep(opponent, player, empty_set, 1 - beta)
        full_mask = self._board.full_mask
        return compute_final_margin(self._board, player & full_mask, opponent & full_mask)
