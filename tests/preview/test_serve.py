import os
import signal
import socket
from urllib.parse import quote

import pytest

from tests.support.preview import start_preview
from tests.support.projects import create_pgn, run_command

PAGES = {"index.md": "Home.", "rules.md": "# Rules", "a/b.md": "{{ games('g.txt')[0] }}"}


@pytest.fixture
def preview(project):
    with start_preview(project.write_files({**PAGES, "g.txt": "f5"})) as preview:
        yield preview


def assert_equals_cold_build(project, preview, prefix="/"):
    for name, content in project.build_site().read_files().items():
        if not name.startswith("."):
            body = preview.request_path(prefix + quote(name.removesuffix("index.html")))[1]
            assert body.partition(b'<script src="/.preview.js"')[0] == content, name


def test_after_any_change_the_preview_equals_a_cold_build(project, preview):
    def apply_change(files, path, text):
        project.write_files(files)
        preview.wait_for_text(path, text)

    apply_change({"index.md": "Edited."}, "/", "Edited.")
    assert preview.process.stdout.readline() == "Rebuilt 1 page.\n"
    apply_change({"rules.md": "# Laws"}, "/a/b.html", "Laws")
    apply_change({"g.txt": "d3c3"}, "/a/b.html", "d3c3")
    apply_change({"new/page.md": "Fresh."}, "/new/page.html", "Fresh.")
    apply_change({"../templates/static/custom.css": "a {}"}, "/", "custom.css")
    apply_change({"../templates/static/custom.css": "b {}"}, "/static/custom.css", "b {}")
    (project.content / "new").rename(project.root / "gone")
    preview.wait_for_text("/new/page.html", "no such page", 404)
    assert not project.site.exists()
    assert_equals_cold_build(project, preview)


def test_a_changed_pgn_updates_pages_listing_and_standings_under_a_sub_path(project):
    games = [{"Black": "A", "White": "B", "Result": "40-24"}]
    project.write_files(
        {
            "site.yaml": "base_url: https://example.org/club/\nurl_style: directory",
            "a.pgn": create_pgn(*games),
            "games/game.md": "---\nfor_each: games('a.pgn')\ntitle: '{{ item.tags.Black }}'\n---",
            "games/index.md": "Listed: {{ list_pages('games') | map(attribute='title') }}.",
            "index.md": "Leader: {{ rank_players(games('a.pgn'))[0].name }}.",
        }
    )
    with start_preview(project) as preview:
        games[0]["Black"] = "C"
        project.write_files({"a.pgn": create_pgn(*games)})
        preview.wait_for_text("/club/games/", "Listed: C.")
        assert_equals_cold_build(project, preview, "/club/")
        project.write_files({"a.pgn": create_pgn(*games, games[0] | {"Black": "D"})})
        preview.wait_for_text("/games/", "Listed: C and D.")
        assert_equals_cold_build(project, preview)


def test_an_error_appears_and_clears(project, preview):
    project.write_files({"rules.md": "# Rules\n\n## Passing", "index.md": "[a](rules.md#passing)"})
    preview.wait_for_text("/", "#passing")
    project.write_files({"rules.md": "# Rules"})
    preview.wait_for_text("/rules.html", "index.md:1: the link", 500)
    project.write_files({"site.yaml": "titel: A", "index.md": "Corrected."})
    preview.wait_for_text("/", "site.yaml:1", 500)
    (project.content / "site.yaml").unlink()
    preview.wait_for_text("/", "Corrected.")


def test_drafts_and_the_404_page_are_previewed_locally(project, preview):
    files = {"site.yaml": "base_url: https://example.org/", "404.md": "Gone."}
    project.write_files({**files, "next.md": "---\ndraft: true\n---"})
    preview.wait_for_text("/next.html", "draft-banner")
    preview.wait_for_text("/a/b/c", 'href="/static/style.css"', 404)


def test_a_polling_watcher_sees_two_saves_within_one_second(project):
    project.write_files({"index.md": "Home."})
    page = project.content / "index.md"
    second = (page.stat().st_mtime_ns // 10**9 + 5) * 10**9
    with start_preview(project, WATCHFILES_FORCE_POLLING="1") as preview:
        for index, text in enumerate(["First.", "Other."]):
            saved_file = project.root / "saved"
            saved_file.write_text(text)
            os.utime(saved_file, ns=(second + index * 10**8,) * 2)
            saved_file.replace(page)
            preview.wait_for_text("/", text)


def test_only_the_site_is_served_and_only_to_this_machine(preview):
    for path in ["/../content/index.md", "/%2e%2e/content/index.md", "/index.md", "/g.txt"]:
        assert preview.request_path(path)[0] == 404
    assert preview.request_path("/", Host="example.org")[0] == 403


def test_ctrl_c_exits_cleanly(preview):
    preview.process.send_signal(signal.SIGINT)
    assert (preview.process.wait(30), preview.process.stdout.read()) == (0, "")


def test_a_busy_port_is_an_error(project):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        result = run_command("serve", project.write_files(PAGES).root, "--port", port)
    assert result.status == 1
    assert "choose another with --port" in result.stderr
