"""Hints, Undo, and search results that arrive too late."""

import pytest

from tests.support.answers import EARLIEST_PASS, JOINED_RECORD


@pytest.mark.parametrize("interruption", ["Undo", "New game"])
def test_a_late_result_is_dropped(open_page, interruption):
    driver = open_page("play.html")
    driver.click_square("f5")
    driver.press_button(interruption)
    driver.click_square("f5")
    driver.send_move("d6", index=0)
    driver.assert_board("f5")
    driver.send_move("f6", index=1)
    driver.assert_board("f5f6")


def test_a_change_of_level_restarts_the_search(open_page):
    driver = open_page("play.html")
    driver.click_square("f5")
    driver.select_option("Level", "Easy")
    assert [request["level"]["depth"] for request in driver.requests] == [4, 0]
    driver.send_move("d6", index=0)
    driver.assert_board("f5")
    driver.send_move("f6", index=1)
    driver.assert_board("f5f6")
    assert driver.get_field("level") == "Easy"


def test_a_late_hint_is_dropped(open_page):
    driver = open_page("play.html#moves=f5d6")
    for interrupt in (
        lambda: driver.select_option("Level", "Hard"),
        lambda: driver.press_button("Undo"),
        lambda: driver.press_button("New game"),
        lambda: driver.click_square("f5"),
    ):
        driver.press_button("Hint")
        index = len(driver.requests) - 1
        interrupt()
        driver.send_move("c4", index)
        assert "Try" not in driver.status.text_content()


def test_undo_across_a_pass_returns_to_the_visitors_turn(open_page):
    driver = open_page("play.html")
    driver.play_moves(f"{EARLIEST_PASS}e3")
    driver.press_button("Undo")
    driver.assert_board("d3c3b3b2f5a3")
    driver.expect_status("Your move.")


def test_undo_brings_back_a_game_that_new_game_interrupted(open_page):
    driver = open_page("play.html")
    driver.play_moves("f5d6")
    driver.press_button("New game")
    driver.press_button("Undo")
    driver.assert_board("f5d6")


def test_a_hint_comes_from_the_strongest_level(open_page):
    driver = open_page(f"play.html#moves={JOINED_RECORD[:-2]}")
    driver.press_button("Hint")
    assert driver.requests[0]["level"]["exact"] == 16
    driver.send_move("a1")
    driver.expect_status("Try a1. It takes a corner")
    assert len(driver.list_drawn_squares("flips")) == 18
    driver.press_button("Hint")
    driver.send_move("h2", margin=58)
    driver.expect_status("Try h2. It wins by 58 with perfect play.")


def test_an_opponent_that_fails_says_so(open_page):
    driver = open_page("play.html")
    driver.click_square("f5")
    driver.page.evaluate("requests[0].fail()")
    driver.expect_status("Reload the page")


def test_undo_restores_an_interrupted_game_after_a_reload(open_page):
    driver = open_page("play.html")
    driver.play_moves("f5d6")
    driver.press_button("New game")
    driver.page.reload()
    driver.assert_board("")
    driver.press_button("Undo")
    driver.page.reload()
    driver.assert_board("f5d6")
