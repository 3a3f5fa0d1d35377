"""Errors as the author reads them: the location, the message and the source line."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from .errors import InputError, SourceLocation
from .file_io import read_text
from .wording import format_path

_MAX_EXCERPT_WIDTH = 160
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]")
_BOLD_RED, _BOLD, _DIM, _NORMAL = "1;31", "1", "2", "0"


def remove_control_characters(text: str) -> str:
    """Replace the characters that a terminal would interpret."""
    return _CONTROL_CHARACTER.sub("?", text)


def format_errors(errors: Iterable[InputError], use_colour: bool = False) -> str:
    read_lines = cache(_read_lines)

    def apply_style(style: str, text: str) -> str:
        text = remove_control_characters(text)
        return f"\x1b[{style}m{text}\x1b[0m" if use_colour else text

    def format_entry(location: SourceLocation | None, message: str) -> str:
        heading = apply_style(_BOLD_RED, f"{format_location(location)}:")
        excerpt = _format_excerpt(location, read_lines, apply_style) if location else ()
        return "\n".join([f"{heading} {apply_style(_BOLD, message)}", *excerpt])

    def format_error(error: InputError) -> str:
        entry = format_entry(error.location, error.message)
        if error.call_site:
            entry += "\n" + format_entry(error.call_site, "that file is used here")
        return entry

    return "\n\n".join(map(format_error, errors))


def format_location(location: SourceLocation | None) -> str:
    if location is None:
        return "error"
    return format_path(location.path) + (f":{location.line}" if location.line else "")


def _format_excerpt(
    location: SourceLocation,
    read_lines: Callable[[Path], list[str]],
    apply_style: Callable[[str, str], str],
) -> Iterator[str]:
    if not location.line or location.line > len(lines := read_lines(location.path)):
        return
    line = lines[location.line - 1].replace("\t", " ")
    start, end = location.span or (0, 0)
    # A long line is cut to a window that contains the span.
    left = max(start - _MAX_EXCERPT_WIDTH // 2, 0) if end > _MAX_EXCERPT_WIDTH else 0
    right = left + _MAX_EXCERPT_WIDTH
    prefix = "…" if left else ""
    excerpt = prefix + line[left:right] + ("…" if len(line) > right else "")
    yield apply_style(_DIM, f"{location.line:6} | ") + apply_style(_NORMAL, excerpt)
    if location.span:
        underline = " " * (len(prefix) + start - left) + "^" * (min(end, right) - start)
        yield apply_style(_DIM, f"{'':6} | ") + apply_style(_BOLD_RED, underline)


def _read_lines(path: Path) -> list[str]:
    try:
        return read_text(path, max_megabytes=10).split("\n")
    except InputError:
        return []
