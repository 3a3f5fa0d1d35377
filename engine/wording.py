"""English phrases for messages to the author. Text for visitors comes from `localization`."""

from collections.abc import Iterable
from os.path import relpath
from pathlib import Path
lazy import difflib

_MAX_FUZZY_SEARCHES = 20


def format_list(items: Iterable[str], conjunction: str = "and") -> str:
    *leading, last = list(items) or ["none"]
    return f"{', '.join(leading)} {conjunction} {last}" if leading else str(last)


def format_count(count: float, noun: str) -> str:
    return f"{count:,.9g} {noun}{'' if count == 1 else 's'}"


def format_path(path: Path) -> str:
    return relpath(path) if path.is_relative_to(Path.cwd()) else str(path)


def find_closest_match(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    choices_by_key = {choice.lower(): choice for choice in choices}
    matches = difflib.get_close_matches(word.lower(), choices_by_key, n=1, cutoff=cutoff)
    return choices_by_key[matches[0]] if matches else None


def suggest_choice(
    word: str, choices: Iterable[str], fallback: str = "", cutoff: float = 0.6
) -> str:
    """Name the choice closest to `word`; failing that, return `fallback` or list `choices`."""
    choices = list(choices)
    if match := find_closest_match(word, choices, cutoff):
        return f"did you mean '{match}'?"
    return fallback or f"valid choices: {', '.join(sorted(choices)) or 'none'}"


class LimitedSuggester:
    """A fuzzy search reads every choice, so one for each of many errors takes quadratic time."""

    def __init__(self) -> None:
        self._search_count = 0

    def suggest_choice(
        self, word: str, choices: Iterable[str], fallback: str, cutoff: float = 0.6
    ) -> str:
        self._search_count += 1
        if self._search_count > _MAX_FUZZY_SEARCHES:
            return fallback
        return suggest_choice(word, choices, fallback, cutoff)
