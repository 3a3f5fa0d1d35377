"""Choosing the reader for a file or a text."""

import os
import re
from pathlib import Path

from ..errors import InputError, SourceLocation, locate_errors
from ..file_io import read_text
from ..rules import Game, MalformedMoveError, Position, get_start_position
from .movetext import Movetext
from .position import FEN, OBF_MARGIN, find_marks, parse_position
from .source import MAX_FILE_MEGABYTES, Source
lazy from .ggf import read_ggf
lazy from .pgn import ends_with_result, has_tags, read_pgn
lazy from .position_list import read_positions
lazy from .prose import find_bracketed_game
lazy from .sgf import read_sgf
lazy from .transcript import read_transcripts
lazy from .wthor import read_wthor

_FORMATS = "plain text (.txt), PGN (.pgn), GGF (.ggf), SGF (.sgf) and WTHOR (.wtb)"
_TEXT_SUFFIXES = ("", ".txt", ".pgn", ".ggf", ".sgf", ".obf")
_SGF_SIGN = re.compile(r"\(\s*;(?:\s*[A-Z]+\[[^\[\]]*\]){0,20}?\s*(?:GM|FF)\[[0-9]+\]")
_GGF_SIGN = re.compile(r"\(;\s*GM\[")
_FILE_NAME = re.compile(r"\.[A-Za-z]{3}$")


def load_games(path: Path, size: int = 8) -> tuple[Game, ...]:
    """Read every game in a file. `size` applies to the formats that do not state their own."""
    start, suffix = get_start_position(size), path.suffix.lower()
    with locate_errors(SourceLocation(path)):
        if suffix == ".wtb":
            games = read_wthor(path)
        elif suffix in _TEXT_SUFFIXES:
            source = Source(read_text(path, MAX_FILE_MEGABYTES), path)
            games = _read_tagged_games(source, start, suffix) or read_transcripts(source, start)
        else:
            raise InputError(f"is in an unsupported format; the supported ones are {_FORMATS}")
        if not games:
            raise InputError(f"holds no game; write moves such as f5 d6 c3. Formats: {_FORMATS}")
    return tuple(games)


def load_positions(path: Path) -> tuple[Position, ...]:
    """Read every position in an OBF file, or in a text file with one on each line."""
    if not (positions := read_positions(Source(read_text(path, MAX_FILE_MEGABYTES), path))):
        message = "holds no position; write one on each line, or read games with games()"
        raise InputError(message, SourceLocation(path))
    return tuple(positions)


def parse_game(text: str, size: int | None = None, start: Position | None = None) -> Game:
    """Parse one game: moves, a position and its moves, or a PGN, GGF or SGF record."""
    if start and size not in (None, start.size):
        raise InputError(f"size is {size!r}, but start is on {start.board}; leave out size")
    source = _create_source(text)
    default_start = start or get_start_position(8 if size is None else size)
    games = _read_tagged_games(source, default_start) or [_read_bare_game(source, default_start)]
    if len(games) > 1:
        raise InputError(f"the text holds {len(games)} games; read them from a file with games()")
    if start and games[0].start != start:
        raise InputError("the text has a start position of its own; leave out start")
    return games[0]


def parse_moves(position: Position, text: str) -> Game:
    """Parse `text`, which holds only moves and their annotations, as a game from `position`."""
    return _replay_movetext(_create_source(text), 0, position)


def read_games_argument(text: str, size: int = 8) -> tuple[Game, ...]:
    """Read the file named `text`, or else `text` itself: a position, or a file's contents."""
    # Unlike Path.is_file, this accepts text that is too long to be a path.
    if os.path.isfile(text) or _FILE_NAME.search(text):  # noqa: PTH113
        return load_games(Path(text), size)
    if FEN.match(text):
        return (Game.from_position(parse_position(text)),)
    source, start = _create_source(text), get_start_position(size)
    if games := _read_tagged_games(source, start):
        return tuple(games)
    try:
        return (_read_bare_game(source, start),)
    except InputError as error:
        may_hold_more = isinstance(error, MalformedMoveError) or "\n" in text
        if may_hold_more and (games := read_transcripts(source, start)):
            return tuple(games)
        raise


def _create_source(text: str) -> Source:
    return Source(text.replace("\r\n", "\n"))


def _read_tagged_games(source: Source, start: Position, suffix: str = "") -> list[Game]:
    """Read GGF, SGF or PGN, and return no games for any other text."""
    # Editors add .txt to any name, so the contents take precedence over the suffix.
    text = source.text
    if _SGF_SIGN.search(text):
        return read_sgf(source)
    if _GGF_SIGN.search(text) or (suffix == ".ggf" and "[" in text):
        return read_ggf(source)
    if suffix == ".sgf" and "[" in text:
        return read_sgf(source)
    if ("[" in text and has_tags(text)) or (suffix == ".pgn" and ends_with_result(text)):
        return read_pgn(source, start)
    return []


def _read_bare_game(source: Source, start: Position) -> Game:
    """Read moves, which a position may precede, with no label or prose around them."""
    text = source.folded
    marks = find_marks(text, len(text) - len(text.lstrip()))
    marks_start, offset, is_position = marks or (0, 0, False)
    if not is_position:
        return _replay_movetext(source, 0, start)
    start = parse_position(text[marks_start:offset])
    is_obf = OBF_MARGIN.match(text, offset)
    return Game.from_position(start) if is_obf else _replay_movetext(source, offset, start)


def _replay_movetext(source: Source, offset: int, start: Position) -> Game:
    span = offset, len(source.text)
    if "(" in source.text:
        span = find_bracketed_game(source.folded, *span) or span
    movetext = Movetext(source).read_span(*span)
    return movetext.replay_on(Game.from_position(start))
