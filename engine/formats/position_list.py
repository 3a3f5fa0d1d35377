"""Files of positions: OBF, or text with a position on each line."""

import re

from ..errors import InputError
from ..rules import Position
from .position import FEN, find_marks, parse_position
from .prose import resembles_position
from .source import MAX_ERROR_COUNT, Source, raise_one_or_all

_COMMENT = re.compile(r"[^\S\n]*(?:[#%]|//)")


def read_positions(source: Source) -> list[Position]:
    """Read every position. Comments, titles and whatever follows a position are skipped."""
    text, offset = source.folded, 0
    positions: list[Position] = []
    errors: list[InputError] = []
    while offset < len(text) and len(errors) < MAX_ERROR_COUNT:
        line_end = _find_line_end(text, offset)
        start, end, is_position = find_marks(text, offset) or (offset, offset, False)
        if not is_position:
            start, end = offset, max(end, line_end - 1)
            is_position = resembles_position(text[offset:line_end])
            is_position |= bool(FEN.match(source.text, offset, line_end))
        if _COMMENT.match(text, offset):
            end = offset
        elif is_position:
            try:
                positions.append(_parse_span(source, start, end, line_end))
            except InputError as error:
                errors.append(error.with_location(source.get_location(offset)))
        offset = _find_line_end(text, end)
    raise_one_or_all(errors)
    return positions


def _parse_span(source: Source, start: int, end: int, line_end: int) -> Position:
    try:
        return parse_position(source.text[start:end])
    except InputError:
        # An invalid character ends the marks early. The whole line gives the true cause.
        return parse_position(source.text[start : max(end, line_end)])


def _find_line_end(text: str, offset: int) -> int:
    return text.find("\n", offset) + 1 or len(text) + 1
