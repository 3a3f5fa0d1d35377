"""Errors in the author's input. Several travel together as an `ExceptionGroup`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Self


@dataclass(frozen=True, slots=True)
class SourceLocation:
    path: Path
    line: int | None = None
    span: tuple[int, int] | None = None  # start and end offsets within the line, to underline


class InputError(Exception):
    """An error that the author can correct. `message` gives the cause and the remedy.

    Handlers never modify an error: the `with_` methods return copies.
    """

    def __init__(self, message: str, location: SourceLocation | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.location = location
        self.call_site: SourceLocation | None = None  # the page line that read the invalid file

    def with_location(self, location: SourceLocation | None) -> Self:
        """Attach `location`, unless the error already has one."""
        return self if self.location else self._replace_fields(location=location)

    def with_call_site(self, call_site: SourceLocation) -> Self:
        return self._replace_fields(call_site=call_site)

    def with_message(self, message: str) -> Self:
        return self._replace_fields(message=message)

    def __str__(self) -> str:
        return self.message

    def _replace_fields(self, **fields: object) -> Self:
        error = copy(self)
        vars(error).update(fields)
        return error


def raise_errors(errors: Iterable[InputError]) -> None:
    """Raise the distinct `errors` as one `ExceptionGroup`, if there are any."""
    distinct = {(error.message, error.location, error.call_site): error for error in errors}
    if distinct:
        raise ExceptionGroup("invalid input", list(distinct.values()))


def flatten_errors(exception: BaseException) -> list[InputError]:
    """List the input errors in `exception`. Any other exception is a bug, and is raised again."""
    if isinstance(exception, InputError):
        return [exception]
    if isinstance(exception, BaseExceptionGroup):
        return [error for member in exception.exceptions for error in flatten_errors(member)]
    raise exception


@contextmanager
def collect_errors(errors: list[InputError]) -> Iterator[None]:
    """Append the input errors that the block raises to `errors`, and continue after the block."""
    try:
        yield
    except (InputError, ExceptionGroup) as exception:
        errors += flatten_errors(exception)


@contextmanager
def locate_errors(location: SourceLocation | None) -> Iterator[None]:
    """Attach `location` to each input error that the block raises without one."""
    try:
        yield
    except InputError as error:
        raise error.with_location(location) from None
    except ExceptionGroup as group:
        raise_errors(error.with_location(location) for error in flatten_errors(group))


def get_line_number(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
