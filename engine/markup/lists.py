"""Lists by GitHub's rule: an item holds every line that is indented as far as its first word.

Python-Markdown, and each list extension for it, requires a fixed indent instead.
"""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor

from .blocks import starts_block
from .syntax import THEMATIC_BREAK

_BULLET_OR_NUMBER = r"(?:(?P<bullet>[-*+])|(?P<number>[0-9]{1,9})(?P<delimiter>[.)]))"
_PADDING = r"(?:[ ]{1,4}(?=\S)|[ ]|$)"
_MARKER = re.compile(rf"[ ]{{0,3}}(?!{THEMATIC_BREAK}){_BULLET_OR_NUMBER}{_PADDING}", re.MULTILINE)
_LINE = re.compile(r"^.*$", re.MULTILINE)


@dataclass
class _ListReader:
    marker_type: str
    items: list[list[str]] = field(default_factory=list)
    content_indent: int = 0
    has_sublist: bool = False  # in the last item
    is_loose: bool = False

    def read_blocks(self, blocks: list[str]) -> None:
        """Move the list's lines from `blocks` to `items`."""
        blank_count = 0
        while blocks:
            block = blocks.pop(0)
            for line in _LINE.finditer(block):
                if not line[0].strip():
                    blank_count += 1
                elif self._add_line(line, blank_count):
                    blank_count = 0
                else:
                    blocks.insert(0, block[line.start() :])
                    return
            blank_count += 1

    def _add_line(self, line: re.Match[str], blank_count: int) -> bool:
        """Add `line`, which follows `blank_count` blank lines. Return False if it ends the list."""
        text, follows_blank = line[0], blank_count > 0
        if self.items and not text[: self.content_indent].strip():
            text = text[self.content_indent :]
            starts_item = bool(_MARKER.match(text))
            in_sublist = self.has_sublist and (starts_item or text.startswith("  "))
            self.is_loose |= follows_blank and not in_sublist
            self.has_sublist = starts_item or (in_sublist if follows_blank else self.has_sublist)
            self.items[-1] += [""] * blank_count + [text]
        elif marker := _MARKER.match(text):
            if _get_marker_type(marker) != self.marker_type:
                return False
            content = text[marker.end() :]
            self.items.append([content])
            self.content_indent = marker.end() if content else len(text.rstrip()) + 1
            self.has_sublist = bool(_MARKER.match(content))
            self.is_loose |= follows_blank
        elif follows_blank or not self._continues_paragraph(line):
            return False
        else:
            self.items[-1].append(text)
        return True

    def _continues_paragraph(self, line: re.Match[str]) -> bool:
        previous = self.items[-1][-1].lstrip(" >")
        return bool(previous) and not (
            starts_block(previous) or starts_block(line.string, line.start())
        )


class ListProcessor(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return bool(_MARKER.match(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        marker = _MARKER.match(blocks[0])
        assert marker
        reader = _ListReader(_get_marker_type(marker))
        reader.read_blocks(blocks)
        element = SubElement(parent, "ol" if marker["number"] else "ul")
        if marker["number"] and int(marker["number"]) != 1:
            element.set("start", str(int(marker["number"])))
        self.parser.state.set("loose list" if reader.is_loose else "list")
        for lines in reader.items:
            self.parser.parseChunk(SubElement(element, "li"), "\n".join(lines))
        self.parser.state.reset()


def _get_marker_type(marker: re.Match[str]) -> str:
    return marker["bullet"] or marker["delimiter"]
