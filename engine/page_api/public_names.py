"""Every function, parameter and attribute that a page can use, mapped to its implementation.

The keys are released names, which docs/language.md documents. The values may change freely.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from jinja2.runtime import LoopContext

from .. import analysis, formats, rules
from ..figures.diagram import render_ceiling_grid, render_diagram
from ..figures.puzzle import render_puzzle
from ..figures.widgets import render_playable, render_replay
from . import adapters, comparison
from .arguments import (
    PublicFunction,
    allow_none,
    keep_value,
    list_of,
    to_affixes,
    to_boolean,
    to_colour,
    to_game,
    to_games,
    to_integer,
    to_marks,
    to_number,
    to_position,
    to_sequence,
    to_square,
    to_square_texts,
    to_string,
    to_text,
    to_transcript,
)
from .context import ListedPage
from .scalars import DateText, TypedTags

type Attribute = Callable[[Any], object] | PublicFunction

_SIZE = frozendict(size=to_integer)
_SQUARE = frozendict(square=to_square)
_COLOUR = frozendict(colour=to_colour)
_POSITION = frozendict(position=to_position)
_PATH = frozendict(path=to_string)
_CAPTION = frozendict(caption=to_text)
_START = frozendict(start=allow_none(to_position))

FUNCTIONS: Mapping[str, PublicFunction] = {
    # Games and positions
    "game": PublicFunction(formats.parse_game, {"text": to_transcript}, _SIZE | _START),
    "games": PublicFunction(adapters.load_content_games, _PATH, _SIZE, uses_context=True),
    "load_positions": PublicFunction(adapters.load_content_positions, _PATH, uses_context=True),
    "exists": PublicFunction(
        lambda context, path: context.content.has_file(path), _PATH, uses_context=True
    ),
    "start": PublicFunction(rules.get_start_position, optional=_SIZE),
    "position": PublicFunction(formats.parse_position, {"text": to_string}),
    # Counting and solving
    "ceiling": PublicFunction(analysis.compute_ceiling, _SQUARE, _SIZE),
    "reach": PublicFunction(analysis.compute_reach, _SQUARE, _SIZE),
    "best_ceiling": PublicFunction(analysis.compute_best_ceiling, optional=_SIZE),
    "regions": PublicFunction(rules.get_regions, optional=_SIZE),
    "frontier": PublicFunction(analysis.find_frontier_discs, _POSITION | _COLOUR),
    "stable": PublicFunction(analysis.find_stable_discs, _POSITION | _COLOUR),
    "solve": PublicFunction(
        lambda context, position: context.solve(position), _POSITION, uses_context=True
    ),
    "rank_players": PublicFunction(
        analysis.rank_players, {"games": to_games}, {"brightwell": to_number}
    ),
    # Figures
    "board": PublicFunction(
        render_diagram,
        _POSITION,
        {
            "caption": to_text,
            "legal": to_boolean,
            "move": allow_none(to_square),
            "marks": to_marks,
            "last": allow_none(to_square),
            "sequence": allow_none(to_sequence),
            "crop": allow_none(to_string),
            "arrows": list_of(to_string),
            "values": to_boolean,
            "alt": to_text,
        },
        renamed={"legal": "show_legal_moves", "last": "last_move", "values": "show_values"},
        uses_context=True,
    ),
    "ceiling_grid": PublicFunction(
        render_ceiling_grid,
        optional=_SIZE | _CAPTION | {"crop": allow_none(to_string)},
        uses_context=True,
    ),
    "replay": PublicFunction(
        render_replay,
        {"game": to_game},
        {
            "after": allow_none(to_integer),
            "paste": to_boolean,
            "caption": to_text,
            "annotations": to_boolean,
        },
        uses_context=True,
    ),
    "puzzle": PublicFunction(
        render_puzzle,
        _POSITION,
        {
            "find": to_string,
            "caption": to_text,
            "answer": list_of(to_square),
            "prompt": to_text,
            "explanations": to_square_texts,
        },
        uses_context=True,
    ),
    "playable": PublicFunction(
        render_playable,
        optional={"level": to_string, **_SIZE, "players": to_integer, **_START},
        uses_context=True,
    ),
    "listing": PublicFunction(adapters.render_listing, {"name": to_string}, uses_context=True),
    # Claims, pages and loops
    "check": PublicFunction(
        adapters.check_claim, {"condition": keep_value, "claim": keep_value}, uses_context=True
    ),
    "cite": PublicFunction(adapters.cite_source, {"value": to_text, "source": to_text}),
    "list_pages": PublicFunction(
        lambda context, directory: context.list_pages(directory),
        {"directory": to_string},
        uses_context=True,
    ),
    "range": PublicFunction(
        adapters.create_range, {"start": to_integer}, {"stop": to_integer, "step": to_integer}
    ),
}


class ListNumber(int):
    """`loop.index`: the one printed number that may start an item of a Markdown list."""

    __slots__ = ()


def _expose_attributes(*names: str, **renamed: str) -> dict[str, Attribute]:
    targets = {name: name for name in names} | renamed
    return {name: attrgetter(target) for name, target in targets.items()}


_UNFINISHED_ADVICE = "test .over first, or use .black and .white"

ATTRIBUTES: Mapping[type, Mapping[str, Attribute]] = {
    rules.Game: {
        **_expose_attributes("comment", "length", "moves", "size", "start"),
        **_expose_attributes(final="final_position", passes="pass_count"),
        "after": PublicFunction(rules.Game.get_position_after, {"number": to_integer}),
        "biggest_flip": adapters.add_advice("biggest_flip", "test .moves first"),
        "tags": lambda game: TypedTags(game.tags),
    },
    rules.Move: _expose_attributes(
        "colour", "comment", "flips", "glyph", "number", "square", "variations"
    ),
    rules.Position: {
        **_expose_attributes("legal_moves", "size", "turn", over="is_over"),
        **_expose_attributes(black="black_count", white="white_count", empty="empty_count"),
        "score": adapters.add_advice("score", _UNFINISHED_ADVICE),
        "winner": adapters.add_advice("winner", _UNFINISHED_ADVICE),
        "at": PublicFunction(rules.Position.get_colour_at, _SQUARE),
        "discs": PublicFunction(rules.Position.list_discs, _COLOUR),
        "flips": PublicFunction(rules.Position.list_flips, _SQUARE),
        "lines": PublicFunction(rules.Position.list_lines, _SQUARE),
        "moves_for": PublicFunction(rules.Position.list_moves, _COLOUR),
        "obstacle": PublicFunction(rules.Position.find_obstacle, _SQUARE),
        "play": PublicFunction(adapters.play_moves, {"square": to_transcript}),
    },
    rules.Line: _expose_attributes("flips", closer="closing_square"),
    rules.Score: _expose_attributes("black", "white"),
    rules.Square: _expose_attributes("column", "row"),
    rules.Colour: _expose_attributes("opponent"),
    rules.Regions: {
        **_expose_attributes("centre", "corners", "edges", "playable", "size"),
        **_expose_attributes("c_squares", "x_squares", all="all_squares"),
    },
    analysis.Solution: _expose_attributes("line", "margin", "margins", best="best_squares"),
    analysis.Standing: _expose_attributes(
        "brightwell", "discs", "draws", "losses", "name", "played", "points", "rank", "wins"
    ),
    ListedPage: _expose_attributes("date", "description", "fields", "item", "title", "url"),
    DateText: _expose_attributes("iso", day="date.day", month="date.month", year="date.year"),
    str: {
        "capitalize": PublicFunction(str.capitalize),
        "lower": PublicFunction(str.lower),
        "title": PublicFunction(str.title),
        "upper": PublicFunction(str.upper),
        "startswith": PublicFunction(str.startswith, {"prefix": to_affixes}),
        "endswith": PublicFunction(str.endswith, {"suffix": to_affixes}),
        "strip": PublicFunction(
            lambda text, chars=None: text.strip(chars), optional={"chars": allow_none(to_string)}
        ),
        "split": PublicFunction(
            adapters.split_text,
            optional={"sep": allow_none(to_string), "maxsplit": to_integer},
            uses_context=True,
        ),
    },
    Mapping: {
        "get": PublicFunction(
            adapters.get_mapping_value,
            {"key": keep_value},
            {"default": keep_value},
            uses_context=True,
        ),
        "items": PublicFunction(lambda mapping: list(mapping.items())),
        "keys": PublicFunction(list),
        "values": PublicFunction(lambda mapping: list(mapping.values())),
    },
    Sequence: {
        "count": PublicFunction(comparison.count_item, {"value": keep_value}, uses_context=True),
        "index": PublicFunction(
            comparison.find_index, {"value": keep_value}, {"start": to_integer}, uses_context=True
        ),
    },
    LoopContext: {
        **_expose_attributes("cycle", "first", "index0", "last", "length"),
        **_expose_attributes("nextitem", "previtem", "revindex", "revindex0"),
        "index": lambda loop: ListNumber(loop.index),
    },
}


def get_public_attributes(value: object) -> Mapping[str, Attribute]:
    value_type: type = type(value)
    return _merge_attribute_tables(value_type)


@cache
def _merge_attribute_tables(value_type: type) -> Mapping[str, Attribute]:
    tables = [table for base, table in ATTRIBUTES.items() if issubclass(value_type, base)]
    if getattr(value_type, "_fields", None) == ("grouper", "list"):  # a result of `groupby`
        tables.append(_expose_attributes("grouper", "list"))
    return {name: attribute for table in tables for name, attribute in table.items()}
