"""The state that all pages of a build share, and the context that each of them is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NoReturn

from ..analysis import SolverSession
from ..errors import InputError
from ..localization import Localizer
from ..page_api.budget import Budget
from ..page_api.content_loader import ContentLoader
from ..page_api.context import ListedPage, PageContext
from ..project.catalogs import load_localizers
from ..project.front_matter import PageSource
from ..project.project import Project
from ..rules import Colour
from ..templating import PageEvaluator
from .layouts import Layouts, SharedCompilations
from .page_fields import create_page_variable
from .routes import Route

_SIDES = frozendict(black=Colour.BLACK, white=Colour.WHITE)


def _reject_listing(_: str) -> NoReturn:
    raise InputError("for_each and slug decide which pages exist, so they cannot use list_pages()")


@dataclass(frozen=True, slots=True)
class SiteAccess:
    """A page's view of the other pages, which is empty while routes are being planned."""

    play_url: str | None = None
    find_page_url: Callable[[str], str | None] = lambda _: None
    list_pages: Callable[[str], Sequence[ListedPage]] = _reject_listing


class Runtime:
    """Mappings are keyed by language code."""

    def __init__(self, project: Project) -> None:
        self._settings = settings = project.settings
        files = (*project.templates.items(), *project.content.items())
        self.content = ContentLoader(
            project.content, {name: path for name, path in files if name.endswith(".js")}
        )
        self.localizers = load_localizers(settings.languages, project.templates)
        self._evaluator = PageEvaluator(settings.computed_numbers)
        self._site_variables = {
            language.language: settings.create_site_variable(language)
            for language in settings.languages
        }
        compilations = SharedCompilations()
        self.layouts = {
            code: Layouts(
                project.templates, self.localizers[code], site, self.content.has_file, compilations
            )
            for code, site in self._site_variables.items()
        }
        # A file that translations share may use the default language's names.
        default_names = _map_side_names(self.localizers[settings.default_language.language])
        self._colours_by_name = {
            code: {**default_names, **_map_side_names(localizer), **_SIDES}
            for code, localizer in self.localizers.items()
        }

    def begin_page(
        self,
        route: Route,
        source: PageSource,
        variables: Mapping[str, object],
        dependencies: set[str],
        budget: Budget,
        access: SiteAccess = SiteAccess(),
    ) -> PageEvaluator:
        code = route.language.language
        context = PageContext(
            localizer=self.localizers[code],
            render_template=self.layouts[code].render_template,
            levels=self._settings.levels,
            solve=SolverSession().solve_position,
            play_url=access.play_url,
            find_page_url=access.find_page_url,
            content=self.content,
            budget=budget,
            colours_by_name=self._colours_by_name[code],
            list_pages=access.list_pages,
            dependencies=dependencies,
        )
        page = create_page_variable(source, context.localizer)
        site = self._site_variables[code]
        self._evaluator.begin_page(
            context, {"site": site, "page": page, "sides": _SIDES, **variables}
        )
        return self._evaluator


def _map_side_names(localizer: Localizer) -> dict[str, Colour]:
    return {localizer.get_side_name(colour).lower(): colour for colour in Colour}
