"""The menu of each language, and the links between a page's translations."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import quote

from ..errors import InputError
from ..localization import Localizer
from ..project.settings import LanguageSettings, NavEntry
from .routes import INDEX_NAME, Route
from .site_index import SiteIndex

_MAX_DEFAULT_ENTRIES = 12


class NavLink(NamedTuple):
    """An entry of `nav` in templates, where these field names are released."""

    address: str
    label: str


@dataclass(frozen=True, slots=True)
class MenuItem:
    """An entry of `menu` in templates. A group has `children` and no `url`."""

    label: str
    url: str = ""
    address: str = ""  # the output path, if the entry is one of the site's pages
    language: str = ""  # set if the label is in another language than the menu
    children: tuple[MenuItem, ...] = ()


@dataclass(frozen=True, slots=True)
class Navigation:
    menu: tuple[MenuItem, ...]
    links: tuple[NavLink, ...]


@dataclass(frozen=True, slots=True)
class LanguageLink:
    """An entry of `languages` in templates: the page's translation, or else a home page."""

    language: str
    name: str
    address: str
    is_translation: bool


def list_labelled_routes(index: SiteIndex) -> list[Route]:
    """List the pages whose own labels appear in some menu."""

    def find_routes(entries: Iterable[NavEntry], language: LanguageSettings) -> Iterator[Route]:
        for entry in entries:
            yield from find_routes(entry.children, language)
            if entry.page and not entry.label and (route := index.find_page(entry.page, language)):
                yield route

    routes = (
        route
        for language in index.settings.languages
        for route in find_routes(_list_entries(index, language), language)
    )
    return list({route.name: route for route in routes}.values())


def create_navigation(
    index: SiteIndex, language: LanguageSettings, get_label: Callable[[str], str]
) -> Navigation:
    def create_items(entries: Iterable[NavEntry]) -> Iterator[MenuItem]:
        for entry in entries:
            if entry.url:
                yield MenuItem(entry.label, entry.url)
            elif children := tuple(create_items(entry.children)):
                yield MenuItem(entry.label, children=children)
            elif entry.page and (route := index.find_page(entry.page, language)):
                is_foreign = not entry.label and route.language.language != language.language
                yield MenuItem(
                    entry.label or get_label(route.name),
                    quote(f"/{route.output_path}"),
                    route.output_path,
                    route.language.language if is_foreign else "",
                )
            elif entry.page and not index.is_draft(entry.page, language):
                raise InputError(
                    f"nav names '{entry.page}', which has no page of its own; remove it. "
                    "For a page that for_each makes, write {label: A, url: /a-1.html}",
                    entry.location,
                )

    menu = tuple(create_items(_list_entries(index, language)))
    items = (item for entry in menu for item in entry.children or [entry])
    links = tuple(NavLink(item.address, item.label) for item in items if item.address)
    return Navigation(menu, links)


def list_language_links(
    index: SiteIndex, route: Route, localizers: Mapping[str, Localizer]
) -> list[LanguageLink]:
    if not index.settings.other_languages:
        return []
    links = []
    for language in index.settings.languages:
        prefix = f"{language.directory}/" if language.directory else ""
        translation = index.routes.get(prefix + route.untranslated_name)
        target = (
            translation
            or index.routes.get(prefix + INDEX_NAME)
            or next(iter(index.list_listed_routes(language.directory)), None)
        )
        if target:
            name = localizers[language.language].language_name
            links.append(
                LanguageLink(language.language, name, target.output_path, bool(translation))
            )
    return links


def _list_entries(index: SiteIndex, language: LanguageSettings) -> Iterable[NavEntry]:
    if language.nav is not None:
        return language.nav
    routes = index.list_listed_routes(language.directory)
    source_names = [route.source_name for route in routes if route.item_index is None]
    return [NavEntry(page=name) for name in source_names[:_MAX_DEFAULT_ENTRIES]]
