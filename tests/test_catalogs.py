"""The shipped catalogs, and the agreement of the two message formatters."""

import re

import pytest

from engine.localization import Localizer
from tests.support.catalogs import LANGUAGES, list_forms, read_messages
from tests.support.scripts import call_script

PLACEHOLDER_NAME = re.compile(r"\{(\w+)(?:\|lower)?\}")
COUNTS = [0, 1, 2, 3, 5, 11, 21, 22, 64, 101, 676]
ENGLISH = read_messages("en")


def find_placeholders(text):
    return set(PLACEHOLDER_NAME.findall(text))


def assert_formatters_agree(language, messages):
    cases = [
        [
            key,
            dict.fromkeys(find_placeholders(list_forms(message)[-1]), "Éclair") | {"count": count},
        ]
        for key, message in messages.items()
        for count in COUNTS
    ]
    function = """([catalog, cases]) => {
      const localizer = new Localizer(catalog);
      return cases.map(([key, values]) => localizer.formatMessage(key, values));
    }"""
    catalog = {"language": language, "messages": messages}
    expected = [Localizer(**catalog).format_message(key, **values) for key, values in cases]
    assert call_script(["ui/localizer.ts"], function, [catalog, cases]) == expected


def test_five_languages_are_shipped():
    assert LANGUAGES == ["de", "en", "es", "fr", "ja"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalog_has_the_english_keys_and_placeholders(language):
    messages = read_messages(language)
    assert messages.keys() == ENGLISH.keys()
    for key, message in messages.items():
        assert isinstance(message, str) or "other" in message, key
        for text in list_forms(message):
            assert find_placeholders(text) == find_placeholders(list_forms(ENGLISH[key])[-1]), key
            assert not re.search("[{}]", PLACEHOLDER_NAME.sub("", text)), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_browser_formats_a_catalog_as_python_does(language):
    assert_formatters_agree(language, read_messages(language))


@pytest.mark.parametrize("language", ["ar", "cy", "en-GB", "pl", "pt-BR", "ru", "tr"])
def test_the_browser_selects_plural_forms_as_python_does(language):
    categories = ["=3", "zero", "one", "two", "few", "many", "other"]
    forms = {category: f"{category} {{count}} {{side|lower}}" for category in categories}
    assert_formatters_agree(language, {"test.forms": forms})
