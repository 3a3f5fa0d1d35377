"""Planning every route before any page is rendered, so that each page can link to all others."""

import posixpath
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from ..errors import InputError, collect_errors, flatten_errors, raise_errors
from ..page_api.budget import Budget
from ..page_api.printing import describe_type
from ..placeholders import decode_as_text
from ..project.front_matter import PageSource, read_routing_source
from ..project.project import Project
from ..project.yaml_loader import Scalar, YamlValue
from ..templating import PageEvaluator
from .options import BuildOptions
from .page_fields import convert_yaml_value
from .routes import Route, create_route, create_slug, name_page_sources
from .runtime import Runtime

MAX_ITEM_COUNT = 100_000


@dataclass(frozen=True, slots=True)
class SourcePlan:
    routes: list[Route]
    items: Sequence[object] = ()
    dependencies: set[str] = field(default_factory=set)  # the content files behind `items`


class Planner:
    def __init__(self, project: Project, options: BuildOptions, runtime: Runtime) -> None:
        self._project, self._options, self._runtime = project, options, runtime
        self._page_names = name_page_sources(project.content)

    def plan_sources(self) -> dict[str, SourcePlan]:
        plans = {}
        errors: list[InputError] = []
        for source_name in self._page_names:
            with collect_errors(errors):
                plans[source_name] = self.plan_source(source_name)
        raise_errors(errors)
        return plans

    def plan_source(self, source_name: str) -> SourcePlan:
        source = None
        # Rendering reads the source again, and reports its errors together with all others.
        with collect_errors([]):
            source = read_routing_source(self._project.content[source_name])
        is_draft = bool(source and source.is_draft)
        name = self._page_names[source_name]
        route = create_route(self._project.settings, name, source_name, is_draft)
        expression = source and source.fields.get("for_each")
        if not (source and expression) or (is_draft and not self._options.include_drafts):
            return SourcePlan([route])
        dependencies: set[str] = set()
        begin_page = partial(
            self._runtime.begin_page, route, source, dependencies=dependencies, budget=Budget()
        )
        items = _evaluate_items(begin_page({}), expression)
        slugs = _evaluate_slugs(route, source, items, begin_page)
        names = (posixpath.join(route.directory, f"{slug}.html") for slug in slugs)
        routes = [
            create_route(self._project.settings, name, source_name, is_draft, index)
            for index, name in enumerate(names)
        ]
        return SourcePlan(routes, items, dependencies)


def _evaluate_slugs(
    route: Route,
    source: PageSource,
    items: Sequence[object],
    begin_page: Callable[[dict[str, object]], PageEvaluator],
) -> Iterator[str]:
    if not (template := source.get_scalar("slug")):
        yield from (f"{route.stem}-{number}" for number in range(1, len(items) + 1))
        return
    numbers_by_slug: dict[str, int] = {}
    for number, item in enumerate(items, 1):
        evaluator = begin_page({"item": item, "item_number": number})
        try:
            text = evaluator.evaluate_text(template, template.location, is_prose=False)
        except ExceptionGroup as group:
            raise add_item_number(flatten_errors(group)[0], number) from None
        slug = create_slug(decode_as_text(text))
        first_number = numbers_by_slug.setdefault(slug, number)
        if not slug or first_number != number:
            collision = f"items {first_number} and {number} both have the slug '{slug}'"
            problem = collision if slug else f"item {number}: the slug has no letter or digit"
            remedy = "add a value that differs, such as a round or {{ item_number }}"
            raise InputError(f"{problem}; {remedy}", template.location)
        yield slug


def add_item_number(error: InputError, number: int, suffix: str = "") -> InputError:
    return error.with_message(f"item {number}{suffix}: {error.message}")


def _evaluate_items(evaluator: PageEvaluator, scalar: YamlValue) -> Sequence[object]:
    if not isinstance(scalar, Scalar):
        return list(map(convert_yaml_value, scalar))
    expression = scalar.strip()
    if expression.startswith("{{") and expression.endswith("}}"):
        expression = expression[2:-2]
    items = evaluator.evaluate_expression(expression, scalar.location)
    if isinstance(items, str) or not isinstance(items, Sequence):
        message = f"for_each must give a list, such as games('a.pgn'), not {describe_type(items)}"
        raise InputError(message, scalar.location)
    if len(items) > MAX_ITEM_COUNT:
        message = f"for_each gives {len(items):,} items, and the limit is {MAX_ITEM_COUNT:,}"
        raise InputError(message, scalar.location)
    return items
