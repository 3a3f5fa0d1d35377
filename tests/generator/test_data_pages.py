"""for_each, listings and the feed."""

from xml.etree import ElementTree

import pytest

from tests.support.projects import create_pgn, get_text

GAMES = [
    {"Black": "Zoë O'Neil", "White": "高梨", "Date": "2026.03.01", "moves": "f5"},
    {"Black": "../A", "White": "<B>", "Date": "2026.03.08", "moves": "f5 d6"},
]
GAME_PAGE = """---
for_each: games("open.pgn")
slug: "{{ item.tags.Black }}-{{ item.tags.White }}"
title: "{{ item.tags.Black }} against {{ item.tags.White }}"
date: "{{ item.tags.Date }}"
---
Game {{ item_number }}: {{ item }}.
"""
LISTING = """{% for entry in list_pages("games") %}
- [{{ entry.title }}]({{ entry.url }}), {{ entry.date }}, {{ entry.item }}: {{ entry.description }}
{% endfor %}
"""


@pytest.fixture
def tournament(project):
    files = {"open.pgn": create_pgn(*GAMES), "games/game.md": GAME_PAGE, "games/index.md": LISTING}
    return project.write_files(files)


def test_for_each_makes_a_page_for_each_item_and_a_listing_shows_them(tournament):
    names = {name for name in tournament.build_site().read_files() if name.startswith("games/")}
    assert names == {"games/index.html", "games/zoe-o-neil-高梨.html", "games/a-b.html"}
    page = tournament.read_page("games/a-b.html")
    assert (get_text(page.h1), get_text(page.article)) == ("../A against <B>", "Game 2: f5d6.")
    assert (page.time["datetime"], get_text(page.time)) == ("2026-03-08", "8 March 2026")
    listing = tournament.read_page("games/index.html").article
    assert [get_text(item) for item in listing.select("li")] == [
        "../A against <B>, 8 March 2026, f5d6: Game 2: f5d6.",
        "Zoë O'Neil against 高梨, 1 March 2026, f5: Game 1: f5.",
    ]
    assert listing.a["href"] == "a-b.html"


def test_the_source_is_compiled_once(project, monkeypatch):
    from engine.templating import evaluator

    file_names, compile_template = [], evaluator.compile_template

    def record_compilation(environment, tree, file_name):
        file_names.append(file_name)
        return compile_template(environment, tree, file_name)

    monkeypatch.setattr(evaluator, "compile_template", record_compilation)
    project.write_files({"a/b.md": "---\nfor_each: range(12)\n---\n{{ item }}"}).build_site()
    assert len(file_names) == 2  # the expression and the body
    assert get_text(project.read_page("a/b-12.html").article) == "11"


def test_a_listing_orders_by_date_and_then_by_name_or_item(project):
    project.write_files(
        {
            "news/b.md": "",
            "news/a.md": "---\nfor_each: range(11)\ntitle: 'A{{ item_number }}'\n---",
            "news/old.md": "---\ndate: 2025-12-31\nround: 3\n---",
            "news/new.md": "---\ndate: 2026-01-01T19:30:00\n---",
            "news/index.md": "",
            "news/more/c.md": "",
        }
    )
    source = "{% set p = list_pages('/news/') %}{{ p | map(attribute='title') | join(' ') }} "
    source += "{{ p[1].fields.round + 1 }} {{ p[0].date.iso }} {{ p[0].date.year }}"
    expected = f"New Old {' '.join(f'A{number}' for number in range(1, 12))} B 4 2026-01-01 2026"
    assert project.render_text(source) == expected


def test_a_menu_label_may_depend_on_a_listing_of_listings(project):
    project.write_files(
        {
            "top.md": "# {{ list_pages('a')[0].title }}!",
            "a/b.md": "# {{ list_pages('c') | length }} games",
            "c/d.md": "---\nfor_each: range(3)\n---",
        }
    )
    assert get_text(project.build_site().read_page("c/d-1.html").nav) == "3 games!"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"open.pgn": create_pgn(*GAMES, GAMES[0])}, "game.md:3: items 1 and 3 both have the slug"),
        (
            {"open.pgn": create_pgn(*GAMES, {"Black": "A"})},
            "game.md:3: item 3: there is no 'White'",
        ),
        ({"open.pgn": create_pgn({"Black": "?", "White": "?"})}, "item 1: the slug has no letter"),
        ({"games/a-b.md": ""}, "would become games/a-b.html"),
        ({"games/game.md": GAME_PAGE + "{{ item.moves[1] }}"}, "game.md:8: item 1: this list has"),
        ({"games/game.md": GAME_PAGE + "{{ 1 / 0 }}"}, "game.md:8: item 1 (and 1 other): "),
        ({"games/game.md": GAME_PAGE + LISTING}, "game.md:8: item 1 (and 1 other): the listing of"),
        (
            {"games/z.md": "\n{{ list_pages('games') | length }}"},
            "z.md:2: the listing of 'games' depends",
        ),
        (
            {"a/x.md": "{{ list_pages('b') }}", "b/y.md": "{{ list_pages('a') }}"},
            "depends on this page",
        ),
        ({"x.md": "{{ list_pages('game') }}"}, "did you mean 'games'?"),
        ({"x.md": "---\nfor_each: list_pages('games')\n---"}, "x.md:2: for_each and slug decide"),
        ({"x.md": "---\nfor_each: start()\n---"}, "x.md:2: for_each must give a list"),
        ({"x.md": "---\nfor_each: gmes('a')\n---"}, "x.md:2: 'gmes' is not defined"),
        ({"games/z.md": "---\ndate: last spring\n---"}, "z.md:2: invalid date 'last spring'"),
        ({"x.md": "{{ board(start(), sequence='a1') }}"}, "x.md:1: "),
        ({"x.md": "{{ board(start(), crop='a1:z9') }}"}, "x.md:1: "),
    ],
)
def test_an_error_is_clear_and_leaves_the_last_site(tournament, files, expected):
    before = tournament.build_site().read_files()
    assert expected in tournament.write_files(files).get_build_errors()
    assert tournament.read_files() == before


def test_the_feed_lists_dated_pages_when_there_is_a_base_url(tournament):
    files = {"site.yaml": "feed: games", "games/undated.md": "", "index.md": "[Feed](feed.xml)"}
    assert "feed.xml" not in tournament.write_files(files).build_site().read_files()
    assert not tournament.read_page().article.a
    tournament.build_site("--base-url", "https://example.org/club")
    assert tournament.read_page().find("link", type="application/atom+xml")["href"] == "feed.xml"
    feed = ElementTree.parse(tournament.site / "feed.xml").getroot()
    assert feed.tag == "{http://www.w3.org/2005/Atom}feed"
    assert feed.findtext("{*}updated") == "2026-03-08T00:00:00Z"
    newest, _ = feed.findall("{*}entry")
    assert newest.findtext("{*}title") == "../A against <B>"
    assert newest.find("{*}link").get("href") == "https://example.org/club/games/a-b.html"


def test_for_each_takes_a_yaml_list(project):
    source = "---\nfor_each: [{name: Ann, rating: 9}]\nslug: '{{ item.name }}'\n---\n"
    project.write_files({"player.md": source + "{{ item.rating + 1 }}"}).build_site()
    assert get_text(project.read_page("ann.html").article) == "10"
