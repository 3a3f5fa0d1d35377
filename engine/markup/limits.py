"""Limits that keep conversion time linear in the length of a page."""

import re
from itertools import accumulate
from typing import Self

from ..errors import InputError

MAX_NESTING_DEPTH = 50
MAX_MARKER_COUNT = 10_000
MAX_ADJACENT_BLOCKS = 10_000
MAX_TABLE_COLUMNS = 1_000  # HTML's maximum for colspan

_MARKER = re.compile(r"[\\`*_\[<~@]|  \n|www\.|://")
_BRACKET = re.compile(r"[][]")


class MarkdownError(InputError):
    """Markdown that cannot be converted. The caller finds its line by searching for `excerpt`."""

    excerpt = ""

    def with_excerpt(self, source: str) -> Self:
        return self._replace_fields(excerpt=source.strip().partition("\n")[0][:40])


class MarkdownLimitError(MarkdownError):
    """Markdown that exceeds a limit."""


def create_limit_error(cause: str, source: str) -> MarkdownLimitError:
    return MarkdownLimitError(f"{cause}; split it up, or put it in a code block").with_excerpt(
        source
    )


def create_nesting_error(subject: str, source: str) -> MarkdownLimitError:
    return create_limit_error(
        f"{subject} nested beyond the limit of {MAX_NESTING_DEPTH} levels", source
    )


def validate_inline_text(text: str) -> None:
    if len(text) > MAX_MARKER_COUNT and len(_MARKER.findall(text)) > MAX_MARKER_COUNT:
        cause = f"this paragraph exceeds the limit of {MAX_MARKER_COUNT:,} markup characters"
        raise create_limit_error(cause, text)
    if text.count("[") > MAX_NESTING_DEPTH:
        steps = (1 if bracket == "[" else -1 for bracket in _BRACKET.findall(text))
        depths = accumulate(steps, lambda depth, step: max(depth + step, 0), initial=0)
        if max(depths) > MAX_NESTING_DEPTH:
            raise create_nesting_error("these brackets are", text)
