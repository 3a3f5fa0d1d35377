"""The settings of a site, as validated values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from ..errors import InputError, SourceLocation

type Levels = dict[str, dict[str, int]]


@dataclass(frozen=True, slots=True)
class NavEntry:
    """Exactly one of `page`, `url` and `children` is set."""

    label: str = ""
    page: str = ""  # a source name, such as "a/b.md"
    url: str = ""
    children: tuple[NavEntry, ...] = ()
    location: SourceLocation | None = field(default=None, compare=False)

    def list_pages(self) -> list[str]:
        nested_pages = [page for child in self.children for page in child.list_pages()]
        return [self.page] if self.page else nested_pages


@dataclass(frozen=True, slots=True)
class LanguageSettings:
    language: str
    directory: str = ""  # under content/; empty for the default language
    title: str = "Reversi"
    description: str = ""
    nav: tuple[NavEntry, ...] | None = None
    side_names: tuple[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Settings:
    levels: Levels
    default_language: LanguageSettings = LanguageSettings("en")
    other_languages: tuple[LanguageSettings, ...] = ()
    base_url: str = ""
    computed_numbers: bool = False
    external_pages: Mapping[str, str] = field(default_factory=dict)
    external_urls: tuple[str, ...] = ()
    feed: str | None = None
    play_page: str = "play.md"
    publish_files: tuple[str, ...] = ()
    sitemap: bool = True
    url_style: Literal["file", "directory"] = "file"

    @property
    def languages(self) -> tuple[LanguageSettings, ...]:
        return self.default_language, *self.other_languages

    @property
    def base_path(self) -> str:
        """The percent-encoded path of `base_url`, such as "/club/" or "/"."""
        return urlsplit(self.base_url).path or "/"

    def get_language(self, name: str) -> LanguageSettings:
        """Return the language of the page or directory `name`."""
        directory = name.partition("/")[0]
        matches = (language for language in self.other_languages if language.directory == directory)
        return next(matches, self.default_language)

    def create_site_variable(self, language: LanguageSettings) -> dict[str, object]:
        """Return what pages and templates in `language` know as `site`."""
        nav = None if language.nav is None else NavEntry(children=language.nav).list_pages()
        return {
            "title": language.title,
            "description": language.description,
            "language": language.language,
            "nav": nav,
            "base_url": self.base_url,
            "computed_numbers": self.computed_numbers,
            "levels": self.levels,
            "url_style": self.url_style,
        }


def validate_side_names(names: list[str]) -> tuple[str, str]:
    if len(names) != 2 or not all(names):
        raise InputError("side_names takes two names, the first mover's first: [Dark, Light]")
    first, second = names
    if first.lower() == second.lower():
        raise InputError(f"both sides are named '{first}'; give two different names")
    if first.lower() == "white" or second.lower() == "black":
        raise InputError(
            "in arguments, Black always means the first mover and White the second; "
            f"[{first}, {second}] would make them ambiguous, so choose other names"
        )
    return first, second
