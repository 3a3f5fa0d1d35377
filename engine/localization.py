"""Text for visitors, in one language: messages, side names, lists, numbers and dates."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache, cached_property

lazy import babel
lazy import unicode_rbnf
lazy from babel import dates, lists, localedata

from . import wording

# Text, or its plural forms by CLDR category or by "=N" for one exact count.
type Message = str | Mapping[str, str]

PLACEHOLDER = re.compile(r"\{(\w+)(\|lower)?\}")


class Localizer:
    def __init__(self, language: str, messages: Mapping[str, Message]) -> None:
        """`messages` is complete, and is keyed as "section.key"."""
        self.language = language
        self.messages = messages
        # English needs no locale data, which takes longer to load than a small site to build.
        self._is_english = get_primary_language(language) == "en"

    @property
    def direction(self) -> str:
        return "ltr" if self._is_english else self._locale.text_direction

    @property
    def language_name(self) -> str:
        """The language's name for itself, or its code if CLDR has none."""
        if self._is_english:
            return "English"
        name = self._locale.get_language_name() if self._locale.language != "en" else None
        return name[0].upper() + name[1:] if name else self.language

    def format_message(self, key: str, /, **values: object) -> str:
        message = self.messages[key]
        if not isinstance(message, str):
            message = self._select_plural_form(message, values["count"])

        def substitute_value(placeholder: re.Match[str]) -> str:
            text = str(values[placeholder[1]])
            return text.lower() if placeholder[2] else text

        return PLACEHOLDER.sub(substitute_value, message)

    def export_messages(self, *sections: str) -> dict[str, Message]:
        """Return the messages of `sections`, for the browser."""
        return {
            key: message
            for key, message in self.messages.items()
            if key.partition(".")[0] in sections
        }

    def get_side_name(self, colour: str) -> str:
        """Return the site's name for `colour`, which is Black or White."""
        return str(self.messages[f"sides.{colour.lower()}"])

    def format_list(self, items: Iterable[str]) -> str:
        items = list(items) or [str(self.messages["values.none"])]
        if self._is_english:
            return wording.format_list(items)
        return lists.format_list(items, locale=self._locale)

    def format_date(self, day: date) -> str:
        locale = "en_GB" if self.language == "en" else self._locale
        return dates.format_date(day, "long", locale)

    def spell_number(self, number: int) -> str:
        """Return `number` in words, or in digits if CLDR has no rules for the language."""
        engine = _load_spelling_rules(get_primary_language(self.language))
        if engine is None:
            return str(number)
        if self._is_english:
            words = engine.format_number(number, ruleset_names=["spellout-numbering-verbose"])
            return words.text.replace(",", "")
        return engine.format_number(number).text

    @cached_property
    def _locale(self) -> babel.Locale:
        for code in (self.language, get_primary_language(self.language)):
            try:
                return babel.Locale.parse(code, sep="-")
            except ValueError, babel.UnknownLocaleError:
                continue
        return babel.Locale("en", "GB")

    def _select_plural_form(self, forms: Mapping[str, str], count: object) -> str:
        assert isinstance(count, int | float)
        if self._is_english:
            category = "one" if count == 1 else "other"
        else:
            category = self._locale.plural_form(count)
        return forms.get(f"={count:g}") or forms.get(category) or forms["other"]


def get_primary_language(code: str) -> str:
    return code.partition("-")[0].lower()


def is_known_language(code: str) -> bool:
    primary = get_primary_language(code)
    return primary == "en" or localedata.exists(primary) or primary in babel.Locale("en").languages


@cache
def _load_spelling_rules(language: str) -> unicode_rbnf.RbnfEngine | None:
    try:
        return unicode_rbnf.RbnfEngine.for_language(language)
    except ValueError:
        return None
