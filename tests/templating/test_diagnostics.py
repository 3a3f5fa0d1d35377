"""Each error in a page has its line, its cause and a remedy."""

import pytest

from tests.support.projects import SAMPLES


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ strat() }}", "did you mean 'start'"),
        ("{{ 3 | wrods }}", "did you mean 'words'"),
        ("{{ 3 | wrods if true }}", "there is no filter or test 'wrods'"),
        ("{% extends '_a.md' %}", "a page cannot extend a template"),
        ("{{ board(start(), captoin='a') }}", "did you mean 'caption'"),
        ("{{ board(game('f5')) }}", "use its .final or .after(n)"),
        ("{{ board(start(), move='a1') }}", "a1 flips nothing; legal moves for Black: d3"),
        ("{{ board() }}", "'board' needs a position"),
        ("{{ start(8, 8) }}", "too many arguments; it takes size"),
        ("{{ start(8, size=8) }}", "received 'size' twice"),
        ("{{ start('big') }}", "'size' of start() must be a whole number, but is text (big)"),
        ("{{ start().black() }}", "remove the parentheses"),
        ("{{ start().score }}", "test .over first"),
        ("{{ game('f5').tags.Black }}", "there is no 'Black'"),
        ("{{ game('f5').moves[4] }}", "has 1 item,"),
        ("{{ games('a.pgn') }}", "there is no file content/a.pgn"),
        ("{{ listing('flip.js') }}", "no script 'flip.js'; did you mean 'flips.js'"),
        ("{{ game(\u201cf5\u201d) }}", "curly quotes"),
        ('{{ board(start(), caption="hi) }}\n\nmore "x"', "quote in this tag is never closed"),
        ("{{ start().blak | default(0) }}", "did you mean 'black'"),
        ("{{ check('1 == 2', 'a claim') }}", "not in quotes"),
        ("{{ board(start(), legal='false') }}", "without quotes"),
        ("{{ [] | max }}", "this list is empty"),
        ("{{ [1].index(2) }}", "did not find"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{% if true %}\n\nmore\n", "expected {% endif %}"),
        ("{{ start().black\n\nmore {{ 1 }}", "expected }}"),
        ("{{ frontier(start(), 'Red') }}", "Black or White"),
    ],
)
def test_an_error_has_its_line_and_a_remedy(project, source, expected):
    preamble = "---\ntitle: T\n---\n```\n{{\n```\n{% set a = 1 %}\n{# a\nb #}\n"
    heading = project.get_page_errors(preamble + source).splitlines()[0]
    assert "index.md:10: " in heading
    assert expected in heading


def test_an_error_in_a_game_file_also_names_the_page(project):
    project.write_files({"a.txt": "f5 d6\n\nf5 h8"})
    errors = project.get_page_errors("Text.\n\n{{ games('a.txt')[0] }}")
    assert "a.txt:3: game 2, move 2: h8 flips nothing" in errors
    assert "     3 | f5 h8\n       |    ^^\n" in errors
    assert "index.md:3: that file is used here" in errors


def test_one_run_reports_every_invalid_page(project):
    lines = project.copy_content(SAMPLES / "invalid").get_build_errors().splitlines()
    expected_messages = {
        "misspelt-name.md:5": "'blak'; did you mean 'black'",
        "illegal-move.md:7": "move 3: h8 flips nothing; legal moves for Black: c3, c4, c5, c6, c7",
        "false-claim.md:5": '"Black has five first moves"',
        "past-the-end.md:5": "the game has 2 moves",
        "uncalled.md:5": "'flips' needs a square",
        "dead-link.md:5": "notaton.html",
        "dead-anchor.md:5": "'nowhere'",
        "colon-in-title.md:2": "put the value in quotes",
        "unclosed-tag.md:5": "expected }}",
        "utf-16.md": "save it as UTF-8",
    }
    for location, message in expected_messages.items():
        assert any(f"{location}: " in line and message in line for line in lines), location
    assert "     5 | Black has {{ start().blak }} discs." in lines
    assert not project.site.exists()


def test_a_renamed_games_directory_needs_no_fuzzy_search(project, monkeypatch):
    monkeypatch.setattr("difflib.get_close_matches", None)
    project.write_files({f"pgn/{number}.txt": "f5" for number in range(30)})
    project.write_files({f"{n}.md": f"{{{{ games('games/{n}.txt') }}}}" for n in range(30)})
    assert project.get_build_errors().count("did you mean 'pgn/") == 30
