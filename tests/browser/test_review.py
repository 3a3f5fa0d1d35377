"""The review of a finished, linked or pasted game."""

import re

import pytest
from playwright.sync_api import expect

from engine.analysis import SolverSession
from engine.formats import parse_game
from tests.browser.sample_site import TOURNAMENT_GAME
from tests.support.answers import DRAW, FIFTEEN_PASSES, SHORTEST
from tests.support.reference_board import get_square_index, split_squares

SOLVED_EMPTY_COUNT = 11  # Python is slow on more; the search's own tests go to 14


def send_analyses(driver, transcript, losses=None, exact=False):
    """Respond for each move. `losses` maps a move's number to its better square and its loss."""
    for number, square in enumerate(split_squares(transcript), 1):
        best_square, loss = (losses or {}).get(number, (square, 0))
        values = {"bestValue": 2, "playedValue": 2 - loss, "exact": exact}
        driver.send_worker_result({"bestSquare": get_square_index(best_square), **values})


def start_review(driver):
    driver.press_button("Review")
    expect(driver.widget.get_by_role("region", name="Review")).to_be_visible()


def test_review_is_offered_for_finished_linked_and_pasted_games(open_page):
    driver = open_page("play.html")
    driver.play_moves(SHORTEST[:-2])
    expect(driver.get_button("Review")).to_be_hidden()
    driver.click_square(SHORTEST[-2:])
    expect(driver.get_button("Review")).to_be_visible()
    expect(open_page("play.html#moves=f5d6").get_button("Review")).to_be_visible()
    driver = open_page("replay.html")
    expect(driver.get_button("Review")).to_be_hidden()
    driver.paste_text("f5 d6")
    expect(driver.get_button("Review")).to_be_visible()


@pytest.mark.parametrize("transcript", [TOURNAMENT_GAME, FIFTEEN_PASSES, DRAW])
def test_exact_values_equal_the_python_solvers(open_page, transcript):
    driver = open_page(f"play.html#moves={transcript}", mock_worker=False)
    start_review(driver)
    expect(driver.review.locator("[data-show=summary]")).not_to_be_empty()
    game, solver = parse_game(transcript), SolverSession()
    checked_count = 0
    for number, (_, text) in enumerate(driver.read_table(".review")[1:-1], 1):
        position = game.get_position_after(number)
        assert position.empty_count > 14 or "estimate" not in text
        assert position.empty_count < 30 or "estimate" in text
        if position.empty_count <= SOLVED_EMPTY_COUNT:
            margin = solver.solve_position(position).margin
            leader = position.turn if margin > 0 else position.turn.opponent
            assert text == (f"{leader} +{abs(margin)}" if margin else "Even")
            checked_count += 1
    assert checked_count >= 5


def test_the_three_costliest_moves_are_the_visitors_own(open_page):
    driver = open_page("play.html")
    driver.play_moves(SHORTEST)
    storage = driver.storage
    start_review(driver)
    losses = {1: ("f5", 5), 2: ("c5", 30), 3: ("c4", 12), 5: ("d1", 8), 7: ("c4", 6)}
    send_analyses(driver, SHORTEST, losses)
    expect(driver.review.locator("li")).to_contain_text(
        [
            "Move 3. Black played b3. It loses about 12 discs (estimate).",
            "Move 5.",
            "Move 7.",
        ]
    )
    expect(driver.review.locator("li")).to_have_count(3)
    driver.get_button("Try again").first.click()
    driver.click_square("c4")
    driver.advance_clock(3)
    driver.press_button("Close")
    driver.assert_board(SHORTEST)
    driver.expect_status("Black wins.")
    assert driver.storage == storage


@pytest.mark.parametrize(("exact", "summary"), [(False, "no real mistake"), (True, "costliest")])
def test_a_small_loss_counts_only_if_it_is_exact(open_page, exact, summary):
    driver = open_page("play.html#moves=f5d6")
    start_review(driver)
    send_analyses(driver, "f5d6", {2: ("f4", 2)}, exact)
    expect(driver.review).to_contain_text(summary)


def test_a_reason_links_to_its_lesson_only_if_the_site_has_it(open_page):
    transcript = "d3c3b3b2"
    driver = open_page(f"play.html#moves={transcript}")
    start_review(driver)
    send_analyses(driver, transcript, {2: ("c5", 6), 4: ("d2", 9)})
    x_square = driver.review.locator("li").first
    expect(x_square).to_contain_text("X-square beside the empty corner a1. d2 was better.")
    expect(x_square.get_by_role("link")).to_have_attribute("href", re.compile(r"^corners\.html$"))

    driver = open_page("play.html#moves=f5d6")
    start_review(driver)
    send_analyses(driver, "f5d6", {2: ("f6", 6)})
    expect(driver.review.locator("li")).to_contain_text("more moves: 5 instead of 4.")
    expect(driver.review.get_by_role("link")).to_have_count(0)


def test_trying_again_gives_a_verdict_on_each_move(open_page):
    driver = open_page("play.html#moves=f5d6")
    start_review(driver)
    send_analyses(driver, "f5d6", {2: ("f6", 10)}, exact=True)
    driver.press_button("Try again")
    driver.assert_board("f5")
    driver.type_square("a1")
    driver.expect_status("a1 touches no black disc")
    driver.type_square("d6")
    driver.expect_status("d6 is no better than the move in the game. It loses exactly 10 discs.")
    driver.type_square("f4")
    assert driver.requests[-1]["square"] == get_square_index("f4")
    values = {"bestValue": 2, "playedValue": -2, "exact": True}
    driver.send_worker_result({"bestSquare": get_square_index("f6"), **values})
    driver.expect_status("f4 is better than d6, but not the best. It loses exactly 4 discs.")
    driver.type_square("f6")
    driver.expect_status("f6 is the best move.")
    assert driver.find_violations() == []


def test_a_retry_in_a_solved_position_is_solved_too(open_page):
    driver = open_page(f"play.html#moves={TOURNAMENT_GAME[:86]}")
    start_review(driver)
    position = parse_game(TOURNAMENT_GAME).get_position_after(42)
    played_square = TOURNAMENT_GAME[84:86]
    best_square, other_square, *_ = sorted(set(map(str, position.legal_moves)) - {played_square})
    send_analyses(driver, TOURNAMENT_GAME[:86], {43: (best_square, 2)}, exact=True)
    driver.press_button("Try again")
    driver.type_square(other_square)
    *_, review_request, retry_request = driver.requests
    assert retry_request["milliseconds"] >= 20 * review_request["milliseconds"]


def test_an_estimate_calls_only_the_named_move_the_best(open_page):
    driver = open_page("play.html#moves=f5d6")
    start_review(driver)
    send_analyses(driver, "f5d6", {2: ("f6", 10)})
    driver.press_button("Try again")
    driver.type_square("f4")
    send_analyses(driver, "f4")
    driver.expect_status("f4 is about as good as the best move (estimate).")


def test_undo_and_hint_are_disabled_until_the_review_is_closed(open_page):
    driver = open_page("play.html")
    driver.play_moves(SHORTEST)
    storage = driver.storage
    start_review(driver)
    expect(driver.get_button("Undo")).to_be_disabled()
    driver.page.keyboard.press("u")
    assert driver.storage == storage
    driver.press_button("Close")
    expect(driver.get_button("Undo")).to_be_enabled()

    driver = open_page("play.html#moves=f5d6")
    start_review(driver)
    expect(driver.get_button("Hint")).to_be_disabled()
    driver.page.keyboard.press("h")
    expect(driver.review).to_be_visible()


def test_the_arrow_keys_step_the_review_when_nothing_has_the_focus(open_page):
    driver = open_page("play.html#moves=f5d6")
    start_review(driver)
    driver.page.locator("h1").click()
    driver.page.keyboard.press("ArrowLeft")
    driver.assert_board("f5")


def test_the_graph_fills_in_and_the_analysis_can_be_cancelled(open_page):
    driver = open_page(f"play.html#moves={DRAW}")
    start_review(driver)
    send_analyses(driver, DRAW[:8])
    assert driver.review.locator(".estimated").get_attribute("d").count("L") == 3
    expect(driver.review.get_by_role("progressbar")).to_have_js_property("value", 4 / 58)
    driver.press_button("Cancel")
    expect(driver.review).to_contain_text("Stopped before the end")
    send_analyses(driver, DRAW[8:10])
    assert len(driver.requests) == 5


@pytest.mark.parametrize("page", ["play", "replay"])
def test_the_graph_steps_the_board(open_page, page):
    driver = open_page(f"{page}.html#moves={DRAW[:20]}")
    if page == "replay":
        driver.paste_text(DRAW[:20])
    start_review(driver)
    graph = driver.review.locator(".graph")
    graph.click(position={"x": 0.3 * graph.bounding_box()["width"], "y": 40})
    driver.assert_board(DRAW[:6])
    driver.page.keyboard.press("ArrowRight")
    driver.assert_board(DRAW[:8])
    expect(driver.review.get_by_role("slider")).to_have_attribute("aria-valuetext", "Move 4.")
    if page == "replay":
        driver.press_button("Next move")
        driver.assert_board(DRAW[:10])


def test_a_new_game_closes_the_review(open_page):
    driver = open_page(f"play.html#moves={SHORTEST}")
    start_review(driver)
    driver.press_button("New game")
    send_analyses(driver, "d3")
    expect(driver.review).to_be_hidden()
    driver.play_moves("f5d6")
    driver.assert_board("f5d6")


def test_a_failed_load_is_reported_and_can_be_retried(open_page):
    driver = open_page(f"play.html#moves={SHORTEST}")
    driver.page.route("**/review.js", lambda route: route.abort(), times=1)
    driver.press_button("Review")
    driver.expect_status("Reload the page")
    start_review(driver)
