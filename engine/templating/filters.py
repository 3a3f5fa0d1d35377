"""The filters and tests of a page. A filter consumes budget, and never returns an iterator."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sized
from functools import partial, reduce, wraps
from typing import TYPE_CHECKING, Any

from jinja2.filters import FILTERS
from jinja2.tests import TESTS

from ..errors import InputError
from ..figures.code_block import render_code_block
from ..page_api.budget import validate_length
from ..page_api.context import PageContext
from ..page_api.printing import format_value
from ..page_api.scalars import get_typed_value
from ..placeholders import EncodedMarkdown
from .jinja_internals import takes_context_argument

if TYPE_CHECKING:
    from .sandbox import PageSandbox

type Filter = Callable[..., Any]

# The steps that Jinja's own filters cost for each item of their input.
_STEPS_PER_ITEM = frozendict(
    dict.fromkeys(["abs", "count", "first", "float", "int", "last", "length"], 0)
    | dict.fromkeys(["list", "max", "min", "reverse", "unique"], 2)
    | dict.fromkeys(["dictsort", "groupby", "items", "map", "sort"], 4)
    | dict.fromkeys(["reject", "rejectattr", "select", "selectattr"], 4)
)
_COMPARING_FILTERS = ("dictsort", "groupby", "max", "min", "sort", "unique")
_TEXT_FILTERS = ("capitalize", "title", "urlencode", "wordcount")
_MARKUP_PRESERVING_FILTERS = ("lower", "trim", "upper")
_OPERATORS_BY_TEST = frozendict(
    dict.fromkeys(["==", "eq", "equalto"], "eq")
    | dict.fromkeys(["!=", "ne"], "ne")
    | dict.fromkeys([">", "gt", "greaterthan"], "gt")
    | dict.fromkeys([">=", "ge"], "gteq")
    | dict.fromkeys(["<", "lt", "lessthan"], "lt")
    | dict.fromkeys(["<=", "le"], "lteq")
    | {"in": "in"}
)
_MAX_PRECISION = 99
_UNSUPPORTED_SPECIFIER = re.compile(r"%[-+ #0-9.]*?(?:\*|[0-9]{3}|[ra])")
_SPECIFIER_TYPE = re.compile(r"%[-+ #0-9.]*([a-zA-Z])")


def create_filters(sandbox: PageSandbox) -> dict[str, Filter]:
    """Names that start with an underscore are for generated code."""

    def convert_to_text(value: object) -> str:
        return sandbox.page.budget.consume_size(format_value(sandbox.page, value))

    def select_values(values: Any, attribute: str | int | None) -> Iterable[Any]:
        items: Collection[Any] = sandbox.resolve_text(values)
        sandbox.page.budget.consume_steps(len(items))
        if attribute is None:
            return items
        return map(partial(_get_nested_value, sandbox, attribute), items)

    # `d` is Jinja's keyword for the separator.
    def join_values(values: Any, d: object = "", attribute: str | None = None) -> str:
        return sandbox.join_values(select_values(values, attribute), d)

    def sum_values(values: Any, attribute: str | None = None, start: Any = 0) -> Any:
        items = list(select_values(values, attribute))
        if set(map(type, items)) <= {int, float}:
            return sum(items, start)
        return reduce(partial(sandbox.call_binop, None, "+"), items, start)

    def replace_text(value: object, old: object, new: object, count: int = -1) -> str:
        text, old, new = map(convert_to_text, (value, old, new))
        validate_length(len(text) + text.count(old) * (len(new) - len(old)))
        return sandbox.page.budget.consume_size(text.replace(old, new, count))

    def adapt_text_filter(name: str) -> Filter:
        def apply_filter(value: object, *arguments: object) -> object:
            budget = sandbox.page.budget
            if isinstance(value, EncodedMarkdown) and name in _MARKUP_PRESERVING_FILTERS:
                return budget.consume_size(EncodedMarkdown(FILTERS[name](value, *arguments)))
            text = format_value(sandbox.page, value)
            budget.consume_steps(len(text))
            return FILTERS[name](text, *arguments)

        return apply_filter

    return {
        **{name: _meter_filter(sandbox, name) for name in _STEPS_PER_ITEM},
        **{name: adapt_text_filter(name) for name in (*_TEXT_FILTERS, *_MARKUP_PRESERVING_FILTERS)},
        **dict.fromkeys(["string", "e", "escape", "safe"], convert_to_text),
        **dict.fromkeys(["default", "d"], FILTERS["default"]),
        "format": lambda pattern, *values: format_pattern(sandbox.page, pattern, values),
        "join": join_values,
        "replace": replace_text,
        "round": _round_number,
        "sum": sum_values,
        "words": lambda number: sandbox.page.localizer.spell_number(validate_spellable(number)),
        "_code_block": render_code_block,
    }


def create_tests(sandbox: PageSandbox) -> dict[str, Any]:
    def adapt_test(test: Any) -> Any:
        if takes_context_argument(test):
            return test
        return lambda *values: test(*map(get_typed_value, map(sandbox.resolve_text, values)))

    comparisons = {
        name: partial(sandbox.compare_values, operator_name)
        for name, operator_name in _OPERATORS_BY_TEST.items()
    }
    adapted_tests = {name: adapt_test(test) for name, test in TESTS.items()}
    return {**adapted_tests, **comparisons, "sameas": TESTS["sameas"]}


def format_pattern(context: PageContext, pattern: object, values: tuple[object, ...]) -> str:
    pattern = format_value(context, pattern)
    specifiers = pattern.replace("%%", "")
    if _UNSUPPORTED_SPECIFIER.search(specifiers):
        raise InputError("a format takes %s, %d or %f, and the limit on a width is 99")
    types = _SPECIFIER_TYPE.findall(specifiers)
    if len(types) != len(values):
        raise InputError(f"this format has {len(types)} % fields, but {len(values)} values")
    arguments = [
        format_value(context, value) if specifier_type == "s" else get_typed_value(value)
        for specifier_type, value in zip(types, values, strict=True)
    ]
    validate_length(sum(len(argument) for argument in arguments if isinstance(argument, str)))
    return context.budget.consume_size(pattern % tuple(arguments))


def validate_spellable(value: object) -> int:
    number = get_typed_value(value)
    if not isinstance(number, int) or abs(number) >= 10**9:
        raise InputError("'words' needs a whole number under a billion; count a list with | length")
    return int(number)


def _meter_filter(sandbox: PageSandbox, name: str) -> Filter:
    jinja_filter: Filter = FILTERS[name]
    value_index, steps_per_item = int(takes_context_argument(jinja_filter)), _STEPS_PER_ITEM[name]

    @wraps(jinja_filter)
    def apply_filter(*positional: Any, **keywords: Any) -> Any:
        arguments = list(positional)
        value = arguments[value_index] = sandbox.resolve_text(arguments[value_index])
        item_count = len(value) if steps_per_item and isinstance(value, Sized) else 0
        sandbox.page.budget.consume_steps(1 + steps_per_item * item_count)
        if name in _COMPARING_FILTERS:
            sandbox.consume_structure(value)
            if isinstance(value, list | tuple) and EncodedMarkdown in set(map(type, value)):
                arguments[value_index] = list(map(sandbox.resolve_text, value))
        result = jinja_filter(*arguments, **keywords)
        # A generator would be true when empty, and empty on its second use.
        return list(result) if isinstance(result, Iterator) else result

    return apply_filter


def _get_nested_value(sandbox: PageSandbox, path: str | int, value: object) -> object:
    for key in str(path).split("."):
        value = sandbox.getitem(value, int(key) if key.isdigit() else key)
    return value


def _round_number(value: object, precision: int = 0, method: Any = "common") -> float:
    if abs(precision) > _MAX_PRECISION:
        raise InputError(f"the precision of 'round' exceeds the limit of {_MAX_PRECISION}")
    rounded: float = FILTERS["round"](get_typed_value(value), precision, method)
    return rounded
