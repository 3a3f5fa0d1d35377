"""Which games count, and at which level."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.answers import DRAW, SHORTEST
from tests.support.reference_board import play_random_game

STATISTICS_KEY = "reversi-pages:statistics"
EMPTY_SUMMARY = ["0", "0", "–", "0", "0", "–"]


def test_wins_draws_and_losses(open_page):
    driver = open_page("play.html")
    for seconds in (70, 90):
        driver.play_moves(SHORTEST[:4])
        driver.advance_clock(seconds)
        driver.play_moves(SHORTEST[4:], after=SHORTEST[:4])
        driver.press_button("New game")
    assert driver.get_statistics("Medium") == ["2", "2", "100%", "2", "2", "1:10"]
    driver.play_moves(DRAW)
    assert driver.get_statistics("Medium") == ["3", "2", "67%", "0", "2", "1:10"]
    driver.select_option("Your colour", "White")
    driver.play_moves(SHORTEST, side="O")
    assert driver.get_statistics("Medium") == ["4", "2", "50%", "0", "2", "1:10"]
    assert driver.get_statistics("Easy") == EMPTY_SUMMARY


def test_a_game_counts_once_whatever_follows(open_page):
    driver = open_page("play.html")
    driver.play_moves(SHORTEST[:-2])
    other_tab = open_page("play.html", beside=driver)
    driver.click_square("f4")
    expect(other_tab.widget.locator(".statistics tbody tr").first).to_have_text("Played00100")
    other_tab.expect_status("Black wins.")
    driver.page.reload()
    driver.press_button("Undo")
    driver.click_square("f4")
    driver.expect_status("Black wins.")
    assert driver.get_statistics("Medium")[:2] == ["1", "1"]


@pytest.mark.parametrize("action", ["Hint", "Undo"])
def test_a_win_with_help_sets_no_best_time(open_page, action):
    driver = open_page("play.html")
    if action == "Undo":
        driver.click_square("f5")
    driver.press_button(action)
    driver.play_moves(SHORTEST[:4])
    driver.page.reload()
    driver.play_moves(SHORTEST[4:], after=SHORTEST[:4])
    assert driver.get_statistics("Medium") == ["1", "1", "100%", "1", "1", "–"]


def test_a_game_counts_at_the_easiest_level_that_moved(open_page):
    driver = open_page("play.html")
    driver.select_option("Level", "Easy")
    driver.select_option("Level", "Hard")
    driver.play_moves(SHORTEST[:4])
    driver.select_option("Level", "Expert")
    driver.play_moves(SHORTEST[4:], after=SHORTEST[:4])
    played = [driver.get_statistics(level)[0] for level in ("Easy", "Medium", "Hard", "Expert")]
    assert played == ["0", "0", "1", "0"]


def test_linked_games_and_other_sizes_do_not_count(open_page):
    driver = open_page(f"play.html#moves={SHORTEST[:4]}")
    driver.play_moves(SHORTEST[4:], after=SHORTEST[:4])
    driver.expect_status("Black wins.")
    driver.select_option("Board size", "4 × 4")
    driver.size = 4
    driver.play_moves("".join(play_random_game(Random(0), 4).moves))
    driver.expect_status("Competition score")
    assert STATISTICS_KEY not in driver.storage


def test_the_level_may_change_after_the_computers_opening_move(open_page):
    driver = open_page("play.html")
    driver.select_option("Your colour", "White")
    driver.play_moves(SHORTEST[:2], side="O")
    driver.select_option("Level", "Expert")
    driver.play_moves(SHORTEST[2:], side="O", after=SHORTEST[:2])
    assert [driver.get_statistics(level)[0] for level in ("Medium", "Expert")] == ["0", "1"]


def test_the_level_may_change_after_undoing_to_the_start(open_page):
    driver = open_page("play.html")
    driver.play_moves("f5d6")
    driver.press_button("Undo")
    driver.select_option("Level", "Expert")
    driver.play_moves(SHORTEST)
    assert [driver.get_statistics(level)[0] for level in ("Medium", "Expert")] == ["0", "1"]


def test_three_wins_in_a_row_suggest_the_next_level(open_page):
    driver = open_page("play.html")
    driver.select_option("Level", "Easy")
    for _ in range(3):
        driver.press_button("New game")
        expect(driver.widget.locator(".suggestion")).to_be_hidden()
        driver.play_moves(SHORTEST)
        is_suggested = driver.get_button("Play Casual").is_visible()
        assert is_suggested == (driver.get_statistics("Easy")[3] == "3")
    driver.press_button("Play Casual")
    driver.assert_board("")
    driver.play_moves(SHORTEST)
    assert driver.get_statistics("Casual")[:2] == ["1", "1"]
    expect(driver.widget.locator(".suggestion")).to_be_hidden()
