"""Everything that we show or announce comes from a catalog."""

import re
from random import Random

import pytest
import yaml
from playwright.sync_api import expect

from engine.localization import PLACEHOLDER
from tests.browser.sample_site import create_sample_files, serve_directory
from tests.support.answers import DRAW, SHORTEST
from tests.support.catalogs import LANGUAGES, read_messages, read_sections
from tests.support.projects import ROOT, SampleProject

# CLDR writes this language's lists, dates and numbers in Cyrillic, and we ship no catalog for it.
PSEUDO_LANGUAGE = "uk"
TO_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз")
LATIN_WORD = re.compile(r"[A-Za-z]{2,}")

# Records each text and label that ever appears in our own markup, as opposed to the author's.
RECORD_TEXTS = """
self.texts = new Set();
self.recordTexts = () => {
  const ours = ".reversi-figure, .reversi-figure *, .skip, .masthead button, .onward span, .anchor";
  const authors = "figcaption, .note p, .notes *, .replay .side small, textarea, noscript";
  for (const element of document.querySelectorAll(`:is(${ours}):not(${authors})`)) {
    for (const node of element.childNodes) if (node.data) texts.add(node.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder"]) {
    for (const element of document.querySelectorAll(`:is(${ours}, nav)[${name}]`)) {
      texts.add(element.getAttribute(name));
    }
  }
};
new MutationObserver(() => document.readyState === "loading" || recordTexts())
  .observe(document, {subtree: true, childList: true});
"""


def translate_to_pseudo_language(message):
    if isinstance(message, dict):
        return {key: translate_to_pseudo_language(value) for key, value in message.items()}
    pattern = f"{PLACEHOLDER.pattern}|[A-Za-z]"
    return re.sub(pattern, lambda m: m[0] if m[1] else m[0].lower().translate(TO_CYRILLIC), message)


@pytest.fixture(scope="module")
def pseudo_site(tmp_path_factory):
    project = SampleProject(tmp_path_factory.mktemp("pseudo")).copy_content(ROOT / "content")
    settings = yaml.safe_load((project.content / "site.yaml").read_bytes())
    project.write_files({"site.yaml": yaml.safe_dump(settings | {"language": PSEUDO_LANGUAGE})})
    catalog_path = project.root / "templates" / "locales" / f"{PSEUDO_LANGUAGE}.yaml"
    catalog_path.parent.mkdir(parents=True)
    catalog_path.write_text(yaml.safe_dump(translate_to_pseudo_language(read_sections("en"))))
    return project.build_site().site


@pytest.fixture
def open_pseudo_page(open_page, pseudo_site):
    def open_pseudo_page(url, **options):
        return open_page(f"{pseudo_site.as_uri()}/{url}", False, RECORD_TEXTS, **options)

    return open_pseudo_page


def assert_translated(page):
    texts = page.evaluate("recordTexts(), [...texts]")
    assert len(texts) > 3
    assert [text for text in texts if LATIN_WORD.search(text)] == []


def click_action(driver, action):
    driver.widget.locator(f"[data-action={action}]").dispatch_event("click")


def click_cell(driver, selector):
    driver.widget.locator(f"[role=gridcell]{selector}").first.dispatch_event("click")


def complete_review(driver):
    click_action(driver, "review")
    driver.review.locator("li button").first.click()
    for cell in driver.widget.locator("[data-legal]").all():
        cell.dispatch_event("click")
        expect(driver.status.locator(".right, .wrong")).to_be_visible()


def test_no_page_has_untranslated_markup_or_side_names(open_pseudo_page, pseudo_site):
    page = open_pseudo_page("index.html").page
    for path in pseudo_site.glob("*.html"):
        page.goto(path.as_uri())
        assert_translated(page)
        assert not re.search(r"\b(Black|White)\b", page.locator("body").text_content()), path.name


def test_a_whole_game_has_no_untranslated_text(open_pseudo_page):
    driver, rng = open_pseudo_page("play.html#moves=f5f5"), Random(0)
    driver.open_menu()
    driver.widget.locator("[name=level]").select_option("easy")
    driver.widget.locator("[name=size]").select_option("6")
    for action in ("copyMoves", "copyLink"):
        click_action(driver, action)
    for square in ("a1", "c3", "b2", "e5"):
        click_cell(driver, f'[aria-label^="{square},"]')
    click_action(driver, "hint")
    expect(driver.widget.locator(".marks")).to_have_count(1)
    click_cell(driver, "[data-legal]")
    for action in ("restart", "undo", "undo"):
        click_action(driver, action)
    while driver.widget.get_attribute("data-turn"):
        click_cell(driver, f'[aria-label^="{rng.choice(driver.list_drawn_squares("legal"))},"]')
        driver.page.locator('[data-legal], [data-turn=""]').first.wait_for(state="attached")
    complete_review(driver)
    assert_translated(driver.page)


def test_a_pasted_game_and_puzzles_have_no_untranslated_text(open_pseudo_page):
    driver = open_pseudo_page("notation.html")
    for text in ("", "f5 f5", "f5 pass", f"{SHORTEST}f5", SHORTEST):
        driver.paste_text(text)
    complete_review(driver)
    assert_translated(driver.page)
    for url in ("legal-moves.html", "puzzles.html"):
        driver = open_pseudo_page(url)
        for cell in driver.widget.locator("[role=gridcell]").all():
            cell.dispatch_event("click")
        expect(driver.status).not_to_be_empty()
        if url == "puzzles.html":
            click_action(driver, "solution")
            driver.expect_status("–")
        assert_translated(driver.page)


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_shipped_language_fits_a_phone_and_is_the_only_one_loaded(open_page, project, language):
    settings = {"site.yaml": f"language: {language}\nnav: [play.md]\n"}
    project.write_files(create_sample_files() | settings).build_site()
    assert "Your move." not in (project.site / "play.html").read_text()
    messages = read_messages(language)
    with serve_directory(project.site) as url:
        viewport = {"width": 320, "height": 640}
        driver = open_page(f"{url}/play.html#moves={DRAW}", viewport=viewport)
        driver.expect_status(messages["result.draw"])
        driver.press_button(messages["controls.review"])
        expect(driver.review).to_be_visible()
        for name in ("play", "two-player", "annotated", "endgame"):
            if name != "play":
                driver.page.goto(f"{url}/{name}.html")
            assert driver.widget.evaluate("root => root.scrollWidth - root.clientWidth") == 0, name
