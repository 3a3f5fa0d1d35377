"""Text from front matter and tags that also acts as the number, boolean or date that it spells.

Each type is a `str`, so it prints as typed, equals its text and keeps the string methods.
"""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from html import escape
from math import inf
from typing import Any, Self, override

_NUMBER = re.compile(r"[-+]?[0-9]{1,18}(?:\.[0-9]{1,18})?")
_TAG_BOOLEANS = frozendict(true=True, false=False)
BOOLEANS = _TAG_BOOLEANS | {"yes": True, "no": False, "on": True, "off": False}


class BooleanText(str):
    __slots__ = ()

    def __bool__(self) -> bool:
        return BOOLEANS[self.lower()]


def _create_arithmetic_method(
    operation: Callable[[Any, Any], Any], is_reflected: bool = False
) -> Callable[..., Any]:
    def calculate_result(self: NumericText, other: object) -> Any:
        other = get_typed_value(other)
        is_concatenation = operation is operator.add and isinstance(other, str)
        operand = str(self) if is_concatenation else self.number
        return operation(other, operand) if is_reflected else operation(operand, other)

    return calculate_result


def _create_ordering_method(comparison: Callable[[Any, Any], bool]) -> Callable[..., bool]:
    def compare_values(self: NumericText | UnknownText, other: object) -> bool:
        if isinstance(other, str):
            return comparison(_get_sort_key(self), _get_sort_key(other))
        return comparison(self.number, other)

    return compare_values


def _get_sort_key(text: str) -> tuple[float, str]:
    """A text such as "2018.05.01" orders by its leading number, and one with none comes first."""
    prefix = _NUMBER.match(text)
    return float(prefix[0]) if prefix else -inf, str(text)


class UnknownText(str):
    """A tag such as "?", which orders before every number."""

    __slots__ = ()
    number = -inf


class NumericText(str):
    __slots__ = ()

    @property
    def number(self) -> int | float:
        return float(str(self)) if "." in self else int(str(self))

    @override
    def lower(self) -> Self:
        """Jinja lowers the text keys that it sorts by, and they must stay numeric."""
        return self

    def __bool__(self) -> bool:
        return bool(self.number)

    def __index__(self) -> int:
        return operator.index(self.number)  # type: ignore[arg-type]

    def __float__(self) -> float:
        return float(self.number)

    def __neg__(self) -> float:
        return -self.number

    def __abs__(self) -> float:
        return abs(self.number)

    def __round__(self, digits: int) -> float:
        return round(self.number, digits)


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow"):
    _operation = getattr(operator, _name)
    setattr(NumericText, f"__{_name}__", _create_arithmetic_method(_operation))
    setattr(NumericText, f"__r{_name}__", _create_arithmetic_method(_operation, is_reflected=True))
for _name in ("lt", "le", "gt", "ge"):
    for _class in (NumericText, UnknownText):
        setattr(_class, f"__{_name}__", _create_ordering_method(getattr(operator, _name)))


class DateText(str):
    """An ISO date, which orders and compares as such, and prints as `localized`."""

    localized: str

    @property
    def date(self) -> date:
        return date.fromisoformat(self)

    @property
    def iso(self) -> str:
        return str(self)

    def __html__(self) -> str:
        return escape(self.localized)


class TypedTags(Mapping[str, str]):
    """A game's tags. "No" may be a player's name, so only true and false are booleans."""

    def __init__(self, tags: Mapping[str, str]) -> None:
        self._tags = tags

    def __getitem__(self, name: str) -> str:
        text = self._tags[name]
        return infer_scalar_type(text, _TAG_BOOLEANS) if text.strip("?-") else UnknownText(text)

    def __iter__(self) -> Iterator[str]:
        return iter(self._tags)

    def __len__(self) -> int:
        return len(self._tags)


def infer_scalar_type(text: str, booleans: Mapping[str, bool] = BOOLEANS) -> str:
    if _NUMBER.fullmatch(text):
        return NumericText(text)
    return BooleanText(text) if text.lower() in booleans else str(text)


def get_typed_value(value: object) -> Any:
    """Return the number or boolean that `value` spells, or else `value` itself."""
    if isinstance(value, NumericText):
        return value.number
    return bool(value) if isinstance(value, BooleanText) else value
