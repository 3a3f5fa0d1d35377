from urllib.parse import urljoin

import pytest

from tests.support.projects import SAMPLES, get_text

FILES = {"index.md": "## Top tips", "a/index.md": "", "a/b c.png": "", "é.md": ""}


@pytest.mark.parametrize(
    ("typed_url", "file_url", "directory_url"),
    [
        ("../index.md#top-tips", "../index.html#top-tips", "../../#top-tips"),
        ("/index.html", "../index.html", "../../"),
        ("/", "../index.html", "../../"),
        ("/a", "index.html", "../"),
        ("./", "index.html", "../"),
        ("page", "page.html", "./"),
        ("/a/page/", "page.html", "./"),
        ("b%20c.png", "b%20c.png", "../b%20c.png"),
        ("<b c.png>", "b%20c.png", "../b%20c.png"),
        ("<{{ 'b c.png' }}>", "b%20c.png", "../b%20c.png"),
        ("/e\u0301.md?x=1&y=2", "../%C3%A9.html?x=1&y=2", "../../%C3%A9/?x=1&y=2"),
        ("/index.md#moves=f5&size=8", "../index.html#moves=f5&size=8", "../../#moves=f5&size=8"),
        ("https://example.org/x.md", "https://example.org/x.md", "https://example.org/x.md"),
        ("mailto:club@example.org", "mailto:club@example.org", "mailto:club@example.org"),
        ("{{ '/index.md' }}", "../index.html", "../../"),
    ],
)
def test_links_become_relative_in_either_url_style(project, typed_url, file_url, directory_url):
    project.write_files({**FILES, "a/page.md": f"[link]({typed_url})"}).build_site()
    page = project.read_page("a/page.html")
    assert page.article.a["href"] == file_url
    assert page.select_one("link[rel=stylesheet]")["href"] == "../static/style.css"
    project.write_files({"site.yaml": "url_style: directory"}).build_site()
    assert project.read_page("a/page/index.html").article.a["href"] == directory_url


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("[a](indx.md)", "did you mean '/index.html'"),
        ("[a](Index.md)", "the site has no Index.html"),
        ("![a](a/b.png)", "the site has no a/b.png"),
        ("<img SRC=none.png>", "the site has no none.png"),
        ('<i style="background: url(none.png)">a</i>', "the site has no none.png"),
        ("[a](index.md#top-tip)", "did you mean 'top-tips'"),
        ("[a](../outside.html)", "is dead"),
        ("[a](www.example.org)", "start with https://"),
        ("[a](/shop)", "list it in external_urls"),
        ("[a]: none.md\n[a]", "the site has no none.html"),
        ("[a]({{ 'java' ~ 'script:alert(1)' }})", "would run a script"),
    ],
)
def test_a_dead_link_stops_the_build(project, source, expected):
    project.write_files({**FILES, "page.md": f"Text.\n\n{source}"})
    heading = project.get_build_errors().splitlines()[0]
    assert expected in heading.partition("page.md:3: ")[2]


def test_text_that_resembles_a_link_is_unchanged(project):
    source = """`<a href="a">` <i title=" href=b">c</i> <!-- <a href="d"> -->

<script type="module">'<a href="e">'</script>"""
    assert project.render_article(source).i["title"] == " href=b"


def test_a_data_url_is_allowed_only_where_it_cannot_run_a_script(project):
    url = "data:image/svg+xml,%3Csvg/%3E"
    assert project.render_article(f'<img src="{url}">').img["src"] == url
    assert "would run a script" in project.get_page_errors(f'<a href="{url}">a</a>')


def test_a_link_may_omit_the_extension(project):
    project.copy_content(SAMPLES / "sites" / "links-without-extension" / "content").build_site()
    links = project.read_page().article.select("a")
    assert [link["href"] for link in links] == ["fixtures.html", "join.html"]


def test_a_path_may_use_backslashes(project):
    project.copy_content(SAMPLES / "sites" / "backslash-paths" / "content").build_site()
    assert project.read_page().img["src"] == "photos/disc.svg"
    assert "photos/disc.svg" in project.read_files()


def test_stylesheet_urls_are_rewritten_and_checked(project):
    sample = SAMPLES / "sites" / "stylesheet-url"
    project.write_files({f"../{name}": data for name, data in project.read_files(sample).items()})
    files = project.build_site().read_files()
    assert files["static/custom.css"] == b'.masthead { background: url("logo.svg"); }\n'
    (project.root / "templates" / "static" / "logo.svg").unlink()
    assert "custom.css:1: the link to /static/logo.svg is dead" in project.get_build_errors()


def test_a_stylesheets_comments_strings_and_data_are_not_links(project):
    css = """/* url(a) */ a::after { content: "url(b)"; fill: url(#c); mask: url("data:image/svg+xml,<svg a='(d)'/>") }"""  # noqa: E501
    project.write_files({"index.md": "", "../templates/static/custom.css": css}).build_site()
    assert project.read_files()["static/custom.css"] == css.encode()


def test_external_urls_and_pages_belong_to_the_host(project):
    settings = """
external_urls: [/, /checkers, /assets/*]
external_pages: {Corners.md: /reversi/corners/, mobility.md: }
"""
    source = "[a](/) [b](/checkers?x=1) [c](/assets/a/b.css) [d](Corners.md#x) [*e*](mobility.md) f"
    article = project.write_files({"site.yaml": settings}).render_article(source)
    expected_urls = ["/", "/checkers?x=1", "/assets/a/b.css", "/reversi/corners/#x"]
    assert [link["href"] for link in article.select("a")] == expected_urls
    assert (get_text(article), article.em.parent.name) == ("a b c d e f", "p")
    assert "the site has no chess" in project.get_page_errors("[a](/chess)")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", "play.html"),
        ("play_page: game.md", "game.html"),
        ("play_page: x.md\nexternal_pages: {x.md: /reversi/}", "/reversi/"),
    ],
)
def test_play_page_is_where_a_replay_leads(project, settings, expected):
    project.write_files({"site.yaml": settings, "play.md": "", "game.md": ""})
    article = project.render_article("{{ replay(game('f5')) }}")
    assert article.select_one(".play-on")["href"].partition("#")[0] == expected


def test_the_404_page_links_through_the_base_url(project):
    project.write_files({"index.md": "", "404.md": "[Home](index.md)"})
    page = project.build_site("--base-url", "https://example.org/club").read_page("404.html")
    urls = {element["href"] for element in page.select("[href]:not(.skip)")}
    assert all(url.startswith("https://example.org/club/") for url in urls)
    assert page.article.a["href"] == "https://example.org/club/index.html"
    assert "404" not in (project.site / "sitemap.xml").read_text()


def test_the_404_page_is_checked_without_a_base_url(project):
    project.write_files({"index.md": "", "404.md": "[Gone](gone.md)"})
    assert "404.md:1: the link to gone.md is dead" in project.get_build_errors()


def test_no_url_is_absolute_without_a_base_url(project):
    page = project.write_files({"index.md": "", "404.md": ""}).build_site().read_page()
    assert not page.select("link[rel=canonical], [href^='/'], [href^=http]")
    assert not {"404.html", "sitemap.xml", "robots.txt"} & set(project.read_files())


@pytest.mark.parametrize("url_style", ["file", "directory"])
def test_every_url_of_our_site_resolves_under_a_sub_path(project, our_site, url_style):
    project.copy_content(our_site.content)
    settings = (project.content / "site.yaml").read_text(encoding="utf-8")
    project.write_files({"site.yaml": f"{settings}\nurl_style: {url_style}"})
    base_url = "https://example.org/a/b/"
    files = project.build_site("--base-url", base_url).read_files()
    checked_count = 0
    for name in (name for name in files if name.endswith(".html")):
        for element in project.read_page(name).select("[href], [src]"):
            url = urljoin(base_url + name, element.get("href") or element["src"]).partition("#")[0]
            if url.startswith("https://example.org/"):
                path = url.removeprefix(base_url)
                assert path in files or f"{path}index.html" in files, (name, url)
                checked_count += 1
    assert checked_count > 100


@pytest.mark.parametrize(
    ("srcset", "expected"),
    [
        ("/a.png 1x,/b.png 2x", "a.png 1x, b.png 2x"),
        ("/a.png,/b.png 2x,", "a.png, b.png 2x"),
        ("/a.png\n  1x,\n/b.png\n  2x", "a.png 1x, b.png 2x"),
        ("//example.org/a.png, /b.png 2x", "//example.org/a.png, b.png 2x"),
        (
            "https://example.org/w_300,h_200/a.png 1x, /b.png 2x",
            "https://example.org/w_300,h_200/a.png 1x, b.png 2x",
        ),
    ],
)
def test_srcset_is_split_only_between_candidates(project, srcset, expected):
    project.write_files({"a.png": "", "b.png": ""})
    assert project.render_article(f'<img alt="" srcset="{srcset}">').img["srcset"] == expected
