"""The club site that `new` creates: as it is, by the tutorial, and with real tournament files."""

import re
from xml.etree import ElementTree

import pytest

from tests.content.tables import read_rows
from tests.support.projects import ROOT, get_text, run_command
from tests.support.reference_board import ReferenceBoard, split_squares

STARTER = ROOT / "templates" / "starter"
TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text()


@pytest.fixture
def club(project):
    assert run_command("new", project.root).status == 0
    return project


def list_code_blocks(language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", TUTORIAL)


def append_text(path, text):
    path.write_text(f"{path.read_text()}\n{text}")


def list_game_pages(project):
    return sorted(path.name for path in (project.site / "games").glob("*.html"))


def test_the_results_and_the_game_pages_come_from_the_pgn(club):
    sources = (STARTER / "games" / "club-night.pgn").read_text().split("[Event")[1:]
    table = club.build_site().read_page("club-night.html").table
    assert len(sources) == 6
    for source, row, link in zip(sources, read_rows(table), table.select("a"), strict=True):
        title = " against ".join(re.findall("Player .", source))
        moves = split_squares(source)
        assert row == [title, "{}-{}".format(*ReferenceBoard(8, moves).counts)]
        page = club.read_page(link["href"])
        assert get_text(page.h1) == title
        assert len(page.select(".numbers text")) == len(moves)
    assert club.read_page().html["lang"] == "en-GB"
    assert not (club.content / "fr").exists()


def test_without_standings_a_game_needs_no_names_moves_or_result(club):
    club.write_files({"standings.md": "None yet.", "games/club-night.pgn": '[Black "A"]'})
    table = club.build_site().read_page("club-night.html").table
    assert read_rows(table) == [["A against White", "unfinished"]]


def test_the_tutorial_works_as_written(club):
    (games,), (report,), (news,) = map(list_code_blocks, ["pgn", "markdown", "md"])
    slug, base_url = list_code_blocks("yaml")
    for name in re.findall(r"(?m)^\| `([\w./-]+)` \|", TUTORIAL):
        assert (club.content / name).exists()

    club.write_files({"games/club-night.pgn": games, "news/spring-open.md": news})
    append_text(club.content / "club-night.md", report)
    club.build_site()
    # Player A wins 63-1 and 64-0; the quotients add 6 times the opponents' points.
    assert read_rows(club.read_page("standings.html").table) == [
        ["1", "Player A", "2", "2", "127", "127"],
        ["2", "Player B", "1", "0", "1", "13"],
        ["3", "Player C", "1", "0", "0", "12"],
    ]
    black_count, _ = ReferenceBoard(8, split_squares(games)[:10]).counts
    assert f"Black had {black_count} discs" in get_text(club.read_page("club-night.html").article)
    assert "Lost on time here." in get_text(club.read_page("games/game-2.html").article)
    assert get_text(club.read_page().article.li) == "The spring open, 20 March 2027"
    assert get_text(club.read_page("news/index.html").article.h2) == "The spring open"

    pattern = club.content / "games" / "game.md"
    pattern.write_text(pattern.read_text().replace("\ntitle:", f"\n{slug}title:"))
    append_text(club.content / "site.yaml", base_url)
    club.write_files(
        {
            "news/plans.md": "---\ntitle: SECRET\ndraft: true\ndate: 2027-04-01\n---\nSECRET",
            "_committee/minutes.md": "SECRET",
            "members.csv": "SECRET",
        }
    )
    files = club.build_site().read_files()
    assert list_game_pages(club) == ["player-a-player-b.html", "player-c-player-a.html"]
    assert [name for name, content in files.items() if b"SECRET" in content] == []
    assert "games/club-night.pgn" not in files
    (feed,) = (content for content in files.values() if b"<feed" in content)
    entry = ElementTree.fromstring(feed).find("{*}entry")
    assert entry.find("{*}link").get("href") == "https://example.org/club/news/spring-open.html"


def read_event(path, event):
    games = ("[Event" + game for game in path.read_text().split("[Event")[1:])
    return [game for game in games if f'"{event}"' in game]


def test_the_standings_of_a_real_tournament(club, corpus):
    games = read_event(corpus / "WTH_2021.pgn", "Deutsche Meisterschaft - 2021")
    club.write_files({"games/club-night.pgn": "".join(games)}).build_site()
    rows = read_rows(club.read_page("standings.html").table)
    assert (len(list_game_pages(club)), len(rows)) == (48, 10)
    assert [[rank, *figures] for rank, _, *figures in rows[:4]] == [
        ["1", "11", "11", "513", "819"],
        ["2", "11", "7", "442", "820"],
        ["3", "10", "7", "339", "621"],
        ["4", "10", "6", "363", "657"],
    ]


def test_a_world_championship_from_two_pages_keeps_its_urls(project, corpus):
    first_game, *games = read_event(corpus / "WTH_2018.pgn", "World Championship - 2018")
    project.write_files(
        {
            "games/club-night.pgn": "".join(games),
            "index.md": (STARTER / "standings.md").read_text(),
            "games/game.md": """---
for_each: games("games/club-night.pgn")
slug: "{{ item.tags.Black }}-{{ item.tags.White }}-{{ item.tags.Result }}"
title: "{{ item.tags.Black }} against {{ item.tags.White }}"
---
{{ replay(item) }}
""",
        }
    )
    before = project.build_site().read_files(project.site / "games")
    project.write_files({"games/club-night.pgn": "".join([first_game, *games])})
    after = project.build_site().read_files(project.site / "games")
    assert (len(before), len(after)) == (524, 525)
    assert [name for name in before if before[name] != after.get(name)] == []
    assert sum(int(row[2]) for row in read_rows(project.read_page().table)) == 2 * 525
