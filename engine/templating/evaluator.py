"""Compiling and evaluating the Jinja of a page, and of the files that it imports."""

import re
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, override

from jinja2 import BaseLoader, Environment, Template, TemplateSyntaxError

from ..errors import InputError, SourceLocation, raise_errors
from ..figures.figure import Figure
from ..file_io import read_text
from ..localization import Localizer
from ..page_api.content_loader import normalize_content_path
from ..page_api.context import PageContext, PendingListing
from ..page_api.number_linter import lint_captions, lint_prose
from ..placeholders import replace_reserved_characters
from .diagnostics import diagnose_runtime_error, diagnose_syntax_error, list_template_frames
from .jinja_internals import (
    compile_template,
    discard_imported_module,
    parse_template,
    render_template,
)
from .preprocessor import create_line_padding, extract_prose, preprocess_source
from .print_context import protect_printed_values
from .sandbox import PageSandbox

# The pages of one `for_each` source are evaluated in turn, and share its compiled pieces.
_COMPILATION_CACHE_SIZE = 64
_FRONT_MATTER = re.compile(r"\s*---[ ]*\n\w+:")


@dataclass(frozen=True, slots=True)
class _CompiledSource:
    template: Template | str  # text, if the source has no Jinja
    lint_errors: tuple[InputError, ...]


class PageEvaluator(BaseLoader):
    """Evaluates one page at a time. Each piece of a page sees the variables of earlier pieces."""

    def __init__(self, lint_numbers: bool) -> None:
        self._lint_numbers = lint_numbers
        self._sandbox = PageSandbox()
        self._sandbox.loader, self._sandbox.cache = self, None
        self._functions = dict(self._sandbox.globals)
        self._compile_cached = lru_cache(_COMPILATION_CACHE_SIZE)(self._compile_source)
        self._variables: dict[str, object] = {}
        self._imports: dict[str, Template] = {}
        self._paths: dict[str, Path] = {}
        self.lint_errors: list[InputError] = []

    @property
    def figures(self) -> list[Figure]:
        return self._sandbox.figures

    def begin_page(self, context: PageContext, variables: Mapping[str, object]) -> None:
        self._sandbox.page, self._sandbox.figures = context, []
        # As globals, the page's variables are also visible in the files that it imports.
        self._sandbox.globals.clear()
        self._sandbox.globals.update(self._functions, **variables)
        self._variables, self._imports, self._paths, self.lint_errors = {}, {}, {}, []

    def evaluate_text(self, source: str, start: SourceLocation, is_prose: bool = True) -> str:
        """Return `source`, which begins at `start`, as Markdown with encoded values."""
        with self._diagnose_errors(source, start):
            template = self._get_template(source, start, is_prose)
            if isinstance(template, str):
                return template
            markdown, variables = render_template(template, self._variables)
            self._sandbox.page.budget.consume_markdown(markdown)
        self._variables |= variables
        return protect_printed_values(markdown)

    def evaluate_expression(self, expression: str, start: SourceLocation) -> Any:
        self.evaluate_text(f"{{% set result = {expression} %}}", start, is_prose=False)
        with self._diagnose_errors(expression, start):
            result = self._variables.pop("result")
            bool(result)  # an undefined value raises its error here
        return result

    @override
    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        """Jinja calls this for `import`, `from` and `include`."""
        page, name = self._sandbox.page, normalize_content_path(name.removeprefix("/"))
        if name not in self._imports:
            page.dependencies.add(name)
            if not any(part.startswith("_") for part in name.split("/")):
                raise InputError(
                    f"a page cannot include or import '{name}'; "
                    "use a file in content/ whose name starts with _, such as _shared.md"
                )
            start = SourceLocation(page.content.get_path(name), 1)
            source = page.content.load_file(name, read_text)
            if _FRONT_MATTER.match(source):
                message = "an imported file has no front matter; remove it, or use {% set %}"
                raise InputError(message, start)
            template = self._get_template(create_line_padding(0) + source, start, is_prose=True)
            assert isinstance(template, Template)
            discard_imported_module(template)  # its figures and its steps belong to another page
            self._imports[name] = template
        return self._imports[name]

    def _get_template(self, source: str, start: SourceLocation, is_prose: bool) -> Template | str:
        self._paths[str(start.path)] = start.path
        localizer = self._sandbox.page.localizer if self._lint_numbers and is_prose else None
        compiled = self._compile_cached(source, start, localizer)
        self.lint_errors += compiled.lint_errors
        return compiled.template

    def _compile_source(
        self, source: str, start: SourceLocation, lint_localizer: Localizer | None
    ) -> _CompiledSource:
        source, path, line = replace_reserved_characters(source), start.path, start.line or 1
        lint_errors: list[InputError] = []
        if lint_localizer:
            lint_errors += lint_prose(extract_prose(source), path, line, lint_localizer)
        source = preprocess_source(source, start)
        if "{" not in source:
            return _CompiledSource(source, tuple(lint_errors))
        source = create_line_padding(line - 1) + source
        try:
            tree = parse_template(self._sandbox, source)
            if lint_localizer:
                lint_errors += lint_captions(tree, path, lint_localizer)
            template = compile_template(self._sandbox, tree, str(path))
        except TemplateSyntaxError as error:
            raise diagnose_syntax_error(error, source, path, self._sandbox) from None
        return _CompiledSource(template, tuple(lint_errors))

    @contextmanager
    def _diagnose_errors(self, source: str, start: SourceLocation) -> Iterator[None]:
        try:
            yield
        except PendingListing:
            raise
        except Exception as exception:  # a page can cause an exception of any type
            frames = list_template_frames(exception, self._paths) or [start]
            errors = diagnose_runtime_error(exception, frames, source, self._sandbox.globals)
            raise_errors([*self.lint_errors, *errors])
