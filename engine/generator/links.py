"""Rewriting the URLs in HTML and CSS, so that the site works from any location."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape, unescape
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote

from ..project.settings import LanguageSettings
from .site_index import SiteIndex

_COMMENT = r"!--.*?(?:-->|\Z)"
# A diagram has many tags and no link. Its end is found by the v of </svg>, the rarest letter.
_DIAGRAM = r'svg[ ]class="board[ "](?:[^v]++|v(?!g>))*+'
_TAG_NAME = r"(?P<raw>(?i:script|style))\b | [a-zA-Z][\w-]*+\s"
_TAG_ATTRIBUTES = r"""(?: [^<>"']++ | "[^"]*+" | '[^']*+' )*+"""
_RAW_TEXT = r"(?(raw).*?(?=</(?P=raw)|\Z))"
_TAG = re.compile(
    rf"<(?: {_COMMENT} | {_DIAGRAM} | (?P<tag>(?:{_TAG_NAME}){_TAG_ATTRIBUTES})"
    rf" > (?P<text>{_RAW_TEXT}) )",
    re.VERBOSE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(?<=\s)([\w:-]++)\s*=\s*("[^"]*"|'[^']*'|\S+)""")
_MEDIA_TAGS = frozenset(["audio", "img", "link", "source", "video"])
_URL_ATTRIBUTES = frozenset(["href", "src", "poster", "xlink:href"])
_URL_META_TAG = re.compile(r"(?i):(?:image|video|audio)\b|http-equiv")
_MAX_URL_LENGTH = 500
_CSS_COMMENT = r"/\*.*?\*/"
_CSS_URL_START = r"""(?: \burl\(\s* | @import\s+(?=["']) )"""
_CSS_URL_TEXT = r"""(?<=")[^"]* | (?<=')[^']* | [^\s"'()]*"""
_CSS_URL_VALUE = rf"""(?P<quote>["']?) (?P<url>{_CSS_URL_TEXT}) (?P=quote)"""
_CSS_STRING = r"""(?P<string> "[^"\n]*" | '[^'\n]*' )"""
_CSS_URL = re.compile(
    f"{_CSS_COMMENT} | {_CSS_URL_START} {_CSS_URL_VALUE} | {_CSS_STRING}",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_URL_PARTS = re.compile(r"(?P<path>[^?#]*)(?P<query>\?[^#]*|)(?P<fragment>#.*|)", re.DOTALL)
_ABSOLUTE_URL = re.compile(r"//|[a-zA-Z][a-zA-Z0-9+.-]+:")
SCRIPT_URL = re.compile(r"(?i)javascript:|vbscript:|data:(?!image/(?!svg))")
# Image services put commas in their URLs, as in https://example.org/w_300,h_200/a.jpg.
_SRCSET_URL = rf"(?:{_ABSOLUTE_URL.pattern})\S*[^\s,] | [^\s,]++"
_SRCSET_CANDIDATE = re.compile(rf"({_SRCSET_URL}) \s*+ ([^,]*+)", re.VERBOSE)
_SPACE_AND_CONTROLS = "".join(map(chr, range(33)))
_UNLINKED = "\0"  # replaces the opening tag of a link that becomes plain text
_UNLINKED_ELEMENT = re.compile(f"<{_UNLINKED}>(?:(.*?)</a>)?", re.DOTALL)


class Link(NamedTuple):
    """A link that is dead, or whose anchor can be checked only when all pages are rendered."""

    typed_url: str
    target: str  # empty for the page itself
    anchor: str


class LinkBase(NamedTuple):
    """What the links of one document are relative to."""

    source_directory: str
    output_directory: str
    language: LanguageSettings | None = None
    url_prefix: str = ""  # if set, URLs start with it rather than being relative


@dataclass(slots=True)
class References:
    anchors: set[str] = field(default_factory=set)
    links: dict[Link, None] = field(default_factory=dict)  # an ordered set
    files: set[str] = field(default_factory=set)


class LinkRewriter:
    def __init__(self, index: SiteIndex) -> None:
        self._index = index
        # Most tags come from the layout, and repeat on every page of a directory.
        self._rewrite_cached_tag = lru_cache(maxsize=4096)(self._rewrite_tag)
        self._find_cached_target = lru_cache(maxsize=4096)(index.find_target)
        self._ids_by_base: dict[LinkBase, int] = {}
        self._bases_by_id: list[LinkBase] = []

    def rewrite_html(self, html: str, base: LinkBase, references: References) -> str:
        # Hashing a base is slow, so the cache of tags is keyed by its number.
        if (base_id := self._ids_by_base.get(base)) is None:
            base_id = self._ids_by_base[base] = len(self._bases_by_id)
            self._bases_by_id.append(base)

        def rewrite_match(match: re.Match[str]) -> str:
            tag, text = match.group("tag", "text")
            if not tag:
                return match[0]
            tag, found = self._rewrite_cached_tag(tag, base_id)
            if found:
                references.anchors |= found.anchors
                references.links |= found.links
                references.files |= found.files
            if text and match["raw"].lower() == "style":
                text = self.rewrite_css(text, base, references)
            return f"<{tag}>{text}"

        html = _TAG.sub(rewrite_match, html)
        references.links = {
            link: None
            for link in references.links
            if link.target or link.anchor not in references.anchors
        }
        return _UNLINKED_ELEMENT.sub(r"\1", html) if _UNLINKED in html else html

    def rewrite_css(self, css: str, base: LinkBase, references: References) -> str:
        def rewrite_match(match: re.Match[str]) -> str:
            if match["string"]:  # as in image-set("a.png" 1x)
                self._add_possible_reference(match["string"][1:-1], base, references)
            if not (url := match["url"]) or url.lower().startswith(("#", "data:")):
                return match[0]
            start, end = (offset - match.start() for offset in match.span("url"))
            new_url = self.rewrite_url(url, base, references) or url
            return match[0][:start] + new_url + match[0][end:]

        return _CSS_URL.sub(rewrite_match, css)

    def rewrite_url(self, typed_url: str, base: LinkBase, references: References) -> str | None:
        """Return the URL to publish, or None if the link is to become plain text."""
        index = self._index
        url = re.sub(r"[\t\n\r]", "", typed_url).strip(_SPACE_AND_CONTROLS)
        if _ABSOLUTE_URL.match(url) and not SCRIPT_URL.match(url):
            self._add_possible_reference(url, base, references)
            return url
        parts = _URL_PARTS.fullmatch(url)
        assert parts
        path = normalize("NFC", unquote(parts["path"])).replace("\\", "/")
        if path.startswith("/") and index.is_external_url(path):
            return url
        suffix = parts["query"] + parts["fragment"].replace(" ", "%20")
        target = path and self._find_cached_target(path, base.source_directory, base.language)
        is_missing = bool(target) and not index.has_target(target)
        if is_missing and (external_url := index.external_urls.get(target)) is not None:
            if not external_url:
                return None
            return external_url if "#" in external_url else external_url + suffix
        anchor = normalize("NFC", unquote(parts["fragment"][1:]))
        # A fragment with = in it is a game for the board, as in play.html#moves=f5.
        if anchor == "top" or "=" in anchor:
            anchor = ""
        if anchor or is_missing:
            references.links[Link(typed_url, target, anchor)] = None
        if not target:
            return suffix
        if target in index.files and not is_missing:
            references.files.add(target)
        return _format_url(index.get_url(target), base) + suffix

    def _rewrite_tag(self, tag: str, base_id: int) -> tuple[str, References | None]:
        base, references = self._bases_by_id[base_id], References()
        tag_name = tag.split(maxsplit=1)[0].lower()
        if "hreflang=" in tag:  # the link has chosen its language
            base = base._replace(language=None)
        is_unlinked = False

        def rewrite_url(url: str) -> str:
            nonlocal is_unlinked
            if tag_name in _MEDIA_TAGS and url.startswith("data:"):  # it cannot run a script there
                return url
            new_url = self.rewrite_url(url, base, references)
            is_unlinked |= new_url is None and tag_name == "a"
            return new_url or ""

        def rewrite_attribute(attribute: re.Match[str]) -> str:
            name, value = attribute[1].lower(), attribute[2]
            value = unescape(value[1:-1] if value[0] in "\"'" else value)
            if name in _URL_ATTRIBUTES or (tag_name, name) == ("object", "data"):
                return f'{name}="{escape(rewrite_url(value))}"'
            if name in ("srcset", "imagesrcset") and "data:" not in value:
                return f'{name}="{escape(_rewrite_srcset(value, rewrite_url))}"'
            if name == "style" and "url(" in value.lower():
                return f'{name}="{escape(self.rewrite_css(value, base, references))}"'
            if name == "id" or (tag_name, name) == ("a", "name"):
                references.anchors.add(value)
            elif _may_hold_url(name, tag):
                self._add_possible_reference(value.rpartition("url=")[2], base, references)
            return attribute[0]

        tag = _ATTRIBUTE.sub(rewrite_attribute, tag)
        has_references = references.anchors or references.links or references.files
        return _UNLINKED if is_unlinked else tag, references if has_references else None

    def _add_possible_reference(self, url: str, base: LinkBase, references: References) -> None:
        """Record the file that `url` names, if any. It may be absolute, through the base URL."""
        if not url or len(url) > _MAX_URL_LENGTH:
            return
        path = unquote(re.split("[?#]", url)[0])
        if _ABSOLUTE_URL.match(path):
            site_url = unquote(self._index.settings.base_url).partition("//")[2]
            path = path.partition("//")[2]
            if not (site_url and path.startswith(site_url)):
                return
            path = "/" + path.removeprefix(site_url)
        name = self._find_cached_target(normalize("NFC", path), base.source_directory, None)
        if name in self._index.files and self._index.has_target(name):
            references.files.add(name)


def _may_hold_url(attribute_name: str, tag: str) -> bool:
    """Such a URL is not rewritten or checked, but a file that it names is published."""
    if attribute_name == "content":
        return bool(_URL_META_TAG.search(tag))
    return attribute_name.startswith("data-") or attribute_name in ("action", "background", "cite")


def _rewrite_srcset(srcset: str, rewrite_url: Callable[[str], str]) -> str:
    candidates = _SRCSET_CANDIDATE.findall(srcset)
    return ", ".join(f"{rewrite_url(url)} {descriptor}".rstrip() for url, descriptor in candidates)


def _format_url(url: str, base: LinkBase) -> str:
    if base.url_prefix:
        return base.url_prefix + quote(url)
    directory, prefix = base.output_directory, ""
    while directory and not url.startswith(f"{directory}/"):
        directory, prefix = directory.rpartition("/")[0], f"{prefix}../"
    return prefix + quote(url.removeprefix(f"{directory}/")) or "./"
