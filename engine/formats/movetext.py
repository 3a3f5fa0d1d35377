"""Movetext: moves as people write them, with numbers, glyphs, comments and variations."""

import re
from functools import partial
from itertools import islice, product
from string import ascii_lowercase
from typing import Self, override

from ..rules import PASS
from .move_list import MoveList
from .notation import BARE_MOVE_NUMBER, FILLER, SQUARE, SQUARE_PATTERN, WRITTEN_PASS
from .remarks import PASTED_SYNTAX, find_remarks
from .source import Source

_ITEM = (
    rf"(?P<square>{SQUARE})(?: ?(?P<glyph>[!?]{{1,2}}))?|(?P<pass>{WRITTEN_PASS})"
    r"|\$(?P<glyph_number>[0-9]+)|(?P<invalid>\S{1,12})|\Z"
)
_TOKEN = re.compile(rf"(?:{FILLER})*+(?:{_ITEM})")
_TOKEN_WITH_BARE_NUMBERS = re.compile(rf"(?:{FILLER}|{BARE_MOVE_NUMBER})*+(?:{_ITEM})")
_OPENS_WITH_BARE_NUMBER = re.compile(rf"\s*{BARE_MOVE_NUMBER}")
_OPENS_WITH_NUMBER = re.compile(rf"\s*[0-9]+\.+\s*{SQUARE}")
# The words of a plain run: each square maps to itself, and each move number to nothing.
_PLAIN_WORDS = {f"{number}.": "" for number in range(700)} | {
    square: square for square in map("".join, product(ascii_lowercase, map(str, range(1, 27))))
}
_SHORT_SQUARES = [word for word, square in _PLAIN_WORDS.items() if len(square) == 2]
_SQUARES_BY_CODE = {memoryview(name.encode()).cast("H")[0]: name for name in _SHORT_SQUARES}
_REMARK_SIGN = re.compile(r"[({#/;]")
_LONE_LETTER = re.compile(rf"[a-z](?:$|\W|{SQUARE})")
_EMBEDDED_COMMAND = re.compile(r"\[%[^\[\]]*\]")  # such as [%clk 0:04:58]
_GLYPHS = {"1": "!", "2": "?", "3": "!!", "4": "??", "5": "!?", "6": "?!"}
_UNMATCHED_SIGNS = {
    "{": "this comment has no closing }",
    "(": "this variation has no closing )",
    "[": 'a tag is written [Name "value"]',
}


class Movetext(MoveList):
    """`syntax` is a pattern for `find_remarks`."""

    def __init__(self, source: Source, syntax: re.Pattern[str] = PASTED_SYNTAX) -> None:
        super().__init__(source)
        self._syntax = syntax
        self._token = _TOKEN

    def read_span(self, start: int, end: int, keep_remarks: bool = True) -> Self:
        """Read up to `end`, or up to the first thing that is neither a move nor a remark."""
        text = self.source.folded
        if _REMARK_SIGN.search(text, start, end):
            for remark_start, remark_end, _ in find_remarks(text, start, end, self._syntax):
                self.read_run(start, remark_start)
                if self.invalid:
                    return self
                if keep_remarks:
                    self.read_remark(remark_start, remark_end)
                start = remark_end
        self.read_run(start, end)
        return self

    def read_run(self, start: int, end: int) -> None:
        """Read a span that holds no remark."""
        if self.invalid:
            return
        text = self.source.folded
        self.runs.append((len(self.moves), start, end))
        if (squares := split_plain_run(text[start:end])) is not None:
            self.moves += squares
            return
        # Unless the text opens with one, a number with no period is a square missing its letter.
        if not self.moves and _OPENS_WITH_BARE_NUMBER.match(text, start, end):
            self._token = _TOKEN_WITH_BARE_NUMBERS
        for token in self._token.finditer(text, start, end):
            square, glyph, written_pass, glyph_number, invalid = token.groups()
            if invalid:
                invalid = invalid[0] if _LONE_LETTER.match(invalid) else invalid
                self.invalid = _explain_invalid_token(invalid), token.start("invalid"), len(invalid)
                return
            if square or written_pass:
                self.moves.append(square or PASS)
                self.pass_count += not square
            if glyph := glyph or _GLYPHS.get(glyph_number):
                self.get_last_note().glyph = glyph

    def read_remark(self, start: int, end: int) -> None:
        sign = self.source.folded[start]
        if sign == "(" and self.square_count and self._is_variation(start + 1, end - 1):
            parser = partial(_parse_variation, self.source, self._syntax, start + 1, end - 1)
            self.get_last_note().variations.append(parser)
        elif sign in "({;":
            text_end = end if sign == ";" else end - 1  # a ; comment has no closing bracket
            comment = self.source.text[start + 1 : text_end]
            self.get_last_note().comments.append(_EMBEDDED_COMMAND.sub("", comment))

    def _is_variation(self, start: int, end: int) -> bool:
        """Brackets hold a variation if they hold only moves, and otherwise a comment."""
        is_pgn = self._syntax is not PASTED_SYNTAX
        if is_pgn and _OPENS_WITH_NUMBER.match(self.source.folded, start, end):
            return True
        contents = Movetext(self.source, self._syntax).read_span(start, end, keep_remarks=False)
        return contents.square_count > 0 and not contents.invalid

    @override
    def _find_move(self, index: int) -> tuple[int, int]:
        first_index, start, end = self._get_run(index)
        tokens = _TOKEN_WITH_BARE_NUMBERS.finditer(self.source.folded, start, end)
        spans = (token.span(kind) for token in tokens for kind in ("square", "pass") if token[kind])
        start, end = next(islice(spans, index - first_index, None), (start, start))
        return start, end - start


def split_plain_run(text: str) -> list[str] | None:
    """Split the commonest forms, "f5d6c3" and "1. f5 d6 2. c3"; return None for any other."""
    words = text.replace(",", " ").split()
    try:
        if not words or words[0] in _PLAIN_WORDS:
            return list(filter(None, map(_PLAIN_WORDS.__getitem__, words)))
        if text.isascii() and not any(len(word) % 2 for word in words):
            # Reading each pair of characters as one integer creates no strings.
            codes = memoryview("".join(words).encode()).cast("H")
            return list(map(_SQUARES_BY_CODE.__getitem__, codes))
    except KeyError:
        pass
    squares = SQUARE_PATTERN.findall(text)
    return squares if "".join(squares) == "".join(words) else None


def _parse_variation(source: Source, syntax: re.Pattern[str], start: int, end: int) -> Movetext:
    return Movetext(source, syntax).read_span(start, end)


def _explain_invalid_token(token: str) -> str:
    if token[0] in _UNMATCHED_SIGNS:
        return _UNMATCHED_SIGNS[token[0]]
    if _LONE_LETTER.match(token):
        cause = f"'{token[0]}' is a letter with no row"
    else:
        cause = f"'{token}' is not a move"
    return f"{cause}; write a letter and a number, such as f5, and put any remark in {{braces}}"
