"""The Jinja templates of the layout and the widgets: ours, and the author's in their place."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from types import CodeType
from typing import Any, override
from urllib.parse import quote

from jinja2 import BytecodeCache, FunctionLoader, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ..errors import InputError, SourceLocation
from ..file_io import read_text
from ..localization import Localizer
from ..rules import Colour
from ..templating import DiagnosticUndefined
from ..templating.diagnostics import list_template_frames
from ..templating.filters import validate_spellable


class SharedCompilations(BytecodeCache):
    """Lets the layouts of all languages compile each template once in a build."""

    def __init__(self) -> None:
        self._code_by_key: dict[str, CodeType | None] = {}

    @override
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code_by_key.get(bucket.key)

    @override
    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code_by_key[bucket.key] = bucket.code


class _LayoutSandbox(ImmutableSandboxedEnvironment):
    """Skips Jinja's checks for the values that we pass in, which layouts access most often."""

    @override
    def getattr(self, obj: Any, attribute: str) -> Any:
        if attribute in getattr(type(obj), "__dataclass_fields__", ()):
            return getattr(obj, attribute)
        if type(obj) is dict and attribute in obj and not hasattr(dict, attribute):
            return obj[attribute]
        return super().getattr(obj, attribute)


class Layouts:
    """The templates in one language. They are sandboxed, and escape what they print."""

    def __init__(
        self,
        templates: Mapping[str, Path],
        localizer: Localizer,
        site: Mapping[str, object],
        has_content_file: Callable[[str], bool],
        compilations: SharedCompilations,
    ) -> None:
        self._templates = templates
        self._environment = environment = _LayoutSandbox(
            loader=FunctionLoader(self._load_source),
            bytecode_cache=compilations,
            undefined=DiagnosticUndefined,
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        del environment.globals["lipsum"], environment.filters["random"]  # builds are reproducible
        environment.globals |= {
            "site": site,
            "sides": {colour.lower(): localizer.get_side_name(colour) for colour in Colour},
            "direction": localizer.direction,
            "message": localizer.format_message,
            "exists": has_content_file,
            "has_template": templates.__contains__,
        }
        environment.filters |= {
            "words": lambda number: localizer.spell_number(validate_spellable(number)),
            "address": quote,
            "canonical": format_canonical_path,
        }
        environment.policies["json.dumps_kwargs"] = {
            "separators": (",", ":"),
            "ensure_ascii": False,
        }

    def render_template(self, name: str, /, **variables: object) -> str:
        try:
            return self._environment.get_template(name).render(variables)
        except TemplateSyntaxError as error:
            raise create_syntax_error(error, self._templates[error.name or name]) from error
        except Exception as exception:  # a template can cause an exception of any type
            raise self._diagnose_error(exception, name) from exception

    def _load_source(self, name: str) -> tuple[str, str, None] | None:
        path = self._templates.get(name)
        return (read_text(path), str(path), None) if path else None

    def _diagnose_error(self, exception: Exception, name: str) -> InputError:
        paths = {str(path): path for path in self._templates.values()}
        frames = list_template_frames(exception, paths)
        location = frames[-1] if frames else SourceLocation(self._templates[name])
        if isinstance(exception, InputError):
            return exception.with_location(location)
        cause = str(exception).rstrip(".")
        if isinstance(exception, TemplateNotFound):
            cause = f"there is no template {exception}"
        elif isinstance(exception, RecursionError):
            cause = "a template cannot extend or include itself, and this one has replaced ours"
        elif isinstance(exception, KeyError):
            cause = f"there is no message or placeholder {exception}"
        return InputError(f"{cause} (correct this template, or delete it to use ours)", location)


def create_syntax_error(error: TemplateSyntaxError, path: Path) -> InputError:
    message = f"{(error.message or '').rstrip('.')}; check this tag"
    return InputError(message, SourceLocation(path, error.lineno))


def format_canonical_path(output_path: str) -> str:
    """The canonical URL of a directory's index is that of the directory."""
    return quote(re.sub(r"(^|/)index\.html$", r"\1", output_path))
