"""Every use of the undocumented parts of Python-Markdown and PyMdown Extensions.

pyproject.toml bounds both versions. Check this module before raising a bound.
"""

import re
from collections import deque
from functools import lru_cache
from string import punctuation
from typing import Any
from unicodedata import category, east_asian_width
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import DelimiterProcessor
from markdown.util import ETX, STX, AtomicString
lazy from pymdownx import magiclink, quotes, tasklist

from ..localization import Localizer
from .blocks import is_plain_paragraph, starts_quote
from .limits import MAX_ADJACENT_BLOCKS, MAX_NESTING_DEPTH, create_limit_error, create_nesting_error

_DELIMITER_RUN = r"\*+|_+|~+"
# DelimiterProcessor reads the role of a run from the name of the group that matched it.
_RUN_PATTERNS = {
    (True, True): re.compile(f"(?P<ambiguous>{_DELIMITER_RUN})"),
    (True, False): re.compile(f"(?P<start>{_DELIMITER_RUN})"),
    (False, True): re.compile(f"(?P<end>{_DELIMITER_RUN})"),
}
# A span between words, with no delimiter inside it.
_SIMPLE_SPAN = re.compile(
    r"(?<![\w*~])(?P<run>\*\*?|__?)(?!\s)(?P<text>[^*_~]++)(?<!\s)(?P=run)(?![\w*~])"
)
_ANY_RUN = re.compile(_DELIMITER_RUN)
_MAGICLINK_OPTIONS = dict.fromkeys(
    ("hide_protocol", "repo_url_shortener", "social_url_shortener"), False
)


class _BlockQueue(deque[str]):
    """Processors call `pop(0)`, which takes linear time on a list."""

    def pop(self, index: int = 0) -> str:
        return self.popleft()


class LimitedBlockParser(BlockParser):
    """Tries `processors` in order. The last must be the one for paragraphs."""

    processors: tuple[BlockProcessor, ...]

    def parseBlocks(self, parent: Element, blocks: Any) -> None:
        if len(self.state) > MAX_NESTING_DEPTH and any(blocks):
            raise create_nesting_error("this block is", blocks[0])
        blocks = _BlockQueue(blocks)
        # Splitting a block off copies the lines after it, up to the next blank line.
        min_length, split_count = len(blocks), 0
        while blocks:
            if len(blocks) < min_length:
                min_length, split_count = len(blocks), 0
            if (split_count := split_count + 1) > MAX_ADJACENT_BLOCKS:
                cause = (
                    f"this exceeds the limit of {MAX_ADJACENT_BLOCKS:,} blocks between blank lines"
                )
                raise create_limit_error(cause, blocks[0])
            blocks[0] = block = blocks[0].lstrip("\n")
            for processor in self.processors[-1:] if is_plain_paragraph(block) else self.processors:
                if processor.test(parent, blocks[0]) and processor.run(parent, blocks) is not False:
                    break


class EmphasisProcessor(DelimiterProcessor):
    """Emphasis and strikethrough, with GitHub's rules for which runs can open and close."""

    cache: list[object]  # spans that have been parsed but not yet returned

    def __init__(self, markdown: Markdown) -> None:
        super().__init__("*", "strong,em", markdown)
        self.add("_", "strong,em")
        self.add("~", "del", double=True)

    def handleMatch(self, match: re.Match[str], text: str) -> Any:  # type: ignore[override]
        # Nearly every span is simple, and needs none of the delimiter stack's bookkeeping.
        if not self.cache and (span := _SIMPLE_SPAN.match(text, match.start())):
            element = Element("em" if len(span["run"]) == 1 else "strong")
            element.text = span["text"]
            return element, *span.span()
        return super().handleMatch(match, text)

    def match_at(self, text: str, start: int, before: str | None = None) -> re.Match[str] | None:
        previous = text[start - 1] if start else " "
        if previous == text[start] or not (run := _ANY_RUN.match(text, start)):
            return None
        pattern = _select_run_pattern(previous, run[0][:3], text[run.end() : run.end() + 1] or " ")
        return pattern and pattern.match(text, start)

    def find_breaks(self) -> None:
        """Do nothing, because line breaks are converted after emphasis."""

    def literal(self, text: str) -> str:
        """Return `text` unescaped, because no text is searched for emphasis twice."""
        return text


@lru_cache(maxsize=4096)
def _select_run_pattern(previous: str, run: str, following: str) -> re.Pattern[str] | None:
    roles = _can_delimit(run, following, previous), _can_delimit(run, previous, following)
    return _RUN_PATTERNS.get(roles)


def _can_delimit(run: str, inner: str, outer: str) -> bool:
    """Test whether `run` can delimit a span that has `inner` inside it and `outer` outside it."""
    if inner.isspace() or run in ("~", "~~~"):
        return False
    if not outer.isalnum():
        return True
    is_punctuation = inner in punctuation + STX + ETX or category(inner).startswith("P")
    # Chinese, Japanese and Korean put no space between a span and the next word.
    return run[0] != "_" and (not is_punctuation or east_asian_width(outer) == "W")


class QuoteProcessor(BlockProcessor):
    """Block quotes and alerts. Defers the import of the extension until a page has one."""

    def test(self, parent: Element, block: str) -> bool:
        return starts_quote(block)

    def run(self, parent: Element, blocks: list[str]) -> None:
        quotes.QuotesProcessor(self.parser, {"callouts": True}).run(parent, blocks)


def convert_alerts(markdown: Markdown, root: Element, localizer: Localizer) -> None:
    # Innermost first, because the tree processor also converts the alerts inside `quote`.
    for quote in reversed(list(root.iter("blockquote"))):
        if alert_type := quote.get("data-alert"):
            key = f"alert.{alert_type}"
            if key in localizer.messages and quote.findtext("*") == alert_type.title():
                quote[0].text = AtomicString(localizer.format_message(key))
            quotes.QuotesTreeprocessor(markdown).run(quote)


def convert_task_lists(markdown: Markdown, root: Element) -> None:
    processor = tasklist.TasklistTreeprocessor(markdown)
    processor.config = {"custom_checkbox": False, "clickable_checkbox": False}
    processor.run(root)


def create_bare_link(
    markdown: Markdown, text: str, is_url: bool
) -> tuple[Element | None, int, int]:
    """Return the link that `text` begins with, if any, with its start and end offsets."""
    if is_url:
        processor = magiclink.MagiclinkPattern(magiclink.RE_LINK, markdown)
        processor.config = _MAGICLINK_OPTIONS
    else:
        processor = magiclink.MagiclinkMailPattern(magiclink.RE_MAIL, markdown)
    match = processor.getCompiledRegExp().match(text)
    return processor.handleMatch(match, text) if match else (None, 0, 0)
