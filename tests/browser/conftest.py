"""Chromium, and the sample site for it to open."""

import shutil
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import WidgetDriver, skip_outside_ci
from tests.browser.sample_site import create_sample_files, serve_directory
from tests.support.projects import SampleProject

# Responds only when a test tells it to, even after `terminate`, so that late results do arrive.
MOCK_WORKER = """
self.requests = [];
self.Worker = class {
  postMessage({request}) {
    requests.push({request, respond: this.onmessage, fail: this.onerror});
  }
  terminate() {}
};
"""
NO_DELAYS = "{ const schedule = setTimeout; setTimeout = (callback) => schedule(callback); }"
MANUAL_CLOCK = """
setInterval = (callback) => { self.advanceClock = (count) => { while (count--) callback(); }; };
"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or playwright.chromium.executable_path
        if not Path(path).exists():
            skip_outside_ci("Chromium is not installed; run: python -m playwright install chromium")
        yield playwright.chromium.launch(
            executable_path=path, ignore_default_args=["--disable-back-forward-cache"]
        )


@pytest.fixture(scope="session")
def sample_site(tmp_path_factory):
    project = SampleProject(tmp_path_factory.mktemp("widgets"))
    return project.write_files(create_sample_files()).build_site()


@pytest.fixture(scope="session")
def site_url(sample_site):
    with serve_directory(sample_site.site) as url:
        yield url


@pytest.fixture
def open_page(browser, site_url):
    """Open a page in a new profile, or in another tab of `beside`. No script may throw."""
    contexts, errors = [], []

    def open_page(url, mock_worker=True, script="", beside=None, **options):
        if not beside:
            contexts.append(browser.new_context(**{"reduced_motion": "reduce", **options}))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(f"{MOCK_WORKER * mock_worker}{NO_DELAYS}{MANUAL_CLOCK}{script}")
        page.goto(urljoin(site_url, url))
        return WidgetDriver(page)

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def phone():
    return {"viewport": {"width": 320, "height": 700}, "has_touch": True, "is_mobile": True}
