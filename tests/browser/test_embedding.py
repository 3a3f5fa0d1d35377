"""What the widgets owe the page around them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sample_site import STRICT_PREFIX
from tests.support.answers import DRAW, SHORTEST

LIST_BOXES = """() => [...document.querySelectorAll(
    ".widget, .side span, .surface, .controls, .transcript")]
    .map((element) => Object.values(element.getBoundingClientRect().toJSON()).map(Math.round))"""
RECORD_VIOLATIONS = """
self.violations = [];
addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective));
"""
LIST_SELECTORS = """() => {
  const listSelectors = (rule) =>
    rule.selectorText ?? [...(rule.cssRules ?? [])].flatMap(listSelectors);
  const sheets = [...document.styleSheets].filter(({href}) => href.includes("/game/"));
  return sheets.flatMap((sheet) => [...sheet.cssRules]).flatMap(listSelectors);
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_game_has_no_axe_violation(open_page, scheme):
    driver = open_page(f"play.html#moves={SHORTEST}", color_scheme=scheme)
    driver.widget.get_by_text("Statistics").click()
    driver.widget.get_by_text("Keys and touch").click()
    assert driver.find_violations() == []
    driver.press_button("New game")
    driver.open_menu()
    assert driver.find_violations() == []


@pytest.mark.parametrize("name", ["replay", "annotated", "legal", "endgame"])
def test_the_other_widgets_have_no_axe_violation(open_page, name):
    assert open_page(f"{name}.html").find_violations() == []


@pytest.mark.parametrize("width", [320, 1280])
@pytest.mark.parametrize(
    "url",
    [
        "play.html",
        f"two-player.html#moves={DRAW}",
        "replay.html",
        "passes.html",
        "annotated.html",
        "legal.html",
        "endgame.html",
    ],
    ids=lambda url: url.partition(".")[0],
)
def test_nothing_moves_when_the_scripts_run(open_page, url, width):
    page = open_page(url, viewport={"width": width, "height": 720}).page
    expect(page.get_by_role("grid").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    boxes = page.evaluate(LIST_BOXES)
    page.route("**/*.js", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("grid")).to_have_count(0)
    assert page.evaluate(LIST_BOXES) == boxes


def test_without_javascript_the_game_says_what_it_needs(open_page):
    widget = open_page("play.html", java_script_enabled=False).widget
    assert "Turn on JavaScript" in widget.inner_text()
    expect(widget.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 664), (568, 320), (844, 390)])
def test_a_phone_shows_the_board_and_controls_without_scrolling(open_page, phone, width, height):
    page = open_page("play.html", **phone | {"viewport": {"width": width, "height": height}}).page
    page.evaluate("document.querySelector('.widget .menu').open = true")
    for selector in (".surface", ".controls", ".menu form"):
        box = page.locator(selector).bounding_box()
        assert 0 <= box["y"] <= height - box["height"], selector


@pytest.mark.parametrize("origin", ["file", "strict"])
def test_the_opponent_and_the_review_load_on_demand(open_page, sample_site, origin):
    prefix = sample_site.site.as_uri() if origin == "file" else STRICT_PREFIX
    script = f"{RECORD_VIOLATIONS}; self.initialGlobals = Object.keys(self);"
    driver = open_page(f"{prefix}/corners.html", mock_worker=False, script=script)
    urls = []
    driver.page.on("request", lambda request: urls.append(request.url))

    def list_scripts():
        return [url.rpartition("/")[2] for url in urls if url.endswith(".js")]

    driver.page.goto(driver.page.url.replace("corners.html", f"play.html#moves={DRAW[:12]}"))
    assert list_scripts() == ["playable.js"]
    driver.press_button("Review")
    expect(driver.review.locator("[data-show=summary]")).to_contain_text(
        re.compile("mistake|costliest")
    )
    driver.press_button("New game")
    driver.click_square("f5")
    driver.expect_status("White played")
    assert set(list_scripts()) == {"playable.js", "review.js", "worker.js"}
    assert driver.page.evaluate("violations") == []
    new_globals = "Object.keys(self).filter((name) => !initialGlobals.includes(name))"
    assert set(driver.page.evaluate(new_globals)) == {"initialGlobals", "advanceClock"}


def test_every_style_rule_is_scoped_to_a_figure(open_page):
    assert open_page("replay.html").page.evaluate(LIST_SELECTORS) == [".reversi-figure.widget"] * 2


def test_the_game_works_without_the_sites_stylesheet_under_a_hosts(open_page):
    driver = open_page("play.html")
    host_styles = ".status, .menu { display: none } .layout { width: 10px }"
    driver.page.route(
        "**/style.css", lambda route: route.fulfill(body=host_styles, content_type="text/css")
    )
    driver.page.reload()
    expect(driver.widget.locator(".notices p:visible, .review:visible")).to_have_count(0)
    driver.play_moves(SHORTEST)
    expect(driver.status).to_be_visible()
    assert driver.status.locator(".visually-hidden").bounding_box()["width"] == 1
    driver.select_option("Level", "Hard")
    assert driver.widget.locator(".surface").bounding_box()["width"] > 300


def test_a_script_that_is_included_twice_mounts_each_widget_once(open_page):
    page = open_page("long.html").page
    for name in ("combined", "puzzle"):
        page.add_script_tag(url=f"static/widgets/{name}.js")
    expect(page.get_by_role("grid")).to_have_count(2)


def test_a_board_never_mirrors(open_page):
    driver = open_page("two-player.html")
    driver.page.evaluate("document.documentElement.dir = 'rtl'")
    assert driver.get_centre("a1")["x"] < driver.get_centre("h1")["x"]
    driver.click_square("f5")
    marker = driver.widget.locator(".last").bounding_box()
    assert marker["x"] < driver.get_centre("f5")["x"] < marker["x"] + marker["width"]
