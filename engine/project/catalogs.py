"""Message catalogs: the author's over ours, and a language's over English."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..errors import InputError, collect_errors, locate_errors, raise_errors
from ..file_io import BUNDLED_DIRECTORY
from ..localization import PLACEHOLDER, Localizer, Message, get_primary_language
from ..wording import suggest_choice
from .settings import LanguageSettings, validate_side_names
from .yaml_loader import Scalar, YamlValue, load_mapping, require_mapping, require_scalar

_BUNDLED_CATALOGS = BUNDLED_DIRECTORY / "templates" / "locales"
_PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")

type _Catalog = dict[str, Message]


def load_localizers(
    languages: tuple[LanguageSettings, ...], templates: Mapping[str, Path]
) -> dict[str, Localizer]:
    """Return a localizer for each of `languages`, by language code."""
    english = {
        name: _parse_message(key, value)
        for name, key, value in _read_entries(_BUNDLED_CATALOGS / "en.yaml")
    }
    english_overrides = _load_overrides("en", templates, english)
    localizers = {}
    for settings in languages:
        primary_language = get_primary_language(settings.language)
        messages = english | english_overrides
        if primary_language != "en":
            messages = {name: _pin_english_plurals(message) for name, message in messages.items()}
        for code in dict.fromkeys([primary_language, settings.language]):
            if code != "en":
                messages |= _load_overrides(code, templates, english)
        if settings.side_names:
            messages["sides.black"], messages["sides.white"] = settings.side_names
        localizers[settings.language] = Localizer(settings.language, messages)
    return localizers


def _load_overrides(code: str, templates: Mapping[str, Path], english: _Catalog) -> _Catalog:
    ours = _BUNDLED_CATALOGS / f"{code}.yaml"
    paths = [ours] if code != "en" and ours.is_file() else []
    if (theirs := templates.get(f"locales/{code}.yaml", ours)) != ours:
        paths.append(theirs)
    messages: _Catalog = {}
    errors: list[InputError] = []
    for path in paths:
        for name, key, value in _read_entries(path):
            if not value:  # not translated yet
                continue
            with collect_errors(errors), locate_errors(key.location):
                messages[name] = _validate_message(name, _parse_message(key, value), english)
                if name.startswith("sides."):
                    _validate_sides(english | messages)
    raise_errors(errors)
    return messages


def _read_entries(path: Path) -> Iterator[tuple[str, Scalar, YamlValue]]:
    for section, entries in load_mapping(path).items():
        for key, value in require_mapping(section, entries).items():
            yield f"{section}.{key.typed_text}", key, value


def _parse_message(key: Scalar, value: YamlValue) -> Message:
    if not isinstance(value, dict):
        return str(require_scalar(key, value))
    exact_counts = [count for count in value if re.fullmatch("=[0-9]+", count)]
    forms = require_mapping(key, value, [*_PLURAL_CATEGORIES, *exact_counts])
    if "other" not in forms:
        raise InputError(f"the plural forms of '{key}' need one named 'other'", key.location)
    return {str(category): str(require_scalar(category, forms[category])) for category in forms}


def _validate_message(name: str, message: Message, english: _Catalog) -> Message:
    if name not in english:
        fallback = "our templates/locales/en.yaml lists the keys"
        raise InputError(f"there is no message '{name}'; {suggest_choice(name, english, fallback)}")
    valid_names = _list_placeholders(english[name])
    if not isinstance(message, str) and "count" not in valid_names:
        raise InputError(f"'{name}' has no {{count}}, so it takes one text and no plural forms")
    if unknown_names := _list_placeholders(message) - valid_names:
        placeholder = min(unknown_names)
        remedy = suggest_choice(placeholder, valid_names)
        raise InputError(f"'{name}' has no placeholder {{{placeholder}}}; {remedy}")
    if any(set("{}") & set(PLACEHOLDER.sub("", text)) for text in _list_texts(message)):
        raise InputError(f"'{name}' has a malformed placeholder; write {{name}} or {{name|lower}}")
    return message


def _validate_sides(messages: _Catalog) -> None:
    validate_side_names([str(messages["sides.black"]), str(messages["sides.white"])])


def _list_texts(message: Message) -> list[str]:
    return [message] if isinstance(message, str) else list(message.values())


def _list_placeholders(message: Message) -> set[str]:
    names = {match[1] for text in _list_texts(message) for match in PLACEHOLDER.finditer(text)}
    return names if isinstance(message, str) else names | {"count"}


def _pin_english_plurals(message: Message) -> Message:
    """An English fallback must not follow the plural rules of the page's language."""
    if isinstance(message, str):
        return message
    return {"=1" if category == "one" else category: text for category, text in message.items()}
