"""Reading and validating content/site.yaml."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ..errors import InputError, collect_errors, locate_errors, raise_errors
from ..localization import is_known_language
from ..wording import suggest_choice
from .discovery import is_page_file
from .levels import load_default_levels, parse_levels
from .nav_parser import NavParser, normalize_name, parse_page_name
from .settings import LanguageSettings, Settings, validate_side_names
from .yaml_loader import (
    Scalar,
    YamlMapping,
    YamlValue,
    load_mapping,
    require_boolean,
    require_list,
    require_mapping,
    require_scalar,
    validate_keys,
)

_LANGUAGE_KEYS = ("title", "description", "nav", "side_names")
_LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_BASE_URL = re.compile(r"(?i)https?://[^\s/?#\\<>\"']+(/[^?#]*)?")
_ABSOLUTE_URL = re.compile(r"(?i)/|https?://|mailto:|tel:")
_URL_STYLES = ("file", "directory")


def load_settings(path: Path | None, content_names: Collection[str]) -> Settings:
    return _SettingsParser(content_names).parse_settings(load_mapping(path) if path else {})


def parse_base_url(text: str) -> str:
    """Return the site's URL with a trailing slash, or nothing for empty `text`."""
    if text and not _BASE_URL.fullmatch(text):
        raise InputError(f"invalid base URL '{text}'; write one like https://example.org/club/")
    return text and quote(text.rstrip("/"), safe="%/:~@!$&()*+,;=[]") + "/"


class _SettingsParser:
    def __init__(self, content_names: Collection[str]) -> None:
        self._page_names = {name for name in content_names if is_page_file(name)}
        self._errors: list[InputError] = []
        self._nav_parser = NavParser(self._page_names, self._errors)

    def parse_settings(self, mapping: YamlMapping) -> Settings:
        parsers: dict[str, Callable[[Scalar, YamlValue], object]] = {
            "base_url": lambda key, value: parse_base_url(str(require_scalar(key, value))),
            "computed_numbers": require_boolean,
            "external_pages": _parse_external_pages,
            "external_urls": _parse_external_urls,
            "feed": self._parse_feed,
            "levels": parse_levels,
            "publish_files": _parse_patterns,
            "sitemap": require_boolean,
            "url_style": _parse_url_style,
        }
        validate_keys(mapping, [*parsers, *_LANGUAGE_KEYS, "language", "languages", "play_page"])
        values: dict[str, Any] = {}
        for key, value in mapping.items():
            with collect_errors(self._errors), locate_errors(key.location):
                if key in parsers:
                    values[str(key)] = parsers[key](key, value)
        with collect_errors(self._errors):
            if play_page_key := _find_key(mapping, "play_page"):
                names = [*self._page_names, *values.get("external_pages", ())]
                values["play_page"] = parse_page_name(play_page_key, mapping[play_page_key], names)
        with collect_errors(self._errors):
            default = values["default_language"] = self._parse_default_language(mapping)
            values["other_languages"] = tuple(self._parse_other_languages(mapping, default))
        raise_errors(self._errors)
        return Settings(values.pop("levels", None) or load_default_levels(), **values)

    def _parse_default_language(self, mapping: YamlMapping) -> LanguageSettings:
        key = _find_key(mapping, "language")
        code = _parse_code(require_scalar(key, mapping[key])) if key else "en"
        return self._parse_language(LanguageSettings(code), mapping)

    def _parse_other_languages(
        self, mapping: YamlMapping, default: LanguageSettings
    ) -> Iterator[LanguageSettings]:
        if not (languages_key := _find_key(mapping, "languages")):
            return
        for key, value in require_mapping(languages_key, mapping[languages_key]).items():
            code = _parse_code(key)
            if code.lower() == default.language.lower():
                message = f"{code} is the default language; give its settings at the top level"
                raise InputError(message, key.location)
            inherited = replace(default, language=code, directory=key.typed_text, side_names=None)
            yield self._parse_language(inherited, require_mapping(key, value, _LANGUAGE_KEYS))

    def _parse_language(self, language: LanguageSettings, mapping: YamlMapping) -> LanguageSettings:
        values: dict[str, Any] = {}
        for key, value in mapping.items():
            if key in ("title", "description"):
                values[str(key)] = require_scalar(key, value).strip()
            elif key == "nav":
                values["nav"] = self._nav_parser.parse_entries(key, value, language.directory)
            elif key == "side_names":
                names = require_list(key, value, "[Dark, Light]")
                texts = [require_scalar(key, name).strip() for name in names]
                with locate_errors(key.location):
                    values["side_names"] = validate_side_names(texts)
        return replace(language, **values)

    def _parse_feed(self, key: Scalar, value: YamlValue) -> str:
        directory = posixpath.normpath(f"/{require_scalar(key, value)}").strip("/")
        directories = {posixpath.dirname(name) for name in self._page_names}
        if directory not in directories:
            remedy = suggest_choice(directory, directories - {""})
            raise InputError(f"feed names '{directory}', which has no pages; {remedy}")
        return directory


def _find_key(mapping: YamlMapping, name: str) -> Scalar | None:
    """Return the key that equals `name`, for its location."""
    return next((key for key in mapping if key == name), None)


def _parse_code(scalar: Scalar) -> str:
    code = getattr(scalar, "typed_text", scalar).replace("_", "-")
    if not (_LANGUAGE_CODE.fullmatch(code) and is_known_language(code)):
        message = f"'{code}' is not a language code; write one like en-GB or fr"
        raise InputError(message, scalar.location)
    return str(code)


def _parse_url_style(key: Scalar, value: YamlValue) -> str:
    if (style := require_scalar(key, value).lower()) not in _URL_STYLES:
        raise InputError(f"invalid value '{value}' for {key}; {suggest_choice(style, _URL_STYLES)}")
    return style


def _parse_patterns(key: Scalar, value: YamlValue) -> tuple[str, ...]:
    patterns = require_list(key, value, '["downloads/**", "*.pdf"]')
    return tuple(normalize_name(require_scalar(key, pattern)) for pattern in patterns)


def _parse_external_urls(key: Scalar, value: YamlValue) -> tuple[str, ...]:
    urls = [require_scalar(key, url) for url in require_list(key, value, "[/, /assets/*]")]
    for url in urls:
        if not url.startswith("/"):
            raise InputError(f"'{url}' in {key} must start with /, like /assets/*", url.location)
    return tuple(map(str, urls))


def _parse_external_pages(key: Scalar, value: YamlValue) -> dict[str, str]:
    urls = {}
    for page, url_value in require_mapping(key, value).items():
        url = require_scalar(page, url_value)
        if not is_page_file(page):
            message = f"'{page}' in {key} is not a page file; write one like corners.md"
            raise InputError(message, page.location)
        is_empty = not url.is_quoted and url.lower() in ("~", "null")
        if url and not is_empty and not _ABSOLUTE_URL.match(url):
            message = f"'{url}' in {key} must start with / or https://, or be empty"
            raise InputError(message, url.location)
        urls[normalize_name(page.typed_text)] = "" if is_empty else str(url)
    return urls
