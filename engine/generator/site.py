"""A whole site in memory: rendering it in dependency order, and updating it after an edit."""

from collections.abc import Callable, Collection, Iterable, Mapping, Set
from functools import cached_property
from pathlib import Path

from ..errors import collect_errors
from ..project.front_matter import read_page_source
from ..project.project import Project
from ..project.validation import SETTINGS_NAME
from .layout_validation import validate_layouts
from .navigation import Navigation, create_navigation, list_labelled_routes
from .options import BuildOptions
from .renderer import PageResult, Renderer
from .routes import Route
from .worker_pool import render_pages

type ProgressCallback = Callable[[int, int], None]  # takes the rendered and the total page counts


class Site:
    def __init__(
        self, project: Project, options: BuildOptions, report_progress: ProgressCallback
    ) -> None:
        validate_layouts(project)
        self.project, self.options = project, options
        self.renderer = Renderer(project, options)
        self.index = self.renderer.index
        self._listings = self.renderer.listings
        self._report_progress = report_progress
        self.pages: dict[str, PageResult] = {}
        report_progress(0, len(self.index.routes))
        self.renderer.navigation = self._create_navigation()
        self._render_pages(self.index.routes)
        self.pages = {name: self.pages[name] for name in self.index.routes}

    def apply_edits(self, paths: Set[Path]) -> int | None:
        """Render again what `paths` affect, and return how many pages that is.

        Return None if the edits may reach every page. The site is then unusable.
        """
        content = self.project.content
        names = {name for name, path in content.items() if path in paths and path.is_file()}
        has_links = self._has_symbolic_links or any(path.is_symlink() for path in paths)
        if len(names) != len(paths) or SETTINGS_NAME in names or has_links:
            return None
        if self.renderer.budget_errors:  # the items that were skipped recorded no dependencies
            return None
        self.renderer.runtime.content.invalidate_files(names)
        affected = {name for name, page in self.pages.items() if page.dependencies & names}
        for source_name, plan in self.renderer.plans.items():
            if source_name in names or plan.dependencies & names:
                self.renderer.plans[source_name] = self.renderer.planner.plan_source(source_name)
                if self.renderer.plans[source_name].routes != plan.routes:
                    return None
                affected |= {route.name for route in plan.routes} & self.pages.keys()
        page_count = self._render_affected_pages(affected)
        is_valid = page_count is not None and self._create_navigation() == self.renderer.navigation
        return page_count if is_valid else None

    @cached_property
    def _has_symbolic_links(self) -> bool:
        """Whether one file may have two names. A new link is a new path, which rebuilds all."""
        return any(path.is_symlink() for path in self.project.content.values())

    def _render_affected_pages(self, names: set[str]) -> int | None:
        """Render `names`, then the pages that list those of them that changed, and so on."""
        page_count = 0
        while names:
            old_pages = {name: self.pages[name] for name in names}
            for name in names:
                del self._listings.summaries[name]
            self._render_pages(sorted(names))
            page_count += len(names)
            changed_directories = set()
            for name, old_page in old_pages.items():
                route, page = self.index.routes[name], self.pages[name]
                if (
                    self._listings.cyclic_names
                    or page.listed_directories - old_page.listed_directories
                ):
                    return None  # only a full build can tell which listings form a cycle
                may_differ = page.summary != old_page.summary or route.item_index is not None
                if route.is_listed and may_differ:
                    changed_directories.add(route.directory)
            pages = self.pages.items()
            names = {name for name, page in pages if page.listed_directories & changed_directories}
        return page_count

    def _create_navigation(self) -> Mapping[str, Navigation]:
        """Every page shows the menu's labels, so they are needed first."""
        routes = list_labelled_routes(self.index)
        labels = {route.name: self._read_constant_label(route) for route in routes}
        summaries = self._listings.summaries
        self._render_pages(
            [name for name, label in labels.items() if not label and name not in summaries]
        )

        def get_label(name: str) -> str:
            return labels[name] or getattr(summaries[name], "label", name)

        return {
            language.language: create_navigation(self.index, language, get_label)
            for language in self.project.settings.languages
        }

    def _read_constant_label(self, route: Route) -> str | None:
        with collect_errors([]):  # rendering reports them
            source = read_page_source(self.project.content[route.source_name])
            label = source.get_scalar("label") or source.get_scalar("title") or ""
            return " ".join(label.split()) if "{" not in label else None
        return None

    def _render_pages(self, names: Collection[str]) -> None:
        """Render in rounds, since a page with a listing has to wait for the pages in it."""
        pending = list(names)
        while pending:
            waiting = self._render_round(pending)
            awaited = {
                name
                for directory in set(waiting.values())
                for name in self._listings.list_missing_names(directory)
            }
            next_pending = [*sorted(awaited - waiting.keys()), *waiting]
            if set(next_pending) == set(pending):
                self._listings.cyclic_names |= awaited
            pending = next_pending

    def _render_round(self, names: Iterable[str]) -> dict[str, str]:
        """Return the directory that each unfinished page is waiting for."""
        waiting = {}
        for result in render_pages(self.renderer, list(names)):
            if result.pending_directory is not None:
                waiting[result.name] = result.pending_directory
                continue
            self._listings.summaries[result.name] = result.summary
            if self.renderer.navigation:
                self.pages[result.name] = result
                self._report_progress(len(self.pages), len(self.index.routes))
        return waiting
