"""Spans whose content is not Markdown: escapes, code, HTML tags, comments and <autolinks>."""

import re
from html import escape

from markdown import Markdown
from markdown.inlinepatterns import (
    AutolinkInlineProcessor,
    AutomailInlineProcessor,
    InlineProcessor,
)

from ..placeholders import PLACEHOLDERS
from .raw_html import remove_comments
from .syntax import CODE_SPAN, ESCAPE, HTML_COMMENT, HTML_TAG
from .tree_renderer import NO_MATCH, PatternResult, TreeRenderer

_ESCAPE = re.compile(ESCAPE)
_CODE_SPAN = re.compile(CODE_SPAN)
_PROCESSING_INSTRUCTION = r"<\?[^<>]*\?>"  # such as the first line of a pasted SVG file
_HTML = re.compile(f"{HTML_COMMENT}|{HTML_TAG}|{_PROCESSING_INSTRUCTION}")
_LINK_DESTINATION = re.compile(r"""(?<=\]\()<(?!!--)[^<>\n]*+>(?:\s*+\)|\s++["'(])""")
_URL_AUTOLINK = r"<([A-Za-z][A-Za-z0-9+.-]{1,31}:[^\s<>]*+)>"
_EMAIL_AUTOLINK = r"<([\w.!#$%&'*+/=?^{|}~\ufdd0-\ufdef-]++@[\w.\ufdd0-\ufdef-]++)>"


class LiteralProcessor(InlineProcessor):
    """These spans have equal precedence, so one pass finds them all, from left to right."""

    def __init__(self, markdown: Markdown, renderer: TreeRenderer) -> None:
        super().__init__(r"[\\`<]")
        self._renderer = renderer
        self._autolinks = (
            AutolinkInlineProcessor(_URL_AUTOLINK, markdown),
            AutomailInlineProcessor(_EMAIL_AUTOLINK, markdown),
        )

    def handleMatch(self, match: re.Match[str], text: str) -> PatternResult:  # type: ignore[override]
        start = match.start()
        if span := _CODE_SPAN.match(text, start):
            if not span["code"]:
                return None, *span.span()
            html = f"<code>{escape(span['code'].strip() or ' ', quote=False)}</code>"
            return self._renderer.stash_html(html, span[0]), *span.span()
        if span := _ESCAPE.match(text, start):
            return encode_escapes(span[0]), *span.span()
        if text.startswith("\\\n", start):
            return "  \n", start, start + 2
        if _LINK_DESTINATION.match(text, start):
            return NO_MATCH
        if span := _HTML.match(text, start):
            return self._renderer.stash_html(remove_comments(span[0]), span[0]), *span.span()
        for autolink in self._autolinks:
            if span := autolink.getCompiledRegExp().match(text, start):
                return autolink.handleMatch(span, text)
        return NO_MATCH


def encode_escapes(text: str) -> str:
    """Replace each backslash escape with the placeholder of its character."""
    return _ESCAPE.sub(lambda match: PLACEHOLDERS[match[0][1]], text)
