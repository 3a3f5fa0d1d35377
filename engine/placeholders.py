"""Placeholders that carry printed text and figures through the Markdown parser unchanged.

Escaping cannot do this, because the correct escape depends on where the text lands: prose, a link,
a table, code or raw HTML. Each punctuation mark is therefore encoded as a Unicode noncharacter,
and each figure as a numbered token.
"""

import re
from html import escape
from string import punctuation

PLACEHOLDERS = frozendict({mark: chr(0xFDD0 + index) for index, mark in enumerate(punctuation)})
CITATION_START, CITATION_END = "\U0001fffe", "\U0001ffff"
# These delimit each printed value until `templating.print_context` has examined its surroundings.
VALUE_START, VALUE_END = "\x0e", "\x0f"
# Decodes to nothing. It keeps a printed number from forming a list marker.
SEPARATOR = "\x10"
FIGURE_TOKEN = re.compile("\ufffe([0-9]+)\uffff")

_ZERO_WIDTH = CITATION_START + CITATION_END + VALUE_START + VALUE_END + SEPARATOR
_RESERVED_CHARACTER = re.compile(f"[\x00-\x08\x0e-\x1f\ufdd0-\ufdef\ufffe\uffff{_ZERO_WIDTH}]")
_PLACEHOLDER = re.compile(f"[\ufdd0-\ufdef{_ZERO_WIDTH}]")
_WHITESPACE = re.compile(r"[ \t-\r]+")
_ENCODING_TABLE = str.maketrans(dict(PLACEHOLDERS))
_TEXT_BY_PLACEHOLDER = dict.fromkeys(_ZERO_WIDTH, "") | {
    placeholder: mark for mark, placeholder in PLACEHOLDERS.items()
}
_HTML_BY_PLACEHOLDER = {
    placeholder: escape(text) for placeholder, text in _TEXT_BY_PLACEHOLDER.items()
} | {CITATION_START: '<cite class="source reversi-source">', CITATION_END: "</cite>"}


class EncodedMarkdown(str):
    """The author's Markdown, in which every printed value is already encoded."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return bool(self.strip(_ZERO_WIDTH))


def replace_reserved_characters(text: str) -> str:
    return _RESERVED_CHARACTER.sub("\ufffd", text)


def encode_punctuation(text: str) -> str:
    if text.isalnum():
        return text
    return replace_reserved_characters(_WHITESPACE.sub(" ", text)).translate(_ENCODING_TABLE)


def create_figure_token(index: int) -> str:
    return f"\ufffe{index}\uffff"


def decode_as_html(html: str) -> str:
    return _PLACEHOLDER.sub(lambda match: _HTML_BY_PLACEHOLDER[match[0]], html)


def decode_as_text(markdown: str) -> str:
    return _PLACEHOLDER.sub(lambda match: _TEXT_BY_PLACEHOLDER[match[0]], markdown)
