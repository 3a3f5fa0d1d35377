"""Moves and their annotations as a text states them, and their replay under the rules."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from operator import eq, itemgetter, length_hint

from ..errors import InputError
from ..rules import (
    BOARD_SIZES,
    PASS,
    Annotation,
    Colour,
    Game,
    IllegalMoveError,
    MalformedMoveError,
    get_start_position,
)
from .source import Source

MAX_VARIATION_DEPTH = 50
_MIN_SIZE_EVIDENCE = 4  # fewer moves can be legal on another board by coincidence

type VariationParser = Callable[[], MoveList]


@dataclass(slots=True)
class Note:
    """The annotations that follow one move."""

    comments: list[str] = field(default_factory=list)
    glyph: str = ""
    variations: list[VariationParser] = field(default_factory=list)


class MoveList:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.moves: list[str] = []  # squares in lower case, or `PASS`
        self.pass_count = 0
        self.notes: dict[int, Note] = {}  # by the number of squares that precede each
        # For each run of moves: the index of its first move, and its span in the source.
        self.runs: list[tuple[int, int, int]] = []
        self.movers: list[Colour] = []  # for each square, if the format states them
        self.invalid: tuple[str, int, int] | None = None  # why reading stopped; offset and length

    @property
    def square_count(self) -> int:
        return len(self.moves) - self.pass_count

    def add_move(self, move: str, mover: Colour, start: int, end: int) -> None:
        self.runs.append((len(self.moves), start, end))
        self.moves.append(move)
        if move == PASS:
            self.pass_count += 1
        else:
            self.movers.append(mover)

    def get_last_note(self) -> Note:
        return self.notes.setdefault(self.square_count, Note())

    def play_on(self, game: Game) -> Game:
        """Extend `game` by the moves, ignoring the annotations and whatever stopped the reading."""
        remaining = iter(self.moves)
        try:
            extended = game.play_moves(remaining)
        except InputError as error:
            index = len(self.moves) - length_hint(remaining) - 1
            location = self.source.get_location(*self._find_move(index))
            hint = "" if game.length else _suggest_size(self.moves)
            raise error.with_message(error.message + hint).with_location(location) from None
        if self.movers and (movers := extended.list_movers()) != self.movers:
            square_index = list(map(eq, movers, self.movers, strict=True)).index(False)
            index = [index for index, move in enumerate(self.moves) if move != PASS][square_index]
            number, mover = square_index + 1, movers[square_index]
            raise IllegalMoveError(
                f"move {number}: it is {mover}'s turn; a move may be missing",
                self.source.get_location(*self._find_move(index)),
            )
        return extended

    def check_complete(self, game: Game) -> None:
        """Raise the error that stopped the reading, if any. `game` holds the moves before it."""
        if self.invalid:
            cause, offset, length = self.invalid
            location = self.source.get_location(offset, length)
            raise MalformedMoveError(f"move {game.length + 1}: {cause}", location)

    def replay_on(self, game: Game, label: str = "", depth: int = 0) -> Game:
        """Extend `game`, which has no moves. `label` prefixes the errors in variations."""
        game = self.play_on(game)
        self.check_complete(game)
        return annotate_game(game, [self], label, depth) if self.notes else game

    def _find_move(self, index: int) -> tuple[int, int]:
        """Return the offset and the length of the move at `index`."""
        _, start, end = self._get_run(index)
        return start, end - start

    def _get_run(self, index: int) -> tuple[int, int, int]:
        return self.runs[bisect_right(self.runs, index, key=itemgetter(0)) - 1]


def annotate_game(
    game: Game, move_lists: Iterable[MoveList], label: str = "", depth: int = 0
) -> Game:
    """Attach the notes of the consecutive `move_lists` that make up `game`."""
    notes_by_number, move_count = defaultdict(list), 0
    for move_list in move_lists:
        for count, note in move_list.notes.items():
            notes_by_number[move_count + count].append(note)
        move_count += move_list.square_count
    annotations = {}
    for number, notes in notes_by_number.items():
        comment = " ".join(
            word for note in notes for text in note.comments for word in text.split()
        )
        glyph = next((note.glyph for note in notes if note.glyph), "")
        annotations[number] = Annotation(comment, glyph)
        if parsers := [parser for note in notes for parser in note.variations]:
            replay = cache(partial(_replay_variations, game, number, parsers, label, depth + 1))
            annotations[number] = Annotation(comment, glyph, replay)
    return replace(game, annotations=frozendict(annotations)) if annotations else game


def _replay_variations(
    game: Game, number: int, parsers: list[VariationParser], label: str, depth: int
) -> tuple[Game, ...]:
    if depth > MAX_VARIATION_DEPTH:
        message = f"variations are nested more than {MAX_VARIATION_DEPTH} deep; flatten them"
        raise InputError(message, game.location)
    label += f"variation at move {number}, "
    start = Game.from_position(game.get_position_after(number - 1), location=game.location)
    try:
        return tuple(parse().replay_on(start, label, depth) for parse in parsers)
    except InputError as error:
        raise error.with_message(label + error.message) from None


def is_playable(game: Game, moves: list[str]) -> bool:
    with suppress(InputError):
        return game.play_moves(moves).length > game.length
    return False


def _suggest_size(moves: list[str]) -> str:
    if len(moves) >= _MIN_SIZE_EVIDENCE:
        for size in BOARD_SIZES:
            start = get_start_position(size)
            if moves[0] in start.legal_moves and is_playable(Game.from_position(start), moves):
                return f". These moves fit a {size} x {size} board: set the size to {size}"
    return ""
