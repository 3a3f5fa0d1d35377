"""Converting any exception from a page's Jinja to errors with a location, a cause and a remedy."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from traceback import walk_tb

from jinja2 import Environment, TemplateSyntaxError, UndefinedError

from ..errors import InputError, SourceLocation, flatten_errors, get_line_number
from ..wording import suggest_choice

_BLOCK_TAG = re.compile(r"\{%[-+]?\s*(end)?(?:for|if|macro|call|filter|with|block)\b")
_TAG = re.compile(r"\{[{%].*?[%}]\}")
_ASSIGNED_NAME = re.compile(r"\{%[-+]?\s*(?:set|for|macro)\s+(\w+)")
_STRING = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'""")
_CURLY_QUOTES = "“”‘’"
_DELIMITERS = frozendict({"print statement": ("{{", "}}"), "statement block": ("{%", "%}")})


def list_template_frames(exception: Exception, paths: Mapping[str, Path]) -> list[SourceLocation]:
    """List the lines of the traceback, outermost first, whose file names are keys of `paths`."""
    return [
        SourceLocation(paths[frame.f_code.co_filename], line)
        for frame, line in walk_tb(exception.__traceback__)
        if frame.f_code.co_filename in paths
    ]


def diagnose_runtime_error(
    exception: Exception, frames: list[SourceLocation], source: str, known_names: Iterable[str]
) -> list[InputError]:
    """`frames` starts in the page, and ends in the page or in a file that it imports."""
    if isinstance(exception, InputError | ExceptionGroup):
        errors = flatten_errors(exception)
    else:
        errors = [InputError(_explain_exception(exception, source, known_names))]
    page_path = frames[0].path
    call_site = [frame for frame in frames if frame.path == page_path][-1]
    located_errors = (error.with_location(frames[-1]) for error in errors)
    return [
        error.with_call_site(call_site)
        if error.location and error.location.path != page_path
        else error
        for error in located_errors
    ]


def diagnose_syntax_error(
    error: TemplateSyntaxError, source: str, path: Path, environment: Environment
) -> InputError:
    message, line = _explain_syntax_error(error.message or "", error.lineno, source, environment)
    return InputError(message, SourceLocation(path, line))


def _explain_exception(exception: Exception, source: str, known_names: Iterable[str]) -> str:
    message = str(exception)
    if isinstance(exception, UndefinedError):
        if match := re.fullmatch(r"'(\w+)' is undefined", message):
            names = sorted({*known_names, *_ASSIGNED_NAME.findall(source)} - {match[1]})
            fallback = "put text in quotes, or give the name a value first with {% set %}"
            return f"'{match[1]}' is not defined; {suggest_choice(match[1], names, fallback)}"
        if "sequence was empty" in message:
            return "this list is empty, so it has no first, last, min or max; test it with {% if %}"
        return message
    if isinstance(exception, KeyError):  # Jinja defers this check in a conditional branch
        return f"there is no filter or test {message}; check its spelling"
    if isinstance(exception, RecursionError | SyntaxError | MemoryError):
        return "this exceeds the nesting limit of 50 levels, or 20 for loops; flatten it"
    return f"this expression cannot be evaluated ({message}); check the value of each operand"


def _explain_syntax_error(
    message: str, line: int, source: str, environment: Environment
) -> tuple[str, int]:
    if match := re.match(r"No (filter|test) named '(.*)'", message):
        table = environment.filters if match[1] == "filter" else environment.tests
        remedy = suggest_choice(match[2], (name for name in table if not name.startswith("_")))
        return f"there is no {match[1]} '{match[2]}'; {remedy}", line
    if match := re.match(r"Unexpected end of template.* closed is '(\w+)'", message):
        message = f"expected {{% end{match[1]} %}} to close this {{% {match[1]} %}}"
        return message, _find_unclosed_block(source) or line
    if any(quote in message for quote in _CURLY_QUOTES):
        return 'Jinja cannot read curly quotes; type straight ones, like "this"', line
    for tag in _TAG.finditer(source):
        if re.search("[\"']", _STRING.sub("", tag[0])):
            line = min(get_line_number(source, tag.start()), line)
            return "a quote in this tag is never closed; add the closing quote", line
    for token_name, (opening, closing) in _DELIMITERS.items():
        if f"expected token 'end of {token_name}'" in message:
            # The tag that lacks its closing delimiter may have begun many lines above.
            preceding = "\n".join(source.split("\n")[: line - 1])
            if preceding.rfind(opening) > preceding.rfind(closing):
                line = get_line_number(source, preceding.rfind(opening))
        message = re.sub(f"(token )?'end of {token_name}'", closing, message)
    return f"{message.rstrip('.')}; check this tag's spelling, quotes and brackets", line


def _find_unclosed_block(source: str) -> int | None:
    open_offsets: list[int] = []
    for tag in _BLOCK_TAG.finditer(source):
        if not tag[1]:
            open_offsets.append(tag.start())
        elif open_offsets:
            open_offsets.pop()
    return get_line_number(source, open_offsets[-1]) if open_offsets else None
