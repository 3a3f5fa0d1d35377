"""Headings: their anchors, and the outline that they form."""

import re
from collections import Counter
from dataclasses import dataclass
from html import escape
from unicodedata import category, normalize

from ..localization import Localizer
from ..placeholders import FIGURE_TOKEN
from .html_text import extract_text
from .syntax import RAW_TEXT_ELEMENT

_HEADING_ELEMENT = r"<h(?P<level>[1-6])>(?P<content>(?:[^<]++|<(?!/?h[1-6]))*+)</h(?P=level)>"
_HEADING = re.compile(f"{_HEADING_ELEMENT}|{RAW_TEXT_ELEMENT}")
_EXPLICIT_ANCHOR = re.compile(r"\{#([\w-]+)\}\s*$")
_NON_WORD_CHARACTER = re.compile(r"[^a-z0-9 _-]")


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    text: str
    anchor: str


class Outline:
    """One page's headings. Anchors are the same as GitHub's, so existing links keep working."""

    def __init__(self, localizer: Localizer) -> None:
        self.headings: list[Heading] = []
        self._link_label = escape(localizer.format_message("layout.section_link"))
        self._used_anchors: set[str] = set()
        self._duplicate_counts: Counter[str] = Counter()

    def create_anchor(self, text: str) -> str:
        slug = _NON_WORD_CHARACTER.sub(_filter_character, normalize("NFC", text.lower()))
        return self._reserve_anchor(slug.replace(" ", "-") or "section")

    def extract_title(self, html: str, title: str) -> tuple[Heading | None, str]:
        """Return the first <h1>, if `title` is empty or equals it, and the remaining HTML.

        A heading that follows text or a figure stays in the HTML, and keeps its anchor there.
        """
        matches = _HEADING.finditer(html) if "<h1>" in html else ()
        match = next((match for match in matches if match["level"] == "1"), None)
        if not match:
            return None, html
        text = extract_text(_remove_explicit_anchor(match["content"]))
        if title not in ("", text):
            return None, html
        preceding_html = html[: match.start()]
        if FIGURE_TOKEN.search(preceding_html) or extract_text(preceding_html):
            return Heading(1, text, ""), html
        return self._create_heading(match), preceding_html + html[match.end() :]

    def add_anchors(self, html: str) -> str:
        return _HEADING.sub(self._add_anchor, html)

    def _add_anchor(self, match: re.Match[str]) -> str:
        if not match["level"]:
            return match[0]
        heading = self._create_heading(match)
        self.headings.append(heading)
        tag, anchor = f"h{heading.level}", escape(heading.anchor)
        link = f'<a class="anchor" href="#{anchor}" aria-label="{self._link_label}"></a>'
        return f'<{tag} id="{anchor}">{_remove_explicit_anchor(match["content"])}{link}</{tag}>'

    def _create_heading(self, match: re.Match[str]) -> Heading:
        text = extract_text(_remove_explicit_anchor(match["content"]))
        explicit = _EXPLICIT_ANCHOR.search(match["content"])
        anchor = self._reserve_anchor(explicit[1]) if explicit else self.create_anchor(text)
        return Heading(int(match["level"]), text, anchor)

    def _reserve_anchor(self, slug: str) -> str:
        anchor = slug
        while anchor in self._used_anchors:
            self._duplicate_counts[slug] += 1
            anchor = f"{slug}-{self._duplicate_counts[slug]}"
        self._used_anchors.add(anchor)
        return anchor


def _remove_explicit_anchor(content: str) -> str:
    return _EXPLICIT_ANCHOR.sub("", content).rstrip()


def _filter_character(match: re.Match[str]) -> str:
    """Keep only letters, combining marks and numbers."""
    return match[0] if category(match[0])[0] in "LMN" else ""
