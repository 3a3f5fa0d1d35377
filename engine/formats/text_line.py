"""Classifying one line of a plain text file as moves, perhaps with a label, or as prose."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .movetext import Movetext
from .notation import SQUARE, SQUARE_PATTERN
from .prose import LONG_RUN, SHORT_RUN, is_name, is_prose, is_prose_line
from .source import Source

_GAME_WORD = r"(?:game|round|match|partie|partida|spiel)"
_GAME_TITLE = rf"(?:{_GAME_WORD}\b[^\w\n]*+(?:[0-9]|\w:)|第[0-9]+局)"
# A line that always starts a new game: "Game 2", "#2" or "第2局".
HEADING = re.compile(rf"[^\w\n]*+{_GAME_TITLE}|[^\S\n]*#[0-9]")
_HAS_WORD = r"(?=[^:=]*?(?:[a-z]{2}|[^\W\x00-\x7f]))"
_LABEL = re.compile(rf"{_HAS_WORD}(?P<label>[^:=]*+)[:=]\s*(?=(?:1\.\s*)?{SQUARE})")
_NEXT_LABELLED_MOVE = re.compile(rf"\n[^:=\n]*+[:=] *{SQUARE}(?![, ]*{SQUARE})")
_JOINED_PAIR = re.compile(rf"(?:{SQUARE}){{2}}")
_WORD_CHARACTER = re.compile(r"[a-z0-9]")
_WIDE_GAP = ("\t", "  ")
_NAME_GAP = (" -", " –", " —", "|", ";", ":", '"')
_NAME_PUNCTUATION = ' \t:=|;,-–—"'


@dataclass(slots=True)
class MoveLine:
    offset: int
    movetext: Movetext
    label: str = ""
    is_self_contained: bool = False  # it ends with a name, or starts with a position
    has_trailing_prose: bool = False  # allowed in place of `movetext.invalid` once the game is over

    @property
    def is_sequence(self) -> bool:
        """Whether it could be an entry in a list of games, rather than one turn of a game."""
        moves = self.movetext.moves
        if self.label or len(moves) != 2:
            return bool(self.label) or len(moves) > 2
        _, start, end = self.movetext.runs[0]
        return "".join(moves) in self.movetext.source.folded[start:end]


@dataclass(slots=True)
class TextLine:
    source: Source
    offset: int
    text: str  # folded, with its remarks masked
    is_mid_game: bool
    is_playable: Callable[[list[str]], bool]  # from the start, or in the current game

    def parse_moves(self) -> MoveLine | None:
        """Return None for prose. For what is neither moves nor prose, `movetext` is invalid."""
        line = self._parse_from(0)
        if not line.movetext.invalid or line.movetext.square_count > (0 if self.is_mid_game else 2):
            return line
        if labelled_line := self._parse_after_label() or self._parse_after_words():
            return labelled_line
        if not is_prose_line(self.text, self.is_mid_game):
            return line
        for run in SHORT_RUN.finditer(self.text):
            if self.is_playable(SQUARE_PATTERN.findall(run[0])):
                cause = (
                    f"this line has both words and the moves '{run[0][:30]}'; put the moves on "
                    "a line of their own, or start the line with # if it is a comment"
                )
                line = MoveLine(self.offset, Movetext(self.source))
                line.movetext.invalid = cause, self.offset + run.start(), len(run[0])
                return line
        return None

    def _parse_after_label(self) -> MoveLine | None:
        """Parse "label: moves"."""
        label = _LABEL.match(self.text)
        if not label or LONG_RUN.search(label["label"]):
            return None
        line = self._parse_from(label.end())
        count = line.movetext.square_count
        # A single move, as in "Best move: f5", is prose unless its context makes it a game.
        is_in_game = (
            self.is_mid_game
            or HEADING.match(self.text)
            or _NEXT_LABELLED_MOVE.match(self.source.folded, self.offset + len(self.text))
        )
        return (
            line if count > 2 or (not line.movetext.invalid and (count > 1 or is_in_game)) else None
        )

    def _parse_after_words(self) -> MoveLine | None:
        """Parse words that are followed by an unmistakable run of moves."""
        run = LONG_RUN.search(self.text) or _JOINED_PAIR.search(self.text)
        if not run or (
            run.re is _JOINED_PAIR and not self.is_playable(SQUARE_PATTERN.findall(run[0]))
        ):
            return None
        words = self.text[: run.start()]
        if _WORD_CHARACTER.match(words[-1:]) or not is_prose(words):
            return None
        return self._parse_from(run.start())

    def _parse_from(self, column: int) -> MoveLine:
        """Parse the moves from `column`. The text before them, or a name after, is the label."""
        start, end = self.offset + column, self.offset + len(self.text)
        movetext = Movetext(self.source).read_span(start, end)
        line = MoveLine(self.offset, movetext, self._get_label(self.offset, start))
        if movetext.invalid and movetext.square_count:
            name_column = movetext.invalid[1] - self.offset
            rest = self.text[name_column:]
            if self._is_set_apart(name_column, movetext) and is_name(rest):
                line.label = line.label or self._get_label(self.offset + name_column, end)
                movetext.invalid, line.is_self_contained = None, True
            else:
                line.has_trailing_prose = is_prose(rest)
        return line

    def _get_label(self, start: int, end: int) -> str:
        return self.source.text[start:end].strip(_NAME_PUNCTUATION)

    def _is_set_apart(self, column: int, movetext: Movetext) -> bool:
        """Test whether the text at `column` looks like a name rather than a mistyped move."""
        before, initial = self.text[:column], self.source.text[self.offset + column]
        is_capitalised = initial.isalpha() and not (initial.islower() or before[-1].isalnum())
        has_wide_gap = before.endswith(_WIDE_GAP)
        if movetext.square_count == 1:
            is_set_apart = has_wide_gap or (is_capitalised and self.is_mid_game)
            return is_set_apart and self.is_playable(movetext.moves)
        return (
            is_capitalised or has_wide_gap or initial in ":=" or before.rstrip().endswith(_NAME_GAP)
        )
