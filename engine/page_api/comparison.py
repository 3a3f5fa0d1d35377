"""The one definition of equality behind `==`, `in`, `count`, `index`, key lookup and tests."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..errors import InputError
from ..placeholders import EncodedMarkdown, decode_as_text
from ..rules import Colour, Game, Move, Position, Score, Square
from ..wording import format_list, suggest_choice
from .context import PageContext
from .printing import format_value
from .scalars import DateText, get_typed_value

_EQUAL_TO_THEIR_TEXT = (Game, Move, Position, Score, Square)
MISSING = object()


def parse_colour(context: PageContext, name: str) -> Colour:
    if colour := context.colours_by_name.get(name.strip().lower()):
        return colour
    names = [name.title() for name in context.colours_by_name]
    remedy = suggest_choice(name, names, f"write {format_list(names, 'or')}")
    raise InputError(f"'{name}' is not a side; {remedy}")


def are_equal(context: PageContext, left: object, right: object) -> bool:
    context.budget.consume_steps(1)
    if isinstance(right, str) and not isinstance(left, str):
        left, right = right, left
    if isinstance(left, str):
        return _equals_text(context, left, right)
    if isinstance(left, Sequence) and isinstance(right, Sequence):
        pairs = zip(left, right, strict=True)
        return len(left) == len(right) and all(are_equal(context, *pair) for pair in pairs)
    if isinstance(left, Mapping) and isinstance(right, Mapping):
        pairs_by_key = ((left[key], right[key]) for key in left)
        return left.keys() == right.keys() and all(
            are_equal(context, *pair) for pair in pairs_by_key
        )
    return left == right


def contains_item(context: PageContext, container: Any, item: object) -> bool:
    if isinstance(container, str):
        text = context.budget.consume_size(format_value(context, container))
        if isinstance(item, (Colour, *_EQUAL_TO_THEIR_TEXT)):
            return format_value(context, item).lower() in text.lower()
        item_text = format_value(context, item)
        return item_text in text or (isinstance(container, DateText) and item_text in container.iso)
    if isinstance(container, Mapping):
        return find_key(context, container, item) is not MISSING
    if isinstance(container, range) and type(item) is int:
        return item in container
    return any(are_equal(context, item, member) for member in container)


def count_item(context: PageContext, items: Sequence[object], item: object) -> int:
    if isinstance(items, str):
        return context.budget.consume_size(items).count(format_value(context, item))
    return sum(are_equal(context, item, member) for member in items)


def find_index(context: PageContext, items: Sequence[object], item: object, start: int = 0) -> int:
    if isinstance(items, str):
        index = context.budget.consume_size(items).find(format_value(context, item), start)
    else:
        indexes = range(len(items))[start:]
        index = next((index for index in indexes if are_equal(context, item, items[index])), -1)
    if index < 0:
        raise InputError("index() did not find this value; test for it first, with `in`")
    return index


def find_key(context: PageContext, mapping: Mapping[Any, object], key: object) -> object:
    """Return the key of `mapping` that equals `key`, or `MISSING`."""
    if context.budget.consume_structure(key) in mapping:
        return key

    def matches_key(candidate: object) -> bool:
        if Colour in (type(key), type(candidate)):  # the other keys need not name sides
            get_colour = context.colours_by_name.get
            return get_colour(str(key).lower()) is get_colour(str(candidate).lower())
        return are_equal(context, key, candidate)

    context.budget.consume_steps(len(mapping))
    return next(filter(matches_key, mapping), MISSING)


def _equals_text(context: PageContext, text: str, other: object) -> bool:
    if isinstance(text, EncodedMarkdown):
        text = decode_as_text(text)
    if isinstance(other, EncodedMarkdown):
        other = decode_as_text(other)
    context.budget.consume_size(text)
    if isinstance(other, str) and Colour in (type(text), type(other)):
        return parse_colour(context, text) is parse_colour(context, other)
    if isinstance(other, _EQUAL_TO_THEIR_TEXT) or (type(text) is Square and isinstance(other, str)):
        return text.lower() == str(other).lower()
    # Two texts are equal only as texts: round 1.1 is not round 1.10.
    return bool(text == other if isinstance(other, str) else get_typed_value(text) == other)
