"""Our own pages in Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.projects import ROOT

CONTENT = ROOT / "content"
# The 404 page takes its stylesheet from the base URL, which is not local.
PAGES = sorted(
    path.relative_to(CONTENT).with_suffix("").as_posix()
    for path in CONTENT.rglob("[!_]*.md")
    if path.stem != "404"
)
NARROW, WIDE = {"width": 320, "height": 640}, {"width": 1280, "height": 800}


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(("viewport", "scheme"), [(NARROW, "dark"), (WIDE, "light")])
def test_a_page_is_accessible_fits_and_stays_on_its_host(browser, our_site, name, viewport, scheme):
    errors, urls = [], []
    with browser.new_context(viewport=viewport, color_scheme=scheme) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: urls.append(request.url))
        page.goto((our_site.site / f"{name}.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()
    assert not errors
    assert not [url for url in urls if url.startswith("http")]


def test_the_menu_needs_no_script_and_black_stays_black_in_the_dark(browser, our_site):
    options = {"viewport": NARROW, "color_scheme": "dark", "java_script_enabled": False}
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.goto((our_site.site / "index.html").as_uri())
        page.get_by_role("button", name="Pages").click()
        page.get_by_role("navigation").get_by_text("Learn").click()
        page.get_by_role("navigation").get_by_role("link", name="Corners").click()
        expect(page.locator("h1")).to_contain_text("Corners")
        expect(page.locator(".black circle").first).to_have_css("fill", "rgb(21, 21, 21)")


@pytest.mark.parametrize("name", ["how-to-play", "legal-moves", "max-flips"])
def test_a_printed_page_has_no_game_and_no_control(open_page, our_site, name):
    page = open_page((our_site.site / f"{name}.html").as_uri()).page
    controls = page.locator(".playable, .widget :is(.controls, .status.live, summary)")
    assert controls.filter(visible=True).count() > 0
    page.emulate_media(media="print")
    expect(controls.filter(visible=True)).to_have_count(0)
    for puzzle in page.locator(".puzzle").all():
        expect(puzzle).to_have_css("break-inside", "avoid")
    for counter in page.locator(".side-black").all():
        colour_adjustment = "side => getComputedStyle(side, '::before').printColorAdjust"
        assert counter.evaluate(colour_adjustment) == "exact"


def test_the_notation_page_without_javascript_mentions_no_box(open_page, our_site):
    url = (our_site.site / "notation.html").as_uri()
    text = open_page(url, java_script_enabled=False).page.locator("article").inner_text().lower()
    assert "paste" not in text
    assert "box" not in text


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 375)])
def test_the_play_page_fits_a_phone(open_page, our_site, phone, width, height):
    options = phone | {"viewport": {"width": width, "height": height}}
    page = open_page((our_site.site / "play.html").as_uri(), **options).page
    for selector in (".surface", ".controls"):
        box = page.locator(selector).bounding_box()
        assert box["y"] + box["height"] <= height, selector


def test_no_player_name_overlaps_its_count_on_the_printed_play_page(open_page, our_site):
    page = open_page((our_site.site / "play.html").as_uri()).page
    page.emulate_media(media="print")
    is_overflowing = "names => names.some((name) => name.scrollWidth > name.clientWidth)"
    assert not page.locator(".side > span").evaluate_all(is_overflowing)
