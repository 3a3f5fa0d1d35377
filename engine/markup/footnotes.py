"""Footnotes, numbered in order of first reference. One that nothing refers to is dropped."""

import re
from dataclasses import dataclass
from html import escape
from xml.etree.ElementTree import Element, SubElement

from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor

from ..localization import Localizer
from ..placeholders import decode_as_text
from .blocks import find_block_end, take_indented_lines, take_prefix
from .links import normalize_label
from .syntax import FOOTNOTE_MARKER
from .tree_renderer import NO_MATCH, PatternResult, TreeRenderer

_DEFINITION_START = re.compile(rf"[ ]{{0,3}}{FOOTNOTE_MARKER}:[ ]*")


@dataclass
class _Footnote:
    name: str
    item: Element
    number: int = 0
    reference_count: int = 0

    def get_reference_id(self, ordinal: int) -> str:
        return f"fnref{ordinal if ordinal > 1 else ''}:{self.name}"


class FootnoteDefinitionProcessor(BlockProcessor):
    def __init__(self, parser: BlockParser) -> None:
        super().__init__(parser)
        self.footnotes: dict[str, _Footnote] = {}

    def test(self, parent: Element, block: str) -> bool:
        return bool(_DEFINITION_START.match(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        block, end = blocks[0], -1
        definitions = []
        while start := _DEFINITION_START.match(block, end + 1):
            end = find_block_end(block, start.end())
            definitions.append((start["label"], block[start.end() : end].replace("\n    ", "\n")))
        take_prefix(blocks, end)
        if end == len(block):
            label, text = definitions.pop()
            definitions.append((label, f"{text}\n\n{take_indented_lines(blocks)}"))
        self.parser.state.set("footnote")
        for label, text in definitions:
            name = re.sub(r"[^\w.:-]", _encode_character, decode_as_text(label))
            footnote = _Footnote(name, Element("li", id=f"fn:{name}"))
            self.footnotes.setdefault(normalize_label(label), footnote)
            self.parser.parseChunk(footnote.item, text)
        self.parser.state.reset()


class FootnoteReferenceProcessor(InlineProcessor):
    def __init__(self, definitions: FootnoteDefinitionProcessor, renderer: TreeRenderer) -> None:
        super().__init__(FOOTNOTE_MARKER)
        self._footnotes = definitions.footnotes
        self._renderer = renderer
        self._referenced: list[_Footnote] = []

    def clear_footnotes(self) -> None:
        self._footnotes.clear()
        self._referenced.clear()

    def list_items(self) -> list[Element]:
        return [footnote.item for footnote in self._footnotes.values()]

    def handleMatch(self, match: re.Match[str], text: str) -> PatternResult:  # type: ignore[override]
        label = normalize_label(self._renderer.restore_source(match["label"]))
        if not (footnote := self._footnotes.get(label)):
            return NO_MATCH
        if not footnote.number:
            self._referenced.append(footnote)
            footnote.number = len(self._referenced)
        footnote.reference_count += 1
        marker = Element("sup", id=footnote.get_reference_id(footnote.reference_count))
        link = SubElement(marker, "a", {"class": "footnote-ref", "href": f"#fn:{footnote.name}"})
        link.text = str(footnote.number)
        return marker, *match.span()

    def render_footnotes(self, localizer: Localizer) -> str:
        if not self._referenced:
            return ""
        # Rendering a footnote can append another to the list, or add a reference to an earlier one.
        items = [
            self._renderer.render_element(footnote.item, self._renderer.passes)
            for footnote in self._referenced
        ]
        title = escape(localizer.format_message("layout.footnote_return"))
        html = "".join(
            _add_return_links(item, footnote, title)
            for item, footnote in zip(items, self._referenced, strict=True)
        )
        return f'<div class="footnote">\n<hr>\n<ol>\n{html}</ol>\n</div>'


def _add_return_links(item: str, footnote: _Footnote, title: str) -> str:
    links = "".join(
        f'<a class="footnote-backref" href="#{footnote.get_reference_id(index + 1)}"'
        f' title="{title}">&#8617;</a>'
        for index in range(footnote.reference_count)
    )
    content = item.removesuffix("</li>\n")
    if content.endswith("</p>\n"):
        return f"{content.removesuffix('</p>\n')}&#160;{links}</p></li>\n"
    return f"{content}<p>{links}</p></li>\n"


def _encode_character(match: re.Match[str]) -> str:
    """Make a character of a label valid in both an id and a URL fragment."""
    return f"-{ord(match[0]):x}-"
