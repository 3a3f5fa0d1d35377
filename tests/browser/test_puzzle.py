import re

from playwright.sync_api import expect

from tests.browser.sample_site import ENDGAME_OPENING
from tests.support.reference_board import (
    ReferenceBoard,
    compute_margin,
    compute_margins,
    split_squares,
)


def test_finding_a_legal_move(open_page):
    driver = open_page("legal.html")
    driver.get_cell("d3").hover()
    assert driver.list_drawn_squares("legal") == driver.list_drawn_squares("flips") == []
    assert not any("legal" in label for label in driver.labels)
    driver.get_cell("c3").click()
    driver.expect_status("Not that one. c3 flips nothing: the white discs lead to an empty square")
    driver.type_square("d3")
    driver.expect_status("Right. d3 traps d4 against d5.")
    assert driver.list_drawn_squares("flips") == ["d4"]


def test_finding_the_biggest_flip(open_page, phone):
    driver = open_page("biggest.html", **phone)
    driver.tap_square("d6")
    driver.expect_status("Not that one. d6 flips 4 discs, but another move flips more.")
    driver.tap_square("a1")
    driver.expect_status("Right. a1 flips 18 discs")


def test_without_javascript_the_answer_folds_out(open_page):
    widget = open_page("biggest.html", java_script_enabled=False).widget
    answer = widget.get_by_text("a1 flips 18 discs")
    expect(answer).to_be_hidden()
    widget.get_by_text("Show the answer").click()
    expect(answer).to_be_visible()


def test_an_authors_own_question(open_page):
    driver = open_page("authored.html")
    expect(driver.widget.locator(".question")).to_have_text("Which <way>?")
    for square, verdict in {
        "d3": "Not that one. Its mirror image.",
        "c4": "Not that one.",
        "f5": "Right. By <custom>.",
    }.items():
        driver.click_square(square)
        expect(driver.status).to_have_text(verdict)


def test_the_verdict_comes_into_view_and_right_and_wrong_differ(open_page):
    driver = open_page("long.html", viewport={"width": 1280, "height": 800})
    driver.get_cell("d4").focus()
    colours = set()
    for square in ("c3", "d3"):
        driver.widget.locator(".surface").evaluate("board => board.scrollIntoView(false)")
        driver.type_square(square)
        expect(driver.status).to_be_in_viewport(ratio=1)
        colours.add(driver.status.locator("b").evaluate("text => getComputedStyle(text).color"))
    assert len(colours) == 2


def wait_for_turn(driver):
    expect(driver.status).to_contain_text(re.compile("Still winning|Solved"))


def test_an_ending_is_played_out_against_perfect_defence(open_page):
    driver = open_page("endgame.html", mock_worker=False)
    game = ReferenceBoard(4, split_squares(ENDGAME_OPENING))
    side = game.turn
    expected_margin = compute_margin(game, side)
    while game.turn:
        margins = compute_margins(game, side)
        square = max(margins, key=margins.get)
        driver.click_square(square)
        wait_for_turn(driver)
        game.play_move(square)
        while game.board != driver.board:
            game.play_move(find_reply(game, driver.board))
    driver.expect_status("Solved.")
    assert compute_margin(game, side) == expected_margin


def find_reply(game, board):
    """Return the first move of the defender's that leads from `game` to `board`."""
    assert game.turn
    return next(square for square in game.list_moves() if can_reach(game, square, board))


def can_reach(game, square, board):
    child = ReferenceBoard(4, [*game.moves, square])
    next_moves = child.list_moves() if child.turn == game.turn else []
    return child.board == board or any(can_reach(child, move, board) for move in next_moves)


def test_the_visitor_is_told_the_moment_that_the_win_is_gone(open_page):
    driver = open_page("endgame.html", mock_worker=False)
    game = ReferenceBoard(4, split_squares(ENDGAME_OPENING))
    margins = compute_margins(game, game.turn)
    assert min(margins.values()) < 0 and 0 in margins.values()
    for square, margin in margins.items():
        driver.click_square(square)
        if margin > 0:
            wait_for_turn(driver)
        else:
            outcome = f"loses by {-margin}" if margin else "only draws"
            driver.expect_status(f"The win is gone. With perfect play, {square} {outcome}.")
            assert driver.list_drawn_squares("legal") == []
        driver.press_button("Try again")
        driver.assert_board(ENDGAME_OPENING, 4)


def test_the_solution_is_played_to_a_win(open_page):
    driver = open_page("endgame.html")
    game = ReferenceBoard(4, split_squares(ENDGAME_OPENING))
    margin = compute_margin(game, game.turn)
    black_score = 8 + (margin if game.turn == "X" else -margin) // 2
    driver.press_button("Play the solution")
    driver.expect_status(f"Competition score {black_score}–{16 - black_score}.")
