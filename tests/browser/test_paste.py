"""The box for the visitor's own game. The reader has its own tests, against Python's."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.driver import WidgetDriver
from tests.support.answers import EARLIEST_PASS, JOINED_RECORD
from tests.support.reference_board import play_random_game


def test_invalid_text_is_reported_and_changes_nothing(open_page):
    driver = open_page("replay.html")
    for text, message in [("f5 d6 f5", "Move 3: f5 is occupied."), (" ", "no moves")]:
        driver.paste_text(text)
        expect(driver.widget.get_by_role("alert")).to_contain_text(message)
        driver.assert_board(JOINED_RECORD[:-2])
    expect(driver.widget.locator("figcaption")).to_have_text("<i>Big</i>")
    driver.paste_text(f'[Event "A1 club"]\n\n1. {EARLIEST_PASS.upper()} pass e3 *')
    driver.assert_board(f"{EARLIEST_PASS}e3")
    expect(driver.widget.get_by_role("alert")).to_be_empty()
    expect(driver.widget.locator("figcaption")).to_have_count(0)


def test_the_board_size_is_inferred(open_page):
    driver = open_page("replay.html")
    transcript = " ".join(play_random_game(Random(0), 10).moves)
    driver.paste_text(transcript)
    driver.assert_board(transcript, 10)


@pytest.mark.parametrize(
    "text",
    [
        '[Black "Ann"] [White "Bob"] 1. f5 d6 $1 2. c3 1/2-1/2',
        "tom42 vs anna7\n2024-03-12\nf5 d6 c3\nWhite resigns",
        "1. Black f5\n2. White d6\n3. Black c3",
        "(;GM[Othello]PB[a]PW[b]TY[8]BO[8 "
        + "-" * 27
        + "O*------*O"
        + "-" * 27
        + " *]B[f5]W[d6]B[c3];)",
        "https://example.org/play.html#moves=f5d6c3&size=8",
        "Look (https://example.org/play.html#moves=f5%20d6%20c3&size=8).",
        "https://example.org/play.html#moves=f5d6c3&size=8.",
    ],
)
def test_files_and_links_load(open_page, text):
    driver = open_page("replay.html")
    driver.paste_text(text)
    driver.assert_board("f5d6c3")


def test_a_pasted_game_survives_a_reload_an_anchor_and_back(open_page):
    # An unload listener excludes the page from the back/forward cache, so Back loads it anew.
    driver = open_page("replay.html", script="addEventListener('unload', () => {})")
    driver.paste_text("f5 d6 c3")
    driver.press_button("Previous move")
    driver.page.evaluate("location.hash = 'page:text'")
    driver.page.wait_for_function("history.state")
    driver.page.reload()
    driver.assert_board("f5d6")
    driver.widget.get_by_role("link", name="Play on from here").click()
    driver.expect_status("Your move.")
    driver.page.go_back()
    driver.assert_board("f5d6")
    expect(driver.widget.locator("textarea")).to_have_value("f5 d6 c3")


def test_an_error_comes_into_view(open_page):
    driver = WidgetDriver(open_page("long.html", viewport={"width": 1280, "height": 800}).page, 1)
    driver.widget.locator("textarea").fill("f5 f5")
    driver.get_button("Show this game").evaluate("button => button.scrollIntoView(false)")
    driver.get_button("Show this game").press("Enter")
    expect(driver.widget.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_without_javascript_nothing_mentions_the_box(open_page):
    widget = open_page("replay.html", java_script_enabled=False).widget
    assert "Paste" in widget.text_content()
    assert "Paste" not in widget.inner_text()
