"""Values whose every use is an error that names the cause: unknown names, uncalled functions."""

from collections.abc import Mapping
from typing import override

from ..page_api.arguments import PublicFunction
from ..page_api.context import PageContext
from ..page_api.printing import describe_type
from ..page_api.public_names import get_public_attributes
from ..wording import format_count, suggest_choice
from .jinja_internals import ExplainedUndefined


class DiagnosticUndefined(ExplainedUndefined):
    __slots__ = ()

    @override
    def explain_missing_member(self, owner: object, key: object) -> str:
        if isinstance(key, int) and isinstance(owner, list | tuple):
            item_count = format_count(len(owner), "item")
            return f"this list has {item_count}, numbered from 0, so there is no [{key}]"
        if isinstance(owner, Mapping):
            fallback = 'add it, or put | default("") after it where it may be missing'
            return (
                f"there is no '{key}' here; {suggest_choice(str(key), map(str, owner), fallback)}"
            )
        if type(owner) in (list, tuple):
            return f"a list has no '{key}'; select an item with [0], or count them with | length"
        # A layout's values are not in the page API.
        names = list(get_public_attributes(owner)) or getattr(owner, "__slots__", [])
        return f"{describe_type(owner)} has no '{key}'; {suggest_choice(str(key), names)}"


class BoundFunction(ExplainedUndefined):
    """A function or method. It is undefined so that printing or testing it uncalled fails."""

    __slots__ = ("_function", "_name", "_receiver")

    def __init__(self, name: str, function: PublicFunction, *receiver: object) -> None:
        super().__init__(obj=function, name=name)
        self._name, self._function, self._receiver = name, function, receiver

    def invoke_function(
        self, context: PageContext, positional: tuple[object, ...], keywords: Mapping[str, object]
    ) -> object:
        result = self._function.call(context, self._name, self._receiver, positional, keywords)
        # A list that a function returns is cached or small, but that of a method may be a copy.
        is_shared = not self._receiver and isinstance(result, list | tuple)
        return result if is_shared else context.budget.consume_size(result)

    @override
    def explain_missing_member(self, owner: object, key: object) -> str:
        return self._function.describe_usage(self._name)
