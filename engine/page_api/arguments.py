"""Validation and conversion of the arguments that a page passes to a function."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import UnionType
from typing import Any

from ..errors import InputError
from ..rules import Colour, Game, Move, Position
from ..wording import format_list, suggest_choice
from .comparison import parse_colour
from .context import PageContext
from .printing import describe_type, format_value
from .scalars import get_typed_value

type Converter = Callable[[PageContext, Any], object]


class _ArgumentTypeError(Exception):
    """Raised by a converter, with a description of the type that it expects."""


@dataclass(frozen=True, slots=True)
class PublicFunction:
    """A function's public signature, and its implementation.

    The implementation receives the page context if `uses_context`, then the receiver of a method,
    then the `required` arguments by position, and the `optional` ones that were given by keyword.
    """

    implementation: Callable[..., object]
    required: Mapping[str, Converter] = frozendict()
    optional: Mapping[str, Converter] = frozendict()
    renamed: Mapping[str, str] = frozendict()  # public keyword -> the implementation's keyword
    uses_context: bool = False

    def call(
        self,
        context: PageContext,
        name: str,
        receiver: tuple[object, ...],
        positional: Sequence[object],
        keywords: Mapping[str, object],
    ) -> object:
        converters = {**self.required, **self.optional}
        if len(positional) > len(converters):
            raise InputError(f"{name}() has too many arguments; it takes {format_list(converters)}")
        arguments = dict(zip(converters, positional, strict=False))
        for keyword, value in keywords.items():
            if keyword not in converters:
                remedy = suggest_choice(keyword, converters)
                raise InputError(f"{name}() has no parameter '{keyword}'; {remedy}")
            if keyword in arguments:
                raise InputError(f"{name}() received '{keyword}' twice; remove one")
            arguments[keyword] = value
        if not self.required.keys() <= arguments.keys():
            raise InputError(self.describe_usage(name))
        for keyword, value in arguments.items():
            try:
                arguments[keyword] = converters[keyword](context, value)
            except _ArgumentTypeError as expected:
                actual = _describe_argument(value)
                if isinstance(value, Game) and converters[keyword] is to_position:
                    actual += "; use its .final or .after(n)"
                message = f"'{keyword}' of {name}() must be {expected}, but is {actual}"
                raise InputError(message) from None
        leading = [*receiver, *map(arguments.pop, self.required)]
        if self.uses_context:
            leading.insert(0, context)
        renamed = {
            self.renamed.get(keyword, keyword): value for keyword, value in arguments.items()
        }
        return self.implementation(*leading, **renamed)

    def describe_usage(self, name: str) -> str:
        needed = format_list(f"a {parameter}" for parameter in self.required)
        requirement = needed if self.required else "parentheses"
        return f"'{name}' needs {requirement}; write {name}({', '.join(self.required)})"


def _describe_argument(value: object) -> str:
    if isinstance(value, str | int | float):
        return f"{describe_type(value)} ({str(value)[:40]})"
    return describe_type(value)


def _require_type(expected_type: type | UnionType, description: str) -> Converter:
    def validate_argument(_: PageContext, value: object) -> object:
        if not isinstance(typed_value := get_typed_value(value), expected_type):
            raise _ArgumentTypeError(description)
        return typed_value

    return validate_argument


to_integer = _require_type(int, "a whole number")
to_number = _require_type(int | float, "a number")
to_game = _require_type(Game, "one game, such as game('f5 d6') or games('a.pgn')[0]")
to_position = _require_type(Position, "a position")
to_text = format_value


def allow_none(converter: Converter) -> Converter:
    return lambda context, value: None if value is None else converter(context, value)


def list_of(converter: Converter) -> Converter:
    """Accept a list, one item, or text with spaces or commas between the items."""

    def convert_items(context: PageContext, value: object) -> list[object]:
        if isinstance(value, str):
            value = format_value(context, value).replace(",", " ").split()
        items = value if isinstance(value, Sequence) else [value]
        return [converter(context, item) for item in items]

    return convert_items


def keep_value(_: PageContext, value: object) -> object:
    return value


def to_string(context: PageContext, value: object) -> str:
    """Unlike `to_text`, accept no value that would have to be formatted."""
    if not isinstance(value, str):
        raise _ArgumentTypeError("text in quotes")
    return format_value(context, value)


def to_affixes(context: PageContext, value: object) -> tuple[str, ...]:
    affixes = value if isinstance(value, list | tuple) else [value]
    return tuple(format_value(context, affix) for affix in affixes)


def to_boolean(_: PageContext, value: object) -> bool:
    if isinstance(get_typed_value(value), str):
        raise _ArgumentTypeError("true or false, without quotes")
    return bool(value)


def to_square(context: PageContext, value: object) -> str:
    if not isinstance(value, str | Move):
        raise _ArgumentTypeError("a square in quotes, such as 'f5'")
    return format_value(context, value).strip().lower()


def to_colour(context: PageContext, value: object) -> Colour:
    if isinstance(value, Colour):
        return value
    if not isinstance(value, str):
        raise _ArgumentTypeError("a side, such as 'Black'")
    return parse_colour(context, format_value(context, value))


def to_transcript(context: PageContext, value: object) -> str:
    """Accept text, a move, a list of moves or a game."""
    if isinstance(value, str | Move | Game):
        return format_value(context, value)
    if not isinstance(value, Sequence):
        raise _ArgumentTypeError("moves in quotes, such as 'f5 d6 c3'")
    return " ".join(to_square(context, item) for item in value)


def to_sequence(context: PageContext, value: object) -> str | list[Move]:
    """Keep the moves of a game, which have numbers. Anything else becomes a transcript."""
    if isinstance(value, Game | Move):
        return list(value.moves) if isinstance(value, Game) else [value]
    if isinstance(value, list | tuple) and all(isinstance(item, Move) for item in value):
        return list(value)
    return to_transcript(context, value)


def to_square_texts(context: PageContext, value: object) -> dict[str, str]:
    if not isinstance(value, Mapping):
        raise _ArgumentTypeError('a mapping of squares to text, such as {"b2": "X"}')
    return {to_square(context, key): to_text(context, text) for key, text in value.items()}


def to_marks(context: PageContext, value: object) -> dict[str, str]:
    if isinstance(value, Mapping):
        return to_square_texts(context, value)
    squares: Any = list_of(to_square)(context, value)
    return dict.fromkeys(squares, "")


def to_games(context: PageContext, value: object) -> Sequence[Game]:
    if not isinstance(value, list | tuple) or not all(isinstance(game, Game) for game in value):
        raise _ArgumentTypeError("a list of games, such as games('a.pgn')")
    context.budget.consume_steps(len(value))
    return value
