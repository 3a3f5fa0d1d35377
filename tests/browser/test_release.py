"""What version 0.1.0 stored, shared and let authors override. The samples came from running it."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.sample_site import create_sample_files, serve_directory
from tests.support.answers import JOINED_RECORD
from tests.support.projects import ROOT

SAMPLE_DIRECTORY = ROOT / "tests" / "release" / "samples" / "browser"


def read_sample(name):
    return json.loads((SAMPLE_DIRECTORY / f"{name}.json").read_bytes())


@pytest.fixture
def returning_visitor(open_page):
    driver = open_page("corners.html")
    driver.write_storage(read_sample("local_storage"))
    return driver


@pytest.mark.parametrize(("url", "board"), read_sample("displayed")["boards"].items())
def test_a_saved_game_opens(open_page, returning_visitor, url, board):
    assert open_page(url, beside=returning_visitor).board == board


def test_a_saved_game_keeps_its_settings_and_plays_on(open_page, returning_visitor):
    driver = open_page("play.html", beside=returning_visitor)
    fields = [driver.get_field(name) for name in ("level", "whitePlayer", "time")]
    assert fields == ["Hard", "You", "0:01"]
    driver.click_square(driver.list_drawn_squares("legal")[0])
    driver.expect_status("Black is thinking")


def test_the_statistics_open_unchanged(open_page, returning_visitor):
    driver = open_page("play.html", beside=returning_visitor)
    expected = read_sample("displayed")["statistics"]
    assert {level: driver.get_statistics(level) for level in expected} == expected
    assert driver.storage == read_sample("local_storage")


@pytest.mark.parametrize(("url", "board"), read_sample("links").items(), ids=range(3))
def test_a_shared_link_opens(open_page, url, board):
    assert open_page(url).board == board


def test_copies_of_the_released_widget_templates_work(open_page, project):
    shutil.copytree(SAMPLE_DIRECTORY / "widgets", project.root / "templates" / "widgets")
    project.write_files(create_sample_files()).build_site()
    with serve_directory(project.site) as url:
        driver = open_page(f"{url}/play.html")
        driver.play_moves("f5d6")
        driver.expect_status("White played d6")
        driver.page.goto(f"{url}/replay.html")
        driver.press_button("Next move")
        driver.assert_board(JOINED_RECORD)
        driver.paste_text("f5")
        driver.assert_board("f5")
        driver.page.goto(f"{url}/legal.html")
        driver.click_square("d3")
        expect(driver.status).to_contain_text("Right.")
