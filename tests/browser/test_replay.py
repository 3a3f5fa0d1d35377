from playwright.sync_api import expect

from tests.browser.driver import WidgetDriver
from tests.support.answers import JOINED_RECORD


def test_stepping_by_buttons_keys_and_the_list(open_page):
    driver = open_page("replay.html")
    assert (driver.get_field("black"), driver.get_field("white")) == ("8", "38")
    driver.press_button("Next move")
    driver.expect_status("Move 43. Black played a1, flipping 18 discs.")
    assert (driver.get_field("black"), driver.get_field("white")) == ("27", "20")
    expect(driver.get_button("Next move")).to_be_disabled()
    for key, moves in [
        ("ArrowRight", JOINED_RECORD),
        ("Home", ""),
        ("ArrowLeft", ""),
        ("End", JOINED_RECORD),
    ]:
        driver.page.keyboard.press(key)
        driver.assert_board(moves)
    driver.widget.get_by_role("button", name="f6").click()
    driver.assert_board("c4c5f6")
    driver.page.keyboard.press("ArrowLeft")
    driver.assert_board("c4c5")
    expect(driver.widget.locator("[aria-current=true]:focus")).to_have_text("c5")


def test_passes_and_the_result(open_page):
    driver = open_page("passes.html")
    driver.expect_status(
        "Black wins. Neither side can move. Black has 58 discs, White 0. Competition score 64–0."
    )
    expect(driver.widget.locator(".pass")).to_have_count(15)
    WidgetDriver(driver.page, 1).expect_status("Black has no move and is skipped.")


def test_play_on_from_here(open_page):
    driver = open_page("replay.html")
    driver.widget.get_by_role("link", name="Play on from here").click()
    driver.expect_status("Your move.")
    driver.assert_board(JOINED_RECORD[:-2])


def test_without_javascript_it_is_a_diagram_and_the_transcript(open_page):
    driver = open_page("passes.html", java_script_enabled=False)
    widget = WidgetDriver(driver.page, 1).widget
    expect(widget.get_by_role("img")).to_be_visible()
    expect(widget.get_by_label("Moves", exact=True)).to_have_text("d3 c3 b3 b2 f5 a3 a1 c1 pass")
    expect(widget.get_by_role("button")).to_have_count(0)


def test_the_move_list_shows_a_focus_ring(open_page):
    driver = open_page("replay.html")
    driver.widget.get_by_role("link", name="Play on from here").focus()
    driver.page.keyboard.press("Tab")
    outline_style, outline_colour, background = driver.widget.locator(
        ".transcript :focus"
    ).evaluate(
        """(button) => ["outlineStyle", "outlineColor", "backgroundColor"]
            .map((name) => getComputedStyle(button)[name])"""
    )
    assert outline_style == "solid"
    assert outline_colour != background


def test_names_comments_and_glyphs_are_shown_as_text(open_page):
    driver = open_page("annotated.html")
    comments = driver.widget.get_by_label("Comments")
    assert [driver.get_field(name) for name in ("blackPlayer", "whitePlayer")] == ["Ann <b>", "Bob"]
    expect(comments).to_have_text("Before the start.")
    driver.widget.get_by_role("button", name="d6").click()
    expect(comments).to_contain_text("The <i>perpendicular</i> opening.")
    driver.widget.get_by_role("button", name="c3!").click()
    expect(comments).to_have_text("")


def test_entering_and_leaving_nested_variations(open_page):
    driver = open_page("annotated.html")
    comments = driver.widget.get_by_label("Comments")
    driver.widget.get_by_role("button", name="d6").click()
    driver.press_button("Variation: 2. f6")
    driver.assert_board("f5f6")
    expect(comments).to_contain_text("The diagonal.")
    driver.page.keyboard.press("End")
    driver.assert_board("f5f6e6f4")
    assert driver.widget.get_by_role("link").get_attribute("href").endswith("=f5f6e6f4&size=8")
    driver.page.keyboard.press("ArrowLeft")
    driver.press_button("Variation: 3. c4")
    driver.assert_board("f5f6c4")
    driver.page.keyboard.press("Escape")
    driver.assert_board("f5f6e6")
    driver.press_button("Leave the variation")
    driver.page.keyboard.press("End")
    driver.assert_board("f5d6c3d3")


def test_without_javascript_the_annotations_read_in_order(open_page):
    notes = open_page("annotated.html", java_script_enabled=False).widget.locator(".notes")
    expect(notes).to_be_visible()
    expect(notes).to_have_text(
        "Before the start. 2. d6 The <i>perpendicular</i> opening. "
        "(2. f6 The diagonal. 3. e6 (3. c4 Nested.) 4. f4)"
    )
