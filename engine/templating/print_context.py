"""Escaping for printed values that the markup which the author typed could absorb."""

import re

from ..placeholders import PLACEHOLDERS, SEPARATOR, VALUE_END, VALUE_START

_VALUE = f"{VALUE_START}[^{VALUE_END}]*+{VALUE_END}"
_QUOTED = r""""[^"]*+"|'[^']*+'"""
_CODE_ELEMENT = re.compile(r"(?is)(<(script|style)\b[^<>]*>)(.*?)(?=</\2|\Z)")
# In `[text](<{{ name }}>)` and `[label]: <{{ name }}>`, the bracket starts a link target.
_TAG_OPENER = re.compile(rf"<(?<!\]\(<)(?<!\]: <)(?=/?{VALUE_START})")
_TAG = re.compile(rf"""<[a-zA-Z](?:[^<>"']++|{_QUOTED})*+>""")
_ATTRIBUTE = re.compile(
    rf"(?P<name>(?<![\w:-])[\w:-]++)\s*=\s*(?P<value>{_QUOTED}|(?:{_VALUE}|[^\s>])++)|{_VALUE}"
)
_BEFORE_URL = r"\]\(|https?://"
_URL_WITH_VALUE = re.compile(
    rf"({_BEFORE_URL})([^\s()<>\"'{VALUE_START}]*+{_VALUE}(?:{_VALUE}|[^\s()<>])*+)"
)
_VALUE_WITH_SPACE = re.compile(f"{VALUE_START}[^{VALUE_END} ]*+ ")
_LIST_NUMBER_END = re.compile(rf"{VALUE_END}(?<=[0-9]{VALUE_END})(?=[.)])")


def _create_escape_table(template: str, marks: str) -> dict[int, str]:
    backslash = PLACEHOLDERS["\\"]
    return {ord(PLACEHOLDERS[mark]): backslash + template.format(ord(mark)) for mark in marks}


_ESCAPE_TABLES = frozendict(
    script=_create_escape_table("u{:04x}", "\"'`\\<>&$"),
    style=_create_escape_table("{:06x}", "\"'\\<>&{};"),
)


def protect_printed_values(markdown: str) -> str:
    """Adjust each delimited value in `markdown` to its surroundings, and remove the delimiters."""
    if VALUE_START not in markdown:
        return markdown
    if "<" in markdown:
        markdown = _CODE_ELEMENT.sub(_escape_code_element, markdown)
        markdown = _TAG_OPENER.sub(PLACEHOLDERS["<"], markdown)
        markdown = _TAG.sub(_protect_tag, markdown)
    if _VALUE_WITH_SPACE.search(markdown):
        markdown = _URL_WITH_VALUE.sub(lambda url: url[1] + url[2].replace(" ", "%20"), markdown)
    return _remove_delimiters(_LIST_NUMBER_END.sub(SEPARATOR, markdown))


def _escape_code_element(element: re.Match[str]) -> str:
    return element[1] + _escape_values(element[3], element[2].lower())


def _escape_values(code: str, language: str) -> str:
    table = _ESCAPE_TABLES[language]
    return re.sub(_VALUE, lambda value: _remove_delimiters(value[0]).translate(table), code)


def _protect_tag(tag: re.Match[str]) -> str:
    return _ATTRIBUTE.sub(_protect_attribute, tag[0]) if VALUE_START in tag[0] else tag[0]


def _protect_attribute(attribute: re.Match[str]) -> str:
    name, value = attribute["name"], attribute["value"]
    if name is None:  # printed in place of an attribute's name, so it must not assign a value
        return attribute[0].replace(PLACEHOLDERS["="], "&#61;")
    if VALUE_START not in value:
        return attribute[0]
    if value[0] not in "\"'":
        value = '"' + value.replace('"', "&quot;") + '"'
    if name.lower() == "style":
        value = _escape_values(value, "style")
    elif name.lower().startswith("on"):
        value = _escape_values(value, "script")
    return f"{name}={value}"


def _remove_delimiters(text: str) -> str:
    return text.replace(VALUE_START, "").replace(VALUE_END, "")
