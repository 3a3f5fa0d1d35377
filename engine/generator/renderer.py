"""Source files into finished pages.

A batch of pages passes through each stage together. That keeps the stage's code in the processor's
cache, and takes about a quarter less time than finishing each page in turn.
"""

import json
import posixpath
from collections.abc import Callable, Iterable, Mapping
from compression import zstd
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from ..errors import InputError, SourceLocation, flatten_errors, raise_errors
from ..page_api.budget import Budget, BudgetError
from ..page_api.context import ListedPage, PendingListing
from ..project.front_matter import PageSource, read_page_source
from ..project.project import Project
from .article import Article, EvaluatedPage, create_article, evaluate_page
from .links import LinkBase, LinkRewriter, References
from .listings import Listings, PageSummary
from .navigation import Navigation, list_language_links
from .options import BuildOptions
from .planner import Planner
from .routes import INDEX_NAME, Route
from .runtime import Runtime, SiteAccess
from .site_index import FEED_NAME, SiteIndex
from .structured_data import create_json_ld


@dataclass(slots=True)
class PageResult:
    """What the stages record about a page. Workers pickle it for the main process."""

    name: str
    errors: list[InputError] = field(default_factory=list)
    pending_directory: str | None = None  # set if the page must wait for that directory's listing
    dependencies: set[str] = field(default_factory=set)
    listed_directories: set[str] = field(default_factory=set)
    summary: PageSummary | None = None
    references: References = field(default_factory=References)
    files: dict[str, bytes] = field(default_factory=dict)  # compressed, so that many fit in memory


class Renderer:
    def __init__(self, project: Project, options: BuildOptions) -> None:
        self.project, self.options = project, options
        self.runtime = Runtime(project)
        self.planner = Planner(project, options, self.runtime)
        self.plans = self.planner.plan_sources()
        routes = (route for plan in self.plans.values() for route in plan.routes)
        self.index = SiteIndex(project, options, routes)
        self.listings = Listings(self.index, self.plans)
        self.rewriter = LinkRewriter(self.index)
        # By language code. Until it is set, pages are only summarised, and their articles kept.
        self.navigation: Mapping[str, Navigation] = {}
        self.budget_errors: dict[str, list[InputError]] = {}  # by source name
        self._kept_articles: dict[str, tuple[PageResult, Article]] = {}
        self._url_finders = {
            language.language: cache(partial(self.index.find_page_url, language))
            for language in project.settings.languages
        }

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker that is not forked repeats the planning, and receives only the results since."""
        state = self.navigation, self.listings.summaries, self.listings.cyclic_names
        return Renderer, (self.project, self.options), state

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.navigation, self.listings.summaries, self.listings.cyclic_names = state

    def render_batch(self, names: Iterable[str]) -> list[PageResult]:
        results: dict[str, PageResult] = {}
        kept_articles: dict[str, Article] = {}
        paths: dict[str, Path] = {}
        for name in names:
            if name in self._kept_articles:
                results[name], kept_articles[name] = self._kept_articles.pop(name)
            else:
                results[name] = PageResult(name)
                paths[name] = self.project.content[self.index.routes[name].source_name]

        read_source = cache(read_page_source)  # the pages of a `for_each` source share it
        sources = self._apply_stage(lambda _route, _result, path: read_source(path), paths, results)
        pages = self._apply_stage(self._evaluate_page, sources, results)
        articles = self._apply_stage(self._create_article, pages, results) | kept_articles
        if not self.navigation:
            self._kept_articles |= {name: (results[name], articles[name]) for name in articles}
        elif self.options.write_fragments:
            self._apply_stage(self._write_fragment, articles, results)
        else:
            documents = self._apply_stage(self._apply_layout, articles, results)
            self._apply_stage(self._write_page, documents, results)
        return list(results.values())

    def _apply_stage[T, U](
        self,
        stage: Callable[[Route, PageResult, T], U],
        inputs: Mapping[str, T],
        results: Mapping[str, PageResult],
    ) -> dict[str, U]:
        """Return the outputs by page name. A page that fails or must wait has none."""
        outputs = {}
        for name, value in inputs.items():
            route, result = self.index.routes[name], results[name]
            try:
                outputs[name] = stage(route, result, value)
            except PendingListing as pending:
                (result.pending_directory,) = pending.args
            except (InputError, ExceptionGroup) as exception:
                location = SourceLocation(self.project.content[route.source_name])
                errors = flatten_errors(exception)
                result.errors = [error.with_location(location) for error in errors]
        return outputs

    def _evaluate_page(self, route: Route, result: PageResult, source: PageSource) -> EvaluatedPage:
        @cache
        def list_pages(path: str) -> list[ListedPage]:
            directories = self.listings.resolve_directories(path, route)
            result.listed_directories.update(directories)
            localizer = self.runtime.localizers[route.language.language]
            return self.listings.list_pages(directories, localizer, route.name)

        variables: dict[str, object] = {}
        if route.item_index is not None:
            item = self.plans[route.source_name].items[route.item_index]
            variables = {"item": item, "item_number": route.item_index + 1}
        find_page_url = self._url_finders[route.language.language]
        access = SiteAccess(
            find_page_url(self.project.settings.play_page), find_page_url, list_pages
        )
        evaluator = self.runtime.begin_page(
            route, source, variables, result.dependencies, Budget(), access
        )
        # Each further item of a runaway `for_each` source would take as long to fail.
        raise_errors(self.budget_errors.get(route.source_name, ()))
        try:
            return evaluate_page(source, evaluator)
        except ExceptionGroup as group:
            if group.subgroup(BudgetError):
                self.budget_errors[route.source_name] = flatten_errors(group)
            raise

    def _create_article(self, route: Route, result: PageResult, page: EvaluatedPage) -> Article:
        article = create_article(page, route, self.runtime.localizers[route.language.language])
        result.summary = PageSummary.from_article(article)
        return article

    def _apply_layout(
        self, route: Route, _: PageResult, article: Article, template: str = "page.html"
    ) -> str:
        navigation = self.navigation[route.language.language]
        pairs = pairwise(navigation.links)
        next_links = (after for link, after in pairs if link.address == route.output_path)
        home_name = posixpath.join(route.language.directory, INDEX_NAME)
        return self.runtime.layouts[route.language.language].render_template(
            template,
            page=article,
            address=route.output_path,
            nav=navigation.links,
            menu=navigation.menu,
            next=next(next_links, None),
            languages=list_language_links(self.index, route, self.runtime.localizers),
            json_ld=create_json_ld(article, route, self.project.settings.base_url),
            has_home=self.index.has_target(home_name) or self.index.has_target(INDEX_NAME),
            is_home=route.name == home_name,
            has_feed=FEED_NAME in self.index.generated_names,
            indexed=not (route.is_not_found_page or route.is_draft),
        )

    def _write_page(self, route: Route, result: PageResult, html: str) -> None:
        url_prefix = ""
        if route.is_not_found_page:  # a host serves it at any depth
            base_url = self.project.settings.base_url
            url_prefix = base_url if base_url and not self.options.is_preview else "/"
        output_directory = posixpath.dirname(route.output_path)
        base = LinkBase(route.directory, output_directory, route.language, url_prefix)
        html = self.rewriter.rewrite_html(html, base, result.references)
        result.files = {route.output_path: _compress_text(html)}

    def _write_fragment(self, route: Route, result: PageResult, article: Article) -> None:
        settings = self.project.settings
        base = LinkBase(route.directory, "", route.language, settings.base_path)
        html = self._apply_layout(route, result, article, "fragment.html")
        html = self.rewriter.rewrite_html(html, base, result.references)
        custom = ["custom.css"] if "static/custom.css" in self.project.templates else []
        urls = [
            self.rewriter.rewrite_url(f"/static/{name}", base, result.references) or ""
            for name in ["board.css", *article.uses, *custom]
        ]
        metadata = {
            "title": article.title,
            "description": article.description,
            "language": route.language.language,
            "date": article.date and article.date.iso,
            "json_ld": create_json_ld(article, route, settings.base_url),
            "stylesheets": [url for url in urls if url.endswith(".css")],
            "scripts": [url for url in urls if not url.endswith(".css")],
        }
        texts = html, json.dumps(metadata, ensure_ascii=False, indent=2) + "\n"
        result.files = dict(zip(route.fragment_paths, map(_compress_text, texts), strict=True))


def _compress_text(text: str) -> bytes:
    return zstd.compress(text.encode(errors="replace"), level=1)
