"""Errors for dead links and anchors, each at the line where its URL was typed."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, islice
from pathlib import Path

from ..errors import InputError, SourceLocation, collect_errors, get_line_number
from ..file_io import read_text
from ..project.discovery import get_html_name, is_private
from ..project.project import Project
from ..project.validation import SETTINGS_NAME
from ..wording import LimitedSuggester
from .links import SCRIPT_URL, Link
from .site_index import SiteIndex

_MAX_ERRORS_PER_FILE = 100
_BEFORE_URL = r"""(?:\]\(\s*<?|\]:\s*<?|(?:=|url\(|@import|url:)\s*["']?)"""
_COMPUTED_URL = re.compile(r"""(?:\]\(|(?:href|src)=["']?)[^\s)"']*\{\{""")


class LinkChecker:
    def __init__(self, project: Project, index: SiteIndex, anchors: Mapping[str, set[str]]) -> None:
        """`anchors` has the anchors of each page that rendered without error."""
        self._project, self._index, self._anchors = project, index, anchors
        self._suggester = LimitedSuggester()
        self._read_source = cache(_read_source)
        self._explain_cached_target = cache(self._explain_missing_target)
        self._find_cached_layout_location = cache(self._find_layout_location)

    def check_links(
        self, links: Iterable[Link], page_name: str, sources: Iterable[Path]
    ) -> Iterator[InputError]:
        """`sources` is the document's own source, and then the files that it imports."""
        problems = ((link, self._find_problem(link, page_name)) for link in links)
        dead_links = list(islice(filter(lambda pair: pair[1], problems), _MAX_ERRORS_PER_FILE))
        paths = list(sources) if dead_links else []
        for link, problem in dead_links:
            location = self._locate_url(link.typed_url, paths)
            yield InputError(f"the link to {link.typed_url} {problem}", location)

    def _find_problem(self, link: Link, page_name: str) -> str | None:
        if link.target and not self._index.has_target(link.target):
            if SCRIPT_URL.match("".join(link.typed_url.split())):
                return "would run a script; link to a page or a web URL"
            return self._explain_cached_target(link.target, link.typed_url.startswith("/"))
        anchors = self._anchors.get(link.target or page_name)
        if anchors is None or link.anchor in anchors:
            return None
        fallback = f"add {{#{link.anchor}}} to the end of a heading"
        remedy = self._suggester.suggest_choice(link.anchor, anchors, fallback)
        return f"is dead: {link.target or 'this page'} has no anchor '{link.anchor}'; {remedy}"

    def _explain_missing_target(self, target: str, is_root_relative: bool) -> str:
        index = self._index
        if target in index.draft_names:
            return f"is dead: {target} is a draft; publish that page, or remove the link"
        if target in map(get_html_name, self._list_unpublished_names(target)):
            reason = "it is the settings" if target == SETTINGS_NAME else "it is a for_each source"
            if is_private(target):
                reason = "its path has a part that starts with _"
            elif posixpath.basename(target).lower() == "readme.html":
                reason = "its directory has another index"
            return f"is dead: {target} is not published, because {reason}"
        fallback = "add that file, or start with https:// if it is on another site"
        if is_root_relative:
            fallback += ", or list it in external_urls if it is the host site's"
        urls = (f"/{name}" for name in chain(index.routes, index.files))
        remedy = self._suggester.suggest_choice(f"/{target}", urls, fallback, cutoff=0.8)
        return f"is dead: the site has no {target}; {remedy}"

    def _list_unpublished_names(self, target: str) -> list[str]:
        stem = posixpath.splitext(target)[0]
        return [name for name in (target, f"{stem}.md") if name in self._project.content]

    def _locate_url(self, url: str, sources: list[Path]) -> SourceLocation:
        return (
            self._find_pattern(_compile_url_pattern(url), sources)
            or self._find_cached_layout_location(url)
            or self._find_pattern(_COMPUTED_URL, sources)
            or self._find_pattern(_COMPUTED_URL, self._project.overrides.values())
            or SourceLocation(sources[0])
        )

    def _find_layout_location(self, url: str) -> SourceLocation | None:
        project = self._project
        layouts = [path for name, path in project.templates.items() if name.endswith(".html")]
        settings = [project.content[SETTINGS_NAME]] if SETTINGS_NAME in project.content else []
        return self._find_pattern(_compile_url_pattern(url), [*layouts, *settings])

    def _find_pattern(
        self, pattern: re.Pattern[str], paths: Iterable[Path]
    ) -> SourceLocation | None:
        for path in paths:
            if match := pattern.search(source := self._read_source(path)):
                return SourceLocation(path, get_line_number(source, match.end()))
        return None


def _compile_url_pattern(url: str) -> re.Pattern[str]:
    return re.compile(rf"{_BEFORE_URL}{re.escape(url)}(?![\w./#{{-])")


def _read_source(path: Path) -> str:
    with collect_errors([]):  # a binary file holds no link
        return read_text(path)
    return ""
