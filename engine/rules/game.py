"""Games: moves replayed from a position, each validated against the rules."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import cycle, islice, pairwise
from typing import Self

from ..errors import InputError, SourceLocation
from ..wording import format_count
from .lanes import SquareEntry, get_replay_layout
from .position import Colour, IllegalMoveError, MalformedMoveError, Position
from .square import Square, Squares

PASS = "pass"


@dataclass(frozen=True, slots=True, eq=False)
class Annotation:
    comment: str = ""
    glyph: str = ""
    # Called on demand, so that an illegal variation stops only a page that reads it.
    replay_variations: Callable[[], tuple[Game, ...]] = tuple


_NO_ANNOTATION = Annotation()
_NO_ANNOTATIONS: Mapping[int, Annotation] = frozendict()
_NO_SQUARE: SquareEntry = (0, 0, {})


@dataclass(frozen=True, slots=True)
class Move:
    number: int
    colour: Colour
    square: Square
    flips: Squares
    annotation: Annotation = field(default=_NO_ANNOTATION, compare=False)

    @property
    def comment(self) -> str:
        return self.annotation.comment

    @property
    def glyph(self) -> str:
        return self.annotation.glyph

    @property
    def variations(self) -> tuple[Game, ...]:
        """Alternatives to this move, each a game from the position before it."""
        return self.annotation.replay_variations()

    def __str__(self) -> str:
        return str(self.square)


@dataclass(eq=False)  # never modified, but `frozen` would slow the loading of a large file
class Game:
    """A legal game. Create one with `from_position`, and extend it with `play_moves`."""

    start: Position
    tags: Mapping[str, str]
    location: SourceLocation | None  # where the game starts, if it was read from a file
    annotations: Mapping[int, Annotation]  # by move number; 0 precedes the first
    _bitboards: tuple[int, int]  # wide; of the side next in turn, even if it must pass, first
    _plies: tuple[tuple[int, int], ...] = ()  # the bit and the flips of each move
    _pass_indexes: tuple[int, ...] = ()  # the move count before each pass
    _has_opening_pass: bool = False  # a written pass that `start.turn` already accounts for

    @classmethod
    def from_position(
        cls,
        start: Position,
        tags: Mapping[str, str] = frozendict(),
        location: SourceLocation | None = None,
    ) -> Self:
        return cls(start, frozendict(tags), location, _NO_ANNOTATIONS, _widen_position(start))

    def play_moves(self, moves: Iterable[str]) -> Game:
        """Return this game extended by `moves`: squares in lower case, or `PASS`.

        An iterator is consumed up to and including the first invalid move.
        """
        board, (player, opponent) = self.start.board, self._bitboards
        layout, plies, pass_indexes = get_replay_layout(board), [*self._plies], self._pass_indexes
        has_opening_pass, invalid_move = self._has_opening_pass, None
        empty_squares = _get_empty_squares(self.start).copy()
        for bit, _ in plies:
            del empty_squares[board.get_square(bit)]
        for move in moves:
            bit, first_bits, memo = empty_squares.pop(move, _NO_SQUARE)
            try:
                flips, gains, ply = memo[(opponent + (opponent & first_bits)) & player]
            except KeyError:
                # Move generation is slow, so a pass is tested for only after a move fails.
                if not layout.find_closers(player, opponent, first_bits):
                    can_move = layout.has_legal_move(player, opponent)
                    may_skip = move == PASS and not (can_move and (plies or has_opening_pass))
                    if may_skip and not layout.has_legal_move(opponent, player):
                        has_opening_pass |= can_move
                        continue  # this pass precedes the first move, or follows the last
                    is_reply = move == PASS or layout.find_closers(opponent, player, first_bits)
                    if can_move or not is_reply:
                        invalid_move = move
                        break
                    player, opponent = opponent, player
                    pass_indexes += (len(plies),)
                    if move == PASS:
                        continue
                flips, gains, ply = layout.memoise_flips(player, opponent, move)
            player, opponent = opponent ^ flips, player | gains
            plies.append(ply)
        game = Game(
            self.start,
            self.tags,
            self.location,
            self.annotations,
            (player, opponent),
            tuple(plies),
            pass_indexes,
            has_opening_pass,
        )
        if invalid_move is not None:
            raise game._create_move_error(invalid_move)
        return game

    @property
    def size(self) -> int:
        return self.start.size

    @property
    def length(self) -> int:
        return len(self._plies)

    @property
    def comment(self) -> str:
        """The comment before the first move."""
        return self.annotations.get(0, _NO_ANNOTATION).comment

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return tuple(map(self._create_move, range(1, self.length + 1)))

    @property
    def pass_count(self) -> int:
        ends_with_pass = self.final_position.turn is self.get_mover(self.length + 1).opponent
        return len(self._pass_indexes) + ends_with_pass + self._has_opening_pass

    @cached_property
    def final_position(self) -> Position:
        board, colour = self.start.board, self.get_mover(self.length + 1)
        player, opponent = (bits & board.full_mask for bits in self._bitboards)
        return Position.from_bitboards(board, player, opponent, colour)

    @property
    def is_over(self) -> bool:
        is_full = self.length == self.start.empty_count  # the common case, with no move generation
        return is_full or self.final_position.is_over

    @cached_property
    def biggest_flip(self) -> Move:
        if not self._plies:
            raise InputError("a game with no moves has no biggest flip")
        flip_counts = [flips.bit_count() for _, flips in self._plies]
        return self._create_move(flip_counts.index(max(flip_counts)) + 1)

    def get_position_after(self, number: int) -> Position:
        if not 0 <= number <= self.length:
            raise InputError(
                f"there is no position after move {number}: the game has "
                f"{format_count(self.length, 'move')}; use a number from 0 to {self.length}"
            )
        player, opponent = self.start.get_bitboards()
        for bit, flips in self._plies[:number]:
            if flips & player:  # a pass preceded this move
                player, opponent = opponent, player
            player, opponent = opponent ^ flips, player | flips | bit
        colour = self.get_mover(number).opponent if number else self.get_mover(1)
        return Position.from_bitboards(self.start.board, player, opponent, colour)

    def get_mover(self, number: int) -> Colour:
        first_mover = self.start.turn or Colour.BLACK
        turn_count = number - 1 + bisect_left(self._pass_indexes, number)
        return first_mover.opponent if turn_count % 2 else first_mover

    def list_movers(self) -> list[Colour]:
        movers: list[Colour] = []
        for start, end in pairwise((0, *self._pass_indexes, self.length)):
            mover = self.get_mover(start + 1)
            movers += islice(cycle((mover, mover.opponent)), end - start)
        return movers

    def __str__(self) -> str:
        return "".join([self.start.board.get_square(bit) for bit, _ in self._plies])

    def _create_move(self, number: int) -> Move:
        board, (bit, flips) = self.start.board, self._plies[number - 1]
        return Move(
            number,
            self.get_mover(number),
            board.get_square(bit),
            board.list_squares(flips),
            self.annotations.get(number, _NO_ANNOTATION),
        )

    def _create_move_error(self, move: str) -> InputError:
        position, prefix = self.final_position, f"move {self.length + 1}"
        if move == PASS:
            return IllegalMoveError(
                f"{prefix}: {position.turn} cannot pass; {position.describe_legal_moves()}"
            )
        if position.is_over:
            return IllegalMoveError(
                f"{prefix}: the game ended at move {self.length}; remove {move} and what follows"
            )
        try:
            return IllegalMoveError(f"{prefix}: {position.explain_illegal_move(move)}")
        except InputError as error:
            return MalformedMoveError(f"{prefix}: {error}; {position.describe_legal_moves()}")


@lru_cache(maxsize=16)
def _get_empty_squares(position: Position) -> dict[str, SquareEntry]:
    discs = position.black_bits | position.white_bits
    entries = get_replay_layout(position.board).entries_by_name
    return {name: entry for name, entry in entries.items() if not entry[0] & discs}


@lru_cache(maxsize=16)
def _widen_position(position: Position) -> tuple[int, int]:
    player, opponent = map(
        get_replay_layout(position.board).widen_bitboard, position.get_bitboards()
    )
    return player, opponent
