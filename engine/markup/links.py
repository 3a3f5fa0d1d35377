"""Links, images and reference definitions, with GitHub's rules for destinations and labels."""

import re
from html import escape
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor, LinkInlineProcessor
from markdown.util import HTML_PLACEHOLDER_RE

from ..placeholders import PLACEHOLDERS, decode_as_text
from .blocks import take_prefix
from .html_text import extract_text
from .internals import create_bare_link
from .literals import encode_escapes
from .tree_renderer import NO_MATCH, PatternResult, TreeRenderer

_BRACKETED_URL = r"<(?P<bracketed_url>[^<>\n]*+)>"
_BALANCED_URL = r"(?:[^ \n()]++|\((?:[^ \n()]++|\([^ \n()]*+\))*+\))*+"
# GitHub allows no space in a destination, but "Club photo.jpg" can only be a file name.
_EXTENSION = f"[.{PLACEHOLDERS['.']}][A-Za-z][A-Za-z0-9]{{1,4}}"
_FILE_NAME = rf'(?:[^\n()"]|\(\w*\)){{1,250}}?{_EXTENSION}(?:#[^\s()]*+)?'
_INLINE_URL = f"(?:{_BRACKETED_URL}|(?!<)(?P<url>{_BALANCED_URL}|{_FILE_NAME}))"
_TITLE = r"""(?P<title>"(?:\\"|[^"])*+"|'(?:\\'|[^'])*+'|\([^()]*+\))"""
_INLINE_TARGET = re.compile(rf"\(\s*+{_INLINE_URL}(?:\s++{_TITLE})?\s*+\)")
_LABEL = r"\[(?P<label>(?:[^][\\]|\\.){0,999}+)\]"
_LINE_GAP = r"[ ]*+(?:\n[ ]*+(?![-*=#<>]))?"  # the next line must not begin a block
_DEFINITION = re.compile(
    rf"[ ]{{0,3}}(?!\[(?:\^|\s*\])){_LABEL}:{_LINE_GAP}(?:{_BRACKETED_URL}|(?!<)(?P<url>\S++))"
    rf"(?:{_LINE_GAP}{_TITLE})?[ ]*+$",
    re.MULTILINE,
)
_REFERENCE = re.compile(_LABEL)

# Chinese and Japanese put no space after a URL, so their punctuation ends one, as quotes do.
_URL_TERMINATORS = (
    "\u3001-\u3003\u3008-\u3011\u3014-\u301f\uff01\uff08\uff09\uff0c\uff0e\uff1a\uff1b\uff1f«»“”…"
)
_BARE_URL = (
    rf"(?<![A-Za-z0-9])(?:(?i:https?|ftps?)://|(?<![./@-])www\.)[^\s<\x02{_URL_TERMINATORS}]++"
)
_BARE_EMAIL = r"(?<![A-Za-z0-9_.+/@-])[A-Za-z0-9_.+-]++@[A-Za-z0-9_.@-]++"


class DefinitionProcessor(BlockProcessor):
    """Definitions only begin a block. Inside a paragraph, "[Black]: Ann" is text."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_DEFINITION.match(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        end = -1
        while definition := _DEFINITION.match(blocks[0], end + 1):
            url, title = map(encode_escapes, _get_target(definition))
            self.parser.md.references.setdefault(normalize_label(definition["label"]), (url, title))
            end = definition.end()
        take_prefix(blocks, end)


class LinkProcessor(LinkInlineProcessor):
    """Inline and reference links."""

    def __init__(self, pattern: str, markdown: Markdown, renderer: TreeRenderer) -> None:
        super().__init__(pattern, markdown)
        self._renderer = renderer

    def handleMatch(self, match: re.Match[str], text: str) -> PatternResult:  # type: ignore[override]
        content, end, is_closed = self.getText(text, match.end())
        if not is_closed:
            return NO_MATCH
        if suffix := _INLINE_TARGET.match(text, end):
            url, title = map(self._renderer.restore_source, _get_target(suffix))
        else:
            suffix = _REFERENCE.match(text, end)
            label = self._renderer.restore_source((suffix and suffix["label"]) or content)
            if not (target := self.md.references.get(normalize_label(label))):
                return NO_MATCH
            url, title = target[0], target[1] or ""
        element = self.create_element(url, content)
        if title:
            element.set("title", title)
        return element, match.start(), suffix.end() if suffix else end

    def create_element(self, url: str, content: str) -> Element:
        link = Element("a", href=url)
        link.text = content
        return link


class ImageProcessor(LinkProcessor):
    def create_element(self, url: str, content: str) -> Element:
        description = extract_text(self._renderer.render_text(content, self._renderer.passes))
        return Element("img", alt=escape(description, quote=False), src=url)


class BareLinkProcessor(InlineProcessor):
    """URLs and email addresses in prose."""

    ANCESTOR_EXCLUDES = ("a",)

    def __init__(self, markdown: Markdown, renderer: TreeRenderer) -> None:
        super().__init__(f"(?P<url>{_BARE_URL})|{_BARE_EMAIL}", markdown)
        self._renderer = renderer

    def handleMatch(self, match: re.Match[str], text: str) -> PatternResult:  # type: ignore[override]
        following = HTML_PLACEHOLDER_RE.search(text, match.end())
        if following and self._renderer.get_stashed_html(following).lower() == "</a>":
            return NO_MATCH  # the text of an HTML link
        link, start, end = create_bare_link(self.md, match[0], is_url=bool(match["url"]))
        return (link, match.start() + start, match.start() + end) if link is not None else NO_MATCH


def normalize_label(label: str) -> str:
    return " ".join(decode_as_text(encode_escapes(label)).casefold().split())


def _get_target(match: re.Match[str]) -> tuple[str, str]:
    return match["bracketed_url"] or match["url"] or "", (match["title"] or "")[1:-1]
