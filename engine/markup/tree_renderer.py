"""Applies inline patterns to the element tree, and serializes it.

This replaces Python-Markdown's tree processors and serializer, which try every pattern on every
text and traverse the tree five times.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AMP_SUBSTITUTE, HTML_PLACEHOLDER_RE, STX, AtomicString

from ..placeholders import CITATION_END, CITATION_START
from .html_text import escape_text
from .limits import MAX_NESTING_DEPTH, create_nesting_error, validate_inline_text

# What a pattern returns: a replacement or None, and the start and end of the text that it consumed.
type PatternResult = tuple[Element | str | None, int | None, int | None]
NO_MATCH = (None, None, None)

_INVALID_URL_CHARACTER = re.compile(r'[ "<>^`{|}]')
_CONTAINER_TAGS = frozenset({"blockquote", "ol", "table", "tbody", "thead", "tr", "ul"})
_INLINE_TAGS = frozenset({"a", "code", "del", "em", "img", "strong", "sup"})
_VOID_TAGS = frozenset({"br", "hr", "img"})


class InlinePass(NamedTuple):
    triggers: tuple[str, ...]  # the pattern cannot match a text that has none of these
    pattern: InlineProcessor


class TreeRenderer:
    """The HTML for each match is stashed behind a placeholder, which later passes skip."""

    def __init__(self, markdown: Markdown) -> None:
        self.passes: Sequence[InlinePass] = ()
        self._stash = markdown.htmlStash
        self._sources: dict[str, str] = {}  # the Markdown that each placeholder replaced

    def clear_stash(self) -> None:
        self._stash.reset()
        self._sources.clear()

    def stash_html(self, html: str, source: str) -> str:
        placeholder = self._stash.store(html)
        self._sources[placeholder] = source
        return placeholder

    def get_stashed_html(self, placeholder: re.Match[str]) -> str:
        return self._stash.rawHtmlBlocks[int(placeholder[1])]  # type: ignore[return-value]

    def restore_source(self, text: str) -> str:
        if STX not in text:
            return text
        return HTML_PLACEHOLDER_RE.sub(
            lambda match: self.restore_source(self._sources[match[0]]), text
        )

    def render_element(self, element: Element, passes: Sequence[InlinePass], depth: int = 0) -> str:
        """`depth` counts the inline elements around `element`."""
        tag = element.tag
        is_inline = tag in _INLINE_TAGS
        if depth >= MAX_NESTING_DEPTH:
            raise create_nesting_error("this emphasis is", element.text or "")
        if tag == "a":
            passes = [step for step in passes if "a" not in step.pattern.ANCESTOR_EXCLUDES]
        html = self.render_text(element.text, passes) if element.text else ""
        if len(element):
            parts = ["\n" if tag in _CONTAINER_TAGS else html]
            for child in element:
                parts.append(self.render_element(child, passes, depth + is_inline))
                if child.tail:
                    parts.append(self.render_text(child.tail, passes))
            html = "".join(parts)
        if tag:
            attributes = "".join(map(_format_attribute, element.items())) if element.keys() else ""
            html = (
                f"<{tag}{attributes}>"
                if tag in _VOID_TAGS
                else f"<{tag}{attributes}>{html}</{tag}>"
            )
        return html if is_inline else f"{html}\n"

    def render_text(self, text: str, passes: Sequence[InlinePass]) -> str:
        if text.isalnum():
            return text
        if not isinstance(text, AtomicString):
            if passes is self.passes:
                validate_inline_text(text)
            for index, (triggers, pattern) in enumerate(passes):
                for trigger in triggers:
                    if trigger in text:
                        text = self._apply_pattern(pattern, text, passes[index + 1 :])
                        break
        html = escape_text(text)
        if STX in html:
            return HTML_PLACEHOLDER_RE.sub(self.get_stashed_html, html).replace(AMP_SUBSTITUTE, "&")
        return html

    def _apply_pattern(
        self, pattern: InlineProcessor, text: str, later_passes: Sequence[InlinePass]
    ) -> str:
        search = pattern.getCompiledRegExp().search
        parts: list[str] = []
        copied_offset = search_offset = 0
        while match := search(text, search_offset):
            node, start, end = pattern.handleMatch(match, text)
            search_offset = end or match.end()
            if node is None:
                continue
            if not isinstance(node, str):
                node = self.stash_html(self.render_element(node, later_passes), text[start:end])
            parts += text[copied_offset:start], node
            copied_offset = search_offset
        parts.append(text[copied_offset:])
        return "".join(parts)


def _format_attribute(attribute: tuple[str, str]) -> str:
    name, value = attribute
    if name in ("href", "src"):
        value = _INVALID_URL_CHARACTER.sub(lambda match: f"%{ord(match[0]):X}", value)
    value = value.replace(CITATION_START, "").replace(CITATION_END, "").replace(AMP_SUBSTITUTE, "&")
    return f' {name}="{escape_text(value).replace('"', "&quot;")}"'
