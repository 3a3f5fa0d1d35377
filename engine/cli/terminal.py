"""Errors and progress on standard error."""

import os
import sys
from time import monotonic
from typing import Self

from ..error_report import format_errors
from ..errors import InputError

_REFRESH_SECONDS = 0.05


def report_errors(errors: list[InputError]) -> None:
    use_colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR")
    summary = f"\n\n{len(errors)} errors." if len(errors) > 1 else ""
    print(format_errors(errors, use_colour) + summary, file=sys.stderr)


class StatusLine:
    """One line of progress, which is shown only on a terminal and is cleared on exit."""

    def __init__(self) -> None:
        self._is_enabled = sys.stderr.isatty() and not os.environ.get("CI")
        self._next_refresh_time = monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.set_status("")

    def set_status(self, text: str) -> None:
        if self._is_enabled and (not text or monotonic() >= self._next_refresh_time):
            print(f"\r{text}\x1b[K", end="", file=sys.stderr, flush=True)
            self._next_refresh_time = monotonic() + _REFRESH_SECONDS

    def set_page_count(self, done_count: int, total_count: int) -> None:
        is_finished = done_count >= total_count
        self.set_status("" if is_finished else f"{done_count} of {total_count} pages done")
