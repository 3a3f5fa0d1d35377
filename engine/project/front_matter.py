"""A page's source file, split into its front matter and its body."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..errors import InputError, SourceLocation, get_line_number
from ..file_io import read_text
from ..page_api.scalars import BOOLEANS
from ..wording import find_closest_match
from .yaml_loader import (
    Scalar,
    YamlMapping,
    YamlValue,
    parse_mapping,
    require_boolean,
    require_scalar,
)

TEXT_KEYS = ("title", "description", "label", "layout")
_OPENING_FENCE = re.compile(r"\s*^-{3,}[ \t]*\n", re.MULTILINE)
_CLOSING_FENCE = re.compile(r"^(?:-{3,}|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)
_TOML_FENCE = re.compile(r"\s*^\+\+\+[ \t]*\n", re.MULTILINE)
_LEADING_KEY = re.compile(r"(?:[ \t]*+(?:#.*)?\n)*+[ \t]*[\"']?[\w-]+[\"']?[ \t]*:")
_KEY_WITH_SPACES = re.compile(r"\w[^:\n]{0,60}:\s")
_KEY_LINE = re.compile(r"^[a-z_]+:\s", re.MULTILINE)
_YEAR = re.compile(r"^[^{]*\b[0-9]{4}\b[^{]*$")
_COMMENT_ABOVE_FENCE = re.compile(r"(?s)(?>\s*(?:<!--.*?-->|\{#.*?#\}))++\s*\n---[ ]*\n\w+:")
_ROUTING_KEY = re.compile(r"(?i)draft|published|for_each")
_FAQ_ADVICE = "faq is a list; write each entry as '- question: ...' with '  answer: ...' under it"


@dataclass(frozen=True, slots=True)
class PageSource:
    fields: dict[str, YamlValue]
    body: str
    body_start: SourceLocation

    @property
    def is_draft(self) -> bool:
        # `published` may also be a date, which is the author's own value.
        draft, published = (str(self.fields.get(key)).lower() for key in ("draft", "published"))
        return BOOLEANS.get(draft) is True or BOOLEANS.get(published) is False

    def get_scalar(self, key: str) -> Scalar | None:
        value = self.fields.get(key)
        return value if isinstance(value, Scalar) and value else None


def read_page_source(path: Path) -> PageSource:
    return _parse_page_source(read_text(path), path)


def read_routing_source(path: Path) -> PageSource | None:
    """Return the source only if its front matter may decide whether or where it is published."""
    text = read_text(path)
    opening = _OPENING_FENCE.match(text)
    closing = opening and _CLOSING_FENCE.search(text, opening.end())
    is_relevant = closing and _ROUTING_KEY.search(text, 0, closing.start())
    return _parse_page_source(text, path) if is_relevant else None


def _parse_page_source(text: str, path: Path) -> PageSource:
    if toml_fence := _TOML_FENCE.match(text):
        raise InputError(
            "this front matter is TOML; write YAML between two lines of ---, like title: A",
            SourceLocation(path, get_line_number(text, toml_fence.end()) - 1),
        )
    if _COMMENT_ABOVE_FENCE.match(text):
        message = "front matter must be the first thing in the file; move this comment below it"
        raise InputError(message, SourceLocation(path, 1))
    without_front_matter = PageSource({}, text, SourceLocation(path, 1))
    if not (opening := _OPENING_FENCE.match(text)):
        return without_front_matter
    closing = _CLOSING_FENCE.search(text, opening.end())
    front_matter = text[opening.end() : closing.start() if closing else None]
    line = get_line_number(text, opening.end())
    has_keys = _LEADING_KEY.match(front_matter) or (
        closing and (_KEY_WITH_SPACES.match(front_matter) or _KEY_LINE.search(front_matter))
    )
    if front_matter.strip() and not has_keys:
        return without_front_matter  # the page opens with a horizontal rule
    if not closing:
        message = "the front matter has no end; add a line of --- after it"
        raise InputError(message, SourceLocation(path, line - 1))
    fields = parse_mapping(front_matter, path, line)
    _validate_fields(fields)
    body_start = SourceLocation(path, get_line_number(text, closing.end()))
    return PageSource({str(key): fields[key] for key in fields}, text[closing.end() :], body_start)


def _validate_fields(fields: YamlMapping) -> None:
    for key, value in fields.items():
        if key in TEXT_KEYS or (key == "for_each" and not isinstance(value, list)):
            require_scalar(key, value)
        elif key == "faq":
            _validate_faq(key, value)
        elif key in ("draft", "published"):
            if value and not (key == "published" and _YEAR.search(str(value))):
                require_boolean(key, value)
        elif intended_key := _find_intended_key(key, str(value).lower() in BOOLEANS):
            message = f"'{key}' would be ignored; did you mean '{intended_key}'?"
            raise InputError(message, key.location)


@cache
def _find_intended_key(key: str, is_boolean: bool) -> str | None:
    """Other keys are the author's own, unless they nearly spell one of ours."""
    our_keys = [*TEXT_KEYS, "faq", "for_each"]
    if is_boolean:
        our_keys += ["draft", "published"]
    return None if key in our_keys else find_closest_match(key, our_keys, cutoff=0.8)


def _validate_faq(key: Scalar, value: YamlValue) -> None:
    if not isinstance(value, list):
        raise InputError(_FAQ_ADVICE, key.location)
    for entry in value:
        if not isinstance(entry, dict):
            raise InputError(_FAQ_ADVICE, key.location)
        if set(entry) != {"question", "answer"}:
            raise InputError(_FAQ_ADVICE, next(iter(entry), key).location)
        for entry_key, text in entry.items():
            require_scalar(entry_key, text)
