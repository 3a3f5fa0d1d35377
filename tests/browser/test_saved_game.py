"""The stored game, which is the source of truth for every tab and history entry."""

import json
from time import monotonic

import pytest
from playwright.sync_api import Error, expect

from tests.browser.driver import WidgetDriver
from tests.support.answers import DRAW, SHORTEST

STATISTICS_KEY = "reversi-pages:statistics"
# Loses every storage event, as a frozen tab may.
NO_STORAGE_EVENTS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def test_a_game_survives_a_reload_even_while_the_computer_thinks(open_page):
    driver = open_page("play.html")
    driver.select_option("Level", "Hard")
    driver.advance_clock(5)
    driver.play_moves("f5d6c3")
    driver.advance_clock(65)
    driver.page.reload()
    driver.send_move("d3")
    driver.assert_board("f5d6c3d3")
    assert (driver.get_field("level"), driver.get_field("time")) == ("Hard", "1:05")


def test_each_widget_keeps_its_own_game(open_page):
    first = open_page("pair.html")
    first.play_moves("f5d6")
    second = WidgetDriver(first.page, 1)
    second.get_cell("c2").click()
    open_page("play.html", beside=first).assert_board("")
    first.page.reload()
    first.assert_board("f5d6")
    second.assert_board("c2", 6)


def test_undoing_a_change_of_colour_restores_the_menu(open_page):
    driver = open_page("play.html")
    driver.play_moves("f5d6")
    driver.select_option("Your colour", "White")
    driver.press_button("Undo")
    driver.assert_board("f5d6")
    assert driver.page.input_value("[name=colour]") == "X"


def test_the_stored_formats_are_those_that_we_promise(open_page):
    driver = open_page("play.html")
    key = f"reversi-pages:game:{driver.page.evaluate('location.pathname')}:1:1"
    old = {"id": "a", "level": "easy", "won": True, "seconds": 200, "helped": False}
    game = {"game": f"moves={SHORTEST[:-2]}&size=8", "side": "X", "id": "b", "seconds": 100}
    game |= {"whole": True, "helped": False, "easiest": "easy", "level": "hard", "colour": "X"}
    stored = {STATISTICS_KEY: {"version": 1, "games": [old]}, key: {"version": 1, **game}}
    driver.write_storage({name: json.dumps(data) for name, data in stored.items()})
    driver.page.reload()
    driver.click_square("f4")
    assert json.loads(driver.storage[STATISTICS_KEY])["games"] == [
        old,
        {**old, "id": "b", "seconds": 100},
    ]


@pytest.mark.parametrize(
    "text", ["{oops", "null", '{"version": 2, "games": []}', '{"version": 1, "games": [7]}']
)
def test_data_that_we_cannot_read_is_left_alone(open_page, text):
    driver = open_page("play.html")
    driver.press_button("New game")
    keys = [*driver.storage, STATISTICS_KEY]
    driver.write_storage(dict.fromkeys(keys, text))
    driver.page.reload()
    driver.play_moves(SHORTEST)
    driver.expect_status("Black wins.")
    assert driver.storage == dict.fromkeys(keys, text)


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(self, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
    ids=["blocked", "full"],
)
def test_the_game_plays_without_storage(open_page, script):
    driver = open_page("play.html", script=script)
    driver.play_moves(SHORTEST)
    driver.expect_status("Black wins.")
    expect(driver.widget.get_by_text("This browser is not")).to_be_visible()


def test_a_page_from_the_back_forward_cache_shows_the_newer_game(open_page):
    script = "addEventListener('pageshow', (event) => { self.wasCached = event.persisted })"
    driver = open_page("play.html", script=script)
    driver.play_moves(DRAW[:12])
    driver.page.get_by_role("link", name="Elsewhere").click()
    driver.page.get_by_role("link", name="Play again").click()
    expect(driver.get_cell("a1")).to_be_visible()
    driver.play_moves(DRAW[12:40], after=DRAW[:12])
    # Playwright loses track of a page that is restored from the cache.
    session = driver.page.context.new_cdp_session(driver.page)
    driver.page.evaluate("history.go(-2)")
    expression = "self.wasCached && document.querySelector('.status').textContent"
    deadline = monotonic() + 15
    while not (status := evaluate_in_session(session, expression)):
        assert monotonic() < deadline, "the page was not restored from the back/forward cache"
    assert status.startswith(f"White played {DRAW[38:40]}")


def evaluate_in_session(session, expression):
    try:
        return session.send("Runtime.evaluate", {"expression": expression})["result"].get("value")
    except Error:  # a navigation is in progress
        return None


def test_an_older_tab_follows_the_newer_game(open_page):
    older = open_page("play.html")
    older.play_moves("f5d6")
    newer = open_page("play.html", beside=older)
    newer.click_square("c3")
    older.expect_status("Black played c3")
    assert len(older.requests) == 1, "only the tab in use searches for the reply"
    newer.send_move("d3")
    older.expect_status("White played d3")
    older.click_square("c4")
    newer.expect_status("Black played c4")


def test_a_tab_takes_over_the_reply_that_a_closed_tab_owed(open_page):
    older = open_page("play.html")
    newer = open_page("play.html", beside=older)
    newer.click_square("f5")
    older.expect_status("White is thinking")
    newer.page.close()
    older.page.evaluate("dispatchEvent(new Event('focus'))")
    older.send_move("d6")
    older.assert_board("f5d6")


@pytest.mark.parametrize("action", ["move", "clock", "reply"])
def test_a_tab_that_missed_a_change_never_overwrites_it(open_page, action):
    older = open_page("play.html", script=NO_STORAGE_EVENTS)
    older.play_moves("f5" if action == "reply" else "f5d6")
    newer = open_page("play.html", beside=older)
    if action == "reply":
        newer.send_move("d6")
    newer.play_moves("c3d3", after="f5d6")
    older.page.wait_for_function("Object.values(localStorage)[0].includes('c3d3')")
    older.assert_board("f5" if action == "reply" else "f5d6")
    {
        "move": lambda: older.click_square("c4"),
        "clock": lambda: older.advance_clock(1),
        "reply": lambda: older.send_move("f6"),
    }[action]()
    older.assert_board("f5d6c3d3")
    assert "moves=f5d6c3d3&" in next(iter(older.storage.values()))


def test_an_undo_is_saved_after_a_second_tab_was_open(open_page):
    driver = open_page("play.html")
    driver.play_moves("f5d6c3d3")
    other_tab = open_page("play.html", beside=driver)
    other_tab.advance_clock(1)
    expect(driver.widget.locator("[data-show=time]")).to_have_text("0:01")
    other_tab.page.close()
    driver.press_button("Undo")
    driver.page.reload()
    driver.assert_board("f5d6")


def test_two_open_tabs_do_not_double_the_clock(open_page):
    first = open_page("two-player.html")
    first.click_square("f5")
    second = open_page("two-player.html", beside=first)
    first.advance_clock(5)
    expect(second.widget.locator("[data-show=time]")).to_have_text("0:05")
    second.advance_clock(5)
    assert second.get_field("time") == "0:05"
