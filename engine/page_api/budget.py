"""The limits on one page's work, which bound both its time and its memory."""

from time import perf_counter, process_time

from ..errors import InputError
from ..rules import Game

MAX_STEPS = 20_000_000
MAX_SECONDS = 20
MAX_VALUE_LENGTH = 20_000_000
CALL_STEPS = 10
_CHARACTERS_PER_STEP = 8
_REFERENCES_PER_STEP = 4
_STEPS_PER_MOVE = 8
_STEPS_PER_MARKUP_CHARACTER = 12
_STEPS_PER_MEMBER = 4
_SAMPLE_SECONDS = 0.05
# A longer gap between two steps is spent solving or reading a file, which have their own limits.
_MAX_GAP_SECONDS = 0.25


class BudgetError(InputError):
    """A page has used up its steps or its time."""


class Budget:
    """Steps are deterministic. Processor time is a second limit, for steps that are slow."""

    def __init__(self) -> None:
        self._steps = 0
        self._seconds = 0.0
        self._next_sample_time = perf_counter() + _SAMPLE_SECONDS
        self._last_process_time: float | None = None  # most pages end before the first sample

    def consume_steps(self, step_count: int) -> None:
        self._steps += step_count
        if self._steps > MAX_STEPS:
            raise BudgetError(
                f"this page exceeds the limit of {MAX_STEPS:,} steps; loop less, or create less"
            )
        if perf_counter() > self._next_sample_time:
            self._sample_process_time()

    def consume_size[T](self, value: T) -> T:
        """Charge for the memory of `value`, which the page has just created, and return it."""
        if isinstance(value, str):
            self.consume_steps(len(value) // _CHARACTERS_PER_STEP)
        elif isinstance(value, list | tuple):
            self.consume_steps(len(value) // _REFERENCES_PER_STEP)
        elif isinstance(value, dict):
            self.consume_steps(len(value))
        elif isinstance(value, Game):
            self.consume_steps(value.length * _STEPS_PER_MOVE)
        return value

    def consume_structure[T](self, value: T) -> T:
        """Charge for all that `value` contains, before Python compares or hashes it in one call.

        A list may hold many references to one large value, so its own length is no measure.
        """
        if isinstance(value, list | tuple | dict):
            members = [*value, *value.values()] if isinstance(value, dict) else value
            self.consume_steps(len(members))
            if not set(map(type, members)) <= {int, float}:
                self.consume_steps(_STEPS_PER_MEMBER * len(members))
                for member in members:
                    self.consume_structure(member)
        elif isinstance(value, str):
            self.consume_size(value)
        return value

    def consume_markdown(self, markdown: str) -> None:
        """Charge for converting the page's output, which costs most for each line and cell."""
        self.consume_steps(_STEPS_PER_MARKUP_CHARACTER * sum(map(markdown.count, "\n|*_[<`")))

    def _sample_process_time(self) -> None:
        now = process_time()
        self._seconds += min(now - (self._last_process_time or now), _MAX_GAP_SECONDS)
        self._last_process_time, self._next_sample_time = now, perf_counter() + _SAMPLE_SECONDS
        if self._seconds > MAX_SECONDS:
            raise BudgetError(
                f"this page exceeds the limit of {MAX_SECONDS} seconds of processor time; loop less"
            )


def validate_length(length: float) -> None:
    if length > MAX_VALUE_LENGTH:
        raise InputError(
            f"this text or list exceeds the length limit of {MAX_VALUE_LENGTH:,}; create less"
        )
