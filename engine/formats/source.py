"""The text being read, and the games and errors found in it."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from unicodedata import normalize

from ..errors import InputError, SourceLocation, raise_errors
from ..rules import Game

MAX_FILE_MEGABYTES = 10
MAX_ERROR_COUNT = 1000


class _FoldTable(dict[int, str]):
    def __missing__(self, code_point: int) -> str:
        folded = normalize("NFKC", chr(code_point)).lower()
        self[code_point] = folded if len(folded) == 1 else chr(code_point)
        return self[code_point]


def fold_text(text: str) -> str:
    """Convert to lower case and from full-width forms, leaving every offset unchanged."""
    return text.lower() if text.isascii() else text.translate(_FoldTable())


class Source:
    """The contents of the file `path`; with no `path`, text that has no location."""

    def __init__(self, text: str, path: Path | None = None) -> None:
        self.text = text
        self.path = path
        self._last_offset, self._last_line = 0, 1

    @cached_property
    def folded(self) -> str:
        return fold_text(self.text)

    def get_location(self, offset: int, length: int = 0) -> SourceLocation | None:
        if self.path is None:
            return None
        # Counting from the previous offset keeps the total linear in the size of the text.
        if offset >= self._last_offset:
            self._last_line += self.text.count("\n", self._last_offset, offset)
        else:
            self._last_line -= self.text.count("\n", offset, self._last_offset)
        self._last_offset = offset
        if not length:
            return SourceLocation(self.path, self._last_line)
        column = offset - self.text.rfind("\n", 0, offset) - 1
        return SourceLocation(self.path, self._last_line, (column, column + length))


class GameCollector:
    """Numbers a file's games, valid or not, so that one run reports every invalid one."""

    def __init__(self) -> None:
        self.games: list[Game] = []
        self._errors: list[InputError] = []

    @property
    def next_label(self) -> str:
        return f"game {len(self.games) + len(self._errors) + 1}, "

    def add_error(self, error: InputError) -> None:
        self._errors.append(error.with_message(self.next_label + error.message))
        if len(self._errors) == MAX_ERROR_COUNT:
            message = f"reading stopped after {MAX_ERROR_COUNT:,} invalid games; correct them first"
            raise_errors([*self._errors, InputError(message, error.location)])

    def get_games(self) -> list[Game]:
        raise_one_or_all(self._errors)
        return self.games


def raise_one_or_all(errors: Iterable[InputError]) -> None:
    match list(errors):
        case [error]:
            raise error
        case several:
            raise_errors(several)
