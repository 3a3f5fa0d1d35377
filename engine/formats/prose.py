"""Telling prose from moves that are mistyped or in another notation. All text here is folded."""

import re

from .notation import SQUARE, SQUARE_PATTERN

_SPACED_SQUARE = rf"{SQUARE}[ ,]+(?:[0-9]+\. ?)?"
# Enough adjacent squares to be a game, wherever they stand in a line.
LONG_RUN = re.compile(rf"(?:{SQUARE}){{3}}|(?<!\w)(?:{_SPACED_SQUARE}){{3}}{SQUARE}")
# Two or more adjacent squares, which prose may also hold: "the corners a1, h1".
SHORT_RUN = re.compile(rf"(?<![a-z0-9]){SQUARE}(?:[-\s,]*+(?:[0-9]+\. ?)?{SQUARE})+")
_UNPUNCTUATED_RUN = re.compile(rf"(?<![a-z0-9])(?:{SQUARE}\s*){{3}}")

_FOREIGN_SQUARE = r"\b(?:[a-h][-.,/ ][1-8]|[1-8][- ]?[a-h]|[a-h]{2})\b"  # f-5, 5f or fe
_NUMERIC_OPENING = r"(?:34|43|56|65)(?:[\s,]*[1-8]{2})"  # row and column: 56 64 33
_GAP = r"[\s,;]++(?:[0-9]+\. ?)?"
_FOREIGN_RUN = re.compile(
    rf"{_FOREIGN_SQUARE}(?:{_GAP}{_FOREIGN_SQUARE}){{2}}"
    rf"|^\s*(?:1\. ?)?{_FOREIGN_SQUARE}{_GAP}{_FOREIGN_SQUARE}\s*$"
    rf"|(?<![\w.]){_NUMERIC_OPENING}{{3,}}+(?!\w)|^\s*{_NUMERIC_OPENING}++\s*$"
    r"|^\s*(?:[1-8]{2}[\s,]++){4}"
)
_MARK_RUN = re.compile(r"(?:[-.*xobw] ?){16,}")
_DISC_LETTER = re.compile(r"(?<![a-z])[xobw]+(?![a-z])")
_COLUMN_HEADER = re.compile(r"\W*a\W+b\W+c\W+d[a-z\W]*")
_WORD = re.compile(r"[^\W_]+")
_REAL_WORD = re.compile(r"(?<!\w)[^\W\d_]{3,}(?!\w)|[^\W\x00-\u052f]")  # or one ideograph
_WHOLE_SQUARE = re.compile(rf"(?<![a-z]){SQUARE}")
_NEAR_MOVE = re.compile(
    rf"[0-9a-z\u0370-\u052f]{{1,2}}|\w?(?:{SQUARE})++\w?|\w*?(?:{SQUARE}){{2}}\w*"
)
_BRACKETED_TEXT = re.compile(r"\s*\(([^(){}]*)\)\s*")
_LONE_ROW = re.compile(r"\s*(?:[0-9]+\.\s*)?[0-9]{1,2}\s*")


def find_bracketed_game(text: str, start: int, end: int) -> tuple[int, int] | None:
    """If `text[start:end]` is a run of moves in brackets, return the span inside them."""
    match = _BRACKETED_TEXT.fullmatch(text, start, end)
    return match.span(1) if match and LONG_RUN.search(match[1]) else None


def is_name(text: str) -> bool:
    """Test whether `text` could name a game: it has a word, and nothing like a move."""
    return bool(_REAL_WORD.search(text)) and not (_WHOLE_SQUARE.search(text) or holds_run(text))


def is_prose(text: str, is_mid_game: bool = False) -> bool:
    """Test whether `text` is mostly ordinary words, and holds no run of moves."""
    if holds_run(text):
        return False
    words = [word for word in _WORD.findall(text) if not word.isdigit()]
    if not words:
        return not (is_mid_game and _LONE_ROW.fullmatch(text))
    return 2 * sum(1 for word in words if _NEAR_MOVE.fullmatch(word)) < len(words)


def is_prose_line(line: str, is_mid_game: bool = False) -> bool:
    """As `is_prose`, but outside a game a title such as "Table A1" passes too."""
    if _COLUMN_HEADER.fullmatch(line) and not SQUARE_PATTERN.search(line):
        return True
    square_count = len(SQUARE_PATTERN.findall(line))
    has_long_word = any(len(word) > 3 for word in _WORD.findall(line))
    max_square_count = 1 if has_long_word else 0
    if not is_mid_game and square_count <= max_square_count:
        return not holds_run(line)
    return is_prose(line, is_mid_game)


def holds_run(text: str) -> bool:
    """Test for a run of moves in any notation, or for the marks of a position."""
    patterns = (LONG_RUN, _UNPUNCTUATED_RUN, _FOREIGN_RUN)
    return any(pattern.search(text) for pattern in patterns) or resembles_position(text)


def resembles_position(text: str) -> bool:
    return any(_DISC_LETTER.search(text, *run.span()) for run in _MARK_RUN.finditer(text))
