"""Jinja, restricted to the page API and to a budget, so that a stranger's page is safe to build."""

import operator
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sized
from functools import cached_property
from typing import Any, override

from jinja2 import Undefined, pass_context
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace

from ..errors import InputError
from ..figures.figure import Figure
from ..page_api.arguments import PublicFunction
from ..page_api.budget import CALL_STEPS, Budget, validate_length
from ..page_api.comparison import MISSING, are_equal, contains_item, find_key
from ..page_api.context import PageContext
from ..page_api.printing import format_items, format_value
from ..page_api.public_names import FUNCTIONS, ListNumber, get_public_attributes
from ..page_api.scalars import get_typed_value
from ..placeholders import (
    VALUE_END,
    VALUE_START,
    EncodedMarkdown,
    create_figure_token,
    encode_punctuation,
)
from ..rules import Colour
from .filters import create_filters, create_tests, format_pattern
from .jinja_internals import SandboxCodeGenerator, TunedLexer, raise_undefined_error
from .undefined import BoundFunction, DiagnosticUndefined

_LENGTH_PER_BIT = 2000  # limits an integer to 10,000 bits
_ORDERINGS: Mapping[str, Callable[[Any, Any], bool]] = {
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
}


class PageSandbox(SandboxedEnvironment):
    """Evaluates one page at a time: `page` is its context, and `figures` what it has printed."""

    code_generator_class = SandboxCodeGenerator
    intercepted_binops = frozenset(["+", "*", "**", "%"])
    page: PageContext

    def __init__(self) -> None:
        # Taking the context stops Jinja from printing constants at compile time.
        finalize = pass_context(lambda _, value: self.print_value(value))
        super().__init__(undefined=DiagnosticUndefined, finalize=finalize, optimized=False)
        self.figures: list[Figure] = []
        self.globals = {name: BoundFunction(name, function) for name, function in FUNCTIONS.items()}
        self.globals["namespace"] = Namespace
        self.filters = create_filters(self)
        self.tests = create_tests(self)

    @cached_property
    @override
    def lexer(self) -> TunedLexer:
        return TunedLexer(self)

    def consume_size(self, value: object) -> object:
        return self.page.budget.consume_size(value)

    def consume_structure(self, value: object) -> object:
        return self.page.budget.consume_structure(value)

    def print_value(self, value: object) -> str:
        if isinstance(value, Figure):
            self.page.budget.consume_steps(len(value.html) // 4)
            self.figures.append(value)
            return create_figure_token(len(self.figures) - 1)
        if isinstance(value, EncodedMarkdown | ListNumber):
            return str(value)
        return VALUE_START + encode_punctuation(format_value(self.page, value)) + VALUE_END

    @override
    def concat(self, pieces: Iterable[str]) -> EncodedMarkdown:
        """Jinja assembles the output of a page, a macro or a `set` block with this."""
        collected, length = [], 0
        for piece in pieces:
            length += len(piece)
            validate_length(length)
            collected.append(piece)
        return self.page.budget.consume_size(EncodedMarkdown("".join(collected)))

    def join_values(self, values: Iterable[object], separator: object = "") -> str:
        separator = format_value(self.page, separator)
        texts = format_items(self.page, values, len(separator))
        return self.page.budget.consume_size(separator.join(texts))

    def compare_values(self, operator_name: str, left: Any, right: Any) -> bool:
        match operator_name:
            case "eq" | "ne":
                return are_equal(self.page, left, right) == (operator_name == "eq")
            case "in" | "notin":
                return contains_item(self.page, right, left) == (operator_name == "in")
        left, right = self.resolve_text(left), self.resolve_text(right)
        return _ORDERINGS[operator_name](self.consume_structure(left), right)

    def meter_loop(self, items: Any) -> _MeteredItems:
        items = self.resolve_text(items)
        self.page.budget.consume_steps(len(items))
        return _MeteredItems(items, self.page.budget)

    def slice_value(self, value: Any, start: Any, stop: Any, step: Any) -> object:
        return self.page.budget.consume_size(self.resolve_text(value)[start:stop:step])

    def resolve_text(self, value: Any) -> Any:
        """Replace a string whose characters differ from what it prints by the printed text."""
        is_indirect = isinstance(value, Colour | EncodedMarkdown)
        return format_value(self.page, value) if is_indirect else value

    def get_attribute(self, obj: Any, attribute: str) -> Any:
        attributes = get_public_attributes(obj)
        if (member := attributes.get(attribute)) is not None:
            if isinstance(member, PublicFunction):
                return BoundFunction(attribute, member, self.resolve_text(obj))
            return member(obj)
        if isinstance(obj, Undefined):
            raise_undefined_error(obj)
        if isinstance(obj, Mapping):
            return self._get_mapping_value(obj, attribute)
        if isinstance(obj, Namespace | TemplateModule) and not attribute.startswith("_"):
            return getattr(obj, attribute, self.undefined(name=attribute))
        undefined = self.undefined(obj=obj, name=attribute)
        if attributes:
            raise_undefined_error(undefined)  # a misspelling, which `default` must not hide
        return undefined

    @override
    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.get_attribute(obj, attribute)

    @override
    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Mapping):
            return self._get_mapping_value(obj, argument)
        try:
            return self.resolve_text(obj)[argument]
        except TypeError, LookupError:
            if isinstance(get_typed_value(argument), str):
                return self.getattr(obj, argument)
            return self.undefined(obj=obj, name=argument)

    def call_value(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        self.page.budget.consume_steps(CALL_STEPS)
        for argument in (*args, *kwargs.values()):
            if isinstance(argument, Undefined):
                raise_undefined_error(argument)
        if isinstance(obj, BoundFunction):
            return obj.invoke_function(self.page, args, kwargs)
        if not callable(obj):
            raise InputError("this is a value, not a function; remove the parentheses")
        if obj is Namespace and args:
            self.page.budget.consume_steps(len(args[0]))  # the mapping is copied
        return context.call(obj, *args, **kwargs)

    @override
    def call_binop(self, context: Context | None, operator: str, left: Any, right: Any) -> Any:
        left, right = self.resolve_text(left), self.resolve_text(right)
        if operator == "%" and isinstance(get_typed_value(left), str):
            return format_pattern(self.page, left, right if type(right) is tuple else (right,))
        validate_length(_predict_length(operator, get_typed_value(left), get_typed_value(right)))
        if operator == "+" and isinstance(left, list | tuple) and isinstance(right, list | tuple):
            return self.page.budget.consume_size([*left, *right])
        return self.page.budget.consume_size(self.binop_table[operator](left, right))

    def _get_mapping_value(self, mapping: Mapping[Any, object], key: Any) -> object:
        found_key = find_key(self.page, mapping, key)
        return self.undefined(obj=mapping, name=key) if found_key is MISSING else mapping[found_key]


class _MeteredItems:
    """Checks the budget's clock at each iteration, since a loop's body may be of any length."""

    def __init__(self, items: Collection[object], budget: Budget) -> None:
        self._items, self._budget = items, budget

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[object]:
        for item in self._items:
            self._budget.consume_steps(0)
            yield item


def _predict_length(operator: str, left: object, right: object) -> float:
    match operator, left, right:
        case "**", int(base), int(exponent):
            return _LENGTH_PER_BIT * base.bit_length() * exponent
        case "*", int(multiplicand), int(multiplier):
            return _LENGTH_PER_BIT * (multiplicand.bit_length() + multiplier.bit_length())
        case ("*", Sized() as items, int(count)) | ("*", int(count), Sized() as items):
            return len(items) * count
        case "+", Sized() as first, Sized() as second:
            return len(first) + len(second)
    return 0
