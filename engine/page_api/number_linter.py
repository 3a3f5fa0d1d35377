"""`computed_numbers`: finding the numbers that were typed rather than computed."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jinja2 import nodes

from ..errors import InputError, SourceLocation
from ..localization import Localizer, get_primary_language

# Unlike \b, these boundaries also hold beside scripts that are written without spaces.
_WORD_START, _WORD_END = "(?<![0-9A-Za-zÀ-ɏ_])", "(?![0-9A-Za-zÀ-ɏ_])"
_EXEMPT_PATTERNS = frozendict(
    list_marker=r"^(?:[ >]*+[0-9]{1,9}[.)](?= ))+",
    link_target=r"\]\([^()\n]*\)|\]\[[^][\n]*\]",
    link_definition=r"^ *\[[^][\n]*\]: *\S+",
    footnote_label=r"\[\^[^][\n]*\]",
    url=r"(?:https?://|www\.)[!-~]+",
    email=r"(?<![\w.+-])[\w.+-]++@[\w.-]+",
    code_element=r"<(?P<element>code|pre|script|style)\b(?s:.*?)(?:</(?P=element)>|\Z)",
    html_comment=r"<!--(?s:.*?)(?:-->|\Z)",
    html_tag=r"</?[a-z][^<>]*>",
    entity=r"&#?\w+;",
    squares=rf"{_WORD_START}(?:[a-z](?:1[0-9]|2[0-6]|[1-9]))++{_WORD_END}",
    year=rf"{_WORD_START}(?:1[89]|20)[0-9]{{2}}s?{_WORD_END}(?![.,][0-9])",
)
_DIGITS = r"\d+(?:[.,:]\d+)*"
_ENGLISH_WORDS = (
    "(?:eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|[mb]illion|dozen)(?:th)?"
)
# Indented lines are code, unless they follow a list item or other indented text.
_INDENTED_CODE = re.compile(
    r"(?m)^(?P<paragraph>(?![-*+] |\d+[.)] |\[\^)\S.*\n\n+)(?P<code>(?:(?: {4}|\t).*\n*)+)"
)
_FORMAT_SPECIFIER = re.compile(r"%[\d.]*")
_PROSE_PARAMETERS = frozenset(["caption", "prompt", "alt"])


def lint_prose(prose: str, path: Path, line: int, localizer: Localizer) -> Iterator[InputError]:
    """`prose` starts at `line` of `path`, and has had its code and its Jinja removed."""
    prose = _INDENTED_CODE.sub(
        lambda match: match["paragraph"] + "\n" * match["code"].count("\n"), prose
    )
    for number, line_offset in _find_numbers(prose, localizer):
        location = SourceLocation(path, line + line_offset)
        yield _create_error(number, f"{{{{ {_format_literal(number)} }}}}", location)


def lint_captions(tree: nodes.Template, path: Path, localizer: Localizer) -> Iterator[InputError]:
    for call in tree.find_all(nodes.Call):
        captions = [keyword.value for keyword in call.kwargs if keyword.key in _PROSE_PARAMETERS]
        if isinstance(call.node, nodes.Name) and call.node.name == "board":
            captions += call.args[1:2]
        for literal in (literal for caption in captions for literal in _find_literals(caption)):
            for number, _ in _find_numbers(_FORMAT_SPECIFIER.sub("", literal.value), localizer):
                example = f'"before " ~ ({_format_literal(number)} | string) ~ " after"'
                yield _create_error(number, example, SourceLocation(path, literal.lineno))


def _find_numbers(text: str, localizer: Localizer) -> Iterator[tuple[str, int]]:
    """Yield each typed number with the count of line breaks before it."""
    line_offset = offset = 0
    for match in _compile_number_pattern(get_primary_language(localizer.language)).finditer(text):
        if match["number"]:
            line_offset += text.count("\n", offset, match.start())
            offset = match.start()
            yield match["number"], line_offset


@cache
def _compile_number_pattern(language: str) -> re.Pattern[str]:
    words = _ENGLISH_WORDS
    if language != "en":
        spellings = map(Localizer(language, {}).spell_number, [*range(11, 101), 1000])
        # A numeral of one character, such as 百, is also a part of many ordinary words.
        long_spellings = [spelling for spelling in spellings if len(spelling) > 1]
        words = "|".join(map(re.escape, sorted(long_spellings, key=len, reverse=True)))
    number = f"(?P<number>{_DIGITS}|{_WORD_START}(?:{words}){_WORD_END})"
    return re.compile("|".join([*_EXEMPT_PATTERNS.values(), number]), re.MULTILINE | re.IGNORECASE)


def _find_literals(node: nodes.Node) -> Iterator[nodes.Const]:
    """Yield the string literals that `node` would show, as against those that it passes on."""
    if isinstance(node, nodes.Const) and isinstance(node.value, str):
        yield node
    elif isinstance(node, nodes.Filter) and node.name == "string":
        return  # the author's statement that this number is no fact of the game
    elif isinstance(node, nodes.Concat | nodes.BinExpr | nodes.CondExpr | nodes.Filter):
        for child in node.iter_child_nodes(exclude=("args", "kwargs", "test")):
            yield from _find_literals(child)


def _format_literal(number: str) -> str:
    return number if re.fullmatch("0|[1-9][0-9]*", number) else f'"{number}"'


def _create_error(number: str, example: str, location: SourceLocation) -> InputError:
    return InputError(
        f"the number {number} is typed, and computed_numbers is on; compute it, cite() it, or, "
        f"if it is no fact of the game, write {example}",
        location,
    )
