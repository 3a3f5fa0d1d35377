"""Fragments of regular expressions that several modules share. Each is embedded in others."""

import re
from string import punctuation

from ..placeholders import FIGURE_TOKEN

FIGURE = FIGURE_TOKEN.pattern.replace("(", "(?:")
ESCAPE = rf"\\[{re.escape(punctuation)}]"
# Also matches a run of backticks that nothing closes, so that no part of that run opens a span.
CODE_SPAN = r"(?P<ticks>`++)(?:(?P<code>(?:[^`\n]++|\n(?!\n)|`++)+?)(?P=ticks)(?!`))?"

_ATTRIBUTE_VALUE = r"""(?:"[^"]*+"|'[^']*+'|[^\s"'=<>`]++)"""
_ATTRIBUTE = rf"\s++[A-Za-z_:][\w.:-]*+(?:\s*+=\s*+{_ATTRIBUTE_VALUE})?"
_TAG_NAME = "[A-Za-z][A-Za-z0-9-]*+"
HTML_TAG = rf"<(?:{_TAG_NAME}(?:{_ATTRIBUTE})*+\s*+/?|/{_TAG_NAME}\s*+)>"
HTML_COMMENT = r"<!(?=--)(?s:.*?)(?:-->|(?P<unclosed>\Z))"
# The content of these elements is not HTML, so it holds no comments, headings or tables.
RAW_TEXT_ELEMENT = r"<(?i:(?P<raw_tag>script|style|textarea)(?=[\s>])(?s:.*?)(?:</(?P=raw_tag)|\Z))"

# The following match at the start of a line, after its indentation, and need re.MULTILINE.
HEADING_START = r"#{1,6}(?:[ ]|$)"
THEMATIC_BREAK = r"(?:(?:-[ ]*+){3,}+|(?:\*[ ]*+){3,}+|(?:_[ ]*+){3,}+)$"
FOOTNOTE_MARKER = r"\[\^(?P<label>[^][\n]++)\]"
_HAS_PIPE = r"(?=[^\n|]*+\|)"
_DELIMITER_CELL = "[ ]*+:?-++:?[ ]*+"
_DELIMITER_ROW = rf"[ ]*+\|?{_DELIMITER_CELL}(?:\|{_DELIMITER_CELL})*+\|?[ ]*+$"
TABLE_START = rf"{_HAS_PIPE}[^\n]*+\n{_HAS_PIPE}{_DELIMITER_ROW}"
