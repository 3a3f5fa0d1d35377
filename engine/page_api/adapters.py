"""Page functions that have no counterpart in a lower package, or that add advice to one."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from ..errors import InputError
from ..figures.code_block import render_code_block
from ..figures.figure import Figure
from ..formats import load_games, load_positions, parse_moves
from ..placeholders import (
    CITATION_END,
    CITATION_START,
    VALUE_END,
    VALUE_START,
    EncodedMarkdown,
    encode_punctuation,
)
from ..rules import Game, Position
from .comparison import MISSING, find_key
from .content_loader import normalize_content_path
from .context import PageContext
from .printing import format_value
from .scalars import get_typed_value

MAX_RANGE_LENGTH = 100_000


def load_content_games(context: PageContext, path: str, size: int = 8) -> tuple[Game, ...]:
    context.dependencies.add(name := normalize_content_path(path))
    return context.content.load_file(name, load_games, size)


def load_content_positions(context: PageContext, path: str) -> Sequence[Position]:
    context.dependencies.add(name := normalize_content_path(path))
    return context.content.load_file(name, load_positions)


def render_listing(context: PageContext, name: str) -> Figure:
    content_name, source = context.content.read_script(name)
    context.dependencies.add(content_name)
    return render_code_block(source.rstrip(), "javascript")


def play_moves(position: Position, moves: str) -> Position:
    if moves.lower() in position.board.bits_by_name:
        return position.play_move(moves.lower())
    return parse_moves(position, moves).final_position


def check_claim(context: PageContext, condition: object, claim: object) -> str:
    if type(get_typed_value(condition)) is str:  # any text would count as true
        raise InputError("check() takes a condition, not in quotes, and then the claim in words")
    if not condition:
        claim_text = format_value(context, claim)
        raise InputError(f'this claim is false: "{claim_text}"; change the claim or its game')
    return ""


def cite_source(value: str, source: str) -> EncodedMarkdown:
    if not source.strip():
        raise InputError("cite() needs a source to show the reader, such as an author and a year")
    citation = CITATION_START + encode_punctuation(f"({source})") + CITATION_END
    return EncodedMarkdown(f"{VALUE_START}{encode_punctuation(value)} {citation}{VALUE_END}")


def create_range(start: int, stop: int | None = None, step: int = 1) -> range:
    numbers = range(start) if stop is None else range(start, stop, step)
    if numbers[MAX_RANGE_LENGTH:]:
        raise InputError(
            f"this range exceeds the limit of {MAX_RANGE_LENGTH:,} numbers; shorten it"
        )
    return numbers


def get_mapping_value(
    context: PageContext, mapping: Mapping[Any, object], key: object, default: object = None
) -> object:
    found_key = find_key(context, mapping, key)
    return default if found_key is MISSING else mapping[found_key]


def split_text(
    context: PageContext, text: str, sep: str | None = None, maxsplit: int = -1
) -> list[str]:
    context.budget.consume_steps(len(text))  # each character may become a string of its own
    return text.split(sep, maxsplit)


def add_advice(attribute: str, advice: str) -> Callable[[object], object]:
    """Return a getter for `attribute` whose errors also say what to write in the page."""
    get_attribute = attrgetter(attribute)

    def get_value(owner: object) -> object:
        try:
            return get_attribute(owner)
        except InputError as error:
            raise error.with_message(f"{error.message}; {advice}") from None

    return get_value
