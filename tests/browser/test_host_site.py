"""Both recipes of docs/embedding.md, followed as written, under a strict policy."""

import json
import shutil

import pytest
from jinja2 import Environment
from playwright.sync_api import expect

from tests.browser.driver import WidgetDriver
from tests.browser.sample_site import serve_directory
from tests.support.docs import list_code_blocks
from tests.support.projects import SampleProject, run_command

HOST_STYLES = """body { font: 15px sans-serif; color: #123; margin: 2em }
.menu { background: #eee; padding: 1em } .board, .status, .figures, .widget { border: 0 }"""
# The host's elements, some with the class names of ours.
HOST_ELEMENTS = """<aside><p class="status">a</p><svg class="board"></svg><pre>b</pre>
<figure class="diagram widget figures"><figcaption>c</figcaption></figure>
<button>d</button></aside>"""
READ_HOST_STYLES = """() =>
  [...document.querySelectorAll("aside *, nav.menu, nav.menu *, main > h1")]
  .map((element) => getComputedStyle(element))
  .map((style) => [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`))"""
RECORD_VIOLATIONS = """self.violations = [];
addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective))"""


def publish_with_layout(project, directory):
    (layout,) = list_code_blocks("embedding", "html")
    project.write_files(
        {"../templates/base.html": layout.replace("<main>", f"{HOST_ELEMENTS}<main>")}
    )
    shutil.copytree(project.build_site().site, directory)


def publish_fragments(project, directory):
    (layout,) = list_code_blocks("embedding", "jinja")
    template = Environment(autoescape=True).from_string(
        layout.replace("<main>", f"{HOST_ELEMENTS}<main>")
    )
    shutil.copytree(project.build_site("--fragments").site, directory)
    for path in list(directory.glob("*.json")):
        if not path.name.startswith("."):
            meta, fragment = json.loads(path.read_bytes()), path.with_suffix(".html")
            assert meta["json_ld"][0]["url"] == f"https://example.org/reversi/{path.stem}/"
            (directory / path.stem).mkdir()
            html = template.render(meta=meta, article=fragment.read_text(encoding="utf-8"))
            (directory / path.stem / "index.html").write_text(html, encoding="utf-8")


@pytest.fixture(scope="module", params=[publish_with_layout, publish_fragments])
def host_url(request, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    project = SampleProject(root / "rules")
    assert run_command("new", project.root, "--pages", "how-to-play", "max-flips").status == 0
    (settings,) = list_code_blocks("embedding", "yaml")
    assert settings.count("\n") < 10
    project.write_files({"site.yaml": (project.content / "site.yaml").read_text() + settings})
    project.write_files({"../../www/assets/host.css": HOST_STYLES})
    request.param(project, root / "www" / "reversi")
    assert not {"sitemap.xml", "robots.txt"} & project.read_files().keys()
    with serve_directory(root / "www") as url:
        yield url


def add_policy(route):
    response = route.fetch()
    headers = response.headers | {"content-security-policy": "default-src 'self'"}
    route.fulfill(response=response, headers=headers)


@pytest.fixture
def page(browser):
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.add_init_script(RECORD_VIOLATIONS)
        context.route("**/reversi/*/", add_policy)
        yield page


def test_the_pages_use_the_hosts_names_and_urls(page, host_url):
    page.goto(f"{host_url}/reversi/how-to-play/")
    expect(page.locator("article")).to_contain_text("Light has d4 and e5, and Dark has e4 and d5.")
    assert not {"black", "white"} & set(page.locator("main").inner_text().lower().split())
    expect(page.get_by_role("link", name="Checkers")).to_have_attribute("href", "/checkers")
    urls = page.locator("article a").evaluate_all("links => links.map((link) => link.pathname)")
    assert set(urls) <= {"/reversi/how-to-play/", "/reversi/max-flips/"}


def test_the_diagrams_and_the_game_work(page, host_url):
    page.goto(f"{host_url}/reversi/how-to-play/")
    expect(page.locator(".diagram .felt").first).to_have_css("fill", "rgb(55, 134, 92)")
    driver = WidgetDriver(page)
    driver.get_cell("f5").click()
    driver.expect_status("Light played")
    assert page.evaluate("violations") == []
    page.goto(f"{host_url}/reversi/max-flips/")
    driver.press_button("Next move")
    driver.expect_status("Dark played a1, flipping 18 discs")
    assert page.evaluate("violations") == []


@pytest.mark.parametrize("name", ["how-to-play", "max-flips"])
def test_the_hosts_elements_keep_their_computed_styles(page, host_url, name):
    page.goto(f"{host_url}/reversi/{name}/")
    styles = page.evaluate(READ_HOST_STYLES)
    page.route("**/reversi/static/**", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("grid")).to_have_count(0)
    assert page.evaluate(READ_HOST_STYLES) == styles
