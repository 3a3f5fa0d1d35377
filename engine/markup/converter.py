"""Python-Markdown, assembled from the processors of our dialect."""

import re
from functools import cache
from typing import Self
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import ParagraphProcessor
from markdown.inlinepatterns import SubstituteTagInlineProcessor
from markdown.util import Registry

from ..localization import Localizer
from ..placeholders import decode_as_html
from .blocks import BlockSplitter, FigureProcessor, IndentedCodeProcessor, LeafBlockProcessor
from .footnotes import FootnoteDefinitionProcessor, FootnoteReferenceProcessor
from .internals import (
    EmphasisProcessor,
    LimitedBlockParser,
    QuoteProcessor,
    convert_alerts,
    convert_task_lists,
)
from .links import BareLinkProcessor, DefinitionProcessor, ImageProcessor, LinkProcessor
from .lists import ListProcessor
from .literals import LiteralProcessor
from .raw_html import HtmlBlockProcessor, collapse_comments
from .tables import TableProcessor, wrap_tables
from .tree_renderer import InlinePass, TreeRenderer

_BLANK_LINE = re.compile(r"\n +(?=\n)")
_CHECKBOX = re.compile(r"\[[ xX]\] ")


def render_markdown(source: str, localizer: Localizer) -> str:
    """Convert `source` to HTML. Its placeholders are decoded, and its figure tokens are kept."""
    html = _get_converter().render_page(source, localizer)
    return decode_as_html(wrap_tables(html)).strip()


class _Converter(Markdown):
    def __init__(self) -> None:
        super().__init__()
        parser, renderer = LimitedBlockParser(self), TreeRenderer(self)
        footnote_definitions = FootnoteDefinitionProcessor(parser)
        self.parser, self._renderer = parser, renderer
        self._footnotes = FootnoteReferenceProcessor(footnote_definitions, renderer)
        self._emphasis = EmphasisProcessor(self)
        parser.processors = (
            IndentedCodeProcessor(parser),
            HtmlBlockProcessor(parser),
            ListProcessor(parser),
            footnote_definitions,
            DefinitionProcessor(parser),
            LeafBlockProcessor(parser),
            TableProcessor(parser),
            BlockSplitter(parser),
            QuoteProcessor(parser),
            FigureProcessor(parser),
            ParagraphProcessor(parser),
        )
        renderer.passes = (
            InlinePass(("`", "\\", "<"), LiteralProcessor(self, renderer)),
            InlinePass(("[^",), self._footnotes),
            InlinePass(("![",), ImageProcessor(r"!\[", self, renderer)),
            InlinePass(("[",), LinkProcessor(r"\[", self, renderer)),
            InlinePass(("://", "www.", "@"), BareLinkProcessor(self, renderer)),
            InlinePass(("*", "_", "~~"), self._emphasis),
            InlinePass(("  \n",), SubstituteTagInlineProcessor("  \n", "br")),
        )

    def build_parser(self) -> Self:
        """Register none of the default processors."""
        self.parser = LimitedBlockParser(self)
        self.treeprocessors = Registry()
        return self

    def render_page(self, source: str, localizer: Localizer) -> str:
        self.references.clear()
        self.parser.state.clear()
        self._emphasis.reset()
        self._footnotes.clear_footnotes()
        self._renderer.clear_stash()
        source = _BLANK_LINE.sub("\n", f"\n{source.expandtabs(4)}\n\n")
        has_checkbox = bool(_CHECKBOX.search(source))
        root = Element("")
        self.parser.parseChunk(root, collapse_comments(source))
        for tree in (root, *self._footnotes.list_items()):
            convert_alerts(self, tree, localizer)
            if has_checkbox:
                convert_task_lists(self, tree)
        html = self._renderer.render_element(root, self._renderer.passes)
        return html + self._footnotes.render_footnotes(localizer)


@cache
def _get_converter() -> _Converter:
    return _Converter()
