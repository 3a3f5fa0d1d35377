"""Finding the comments and variations in a text."""

import re
from collections.abc import Iterator

from .notation import SQUARE

# A syntax is a pattern for `find_remarks`. It matches brackets and whole comments, and may also
# match the groups `barrier`, which no bracket spans, and `newline`, which only a variation spans.
BRACKET = r"\((?P<open>)|\)(?P<close>)"
_COMMENT_LINE = rf"^[^\S\n]*(?:#(?![0-9]+[.:)]?[^\S\n]*(?:1\.[^\S\n]*)?{SQUARE})|//).*"
_BLANK_LINE = r"\n(?=[^\S\n]*\n)"
PASTED_SYNTAX = re.compile(rf"{BRACKET}|\{{[^{{}}]*+\}}|{_COMMENT_LINE}", re.MULTILINE)
_TEXT_FILE_SYNTAX = re.compile(
    rf"{BRACKET}|\{{(?:(?!{_BLANK_LINE})[^{{}}])*+\}}|{_COMMENT_LINE}"
    rf"|(?P<barrier>{_BLANK_LINE})|(?P<newline>\n)",
    re.MULTILINE,
)
_VARIATION_START = re.compile(rf"\(\s*(?:[0-9]+\.+\s*)?{SQUARE}")

type Remark = tuple[int, int, re.Match[str]]  # start, end and the last token


def find_remarks(text: str, start: int, end: int, syntax: re.Pattern[str]) -> Iterator[Remark]:
    """Yield the outermost remarks of `text[start:end]`. A bracket with no partner is skipped."""
    open_offsets: list[int] = []
    pending: list[Remark] = []  # top-level only if the open brackets never close
    for token in syntax.finditer(text, start, end):
        match token.lastgroup:
            case "open":
                open_offsets.append(token.start())
            case "close":
                if open_offsets:
                    offset = open_offsets.pop()
                    while pending and pending[-1][0] > offset:
                        pending.pop()
                    pending.append((offset, token.end(), token))
            case "newline":
                if open_offsets and not _VARIATION_START.match(text, open_offsets[0]):
                    open_offsets.clear()
            case "barrier":
                open_offsets.clear()
            case "tag":
                open_offsets.clear()
                pending.append((*token.span(), token))
            case "unclosed":
                pass
            case _:
                pending.append((*token.span(), token))
        if not open_offsets:
            yield from pending
            pending.clear()
    yield from pending


def mask_remarks(text: str) -> str:
    """Replace each remark of a text file with as many spaces, including any line breaks in it."""
    if not any(sign in text for sign in ("(", "{", "#", "//")):
        return text
    parts: list[str] = []
    offset = 0
    for start, end, _ in find_remarks(text, 0, len(text), _TEXT_FILE_SYNTAX):
        parts += text[offset:start], " " * (end - start)
        offset = end
    return "".join([*parts, text[offset:]])
