"""A project and its output directory, as 0.1.0 left them, still build."""

import re
import shutil
from pathlib import Path

import pytest

from tests.support.projects import get_text

CLUB = Path(__file__).parent / "samples" / "club"
PAGES = ["index.html", "report.html", "news/spring.html"]


@pytest.fixture
def club(project):
    shutil.copytree(CLUB, project.root)
    (project.root / "output").rename(project.site)
    return project


def describe_page(page):
    for widget in page.select(".widget"):  # their markup belongs to the scripts
        widget.replace_with(*widget.select(".transcript"))
    return {
        "title": page.title.string,
        "text": get_text(page.main),
        "links": [link["href"] for link in page.select("nav a, main a")],
        "diagrams": [svg["aria-label"] for svg in page.select("svg.board")],
        "metadata": [meta["content"] for meta in page.select("meta[content]")],
    }


def test_the_pages_say_what_they_said(club):
    expected = [describe_page(club.read_page(name)) for name in PAGES]
    club.build_site()
    assert [describe_page(club.read_page(name)) for name in PAGES] == expected


def test_the_manifest_still_owns_its_files(club):
    before = club.write_files({"../site/CNAME": "theirs"}).read_files()
    after = club.build_site().read_files()
    assert before.keys() - after.keys() == {"static/game/puzzle.js"}
    for name in ["CNAME", "sitemap.xml", "robots.txt", "games/night.pgn", "static/custom.css"]:
        assert after[name] == before[name]
    assert not re.search(rb"game/\w+\.js", after["report.html"])
