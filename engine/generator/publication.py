"""A rendered site, checked as a whole and turned into the files to publish."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from compression import zstd
from dataclasses import dataclass
from functools import partial
from itertools import chain

from ..errors import InputError, collect_errors, raise_errors
from ..project.discovery import is_private
from ..project.validation import SETTINGS_NAME
from ..wording import format_count
from .assets import PublishedAssets, select_assets
from .link_checker import LinkChecker
from .output_writer import OutputFile
from .planner import add_item_number
from .routes import Route
from .site import Site
from .site_index import FEED_NAME


@dataclass(frozen=True, slots=True)
class Publication:
    files: dict[str, OutputFile]
    page_paths: list[str]
    omitted_names: list[str]  # the content files that are not published


def create_publication(site: Site) -> Publication:
    """Raise all of the site's errors, if it has any."""
    routes = [route for route in site.index.routes.values() if _is_published(site, route)]
    pages = [site.pages[route.name] for route in routes]
    referenced_names = set[str]().union(*(page.references.files for page in pages))
    assets = select_assets(site.index, site.renderer.rewriter, referenced_names)
    raise_errors(_find_errors(site, assets))

    files = dict(assets.files)
    errors: list[InputError] = []
    for name in site.index.generated_names:
        with collect_errors(errors):
            files[name] = _render_generated_file(site, name, routes).encode
    raise_errors(errors)
    for page in pages:
        files |= {path: partial(zstd.decompress, data) for path, data in page.files.items()}
    source_names = (route.source_name for route in site.index.routes.values())
    imported_names = filter(is_private, set[str]().union(*(page.dependencies for page in pages)))
    used_names = {SETTINGS_NAME, *assets.files, *source_names, *imported_names}
    omitted_names = [name for name in site.project.content if name not in used_names]
    return Publication(files, [next(iter(page.files)) for page in pages], omitted_names)


def _is_published(site: Site, route: Route) -> bool:
    """A 404 page is always checked, but its links work only through a base URL."""
    if not route.is_not_found_page or site.options.is_preview:
        return True
    return bool(site.project.settings.base_url) and not site.options.write_fragments


def _find_errors(site: Site, assets: PublishedAssets) -> Iterator[InputError]:
    project, index = site.project, site.index
    anchors = {name: page.references.anchors for name, page in site.pages.items() if page.files}
    checker = LinkChecker(project, index, anchors)

    def find_page_errors(route: Route) -> Iterator[InputError]:
        page = site.pages[route.name]
        yield from sorted(page.errors, key=lambda error: getattr(error.location, "line", 0) or 0)
        if page.references.links:
            imports = (
                name for name in sorted(page.dependencies) if name.endswith((".md", ".html"))
            )
            sources = (project.content[name] for name in chain([route.source_name], imports))
            yield from checker.check_links(page.references.links, page.name, sources)

    # Most pages have neither errors nor links to check, and `serve` runs this after every edit.
    pages = site.pages.values()
    suspect_names = (page.name for page in pages if page.errors or page.references.links)
    for source_name in dict.fromkeys(index.routes[name].source_name for name in suspect_names):
        plan = site.renderer.plans[source_name]
        routes = [route for route in plan.routes if route.name in site.pages]
        if plan.items:
            yield from _merge_item_errors(map(find_page_errors, routes))
        elif routes:
            yield from find_page_errors(routes[0])
    for name, links in assets.stylesheet_links.items():
        yield from checker.check_links(links, name, [index.files[name]])


def _merge_item_errors(errors_by_item: Iterable[Iterable[InputError]]) -> Iterator[InputError]:
    """Report the first error at each location, with its item and a count of the others."""
    occurrences: dict[object, list[tuple[int, InputError]]] = defaultdict(list)
    for number, errors in enumerate(errors_by_item, 1):
        for error in errors:
            occurrences[error.location, error.call_site].append((number, error))
    for (number, error), *others in occurrences.values():
        other_count = len({other_number for other_number, _ in others} - {number})
        suffix = f" (and {format_count(other_count, 'other')})" if other_count else ""
        yield add_item_number(error, number, suffix)


def _render_generated_file(site: Site, name: str, routes: list[Route]) -> str:
    settings, runtime = site.project.settings, site.renderer.runtime
    if name == FEED_NAME:
        directory = settings.feed or ""
        code = settings.get_language(directory).language
        pages = site.renderer.listings.list_pages([directory], runtime.localizers[code])
        entries = [page for page in pages if page.date]
        return runtime.layouts[code].render_template(name, entries=entries)
    layouts = runtime.layouts[settings.default_language.language]
    output_paths = [route.output_path for route in routes if not route.is_not_found_page]
    return layouts.render_template(name, addresses=output_paths)
