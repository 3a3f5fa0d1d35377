"""The game, the replay and the puzzle, as a page renders them."""

import gzip
import json
from random import Random

import pytest

from tests.browser.sample_site import ANNOTATED_PGN
from tests.support.answers import DRAW, SHORTEST
from tests.support.projects import get_text
from tests.support.reference_board import compute_margins, play_random_game

ILLEGAL_VARIATION = '[Black "Ann"]\n[White "?"]\n\n1. f5 {Usual.} d6\n(1... a1) 2. c3 *\n'


def read_setup(widget):
    return json.loads(widget["data-setup"])


def test_a_level_is_described_from_its_numbers(project):
    project.write_files({"site.yaml": "levels: {medium: {depth: 3, exact: 1}}"})
    text = project.render_text("{{ playable() }}")
    assert "Medium. Looks 3 moves ahead, and plays the last 1 square perfectly." in text
    assert "Expert. Looks as far ahead as it can in 1 second," in text


def test_a_replay_carries_its_own_start(project):
    widget = project.render_article("{{ replay(game('d6', start=game('f5').final)) }}").div.div
    assert read_setup(widget)["start"] == f"from={'-' * 27}OX------XXX{'-' * 26}O"


def test_an_illegal_variation_is_an_error_at_its_line(project):
    project.write_files({"game.pgn": ILLEGAL_VARIATION})
    errors = project.get_page_errors("{{ replay(games('game.pgn')[0]) }}")
    assert "game.pgn:5" in errors
    assert "a1" in errors


def test_annotations_false_hides_them_and_keeps_the_names(project):
    project.write_files({"game.pgn": ILLEGAL_VARIATION})
    article = project.render_article("{{ replay(games('game.pgn')[0], annotations=false) }}")
    assert "Usual" not in str(article)
    assert [get_text(name) for name in article.select(".side small")] == ["Ann", ""]


def test_comments_and_names_stay_text(project):
    project.write_files({"game.pgn": ANNOTATED_PGN})
    article = project.render_article("{{ replay(games('game.pgn')[0]) }}")
    assert not article.select("i, small b")
    assert "The <i>perpendicular</i> opening." in get_text(article)


@pytest.mark.parametrize("seed", range(12))
def test_the_verdicts_match_minimax(project, seed):
    game = play_random_game(Random(seed), 4, length=6)
    margins = compute_margins(game, game.turn)
    position = f"game('{''.join(game.moves)}', size=4).final"
    puzzle = project.render_article(f"{{{{ puzzle({position}, find='best') }}}}").figure
    setup, best_margin = read_setup(puzzle), max(margins.values())
    winners = [square for square, margin in margins.items() if margin > 0]
    assert setup["answers"] == [square for square in margins if margins[square] == best_margin]
    assert ("winning" in get_text(puzzle.p)) == (len(winners) == 1)
    for square, margin in margins.items():
        outcome = f"{'wins' if margin > 0 else 'loses'} by {abs(margin)}" if margin else "draws"
        assert f"{square} {outcome}." in setup["verdicts"][square]

    source = f"{{{{ puzzle({position}, find='win') }}}}"
    if winners:
        assert read_setup(project.render_article(source).figure)["answers"] == winners
    else:
        assert "has no win here" in project.get_page_errors(source)


def test_an_authors_answers_fold_out_with_their_explanations(project):
    source = (
        "{{ puzzle(start(), answer='F5 d3', explanations={'d3': 'So is this.', 'c4': 'No.'}) }}"
    )
    answer = project.render_article(source).select_one("details p")
    assert get_text(answer) == "The answers are f5 and d3. So is this."


def test_a_page_with_every_kind_of_widget_is_under_40_kb(project):
    project.render_article(
        f"{{% set record = game('{DRAW}') %}}\n\n{{{{ playable() }}}}\n\n"
        "{{ puzzle(start()) }}\n\n{{ replay(record) }}\n\n{{ replay(record, paste=true) }}"
    )
    tags = project.read_page().select("script[src], link[rel=stylesheet], link[rel=icon]")
    names = ["index.html", *(tag.get("src") or tag["href"] for tag in tags)]
    sizes = [len(gzip.compress((project.site / name).read_bytes(), 6)) for name in names]
    assert sum(sizes) < 40_000


def test_a_widget_template_without_its_root_is_an_error(project):
    path = project.root / "templates" / "widgets" / "puzzle.html"
    path.parent.mkdir(parents=True)
    path.write_text("<figure>{{ diagram }}</figure>")
    assert "widgets/puzzle.html has no root" in project.get_page_errors("{{ puzzle(start()) }}")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("playable(level='meduim')", "did you mean 'medium'"),
        ("playable(size=7)", "even number"),
        ("playable(players=3)", "use 1"),
        ("playable(start=start(6), size=8)", "differs from the size of start"),
        (f"playable(start=game('{SHORTEST}').final)", "the game is over"),
        ("replay('f5')", "game"),
        ("replay(game('f5'), after=2)", "from 0 to 1"),
        ("puzzle(game('f5'))", "position"),
        ("puzzle(start(), find='bigest')", "did you mean 'biggest'"),
        ("puzzle(start(), find='best')", "limit for solving"),
        (f"puzzle(game('{SHORTEST}').final)", "the game is over"),
        ("puzzle(start(), answer='a1')", "answer: a1 flips nothing; legal moves for Black: d3"),
        ("puzzle(start(), answer=[])", "answer: no square"),
        ("puzzle(start(), answer='d3', find='legal')", "cannot be combined"),
        ("puzzle(start(), answer='d3', explanations={'i9': 'No.'})", "explanations:"),
    ],
)
def test_invalid_arguments_are_errors(project, call, message):
    location, _, report = project.get_page_errors(f"{{{{ {call} }}}}").partition("index.md:1")
    assert message in report.partition("|")[0], location + report
