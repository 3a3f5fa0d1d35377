"""Separating a page's code from its Jinja, before Jinja sees either. Lines keep their numbers."""

import re

from ..errors import InputError, SourceLocation
from ..placeholders import PLACEHOLDERS

_FENCED_BLOCK = r"""
    ^(?P<margin> (?:[ \t>] | [-*+][ ] | [0-9]{1,9}[.)][ ])*+ )
    (?P<fence> `{3,}+(?=[^`\n]*$) | ~{3,}+ ) (?P<language> [^\n]* )
    (?P<code> .*? ) (?: \n[ \t>]*+ (?P=fence)[`~]*[ \t]*$ | \n?\Z )
"""
_STATEMENT = r"\{%(?!-?\s*raw).*?%\}"
_COMMENT = r"\{\#(?![\w-]+(?:\}|\{\{)).*?\#\}"
_CHECK = r"\{\{[ ]*check\(.*?\}\}"
_SILENT_LINE = rf"^[ \t]*+ (?P<silent> (?: (?>{_STATEMENT}|{_COMMENT}|{_CHECK}) [ \t]* )++ ) \n"
_ESCAPE = r"\\[\\`]"
_CODE_SPAN = r"""
    (?P<ticks>`++) (?: [^`\n]++ | \n(?![ \t>]*(?:\n|```|[-*+\#]+[ ])) | `++ )*? (?P=ticks)(?!`)
"""
_HEADING_ID = r"\{\#[\w-]+(?:\}|(?=\{\{))"
_DEFINITION_END = r"(?P<definition_end> \{%-?\s*end(?P<keyword>macro|set)\s*%\} ) [ \t]*\n"
_RAW_BLOCK = r"\{%-?\s*raw\s*-?%\} .*? (?: endraw\s*-?%\} | \Z )"
_TAG = r"\{\{.*?\}\} | \{%.*?%\} | \{\#.*?\#\}"
_PROSE = r"(?: [^`\\{\n]++ | \n(?=[a-zA-Z\n]) )++"  # matched in bulk, for speed
_TOKEN = re.compile(
    " | ".join(
        [
            _FENCED_BLOCK,
            _SILENT_LINE,
            _ESCAPE,
            f"(?P<literal> {_CODE_SPAN} | {_HEADING_ID} )",
            "`+",
            r"(?P<shortcode> \{\{[<%] )",
            _DEFINITION_END,
            _RAW_BLOCK,
            _TAG,
            r"(?P<unclosed> \{[{%\#] )",
            f"(?P<prose> {_PROSE} )",
        ]
    ),
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_DEFINITION_START = re.compile(r"\{%-?\s*(?:macro|set)\b")
_CLOSING_DELIMITERS = frozendict({"{{": "}}", "{%": "%}", "{#": "#}"})
_SHORTCODE_MESSAGE = (
    "this is a Hugo shortcode; write HTML or a Jinja macro instead, or put it in `backticks`"
)


def preprocess_source(source: str, start: SourceLocation) -> str:
    """Return `source`, which begins at `start`, with its code out of Jinja's reach.

    A line of only statements, comments, checks or definitions leaves no trace, so it can stand
    inside a paragraph, a list or a table.
    """

    def create_error(message: str, token: re.Match[str]) -> InputError:
        line = (start.line or 1) + source.count("\n", 0, token.start())
        return InputError(message, SourceLocation(start.path, line))

    def convert_token(token: re.Match[str]) -> str:
        match token.lastgroup:
            case "code":
                return _convert_fenced_block(token)
            case "silent":
                return token["silent"].rstrip() + create_line_padding(1)
            case "definition_end" if _starts_with_definition(source, token.start()):
                return token["definition_end"] + create_line_padding(1)
            case "literal":
                return token[0].replace("{", PLACEHOLDERS["{"])
            case "shortcode":
                raise create_error(_SHORTCODE_MESSAGE, token)
            case "unclosed":
                raise create_error(
                    f"expected {_CLOSING_DELIMITERS[token[0]]} to close this {token[0]}; "
                    f"to show {token[0]} itself, put it in `backticks`",
                    token,
                )
        return token[0]

    return _TOKEN.sub(convert_token, source)


def extract_prose(source: str) -> str:
    """Return `source` without its code or its Jinja."""
    return _TOKEN.sub(lambda token: token["prose"] or "…" + "\n" * token[0].count("\n"), source)


def create_line_padding(line_count: int) -> str:
    """Return a Jinja comment that spans `line_count` line breaks."""
    return "{#" + "\n" * line_count + "#}"


def _starts_with_definition(source: str, offset: int) -> bool:
    """Test whether the line that contains `offset` starts with `{% macro` or `{% set`."""
    line = source[source.rfind("\n", 0, offset) + 1 : offset].lstrip()
    # A line with no opening tag continues a definition from above, so it prints nothing either.
    opening = _DEFINITION_START.search(line)
    return not opening or opening.start() == 0


def _convert_fenced_block(token: re.Match[str]) -> str:
    margin = token["margin"]
    margin_character = "[ \t>]" if ">" in margin else "[ \t]"
    code = re.sub(rf"\n{margin_character}{{0,{len(margin)}}}", "\n", token["code"])[1:]
    language = next(iter(token["language"].split()), "")
    tag = f"{{{{ {code!a} | _code_block({language!a}) }}}}"
    return margin + tag + create_line_padding(token[0].count("\n"))
