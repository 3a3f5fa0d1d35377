import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.support import answers
from tests.support.projects import ROOT, SAMPLES, run_command
from tests.support.reference_board import ReferenceBoard


@pytest.mark.parametrize("command", [[], ["build"], ["serve"], ["new"], ["show"], ["search"]])
def test_help_has_an_example(command):
    result = run_command(*command, "--help")
    assert result.status == 0
    assert "example: reversi-pages " in result.stdout


def test_version_prints_the_program_name():
    assert run_command("--version").stdout.startswith("reversi-pages 0.")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("biuld", "did you mean 'build'"),
        ("search --size 7", "even number from 4 to 26"),
        ("search", "--size"),
        ("serve --port 99999", "up to 65535"),
        ("build --base-url example.org", "https://"),
    ],
)
def test_invalid_usage_exits_with_status_2(arguments, expected):
    result = run_command(*arguments.split())
    assert result.status == 2
    assert expected in result.stderr


def test_the_bundled_pages_are_built_where_there_is_no_content(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "bundled pages" in run_command().stdout
    assert (tmp_path / "site" / "max-flips.html").exists()
    assert run_command().status == 0
    assert "has no content/ directory" in run_command("build", "typo").stderr


def test_the_bundled_pages_never_replace_a_site_or_land_in_its_content(project, monkeypatch):
    before = project.write_files({"report.md": "Ours."}).build_site().read_files(project.root)
    monkeypatch.chdir(project.content)
    assert "give the directory above it" in run_command().stderr
    monkeypatch.chdir(project.root.parent)
    assert "contains another site" in run_command("--out", project.site).stderr
    assert project.read_files(project.root) == before


def test_new_starts_a_site_in_one_language_and_never_overwrites(project):
    assert run_command("new", project.root).status == 0
    assert not project.build_site().read_page("club-night.html").select(".languages")
    assert not (project.content / "fr").exists()
    before = project.write_files({"index.md": "Mine."}).read_files(project.content)
    assert run_command("new", project.root).status == 1
    assert project.read_files(project.content) == before


@pytest.mark.parametrize("name", [path.stem for path in sorted(ROOT.glob("content/[a-z]*.md"))])
def test_new_with_any_one_page_builds_as_it_is(project, name):
    assert run_command("new", project.root, "--pages", name).status == 0
    files = project.build_site().read_files()
    assert [path for path in files if path.endswith(".html")] == [f"{name}.html"]


def test_new_suggests_a_misspelt_page(project):
    result = run_command("new", project.root, "--pages", "max-flip")
    assert "did you mean 'max-flips'?" in result.stderr
    assert not project.root.exists()


def test_show_prints_the_board_and_each_moves_flips():
    stdout = run_command("show", answers.RECORD, "--after", 42).stdout
    assert " 1 * O O O O O O X\n" in stdout
    assert "Black (X) 8, White (O) 38, empty 18" in stdout
    assert "a1 flips 18: b1, c1" in stdout
    assert stdout.endswith(run_command("show", answers.BEFORE_RECORD).stdout)
    assert "Black wins; the score is 63-1" in run_command("show", answers.BOTH_STUCK).stdout
    assert "f5 flips 1: e5" in run_command("show", ReferenceBoard().board + "X").stdout


def test_show_selects_a_game_from_a_file():
    path = SAMPLES / "games" / "TWO-GAMES.PGN"
    assert "Black (X) 44, White (O) 20" in run_command("show", path, "--game", 2).stdout
    assert "takes 1 to 2" in run_command("show", path, "--game", 3).stderr
    assert "nonesuch.pgn: cannot be read" in run_command("show", "nonesuch.pgn").stderr


def test_show_writes_a_diagram_but_not_over_a_game(tmp_path):
    assert run_command("show", "f5", "--svg", tmp_path / "a.svg").status == 0
    assert len(ElementTree.parse(tmp_path / "a.svg").findall(".//{*}circle")) == 5
    (tmp_path / "a.txt").write_text("f5")
    assert run_command("show", "f5", "--svg", tmp_path / "a.txt").status == 1
    assert (tmp_path / "a.txt").read_text() == "f5"
    assert run_command("show", "f5", "--svg", tmp_path / "none" / "a.svg").status == 1


def test_show_writes_a_numbered_diagram(tmp_path):
    path = tmp_path / "a.svg"
    assert (
        run_command("show", answers.RECORD, "--after", 20, "--svg", path, "--numbered").status == 0
    )
    texts = {text.text for text in ElementTree.parse(path).findall(".//{*}text")}
    assert max(int(text) for text in texts if text.isdigit()) == 20
    assert "also give --svg" in run_command("show", "f5", "--numbered").stderr


def test_search_prints_a_game_or_reports_that_it_found_none():
    *moves, last_move = run_command("search", "--size", 10, "--seed", 3).stdout.split()
    assert len(ReferenceBoard(10, moves).list_flips(last_move)) == 25
    result = run_command("search", "--size", 10, "--seconds", 0)
    assert (result.status, result.stdout) == (1, "")
    assert "found no game that flips 25" in result.stderr


@pytest.mark.parametrize(("ci", "has_progress"), [("", True), ("true", False)])
def test_a_terminal_gets_colour_and_progress(project, ci, has_progress):
    pty = pytest.importorskip("pty")
    project.write_files({"index.md": "{{ check(false, '\x1b[2J') }}", "a/b.md": ""})
    controller, terminal = pty.openpty()
    environment = os.environ | {"CI": ci, "NO_COLOR": ""}
    command = [sys.executable, ROOT / "build.py", project.root]
    subprocess.run(command, stderr=terminal, env=environment)
    os.close(terminal)
    with os.fdopen(controller, "rb", buffering=0) as stream:
        screen = stream.read(10_000)
    assert b"\x1b[1;31m" in screen
    assert b"\x1b[2J" not in screen
    assert (b"0 of 2 pages done" in screen) is has_progress
