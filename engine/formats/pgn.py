"""PGN: tags in square brackets, then movetext that ends with a result."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter

from ..errors import InputError
from ..rules import Game, Position
from .movetext import Movetext
from .notation import RESULT, SQUARE_PATTERN
from .position import parse_position
from .prose import is_prose_line
from .remarks import BRACKET, find_remarks
from .source import GameCollector, Source

# The patterns match folded text. Values are then taken from the original, at the same offsets.
_SPACE = r"[^\S\n]"
_TAG_START = rf"\[{_SPACE}*\w+\s+[\"“„]"
_VALUE_TEXT = rf"""[^\n\["”“]++|(?!{_TAG_START})[^\n]"""
_QUOTED_VALUE = rf"""\s+["“„](?P<quoted>(?:{_VALUE_TEXT})*?)(?<!(?<!\\)\\)["”“]"""
_BARE_VALUE = rf"""{_SPACE}++(?P<bare>[^\[\]"“„\n]++)"""
_TAG = rf"\[{_SPACE}*(?P<name>\w++)(?:{_QUOTED_VALUE}{_SPACE}*|{_BARE_VALUE})\](?P<tag>)"
# An opening brace inside a comment is text, unless it follows a move as a new comment would.
_COMMENT_TEXT = rf"[^}}\n0-9]++|[0-9](?![!? ]*\{{)|(?<![a-z])[0-9]|\n(?!{_SPACE}*{_TAG_START})"
_COMMENT = rf"\{{(?:{_COMMENT_TEXT})*+(?:\}}|(?P<unclosed>))"
# Each alternative starts with a literal, which lets the search skip quickly over moves.
_SYNTAX = re.compile(rf"{_TAG}|{BRACKET}|{_COMMENT}|;.*|%(?<![^\n]%).*")

_BARE_PLAYER_TAG = r"\[(?:black|white) (?!to |resign|wins|won|pass)[^\[\]\n]+\]"
_FIRST_TAG = re.compile(rf"^{_SPACE}*+(?:{_TAG_START}|{_BARE_PLAYER_TAG})", re.MULTILINE | re.I)
_RESULT = re.compile(rf"(?<!\S){RESULT}(?!\S)")
_RESULT_SIGN = re.compile(r"[-–:*]")
_VISIBLE = re.compile(r"\S")
_BLANK_LINE = re.compile(r"\n\s*\n")
_ESCAPE = re.compile(r'\\(["\\])')
_STANDARD_NAMES = {
    name.lower(): name for name in ("Black", "White", "Event", "Site", "Date", "Result", "FEN")
}
_UNIQUE_NAMES = ("Black", "White", "Result", "FEN")
_SEMICOLON_ERROR = "PGN skips whatever follows a ; on its line; separate the moves with spaces"


@dataclass(slots=True)
class _Record:
    offset: int
    movetext: Movetext
    tags: dict[str, str] = field(default_factory=dict)
    has_movetext: bool = False
    has_result: bool = False
    error: InputError | None = None
    # A ; between moves, as in "d6; c3 d3 and so on". It is an error unless more moves follow.
    suspect_comment_offset: int | None = None


def has_tags(text: str) -> bool:
    return bool(_FIRST_TAG.search(text))


def ends_with_result(text: str) -> bool:
    return any(_RESULT.fullmatch(word) for word in text.rstrip()[-20:].split()[-1:])


def read_pgn(source: Source, start: Position) -> list[Game]:
    collector = GameCollector()
    for record in _RecordSplitter(source).split_records():
        try:
            collector.games.append(_replay_record(record, start, collector.next_label))
        except InputError as error:
            collector.add_error(error)
    return collector.get_games()


def _replay_record(record: _Record, start: Position, label: str) -> Game:
    source = record.movetext.source
    location = source.get_location(record.offset)
    if record.error:
        raise record.error
    if record.suspect_comment_offset is not None:
        raise InputError(_SEMICOLON_ERROR, source.get_location(record.suspect_comment_offset, 1))
    if "FEN" in record.tags:
        try:
            start = parse_position(record.tags["FEN"])
        except InputError as error:
            raise InputError(f"FEN tag: {error}", location) from None
    return record.movetext.replay_on(Game.from_position(start, record.tags, location), label)


class _RecordSplitter:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._record = _Record(0, Movetext(source, _SYNTAX))

    def split_records(self) -> Iterator[_Record]:
        text, offset = self._source.folded, self._skip_title()
        for start, end, token in find_remarks(text, offset, len(text), _SYNTAX):
            if not text[offset:start].isspace():
                yield from self._read_moves(offset, start)
            if token.lastgroup == "tag":
                yield from self._read_tag(token, offset)
            else:
                self._read_remark(start, end)
            offset = end
        yield from self._read_moves(offset, len(text))
        if self._record.tags or self._record.has_movetext:
            yield self._record

    def _skip_title(self) -> int:
        """Return the offset of the first tag if only prose precedes it, and otherwise 0."""
        text = self._source.folded
        offset = tag.start() if (tag := _FIRST_TAG.search(text)) else 0
        title = text[:offset]
        has_syntax = SQUARE_PATTERN.match(title.lstrip("1. \n")) or "{" in title or "[" in title
        return 0 if has_syntax or not all(map(is_prose_line, title.split("\n"))) else offset

    def _start_record(self, offset: int) -> _Record:
        """Start the next record, and return the previous one."""
        previous, self._record = self._record, _Record(offset, Movetext(self._source, _SYNTAX))
        return previous

    def _read_tag(self, token: re.Match[str], previous_end: int) -> Iterator[_Record]:
        text, record = self._source.text, self._record
        name = _STANDARD_NAMES.get(token["name"]) or text[slice(*token.span("name"))]
        start, end = token.span("bare" if token["bare"] else "quoted")
        value = text[start:end]
        value = _ESCAPE.sub(itemgetter(1), value) if "\\" in value else value
        starts_game = name in record.tags and _BLANK_LINE.search(text, previous_end, token.start())
        if record.has_movetext or record.has_result or starts_game:
            yield self._start_record(token.start())
        elif not record.tags:
            record.offset = token.start()
        elif name in record.tags and name in _UNIQUE_NAMES:
            record.error = record.error or InputError(
                f"two {name} tags; remove one, or separate two games with a blank line",
                self._source.get_location(token.start()),
            )
        self._record.tags.setdefault(name, value)  # Edax writes two Date tags

    def _read_moves(self, start: int, end: int) -> Iterator[_Record]:
        text = self._source.folded
        # A result is slow to search for, so the search starts just before its first sign.
        sign = _RESULT_SIGN.search(text, start, end)
        results = _RESULT.finditer(text, max(start, sign.start() - 3), end) if sign else ()
        for result in [*results, None]:
            run_end = result.start() if result else end
            if visible := _VISIBLE.search(text, start, run_end):
                if self._record.has_result:
                    yield self._start_record(visible.start())
                self._record.movetext.read_run(start, run_end)
                self._record.has_movetext, self._record.suspect_comment_offset = True, None
            if result:
                start = result.end()
                self._record.has_result = bool(self._record.tags or self._record.has_movetext)

    def _read_remark(self, start: int, end: int) -> None:
        text, record = self._source.folded, self._record
        if text[start] == ";":
            clause = Movetext(self._source)
            clause.read_run(start + 1, start + 1 + len(text[start + 1 : end].partition(";")[0]))
            if clause.square_count and not clause.invalid:
                location = self._source.get_location(start, 1)
                record.error = record.error or InputError(_SEMICOLON_ERROR, location)
            elif clause.square_count > 1 and text[start - 1].isalnum() and not record.has_result:
                record.suspect_comment_offset = start
        record.movetext.read_remark(start, end)
