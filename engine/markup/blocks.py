"""Block boundaries. Python-Markdown requires blank lines between blocks; GitHub does not."""

import re
from html import escape
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor
from markdown.util import AtomicString

from ..placeholders import FIGURE_TOKEN
from .raw_html import starts_html_block
from .syntax import FIGURE, FOOTNOTE_MARKER, HEADING_START, TABLE_START, THEMATIC_BREAK

_HEADING = re.compile(rf"[ ]{{0,3}}(?={HEADING_START})(#+)(.*)", re.MULTILINE)
_UNDERLINED_HEADING = re.compile(r"(?![ ]*>)(.+)\n[ ]{0,3}(?:(=+)|-+)[ ]*$", re.MULTILINE)
_THEMATIC_BREAK = re.compile(rf"[ ]{{0,3}}{THEMATIC_BREAK}", re.MULTILINE)
_FIGURE_LINES = re.compile(rf"[ ]{{0,3}}(?:{FIGURE}\s*)*{FIGURE}[ ]*$", re.MULTILINE)
_FIGURE_RUN = re.compile(rf"((?:{FIGURE}\s*)+)")
_INDENTED_LINES = re.compile(r"(?:\n*+[ ]{4}.*)*+")
_CODE_LINES = re.compile(rf"(?:\n*+[ ]{{4}}(?![ ]*{FIGURE}).*)*+")
_SYNTAX_CHARACTER = r"[-+*_=#<>|:\[0-9 \ufffe]"
# A line that could begin or underline a block. Most paragraphs have none.
_LINE_WITH_SYNTAX = re.compile(rf"\n(?:{_SYNTAX_CHARACTER}|(?=.*+\n[-|: ]))")
_BLOCK_START = re.compile(
    r"[ ]{0,3}(?![ ])"
    rf"(?:>|{HEADING_START}|{THEMATIC_BREAK}|{FIGURE}|{FOOTNOTE_MARKER}:|{TABLE_START})",
    re.MULTILINE,
)
_LIST_ITEM = re.compile(r"[ ]{0,3}(?:[-*+]|(?P<number>[0-9]{1,9})[.)])[ ]+\S")
_QUOTE_START = re.compile(r"[ ]{0,3}>")


def starts_block(text: str, offset: int = 0) -> bool:
    """Test whether the line at `offset` begins a block other than a paragraph or a list."""
    return bool(_BLOCK_START.match(text, offset)) or starts_html_block(text, offset)


def starts_quote(text: str, offset: int = 0) -> bool:
    return bool(_QUOTE_START.match(text, offset))


def is_plain_paragraph(block: str) -> bool:
    return not _LINE_WITH_SYNTAX.search(f"\n{block}") and not FIGURE_TOKEN.search(block)


def take_prefix(blocks: list[str], length: int) -> str:
    """Remove and return the first `length` characters of the first block, which end a line."""
    block = blocks.pop(0)
    if remainder := block[length + 1 :]:
        blocks.insert(0, remainder)
    return block[:length]


def take_indented_lines(blocks: list[str], pattern: re.Pattern[str] = _INDENTED_LINES) -> str:
    """Remove the indented lines that come next, across blank lines, and return them dedented."""
    parts = []
    while blocks:
        length = pattern.match(blocks[0]).end()  # type: ignore[union-attr]
        if length < len(blocks[0]):
            parts.append(take_prefix(blocks, length) if length else "")
            break
        parts.append(blocks.pop(0))
    return "\n\n".join(parts).rstrip().removeprefix("    ").replace("\n    ", "\n")


def find_block_end(block: str, offset: int = 0, *, is_paragraph: bool = False) -> int:
    """Return the offset of the first newline from `offset` that another block follows."""
    is_quote = starts_quote(block)
    for line in _LINE_WITH_SYNTAX.finditer(block, offset):
        offset = line.start() + 1
        if is_quote and starts_quote(block, offset):
            continue
        item = _LIST_ITEM.match(block, offset)
        # Under a paragraph, a list must start at 1: a wrapped line may begin with "1984. ".
        starts_list = item and (not is_paragraph or item["number"] in (None, "1"))
        if starts_list or starts_block(block, offset):
            return offset - 1
    return len(block)


class BlockSplitter(BlockProcessor):
    """Ends a paragraph or a quote at the line that begins another block."""

    def test(self, parent: Element, block: str) -> bool:
        return "\n" in block

    def run(self, parent: Element, blocks: list[str]) -> bool:
        end = find_block_end(blocks[0], is_paragraph=not starts_quote(blocks[0]))
        blocks.insert(0, take_prefix(blocks, end))
        return False


class IndentedCodeProcessor(BlockProcessor):
    """A figure that is indented, as in a loop, is not code."""

    def test(self, parent: Element, block: str) -> bool:
        return block.startswith("    ") and not FIGURE_TOKEN.match(block.lstrip(" "))

    def run(self, parent: Element, blocks: list[str]) -> None:
        pre = SubElement(parent, "pre", {"class": "reversi-code", "tabindex": "0"})
        code = escape(take_indented_lines(blocks, _CODE_LINES), quote=False)
        SubElement(pre, "code").text = AtomicString(f"{code}\n")


class LeafBlockProcessor(BlockProcessor):
    """Headings, thematic breaks and lines of figures: the blocks that end with their line."""

    def test(self, parent: Element, block: str) -> bool:
        return True

    def run(self, parent: Element, blocks: list[str]) -> bool:
        block = blocks[0]
        if match := _HEADING.match(block):
            SubElement(parent, f"h{len(match[1])}").text = _remove_closing_hashes(match[2])
        elif match := _THEMATIC_BREAK.match(block):
            SubElement(parent, "hr")
        elif match := _FIGURE_LINES.match(block):
            _append_figures(parent, match[0])
        elif match := _UNDERLINED_HEADING.match(block):
            SubElement(parent, "h1" if match[2] else "h2").text = match[1].strip()
        else:
            return False
        take_prefix(blocks, match.end())
        return True


class FigureProcessor(BlockProcessor):
    """Moves figures out of their paragraph, where HTML allows none."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(FIGURE_TOKEN.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        for index, part in enumerate(_FIGURE_RUN.split(blocks.pop(0))):
            if index % 2:
                _append_figures(parent, part)
            elif part.strip():
                self.parser.parseBlocks(parent, [part.strip()])


def _append_figures(parent: Element, tokens: str) -> None:
    row = SubElement(parent, "div", {"class": "figures reversi-figures"})
    row.text = AtomicString(tokens.strip())


def _remove_closing_hashes(heading: str) -> str:
    """Hashes close a heading only after a space, so "C#" keeps its own."""
    text = heading.rstrip().rstrip("#")
    return (text if text.endswith(" ") else heading).strip()
