"""Routes: which source becomes which page, and where that page is written."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from unicodedata import category, normalize

from ..project.discovery import get_html_name, is_page_file, is_private
from ..project.settings import LanguageSettings, Settings

INDEX_NAME = "index.html"
NOT_FOUND_NAME = "404.html"
_FALLBACK_INDEX_NAMES = ("_index.html", "readme.html")  # in order of precedence
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_MAX_SLUG_BYTES = 200


@dataclass(frozen=True, slots=True)
class Route:
    name: str  # the page's path under `url_style: file`, such as "a/b.html"
    output_path: str
    url: str  # from the site root, with no leading slash and no percent-encoding
    source_name: str
    language: LanguageSettings
    is_draft: bool = False
    item_index: int | None = None  # for a page from `for_each`

    @property
    def directory(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def stem(self) -> str:
        return posixpath.basename(self.name).removesuffix(".html")

    @property
    def untranslated_name(self) -> str:
        """The name that this page shares with its translations."""
        return self.name.partition("/")[2] if self.language.directory else self.name

    @property
    def fragment_paths(self) -> tuple[str, str]:
        """Where `--fragments` writes the article and its metadata."""
        return self.name, f"{self.name.removesuffix('.html')}.json"

    @property
    def is_listed(self) -> bool:
        """Whether the listing of its directory includes this page."""
        return self.name.rpartition("/")[2] != INDEX_NAME and not self.is_not_found_page

    @property
    def is_not_found_page(self) -> bool:
        return self.untranslated_name == NOT_FOUND_NAME


def create_route(
    settings: Settings, name: str, source_name: str, is_draft: bool, item_index: int | None = None
) -> Route:
    output_path = url = name
    file_name = posixpath.basename(name)
    if settings.url_style == "directory" and file_name != NOT_FOUND_NAME:
        is_index = file_name == INDEX_NAME
        url = name.removesuffix(INDEX_NAME) if is_index else f"{name.removesuffix('.html')}/"
        output_path = url + INDEX_NAME
    language = settings.get_language(name)
    return Route(name, output_path, url, source_name, language, is_draft, item_index)


def name_page_sources(content_names: Iterable[str]) -> Mapping[str, str]:
    """Return the page name for each source that may be published."""
    html_names = {source_name: get_html_name(source_name) for source_name in content_names}
    folded_names = {name.lower() for name in html_names.values()}
    page_names = {}
    for source_name, name in html_names.items():
        directory, file_name = posixpath.split(name.lower())
        if not is_page_file(source_name):
            continue
        if file_name in _FALLBACK_INDEX_NAMES:
            preferred = (
                INDEX_NAME,
                *_FALLBACK_INDEX_NAMES[: _FALLBACK_INDEX_NAMES.index(file_name)],
            )
            if any(posixpath.join(directory, other) in folded_names for other in preferred):
                continue
            name = posixpath.join(posixpath.dirname(name), INDEX_NAME)
        if not is_private(name):
            page_names[source_name] = name
    return page_names


def create_slug(text: str) -> str:
    """Keep the letters and digits of any script, in lower case and without Latin accents."""
    text = normalize("NFC", _LATIN_ACCENTS.sub("", normalize("NFKD", text).lower()))
    words = "".join(mark if category(mark)[0] in "LMN" else " " for mark in text).split()
    return "-".join(words).encode()[:_MAX_SLUG_BYTES].decode(errors="ignore")
