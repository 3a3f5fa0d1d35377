"""How each type of value prints. No Python repr reaches a page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from jinja2 import Undefined

from ..analysis import Solution, Standing
from ..errors import InputError
from ..figures.figure import Figure
from ..placeholders import FIGURE_TOKEN, EncodedMarkdown, decode_as_text
from ..rules import Colour, Game, Line, Move, Position, Regions, Score
from ..wording import format_list
from .budget import validate_length
from .context import ListedPage, PageContext
from .scalars import DateText

_PRINTABLE_ATTRIBUTES: Mapping[type, str] = {
    Line: ".flips or .closer",
    Solution: ".margin or .best",
    Regions: "one region, such as .corners",
    Standing: ".name or .points",
    ListedPage: ".title or .url",
}
_TYPE_NAMES: Mapping[type, str] = {
    Game: "a game",
    Line: "a line",
    Move: "a move",
    Position: "a position",
    Score: "a score",
    Solution: "a solution",
    Standing: "a row of standings",
    ListedPage: "a page",
    Figure: "a figure",
    bool: "true or false",
    int: "a whole number",
    float: "a fraction",
    str: "text",
    type(None): "none",
    Mapping: "a mapping",
    Sequence: "a list",
}


def format_value(context: PageContext, value: object) -> str:
    if isinstance(value, str):
        return _format_text(context, value)
    # An undefined value raises its own error when it is converted.
    if isinstance(value, int | float | Score | Game | Move | Position | Undefined):
        return str(value)
    if value is None:
        return context.localizer.format_list([])
    if isinstance(value, Figure):
        raise _create_figure_error()
    if isinstance(value, Mapping):
        keys = format_list(map(str, value), "or")
        raise InputError(f"a mapping cannot be printed; print one of its keys: {keys}")
    if isinstance(value, Sequence):
        return context.localizer.format_list(format_items(context, value))
    remedy = _PRINTABLE_ATTRIBUTES.get(type(value), "one of its attributes")
    raise InputError(f"{describe_type(value)} cannot be printed; print {remedy}")


def format_items(
    context: PageContext, values: Iterable[object], separator_length: int = 2
) -> Iterator[str]:
    """Format `values` for joining, and stop before the result would exceed the length limit."""
    total_length = 0
    for value in values:
        text = format_value(context, value)
        total_length += len(text) + separator_length
        validate_length(total_length - separator_length)
        context.budget.consume_steps(1)
        yield text


def describe_type(value: object) -> str:
    names = (name for base, name in _TYPE_NAMES.items() if isinstance(value, base))
    return next(names, "this value")


def _format_text(context: PageContext, text: str) -> str:
    if isinstance(text, Colour):
        return context.localizer.get_side_name(text)
    if isinstance(text, DateText):
        return text.localized
    if isinstance(text, EncodedMarkdown):
        if FIGURE_TOKEN.search(text):
            raise _create_figure_error()
        return decode_as_text(text)
    return str(text)


def _create_figure_error() -> InputError:
    return InputError("a figure cannot be used as text; print it alone, in the body of the page")
