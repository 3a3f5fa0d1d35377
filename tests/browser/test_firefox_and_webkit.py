"""A short suite for the other two engines, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from tests.browser.driver import skip_outside_ci
from tests.browser.sample_site import STRICT_PREFIX, TOURNAMENT_GAME

PHONE_WIDTH = 320


def find_program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or skip_outside_ci(f"{names[0]} is not on the PATH")


@contextmanager
def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(find_program("geckodriver"))
    ) as driver:
        yield driver


@contextmanager
def start_webkit():
    """WebKitGTK has no headless mode, so it gets a virtual display."""
    driver_path = find_program("WebKitWebDriver")
    command = [find_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            environment = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            display.terminate()


class SeleniumPage:
    def __init__(self, driver, site_url):
        self.driver = driver
        self.site_url = site_url

    def open_url(self, url):
        self.driver.get("about:blank")
        self.driver.get(url if ":/" in url else f"{self.site_url}{STRICT_PREFIX}/{url}")

    def wait_until(self, condition):
        return WebDriverWait(self.driver, 30, poll_frequency=0.05).until(lambda _: condition())

    def find_element(self, selector):
        return self.wait_until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def click_element(self, selector):
        self.find_element(selector).click()

    def click_square(self, square):
        self.click_element(f'[aria-label^="{square},"]')

    def wait_for_text(self, text, selector=".status"):
        self.wait_until(lambda: text in self.find_element(selector).text)


@pytest.fixture(scope="module", params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def page(request, site_url):
    with request.param() as driver:
        driver.set_window_size(1200, 950)
        yield SeleniumPage(driver, site_url)


@pytest.mark.parametrize("origin", ["http", "file"])
def test_the_computer_replies(page, sample_site, origin):
    page.open_url("play.html" if origin == "http" else (sample_site.site / "play.html").as_uri())
    page.click_square("f5")
    page.wait_for_text("White played")


def test_a_game_survives_a_reload(page):
    page.open_url("pair.html")
    page.click_square("d3")
    page.wait_for_text("White played")
    status = page.find_element(".status").text
    page.driver.refresh()
    page.wait_for_text(status)


def test_a_replay_steps_into_a_variation(page):
    page.open_url("annotated.html")
    for _ in range(2):
        page.click_element("[data-action=forward]")
    page.wait_for_text("White played d6")
    page.click_element(".note button")
    page.wait_for_text("White played f6")


def test_puzzles_give_verdicts(page):
    page.open_url("legal.html")
    page.click_square("d3")
    page.wait_for_text("Right.")
    page.open_url("endgame.html")
    page.click_square("b1")
    page.wait_for_text("The win is gone.")


def test_a_review_lists_mistakes_to_try_again(page):
    page.open_url(f"play.html#moves={TOURNAMENT_GAME}")
    page.click_element("[data-action=review]")
    page.wait_for_text("The costliest moves", ".review")
    page.click_element(".review li button")
    page.click_element("[data-legal]")
    page.find_element(".status :is(.right, .wrong)")


def test_the_menu_works_at_a_phones_width(page):
    # A desktop window cannot be this narrow, but a frame can.
    page.open_url(f"{page.site_url}/corners.html")
    page.driver.execute_script(
        "document.body.innerHTML = `<iframe src=two-player.html width=${arguments[0]} height=640>`",
        PHONE_WIDTH,
    )
    page.driver.switch_to.frame(page.find_element("iframe"))
    page.find_element("[role=grid]")
    page.click_element(".widget .menu summary")
    box = page.find_element(".menu form").rect
    assert 0 <= box["x"] <= PHONE_WIDTH - box["width"]
    Select(page.find_element("[name=size]")).select_by_value("6")
    page.wait_for_text("32", "[data-show=empty]")
    page.click_element(".masthead button")
    page.wait_until(page.find_element(".masthead nav a").is_displayed)
    assert not page.find_element(".menu form").is_displayed()
    page.driver.switch_to.default_content()
