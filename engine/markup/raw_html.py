"""HTML that the author types. It is published as typed, without its comments."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor
from markdown.util import BLOCK_LEVEL_ELEMENTS

from .limits import MarkdownError
from .syntax import CODE_SPAN, ESCAPE, HTML_COMMENT, HTML_TAG, RAW_TEXT_ELEMENT

_BLOCK_START = re.compile(r"[ ]{0,3}<(?:!--|/?(?P<name>[A-Za-z0-9]++)(?![^\s/>]))")
_MULTI_BLOCK_START = re.compile(r"[ ]*<(?:!--|(pre|script|style|textarea)(?![\w-]))", re.IGNORECASE)
_HTML_TOKEN = f"(?P<comment>{HTML_COMMENT})|{RAW_TEXT_ELEMENT}|{HTML_TAG}"
_INDENTED_LINES = r"(?:\A|^(?:[ >]*+|#.*+)\n)(?:[-*+> ]*?[ ]{4}.*+\n)++"
_MARKDOWN_TOKEN = f"(?m){_INDENTED_LINES}|{ESCAPE}|{CODE_SPAN}|{_HTML_TOKEN}"


class HtmlBlockProcessor(BlockProcessor):
    """HTML runs to the next blank line, so Markdown may appear between <details> and </details>."""

    def test(self, parent: Element, block: str) -> bool:
        return starts_html_block(block)

    def run(self, parent: Element, blocks: list[str]) -> None:
        parts = [blocks.pop(0)]
        if start := _MULTI_BLOCK_START.match(parts[0]):
            end_pattern = re.compile(f"(?i)</{start[1]}>.*\n?" if start[1] else "-->[ ]*\n?")
            while not (end := end_pattern.search(parts[-1])) and blocks:
                parts.append(blocks.pop(0))
            if end and end.end() < len(parts[-1]):
                blocks.insert(0, parts[-1][end.end() :])
                parts[-1] = parts[-1][: end.end()]
        if html := remove_comments("\n\n".join(parts)).strip():
            SubElement(parent, "").text = self.parser.md.htmlStash.store(html)


def starts_html_block(text: str, offset: int = 0) -> bool:
    tag = _BLOCK_START.match(text, offset)
    return bool(tag and (not tag["name"] or tag["name"].lower() in BLOCK_LEVEL_ELEMENTS))


def collapse_comments(source: str) -> str:
    """Empty the comments in Markdown, so that a blank line or a figure cannot split one.

    Only the block parser can tell whether indented lines are code, so those are left to it.
    """
    return _replace_comments(_MARKDOWN_TOKEN, "<!---->", source)


def remove_comments(html: str) -> str:
    return _replace_comments(_HTML_TOKEN, "", html)


def _replace_comments(token_pattern: str, replacement: str, text: str) -> str:
    def replace_token(token: re.Match[str]) -> str:
        if token["unclosed"] is not None:
            message = (
                "expected --> to close this comment; to show <!-- itself, put it in `backticks`"
            )
            raise MarkdownError(message).with_excerpt(token[0])
        return replacement if token["comment"] else token[0]

    return re.sub(token_pattern, replace_token, text) if "<!--" in text else text
