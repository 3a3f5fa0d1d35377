"""After a change to a game, a setting or a rule, the pages follow or the build stops."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support import answers
from tests.support.projects import ROOT, get_text

LANGUAGE_DIRECTORIES = ["", "fr/", "ja/"]


@pytest.fixture
def our_project(project):
    return project.copy_content(ROOT / "content")


def replace_text(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def blank_other_pages(project, *kept_names):
    for page in project.content.rglob("[!_]*.md"):
        if page.relative_to(project.content).as_posix() not in kept_names:
            page.write_text("Text.")


def test_a_rotated_record_rewrites_every_language(our_project):
    rotated = answers.RECORD.translate(str.maketrans("abcdefgh12345678", "hgfedcba87654321"))
    our_project.write_files({"games/record.txt": rotated}).build_site()
    sentences = [
        "Black plays h8, flips 18 discs",
        "Noir joue h8, retourne 18",
        "黒はh8に打って18個",
    ]
    for directory, sentence in zip(LANGUAGE_DIRECTORIES, sentences, strict=True):
        article = our_project.read_page(f"{directory}max-flips.html").article
        assert sentence in get_text(article)
        lines = [re.findall("[a-h][1-8]", get_text(item)) for item in article.ul.select("li")]
        assert sorted(lines) == [["g7", "b2", "a1"], ["g8", "b8", "a8"], ["h7", "h2", "h1"]]


@pytest.mark.parametrize("directory", LANGUAGE_DIRECTORIES)
def test_a_record_below_the_ceiling_stops_each_language(our_project, directory):
    blank_other_pages(our_project, f"{directory}max-flips.md")
    our_project.write_files({"games/record.txt": answers.RECORD.removesuffix(" a1")})
    assert "the record reaches the highest playable ceiling" in our_project.get_build_errors()


def test_a_size_is_reached_only_while_its_game_exists(our_project):
    path = our_project.content / "games" / "ceiling-10.txt"
    path.write_text(path.read_text().rsplit(maxsplit=1)[0])
    assert "games/ceiling-10.txt reaches its board's ceiling" in our_project.get_build_errors()
    path.unlink()
    our_project.build_site()
    verdicts = [("reached", "not checked"), ("atteint", "non vérifié"), ("到達", "未確認")]
    for directory, (reached, unchecked) in zip(LANGUAGE_DIRECTORIES, verdicts, strict=True):
        cells = our_project.read_page(f"{directory}max-flips.html").select("tbody td:last-child")
        assert list(map(get_text, cells)) == [reached] * 3 + [unchecked] + [reached] * 5
    assert "eight of these nine" in get_text(our_project.read_page("board-sizes.html").article)


def test_the_levels_feed_both_the_prose_and_the_game(our_project):
    with (our_project.content / "site.yaml").open("a") as settings:
        settings.write("levels: {medium: {discs_below: 33}}\n")
    our_project.build_site()
    phrases = ["about 33 squares left", "environ 33 cases", "残り33個"]
    for directory, phrase in zip(LANGUAGE_DIRECTORIES, phrases, strict=True):
        page = our_project.read_page(f"{directory}how-to-play.html")
        assert phrase in get_text(page.article)
        assert '"discs_below":33' in page.select_one(".playable")["data-setup"]


def test_every_english_page_follows_side_names(our_project):
    with (our_project.content / "site.yaml").open("a") as settings:
        settings.write("side_names: [Dark, Light]\n")
    our_project.build_site()
    for path in our_project.site.glob("*.html"):
        page = our_project.read_page(path.name)
        attributes = [
            tag.get("aria-label") or tag["content"]
            for tag in page.select("[aria-label], meta[content]")
        ]
        text = " ".join([page.get_text(" "), *attributes])
        assert re.findall(r"(?i).{0,30}\b(?:black|white)\b.{0,30}", text) == [], path.name
    text = get_text(our_project.read_page("how-to-play.html").article)
    assert "Light has d4 and e5, and Dark has e4 and d5. Dark moves first." in text
    assert "The light line ends on an empty square, with no dark disc to close it." in text


@pytest.mark.parametrize(
    ("file", "old", "new", "claim"),
    [
        ("annotated.pgn", "a4?", "a4", "a question mark exactly when it loses discs"),
        ("annotated.pgn", "a1 28.", "a1! 28.", "an exclamation mark is the only win"),
        ("annotated.pgn", "(a2 b3 a6 b7)", "(a2 a6 b7 b3)", "the margin of perfect play"),
        ("puzzles.pgn", '[PuzzleAfter "56"]', '[PuzzleAfter "53"]', "only one first move"),
    ],
)
def test_a_false_verdict_stops_the_build(our_project, file, old, new, claim):
    blank_other_pages(our_project, "annotated-game.md", "puzzles.md")
    replace_text(our_project.content / "games" / file, old, new)
    assert claim in our_project.get_build_errors()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("rules/board.py", "if down or across]", "if bool(down) != bool(across)]"),
        ("rules/board.py", "flips |= run", "flips = run"),
        ("analysis/ceilings.py", "[across]) - 1, 0)", "[across]), 0)"),
        ("rules/position.py", "black_bits, white_bits, BLACK)", "white_bits, black_bits, BLACK)"),
    ],
)
def test_a_broken_rule_stops_the_build(our_project, file, old, new):
    root = our_project.root
    blank_other_pages(our_project, "max-flips.md")
    for name in ("engine", "templates"):
        shutil.copytree(ROOT / name, root / name)
    replace_text(root / "engine" / file, old, new)
    script = shutil.copy(ROOT / "build.py", root)
    result = subprocess.run([sys.executable, script], cwd=root, capture_output=True, text=True)
    assert result.returncode == 1
    assert "max-flips.md:" in result.stderr
    assert not our_project.site.exists()
