"""Side names, languages and message catalogs."""

import pytest

from tests.support.docs import list_code_blocks
from tests.support.projects import create_pgn, get_text

SENTENCE = "{{ start().turn }} : {{ start().legal_moves }} ; {{ 4 | words }} ; {{ page.date }}"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("[sides.black, sides.white, start().turn.opponent]", "Dark, Light and Light"),
        ("start().turn | lower ~ start().turn.upper() ~ (start().turn + '!')", "darkDARKDark!"),
        ("[start().turn[0], start().turn | length, '%s' % start().turn]", "D, 4 and Dark"),
        ("start().discs('dark') + start().discs('Black')", "e4, d5, e4 and d5"),
        ("start().turn == 'Dark' and start().turn == 'Black' and start().turn != 'Light'", "True"),
        ("games('a.pgn')[0].tags[sides.black]", "A"),
        ("{'Light': 1, 'Dark': 2}[start().turn]", "2"),
        ("game('f5 d6').moves | groupby('colour') | map(attribute='grouper')", "Dark and Light"),
    ],
)
def test_side_names_apply_to_every_value(project, expression, expected):
    project.write_files(
        {"site.yaml": "side_names: [Dark, Light]", "a.pgn": create_pgn({"Black": "A"})}
    )
    assert project.render_text(f"{{{{ {expression} }}}}") == expected


@pytest.mark.parametrize(
    ("language", "expected", "skip_label"),
    [
        ("en", "Black : d3, c4, f5 and e6 ; four ; 1 March 2026", "Skip to the text"),
        ("en-US", "Black : d3, c4, f5 and e6 ; four ; March 1, 2026", "Skip to the text"),
        ("fr_CA", "Noir : d3, c4, f5 et e6 ; quatre ; 1 mars 2026", None),
        ("de", "Schwarz : d3, c4, f5 und e6 ; vier ; 1. März 2026", None),
        ("ja", "黒 : d3、c4、f5、e6 ; 四 ; 2026年3月1日", None),
        ("nl", "Black : d3, c4, f5 en e6 ; vier ; 1 maart 2026", "Skip to the text"),
    ],
)
def test_generated_text_follows_the_language(project, language, expected, skip_label):
    project.write_files({"site.yaml": f"language: {language}"})
    assert project.render_text(f"---\ndate: 2026-03-01\n---\n{SENTENCE}") == expected
    page = project.read_page()
    assert page.html["lang"] == language.replace("_", "-")
    assert (get_text(page.select_one(".skip")) == "Skip to the text") == bool(skip_label)


def test_an_english_fallback_keeps_english_plurals(project):
    project.write_files({"site.yaml": "language: zh"})  # which has no singular
    assert "flips 1 disc," in project.render_text("{{ puzzle(start(), find='biggest') }}")


def test_an_authors_catalog_overrides_ours_key_by_key(project):
    catalog = "sides: {black: Foncé}\nlayout:\n  skip: Au texte\n  menu:"
    project.write_files({"site.yaml": "language: fr", "../templates/locales/fr.yaml": catalog})
    assert project.render_text("{{ sides.black }} {{ sides.white }}") == "Foncé Blanc"
    assert get_text(project.read_page().select_one(".skip")) == "Au texte"
    assert get_text(project.write_files({"a.md": ""}).build_site().read_page().button) == "Pages"


@pytest.mark.parametrize(
    ("catalog", "expected"),
    [
        (
            "diagram:\n  turn: '{sdie} joue.'",
            "2: 'diagram.turn' has no placeholder {sdie}; did you",
        ),
        ("diagram:\n  turn: '{side joue.'", "2: 'diagram.turn' has a malformed placeholder"),
        ("diagram:\n  trun: A", "2: there is no message 'diagram.trun'; did you mean"),
        ("diagram:\n  turn: {other: A}", "2: 'diagram.turn' has no {count}"),
        ("diagram:\n  discs: {one: A}", "2: the plural forms of 'discs' need one named 'other'"),
        ("sides:\n  black: A\n  white: A", "3: both sides are named 'A'"),
        ("skip: A", "1: skip takes indented lines"),
    ],
)
def test_an_invalid_catalog_is_an_error_with_its_line(project, catalog, expected):
    project.write_files({"site.yaml": "language: fr", "../templates/locales/fr.yaml": catalog})
    assert f"locales/fr.yaml:{expected}" in project.get_page_errors("Texte.")


def test_an_authors_catalog_may_name_the_sides(project):
    project.write_files({"../templates/locales/en.yaml": "sides:\n  black: Red\n  white: Blue"})
    assert project.render_text("{{ start().turn }} {{ start().turn == 'red' }}") == "Red True"


@pytest.fixture
def federation(project):
    """The manual's French site, with an English section and a right-to-left page."""
    settings = list_code_blocks("languages", "yaml")[1]
    settings = settings.replace("nav: [regles.md]", "nav: [regles.md], side_names: [Dark, Light]")
    links = "[a](regles.md) [b](/tarifs.md) [c](tarifs.md) ![d](photo.png)"
    return project.write_files(
        {
            "site.yaml": settings,
            "index.md": "# Accueil",
            "regles.md": "# Règles\n\n{{ start().turn }} commence.",
            "tarifs.md": "# Tarifs",
            "photo.png": "",
            "en/index.md": f"# Home\n\n{links} [e](../regles.md)",
            "en/regles.md": "# Rules\n\n{{ start().turn }} starts. {{ start().turn == 'Noir' }}",
            "ar/regles.md": "# القواعد\n\n{{ board(start()) }}",
        }
    ).build_site("--base-url", "https://example.org/")


def test_each_language_has_its_own_text_title_and_menu(federation):
    pages = [federation.read_page(f"{prefix}regles.html") for prefix in ("", "en/", "ar/")]
    assert [(page.html["lang"], page.html["dir"]) for page in pages] == [
        ("fr", "ltr"),
        ("en", "ltr"),
        ("ar", "rtl"),
    ]
    assert [get_text(page.article) for page in pages[:2]] == ["Noir commence.", "Dark starts. True"]
    assert [get_text(page.nav) for page in pages] == ["Règles Tarifs", "Rules", "القواعد"]
    names = [page.select_one(".name") for page in pages]
    assert [(get_text(name), name["href"]) for name in names] == [
        ("Fédération de reversi", "index.html"),
        ("Reversi federation", "index.html"),
        ("Fédération de reversi", "../index.html"),
    ]


def test_a_link_resolves_in_its_own_language_first(federation):
    article = federation.read_page("en/index.html").article
    expected = ["regles.html", "../tarifs.html", "../tarifs.html", "../regles.html"]
    assert [link["href"] for link in article.select("a")] == expected
    assert article.img["src"] == "../photo.png"


def test_each_page_links_to_its_translations(federation):
    def list_links(name, selector):
        return {
            link["hreflang"]: link["href"] for link in federation.read_page(name).select(selector)
        }

    assert list_links("en/regles.html", ".languages a") == {
        "fr": "../regles.html",
        "en": "regles.html",
        "ar": "../ar/regles.html",
    }
    assert list_links("tarifs.html", ".languages a")["en"] == "en/index.html"
    assert list_links("index.html", "link[hreflang]") == {
        "fr": "https://example.org/",
        "en": "https://example.org/en/",
    }
    assert get_text(federation.read_page().select_one(".languages")) == "Français English العربية"


def test_a_listing_prefers_translations_and_dates_follow_the_lister(federation):
    federation.write_files(
        {
            "news/a.md": "---\ntitle: Un\ndate: 2026-03-01T09:00\n---",
            "news/b.md": "---\ntitle: Deux\ndate: 2026-03-01T18:00\n---",
            "en/news/a.md": "---\ntitle: One\ndate: 2026-03-01T09:00\n---",
            "en/news/b.md": "---\ntitle: Two\ndraft: true\n---",
            "en/index.md": "{% for p in list_pages('news') %}"
            "{{ p.title }} {{ p.date }}. {% endfor %}",
        }
    )
    text = get_text(federation.build_site().read_page("en/index.html").article)
    assert text == "Deux 1 March 2026. One 1 March 2026."
