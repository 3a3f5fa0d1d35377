"""Listings: the summaries of a directory's pages, for `list_pages` and the feed."""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import quote

from ..errors import InputError
from ..localization import Localizer
from ..page_api.content_loader import normalize_content_path
from ..page_api.context import ListedPage, PendingListing
from ..page_api.scalars import DateText
from ..wording import suggest_choice
from .article import Article
from .page_fields import parse_date
from .planner import SourcePlan, add_item_number
from .routes import Route
from .site_index import SiteIndex


@dataclass(frozen=True, slots=True)
class PageSummary:
    """What other pages may show of a page."""

    title: str
    label: str
    description: str
    date: DateText | None
    fields: Mapping[str, object]
    date_error: InputError | None = field(compare=False)

    @classmethod
    def from_article(cls, page: Article) -> Self:
        return cls(
            page.title, page.label, page.description, page.date, page.fields, page.date_error
        )


class Listings:
    def __init__(self, index: SiteIndex, plans: Mapping[str, SourcePlan]) -> None:
        self._index, self._plans = index, plans
        self._source_directories = set(map(posixpath.dirname, plans))
        self.summaries: dict[str, PageSummary | None] = {}  # by page name; None if the page failed
        self.cyclic_names: set[str] = set()  # the pages whose listings can never be completed

    def resolve_directories(self, path: str, route: Route) -> list[str]:
        """Return `path` in the language of the page at `route`, and then in the default one."""
        directory = normalize_content_path(path.strip("/") or ".").removeprefix(".")
        translated = posixpath.join(route.language.directory, directory).rstrip("/")
        known = self._source_directories
        if directories := [
            name for name in dict.fromkeys([translated, directory]) if name in known
        ]:
            return directories
        remedy = suggest_choice(directory, known - {""}, "paths start from content/")
        raise InputError(f"list_pages() found no page in the directory '{directory}'; {remedy}")

    def list_missing_names(self, directory: str) -> list[str]:
        routes = self._index.list_listed_routes(directory)
        return [route.name for route in routes if route.name not in self.summaries]

    def list_pages(
        self, directories: Sequence[str], localizer: Localizer, caller_name: str = ""
    ) -> list[ListedPage]:
        """List the newest pages first, and then by name or item order.

        Of a page and its translations, the one in the earliest of `directories` is listed.
        """
        routes_by_name: dict[str, Route] = {}
        for directory in reversed(directories):
            self._require_summaries(directory, caller_name)
            routes = self._index.list_listed_routes(directory)
            routes_by_name |= {route.untranslated_name: route for route in routes}
        entries = [
            (route, summary)
            for route in routes_by_name.values()
            if (summary := self.summaries[route.name])
        ]
        for route, summary in entries:
            if error := summary.date_error:
                index = route.item_index
                raise error if index is None else add_item_number(error, index + 1)
        entries.sort(key=lambda entry: _get_date_key(entry[1]), reverse=True)
        return [self._create_listed_page(route, summary, localizer) for route, summary in entries]

    def _require_summaries(self, directory: str, caller_name: str) -> None:
        if not self.list_missing_names(directory):
            return
        if caller_name not in self.cyclic_names:
            raise PendingListing(directory)
        raise InputError(
            f"the listing of '{directory or '.'}' depends on this page itself; call "
            "list_pages() from that directory's index.md, or from a page that is not listed"
        )

    def _create_listed_page(
        self, route: Route, summary: PageSummary, localizer: Localizer
    ) -> ListedPage:
        items = self._plans[route.source_name].items
        is_foreign = route.language.language != localizer.language
        return ListedPage(
            url=quote(f"/{route.url}"),
            title=summary.title,
            description=summary.description,
            date=parse_date(summary.date, localizer) if is_foreign else summary.date,
            fields=summary.fields,
            item=None if route.item_index is None else items[route.item_index],
        )


def _get_date_key(summary: PageSummary) -> str:
    """Return the ISO date, followed by the time of day if one was typed."""
    return summary.date.iso + str(summary.fields["date"])[11:] if summary.date else ""
