"""Everything that a link may lead to, and how a link's path finds it."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from ..project.discovery import get_html_name, is_page_file, is_private
from ..project.project import Project
from ..project.settings import LanguageSettings
from ..project.validation import SETTINGS_NAME, validate_output_paths
from .options import BuildOptions
from .routes import INDEX_NAME, Route

FEED_NAME = "feed.xml"


class SiteIndex:
    """Targets have names: a page's is its `Route.name`, and a file's is its output path."""

    def __init__(self, project: Project, options: BuildOptions, routes: Iterable[Route]) -> None:
        self.settings = settings = project.settings
        self.routes: dict[str, Route] = {}
        self.draft_names: set[str] = set()
        self.routes_by_directory: Mapping[str, list[Route]] = defaultdict(list)
        self._names_by_alias: dict[str, str] = {}
        output_paths = []
        for route in routes:
            source_alias = get_html_name(route.source_name)
            if route.is_draft and not options.include_drafts:
                self.draft_names |= {route.name, route.output_path, source_alias}
                continue
            self.routes[route.name] = route
            self.routes_by_directory[route.directory].append(route)
            self._names_by_alias |= dict.fromkeys([route.name, route.output_path], route.name)
            if route.item_index is None:
                self._names_by_alias[source_alias] = route.name
            paths = route.fragment_paths if options.write_fragments else [route.output_path]
            output_paths += [(path, project.content[route.source_name]) for path in paths]
        static_files = {
            name: path for name, path in project.templates.items() if name.startswith("static/")
        }
        content_files = {
            name: path
            for name, path in project.content.items()
            if name != SETTINGS_NAME and not is_page_file(name)
        }
        validate_output_paths([*static_files.items(), *content_files.items(), *output_paths])
        self.static_names = static_files.keys()
        self.files: Mapping[str, Path] = static_files | content_files
        generated_names = ["sitemap.xml", "robots.txt"] if settings.sitemap else []
        if settings.feed is not None:
            generated_names.append(FEED_NAME)
        is_whole_site = bool(settings.base_url) and not options.write_fragments
        self.generated_names = [
            name for name in generated_names if is_whole_site and name not in self.files
        ]
        self.external_urls = {
            get_html_name(name): url for name, url in settings.external_pages.items()
        }
        if settings.feed is not None:
            self.external_urls[FEED_NAME] = ""  # with no base URL, a link to it is plain text

    def find_target(self, path: str, directory: str, language: LanguageSettings | None) -> str:
        """Return the name of what `path` leads to from `directory`, or else the closest guess.

        With a `language`, a target in that language is preferred, and then one in the default.
        """
        full_path = posixpath.normpath(posixpath.join(directory, path).lstrip("/"))
        paths = [full_path]
        if language and (prefix := language.directory):
            if path.startswith("/"):
                paths.insert(0, posixpath.normpath(f"{prefix}/{full_path}"))
            elif full_path.startswith(f"{prefix}/"):
                paths.append(full_path.removeprefix(f"{prefix}/"))
        candidates = [name for each_path in paths for name in _list_candidates(each_path)]
        for name in candidates:
            if name in self._names_by_alias:
                return self._names_by_alias[name]
            if self.has_target(name):
                return name
        known = (name for name in candidates if name in self.external_urls)
        drafts = (name for name in candidates if name in self.draft_names)
        return next(known, None) or next(drafts, None) or get_html_name(full_path)

    def has_target(self, name: str) -> bool:
        is_file = name in self.static_names or (name in self.files and not is_private(name))
        return is_file or name in self.routes or name in self.generated_names

    def find_page(self, source_name: str, language: LanguageSettings) -> Route | None:
        return self.routes.get(self.find_target(f"/{source_name}", "", language))

    def is_draft(self, source_name: str, language: LanguageSettings) -> bool:
        return self.find_target(f"/{source_name}", "", language) in self.draft_names

    def find_page_url(self, language: LanguageSettings, source_name: str) -> str | None:
        """Return a root-relative link to a page that is built here or has an external URL."""
        name = self.find_target(f"/{source_name}", "", language)
        return f"/{name}" if name in self.routes or self.external_urls.get(name) else None

    def is_external_url(self, path: str) -> bool:
        for pattern in self.settings.external_urls:
            if path.rstrip("/") == pattern.rstrip("/"):
                return True
            if fnmatchcase(path, pattern):
                # Our own layout links to pages and static files, whatever a wildcard covers.
                name = self.find_target(path, "", None)
                return name not in self.routes and name not in self.static_names
        return False

    def get_url(self, name: str) -> str:
        return self.routes[name].url if name in self.routes else name

    def list_listed_routes(self, directory: str) -> list[Route]:
        routes = self.routes_by_directory.get(directory, [])
        return [route for route in routes if route.is_listed]


def _list_candidates(path: str) -> Iterator[str]:
    yield posixpath.normpath(f"{path}/{INDEX_NAME}")
    yield get_html_name(path)
    yield path
    yield f"{path}.html"
