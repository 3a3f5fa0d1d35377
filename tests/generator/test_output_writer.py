"""Publishing loses nothing."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.projects import ROOT

PAGES = {"index.md": "Old.", "a/b.md": "Old.", "c.png": "old"}
EDITS = {"index.md": "New.", "d.md": "New.", "c.png": "new"}
KILLED = """
import os, sys
from engine.cli import main
left = int(sys.argv.pop(1))
def die_in_time(event, arguments):
    global left
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if (writes or event in ("os.rename", "os.remove")) and "club" in str(arguments[0]):
        left -= 1
        if left < 0:
            os._exit(9)
sys.addaudithook(die_in_time)
sys.exit(main())
"""


def test_a_failed_build_leaves_the_last_site(project):
    before = project.write_files(PAGES).build_site().read_files()
    project.write_files({**EDITS, "e.md": "[dead](link.md)"}).get_build_errors()
    assert project.read_files() == before


def test_a_full_disk_leaves_the_last_site(project, monkeypatch):
    before = project.write_files(PAGES).build_site().read_files()
    project.write_files(EDITS)

    def write_half(path, data):
        with path.open("wb") as file:
            file.write_files(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_half)
        assert "No space left on device; free some space" in project.get_build_errors()
    assert project.read_files() == before
    assert b"New." in project.build_site().read_files()["index.html"]


@pytest.mark.parametrize("steps", [1, 4, 6, 7, 8, 10])
def test_a_killed_build_leaves_whole_files_and_the_next_recovers(project, tmp_path, steps):
    old = project.write_files(PAGES).build_site().read_files()
    (project.content / "a" / "b.md").unlink()
    new = project.write_files(EDITS).build_site("--out", tmp_path / "new").read_files(tmp_path / "new")
    killed = subprocess.run([sys.executable, "-c", KILLED, str(steps), project.root], cwd=ROOT)
    assert killed.returncode == 9
    for name, content in project.read_files().items():
        assert name.startswith(".") or content in (old.get(name), new.get(name))
    assert project.build_site().read_files() == new


def test_a_removed_page_disappears_and_other_files_stay(project):
    project.write_files(PAGES).build_site()
    theirs = {"CNAME": b"example.org", ".git/HEAD": b"ref", "old/index.html": b"theirs"}
    project.write_files({f"../site/{name}": content for name, content in theirs.items()})
    (project.content / "a" / "b.md").unlink()
    assert project.build_site().read_files().items() >= theirs.items()
    assert not (project.site / "a").exists()


def test_a_file_and_a_folder_may_swap_places(project):
    project.write_files({"index.md": "", "a": "file"}).build_site()
    (project.content / "a").unlink()
    assert project.write_files({"a/b": "inside"}).build_site().read_files()["a/b"] == b"inside"
    (project.content / "a" / "b").unlink()
    (project.content / "a").rmdir()
    assert project.write_files({"a": "file"}).build_site().read_files()["a"] == b"file"


def test_someone_elses_file_is_never_overwritten(project):
    project.write_files({**PAGES, "../site/index.html": "theirs"})
    assert "index.html: was not written by us" in project.get_build_errors()
    assert project.read_files() == {"index.html": b"theirs"}


def test_nor_is_a_file_that_was_changed_by_hand(project):
    project.write_files(PAGES).build_site().write_files({"../site/index.html": "mine", "../site/c.png": "mine"})
    assert "index.html: was changed by hand" in project.get_build_errors()
    (project.site / "index.html").unlink()
    (project.content / "c.png").unlink()
    assert project.build_site().read_files()["c.png"] == b"mine"


def test_nothing_is_written_through_a_link(project, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    project.write_files({**PAGES, "../site/CNAME": ""})
    (project.site / "a").symlink_to(tmp_path / "elsewhere")
    assert "stands where the site needs a project" in project.get_build_errors()
    assert not list((tmp_path / "elsewhere").iterdir())


def test_a_forged_list_removes_nothing_outside(project):
    manifest = project.write_files(PAGES).build_site().site / ".reversi-pages.json"
    listed = json.loads(manifest.read_text())
    source = project.content / "c.png"
    listed["files"] |= dict.fromkeys(["../content/c.png", str(source)], listed["files"]["c.png"])
    manifest.write_text(json.dumps(listed))
    assert project.build_site() and source.exists()
    manifest.write_text("{")
    assert "is damaged" in project.get_build_errors()


@pytest.mark.parametrize("out", [".", "content", "content/out", "templates/out", ".."])
def test_an_output_that_overlaps_the_sources_is_refused(project, out):
    assert "overlaps the sources" in project.write_files(PAGES).get_build_errors("--out", project.root / out)


def test_the_same_input_gives_the_same_bytes(project, tmp_path):
    # Enough pages for a pool of processes, which the first run is denied.
    pages = {f"é/{n}.md": f"{{{{ board(start(), caption={n}) }}}}" for n in range(70)}
    project.copy_content(ROOT / "content").write_files(pages)
    one_core = "import os; os.cpu_count = lambda: 1; os.sched_getaffinity = lambda _: {0}"
    runs = {"a": (one_core, "1", "C", "UTC"), "b": ("", "2", "C.UTF-8", "Asia/Tokyo")}
    for name, (prelude, seed, locale, zone) in runs.items():
        program = f"{prelude}\nfrom engine.cli import main\nraise SystemExit(main())"
        command = [sys.executable, "-c", program, project.root, "--out", tmp_path / name]
        settings = {"PYTHONHASHSEED": seed, "LC_ALL": locale, "TZ": zone}
        subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=True)
    assert project.read_files(tmp_path / "a") == project.read_files(tmp_path / "b")


def test_faults_come_back_from_the_pool(project):
    project.write_files({f"a/{n}.md": "Text." for n in range(70)} | {"a/69.md": "{{ games('a.txt') }}"})
    message = project.write_files({"a.txt": "f5 h8"}).get_build_errors()
    assert "a.txt:1: game 1, move 2" in message
    assert "a/69.md:1: asks for that file" in message
