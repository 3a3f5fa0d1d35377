"""Games that are shared as links."""

from playwright.sync_api import expect

from tests.support.answers import SHORTEST


def test_a_game_is_copied_as_moves_or_as_a_link(open_page):
    driver = open_page("pair.html", permissions=["clipboard-read", "clipboard-write"])
    driver.play_moves("f5d6")
    copied = []
    for name in ("Moves", "Link"):
        driver.open_menu()
        driver.press_button(f"Copy {name.lower()}")
        driver.expect_status(f"{name} copied.")
        copied.append(driver.page.evaluate("navigator.clipboard.readText()"))
    assert copied == ["f5d6", driver.page.url.replace("pair.html", "play.html#moves=f5d6&size=8")]


def test_with_no_clipboard_the_text_is_shown(open_page):
    driver = open_page("play.html#moves=f5d6", script="delete Navigator.prototype.clipboard")
    driver.open_menu()
    driver.press_button("Copy moves")
    driver.expect_status("Copy this: f5d6")


def test_a_link_spares_the_game_that_is_under_way(open_page):
    driver = open_page("play.html")
    driver.play_moves("f5d6")
    [(key, text)], url = driver.storage.items(), driver.page.url
    driver.page.goto(f"{url}#moves=1.%20D3")
    driver.expect_status("Black played d3, flipping 1 disc. Your move.")
    driver.press_button("Hint")
    driver.select_option("Level", "Easy")
    driver.click_square("c3")
    driver.page.reload()
    driver.assert_board("d3c3")
    driver.expect_status("Black is thinking")
    assert driver.storage == {key: text.replace('"level":"medium"', '"level":"easy"')}
    driver.page.go_back()
    driver.expect_status("White played d6")
    driver.assert_board("f5d6")


def test_a_linked_game_is_saved_when_there_is_no_other(open_page):
    driver = open_page("play.html#moves=d3")
    driver.click_square("c3")
    open_page("play.html", beside=driver).assert_board("d3c3")


def test_a_link_may_give_its_own_start(open_page):
    driver = open_page("two-player.html#moves=a1&size=4&from=-XO-" + "-" * 8 + "-OX-O")
    driver.click_square("a4")
    driver.page.reload()
    assert driver.board == "OOO-" + "-" * 8 + "XXX-"


def test_a_bad_link_gets_a_message_and_a_fresh_board(open_page):
    driver = open_page("play.html#moves=f5f5")
    driver.expect_status("That link is not a game. Move 2: f5 is occupied.")
    for link, message in {
        "size=7": "Sizes are even",
        "from=XO&size=8": "not a position",
        "size=1e9": "Sizes are even",
        "moves=f5<img src=x>": "“<img” is not a move",
        "size=": "Sizes are even",
    }.items():
        driver.page.evaluate("link => location.hash = link", link)
        driver.expect_status(message)
        driver.assert_board("")
    assert driver.storage == {}


def test_copying_after_the_end_keeps_the_result(open_page):
    driver = open_page(f"play.html#moves={SHORTEST}", permissions=["clipboard-write"])
    driver.open_menu()
    driver.press_button("Copy moves")
    driver.expect_status("Black wins. Neither side can move.")
    driver.expect_status("Competition score 64–0. Moves copied.")


def test_a_new_game_on_a_link_loses_no_game_without_a_warning(open_page):
    driver = open_page("play.html")
    driver.play_moves("f5d6")
    link_tab = open_page("play.html#moves=d3", beside=driver)
    driver.page.close()
    link_tab.select_option("Level", "Hard")
    link_tab.press_button("New game")
    link_tab.play_moves("c4c3")
    expect(link_tab.widget.get_by_text("will be lost when you close the tab")).to_be_visible()
    link_tab.page.reload()
    link_tab.assert_board("c4c3")
    new_tab = open_page("play.html", beside=link_tab)
    new_tab.assert_board("f5d6")
    assert new_tab.get_field("level") == "Hard"
    link_tab.press_button("Back to your game")
    link_tab.expect_status("White played d6")


def test_the_skip_link_keeps_a_linked_position(open_page):
    driver = open_page("play.html#moves=f5")
    driver.page.keyboard.press("Tab")
    driver.page.keyboard.press("Enter")
    driver.page.wait_for_function("location.hash === '#page:text' && history.state")
    driver.assert_board("f5")
    driver.page.reload()
    driver.assert_board("f5")
    assert driver.page.input_value("[name=colour]") == "O"


def test_back_from_a_link_to_an_anchor_returns_to_the_own_game(open_page):
    driver = open_page("play.html#page:text")
    driver.play_moves("f5d6")
    driver.page.evaluate("location.hash = 'moves=d3'")
    driver.expect_status("Black played d3")
    driver.page.go_back()
    driver.expect_status("White played d6")


def test_undo_in_a_linked_game_warns_of_no_other_game_if_there_is_none(open_page):
    driver = open_page("play.html#moves=f5d6c3d3")
    driver.press_button("Undo")
    driver.assert_board("f5d6")
    expect(driver.widget.locator(".temporary")).to_be_hidden()


def test_a_finished_linked_game_is_not_labelled_as_the_visitors(open_page):
    driver = open_page(f"play.html#moves={SHORTEST}")
    assert [driver.get_field(name) for name in ("blackPlayer", "whitePlayer")] == ["", ""]
    driver.press_button("New game")
    assert driver.get_field("blackPlayer") == "You"
