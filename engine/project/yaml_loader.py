"""YAML in which every scalar is text with a location, so `no` and `33:31` stay as typed."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

import yaml

from ..errors import InputError, SourceLocation, get_line_number
from ..file_io import read_text
from ..page_api.scalars import BOOLEANS, get_typed_value, infer_scalar_type
from ..wording import suggest_choice

_MAX_NESTING_DEPTH = 50
_LINE_PREFIX = re.compile(r"^[- \xa0]*(?:\w+:\xa0*)?", re.MULTILINE)
# In "Round #A" and "We are # 1", the # is part of the value; "# words" is a comment.
_AMBIGUOUS_COMMENT = re.compile(r" +#(?:[^\s#]| [0-9])")
_QUOTE_ADVICE = 'put the value in quotes, like title: "Corners: a guide"'


class Scalar(str):
    """A key or a value. A key is in lower case, and `typed_text` has it as it was typed."""

    location: SourceLocation
    typed_text: str
    is_quoted = False


type YamlValue = Scalar | list[YamlValue] | YamlMapping
type YamlMapping = dict[Scalar, YamlValue]


def load_mapping(path: Path) -> YamlMapping:
    return parse_mapping(read_text(path), path)


def parse_mapping(text: str, path: Path, first_line: int = 1) -> YamlMapping:
    if "\xa0" in text:  # text copied from a web page has no-break spaces where YAML needs spaces
        text = _LINE_PREFIX.sub(lambda prefix: prefix[0].replace("\xa0", " "), text)
    text = "\n" * (first_line - 1) + text
    try:
        document = _EventReader(text, path).read_document()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        remedy = _QUOTE_ADVICE
        if error.problem_mark and text.startswith("\t", error.problem_mark.index):
            mark, remedy = error.problem_mark, "indent with spaces"
        raise InputError(
            f"invalid YAML ({error.problem}); {remedy}, and align the keys",
            SourceLocation(path, mark.line + 1 if mark else first_line),
        ) from error
    except yaml.reader.ReaderError as error:
        location = SourceLocation(path, get_line_number(text, error.position))
        raise InputError("this line contains a control character; remove it", location) from error
    if not isinstance(document, dict):
        message = "expected lines of 'key: value', with a space after the colon"
        raise InputError(message, SourceLocation(path, first_line))
    return document


def require_scalar(key: Scalar, value: YamlValue) -> Scalar:
    if not isinstance(value, Scalar):
        raise InputError(f"'{key}' must be one piece of text; {_QUOTE_ADVICE}", key.location)
    return value


def require_boolean(key: Scalar, value: YamlValue) -> bool:
    if (boolean := BOOLEANS.get(require_scalar(key, value).lower())) is None:
        raise InputError(f"invalid value '{value}' for {key}; write true or false", key.location)
    return boolean


def require_list(key: Scalar, value: YamlValue, example: str) -> list[YamlValue]:
    if value and not isinstance(value, list):
        raise InputError(f"{key} is a list; write it like {example}", key.location)
    return value if isinstance(value, list) else []


def require_mapping(
    key: Scalar, value: YamlValue, valid_keys: Collection[str] | None = None
) -> YamlMapping:
    if value and not isinstance(value, dict):
        choices = f", for any of {', '.join(valid_keys)}" if valid_keys else ""
        raise InputError(f"{key} takes indented lines of 'key: value'{choices}", key.location)
    mapping = value if isinstance(value, dict) else {}
    if valid_keys is not None:
        validate_keys(mapping, valid_keys)
    return mapping


def validate_keys(mapping: YamlMapping, valid_keys: Collection[str]) -> None:
    for key in mapping:
        if key not in valid_keys:
            remedy = suggest_choice(key, valid_keys)
            raise InputError(f"'{key}' is not a valid key here; {remedy}", key.location)


def iterate_scalars(value: YamlValue) -> Iterator[Scalar]:
    if isinstance(value, Scalar):
        yield value
    else:
        for member in value.values() if isinstance(value, dict) else value:
            yield from iterate_scalars(member)


class _EventReader:
    """Builds values from parser events, so no YAML tag can construct an object."""

    def __init__(self, text: str, path: Path) -> None:
        self._text, self._path = text, path
        self._events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    def read_document(self) -> YamlValue:
        events = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        documents = [self._read_value(event, 0) for event in events]
        if len(documents) > 1:
            message = "expected one block of 'key: value' lines; remove the extra ---"
            raise InputError(message, SourceLocation(self._path, 1))
        return documents[0] if documents and documents[0] != "" else {}

    def _read_value(self, event: yaml.NodeEvent, depth: int) -> YamlValue:
        assert event.start_mark
        location = SourceLocation(self._path, event.start_mark.line + 1)
        if depth > _MAX_NESTING_DEPTH:
            message = f"this exceeds the nesting limit of {_MAX_NESTING_DEPTH} levels"
            raise InputError(message, location)
        if isinstance(event, yaml.AliasEvent) or event.anchor or getattr(event, "tag", None):
            raise InputError(f"YAML reserves a leading *, & or !; {_QUOTE_ADVICE}", location)
        if isinstance(event, yaml.ScalarEvent):
            return self._create_scalar(event, location)
        members = []
        while isinstance(member_event := next(self._events), yaml.NodeEvent):
            members.append(self._read_value(member_event, depth + 1))
        is_list = isinstance(event, yaml.SequenceStartEvent)
        return members if is_list else _create_mapping(members, location)

    def _create_scalar(self, event: yaml.ScalarEvent, location: SourceLocation) -> Scalar:
        assert event.end_mark and location.line
        has_comment = not event.style and _AMBIGUOUS_COMMENT.match(self._text, event.end_mark.index)
        if has_comment and _could_be_prose(event.value):
            raise InputError(f"YAML would drop the # and what follows; {_QUOTE_ADVICE}", location)
        scalar = Scalar(event.value)
        scalar.location, scalar.is_quoted = location, bool(event.style)
        if event.style in ("|", ">"):
            scalar.location = SourceLocation(self._path, location.line + 1)
        return scalar


def _could_be_prose(text: str) -> bool:
    return isinstance(get_typed_value(infer_scalar_type(text)), str) and not text.endswith(".md")


def _create_mapping(members: list[YamlValue], location: SourceLocation) -> YamlMapping:
    mapping: YamlMapping = {}
    for typed_key, value in zip(members[::2], members[1::2], strict=True):
        if not isinstance(typed_key, Scalar):
            raise InputError(f"YAML reserves a leading {{ or [; {_QUOTE_ADVICE}", location)
        key = Scalar(typed_key.lower())
        key.location, key.typed_text = typed_key.location, str(typed_key)
        if key in mapping:
            raise InputError(f"'{key}' is given twice; keep one", key.location)
        mapping[key] = value
    return mapping
