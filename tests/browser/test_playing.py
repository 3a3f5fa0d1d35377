"""Whole games, and the ways of making a move."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.answers import BOTH_STUCK, DRAW, EARLIEST_PASS, JOINED_RECORD, SHORTEST
from tests.support.reference_board import ReferenceBoard, split_squares


def test_a_draw_by_mouse(open_page):
    driver = open_page("play.html")
    driver.play_moves(DRAW)
    driver.assert_board(DRAW)
    driver.expect_status(
        "A draw. Neither side can move. Black has 31 discs, White 31. Competition score 32–32."
    )
    assert [driver.get_field(name) for name in ("black", "white", "empty")] == ["31", "31", "2"]


def test_a_wipe_out_by_touch(open_page, phone):
    driver = open_page("two-player.html", **phone)
    for square in split_squares(SHORTEST):
        driver.tap_square(square)
    driver.expect_status("Black played f4, flipping 3 discs. Black wins.")
    driver.expect_status("Black has 13 discs, White 0. Competition score 64–0.")


def test_a_game_that_leaves_both_stuck_by_keyboard(open_page):
    driver = open_page("two-player.html")
    driver.get_cell("d4").focus()
    for square in split_squares(BOTH_STUCK):
        driver.type_square(square)
    driver.expect_status(
        "Black wins. Neither side can move. Black has 14 discs, White 1. Competition score 63–1."
    )


def test_a_whole_game_against_the_real_opponent(open_page):
    driver, rng = open_page("play.html#size=6", mock_worker=False), Random(1)
    driver.press_button("Hint")
    driver.expect_status("Try ")
    while "Competition score" not in driver.status.text_content():
        driver.click_square(rng.choice(driver.list_drawn_squares("legal")))
        driver.page.wait_for_function(
            "document.querySelector('.legal, .widget[data-turn=\"\"]')", polling=5
        )
    assert driver.get_field("black") == str(driver.board.count("X"))


def test_a_stuck_player_is_skipped(open_page):
    driver = open_page("play.html")
    driver.play_moves(EARLIEST_PASS)
    driver.expect_status("Black has no move and is skipped.")
    assert driver.requests[-1]["turn"] == "O"
    driver.send_move("e3")
    driver.expect_status("You were skipped. White played e3")
    assert (driver.get_field("black"), driver.get_field("white")) == ("6", "7")


def test_the_start_is_labelled_and_ringed(open_page):
    driver = open_page("play.html")
    assert {"d3, empty, legal move", "e5, white", "e4, black", "a1, empty"} < set(driver.labels)
    assert driver.list_drawn_squares("legal") == ["d3", "c4", "f5", "e6"]


def test_the_visitor_cannot_move_for_the_computer(open_page):
    driver = open_page("play.html")
    driver.click_square("f5")
    driver.click_square("d6")
    driver.assert_board("f5")
    assert driver.list_drawn_squares("legal") == []


def test_hover_and_focus_show_the_flips(open_page):
    driver, game = (
        open_page(f"play.html#moves={JOINED_RECORD[:-2]}"),
        ReferenceBoard(8, split_squares(JOINED_RECORD)[:-1]),
    )
    driver.get_cell("a1").hover()
    assert driver.list_drawn_squares("flips") == game.list_flips("a1")
    driver.page.mouse.move(0, 0)
    assert driver.list_drawn_squares("flips") == []
    driver.get_cell("d6").focus()
    assert driver.list_drawn_squares("flips") == game.list_flips("d6")


def test_the_flips_show_as_soon_as_a_focused_square_becomes_legal(open_page):
    driver = open_page("play.html")
    driver.click_square("f5")
    driver.get_cell("c3").focus()
    driver.send_move("d6")
    assert driver.list_drawn_squares("flips") == ["d4"]


def test_holding_shows_the_flips_and_sliding_off_cancels(open_page, phone):
    driver = open_page("two-player.html", **phone)
    session = driver.page.context.new_cdp_session(driver.page)

    def send_touch(event_type, *squares):
        points = list(map(driver.get_centre, squares))
        session.send("Input.dispatchTouchEvent", {"type": event_type, "touchPoints": points})

    send_touch("touchStart", "f5")
    assert driver.list_drawn_squares("flips") == ["e5"]
    send_touch("touchMove", "c4")
    expect(driver.widget.locator(".flips")).to_have_count(0)
    send_touch("touchEnd")
    driver.assert_board("")
    send_touch("touchStart", "f5")
    send_touch("touchEnd")
    driver.expect_status("Black played f5")


def test_small_squares_take_two_taps(open_page, phone):
    driver = open_page("two-player.html#size=20", **phone)
    driver.tap_square("j9")
    driver.tap_square("l11")
    driver.expect_status("Tap l11 again")
    assert driver.list_drawn_squares("flips") == ["k11"]
    driver.assert_board("", 20)
    driver.tap_square("l11")
    driver.assert_board("l11", 20)


def test_an_illegal_square_names_its_rule(open_page):
    driver = open_page("two-player.html#moves=d3c3b3b2b1a1")
    for square, rule in {
        "d4": "d4 is occupied",
        "h8": "h8 touches no white disc",
        "f6": "f6 flips nothing: the white discs run to the edge, not to a black disc",
        "a2": "a2 flips nothing: each white line ends at an empty square or the edge",
        "f4": "f4 flips nothing: the white discs lead to an empty square, not a black disc",
    }.items():
        driver.click_square(square)
        driver.expect_status(rule)
    driver.assert_board("d3c3b3b2b1a1")


@pytest.mark.parametrize(("motion", "animations"), [("no-preference", 18), ("reduce", 0)])
def test_flips_are_animated_unless_motion_is_reduced(open_page, motion, animations):
    driver = open_page(f"two-player.html#moves={JOINED_RECORD[:-2]}", reduced_motion=motion)
    count = "cell => (cell.click(), cell.closest('.surface').getAnimations({subtree: true}).length)"
    assert driver.get_cell("a1").evaluate(count) == animations
    assert driver.widget.locator(".last").get_attribute("d").startswith("M5 5m")


def test_two_players_see_their_biggest_flip_against_the_ceiling(open_page):
    driver = open_page(f"two-player.html#moves={JOINED_RECORD[:-2]}")
    driver.click_square("a1")
    assert driver.get_field("biggest") == "18 of 18"
    driver.select_option("Board size", "20 × 20")
    assert driver.get_field("biggest") == "0 of 65"


def test_the_computer_opens_when_the_visitor_chooses_white(open_page):
    driver = open_page("play.html")
    driver.select_option("Your colour", "White")
    driver.send_move("f5")
    driver.expect_status("Black played f5, flipping 1 disc. Your move.")
    expect(driver.get_button("Undo")).to_be_disabled()


def test_keys_work_and_leave_browser_shortcuts_alone(open_page):
    driver = open_page("two-player.html#moves=f5")
    keyboard = driver.page.keyboard
    driver.get_cell("a1").focus()
    driver.page.evaluate(
        "() => { onkeydown = (key) => { self.prevented ||= key.defaultPrevented } }"
    )
    for shortcut in ("Control+h", "Meta+n", "Alt+ArrowRight", "Control+f"):
        keyboard.press(shortcut)
    assert not driver.page.evaluate("prevented")
    for key in ("ArrowLeft", "ArrowUp", "ArrowDown", "ArrowLeft"):
        keyboard.press(key)
    assert driver.cursor == "a2"
    keyboard.press("h")
    driver.send_move("d6")
    driver.expect_status("Try d6.")
    keyboard.press("N")
    driver.assert_board("")
    keyboard.press("f")
    expect(driver.page.locator(".widget:fullscreen")).to_be_visible()


def test_full_screen_is_offered_only_where_it_exists(open_page):
    script = "Object.defineProperty(document, 'fullscreenEnabled', {value: false})"
    expect(open_page("play.html", script=script).get_button("Full screen")).to_have_count(0)


def test_keys_work_on_a_freshly_loaded_play_page(open_page):
    driver = open_page("play.html#moves=f5d6")
    driver.page.keyboard.press("u")
    driver.assert_board("")
    driver.page.keyboard.press("ArrowUp")
    driver.page.keyboard.press("Enter")
    driver.assert_board("d3")


def test_keys_need_the_focus_where_the_game_is_part_of_an_article(open_page):
    driver = open_page("pair.html#moves=f5d6")
    driver.page.keyboard.press("n")
    driver.assert_board("f5d6")


def test_home_and_end_follow_the_aria_grid_pattern(open_page):
    driver = open_page("two-player.html")
    driver.get_cell("d4").focus()
    for key, square in {
        "Home": "a4",
        "End": "h4",
        "Control+Home": "a1",
        "Control+End": "h8",
    }.items():
        driver.page.keyboard.press(key)
        assert driver.cursor == square


def test_a_tap_that_closes_the_menu_plays_no_move(open_page, phone):
    driver = open_page("two-player.html#moves=f5d6c3d3c4b3", **phone)
    driver.widget.locator(".menu summary").tap()
    assert driver.get_centre("d2")["y"] < driver.widget.locator(".menu form").bounding_box()["y"]
    driver.tap_square("d2")
    expect(driver.widget.locator(".menu form")).to_be_hidden()
    driver.assert_board("f5d6c3d3c4b3")
    driver.tap_square("d2")
    driver.assert_board("f5d6c3d3c4b3d2")


def test_a_game_may_start_from_any_position(open_page):
    driver = open_page("own-start.html")
    driver.expect_status("Your move.")
    driver.play_moves("d6c3", side="O", after="f5")
    driver.page.reload()
    driver.assert_board("f5d6c3")
    driver.press_button("New game")
    driver.assert_board("f5")
    assert driver.page.input_value("[name=colour]") == "O"
