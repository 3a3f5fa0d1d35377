import pytest

from tests.support.projects import get_text


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("titel: A", "2: 'titel' is not a valid key here; did you mean 'title'?"),
        (
            "nav:\n  - indx.md",
            "3: nav names 'indx.md', which is not a page; did you mean 'index.md'",
        ),
        ("nav: index.md", "2: nav is a list"),
        ("nav:\n  - {label: A}", "3: a nav entry is a page file, {label, page}"),
        ("nav:\n  - {url: /a}", "3: a nav entry is"),
        ("nav:\n  - {label: A, href: /a}", "3: 'href' is not a valid key"),
        ("nav:\n  - label: A\n    children: [{label: B, children: []}]", "4: a nav group cannot"),
        ("base_url: example.org", "2: invalid base URL 'example.org'"),
        ("language: British English", "2: 'British English' is not a language code"),
        ("language: xx", "2: 'xx' is not a language code"),
        ("languages:\n  fr: {}\n  jp: {}", "4: 'jp' is not a language code"),
        ("languages:\n  en: {}", "3: en is the default language"),
        (
            "languages:\n  fr: {titre: A}",
            "3: 'titre' is not a valid key here; did you mean 'title'",
        ),
        ("side_names: [Dark, dark]", "2: both sides are named 'Dark'"),
        ("side_names: [Dark]", "2: side_names takes two names"),
        ("side_names: [White, Black]", "2: in arguments, Black always means the first mover"),
        ("computed_numbers: maybe", "2: invalid value 'maybe' for computed_numbers; write true or"),
        (
            "url_style: pretty",
            "2: invalid value 'pretty' for url_style; valid choices: directory, file",
        ),
        ("external_urls: [assets]", "2: 'assets' in external_urls must start with /"),
        ("external_pages: {corners: /a}", "2: 'corners' in external_pages is not a page file"),
        ("external_pages: {a.md: b}", "2: 'b' in external_pages must start with /"),
        ("play_page: game.md", "2: play_page names 'game.md', which is not a page"),
        ("feed: news", "2: feed names 'news', which has no pages"),
        ("publish_files: a.pdf", "2: publish_files is a list"),
        (
            "levels:\n  medum: {depth: 2}",
            "3: 'medum' is not a valid key here; did you mean 'medium'?",
        ),
        ("levels:\n  easy:\n    depth: -1", "4: depth must be a whole number"),
        ("description: again", "2: 'description' is given twice"),
        ("title: *bold*", "2: "),
        ("title: !!python/name:os.system a", "2: YAML reserves"),
        ("title: Game #3", "2: YAML would drop the #"),
        ("nav:\n\t- index.md", "3: invalid YAML"),
        ("title: " + "[" * 200, "2: this exceeds the nesting limit"),
    ],
    ids=lambda text: text[:24],
)
def test_an_invalid_setting_is_an_error_with_its_line(project, settings, expected):
    project.write_files({"site.yaml": f"description: Café\n{settings}"})
    assert f"site.yaml:{expected}" in project.get_page_errors("Text.")


def test_all_missing_nav_pages_are_reported_at_once(project):
    project.write_files({"site.yaml": "nav:\n" + "".join(f"  - {name}.md\n" for name in "abcd")})
    errors = project.get_page_errors("Text.")
    assert [f"site.yaml:{line}: nav names" in errors for line in range(2, 6)] == [True] * 4


@pytest.mark.parametrize("name", ["_a.md", "each.md"])
def test_a_nav_entry_with_no_page_is_an_error(project, name):
    files = {"_a.md": "", "each.md": "---\nfor_each: [a]\n---", "site.yaml": f"nav: [{name}]"}
    assert "site.yaml:1: nav names" in project.write_files(files).get_build_errors()


def test_levels_merge_over_the_defaults(project):
    project.write_files({"site.yaml": "levels:\n  medium:\n    depth: 2 # 4 by default"})
    source = "{{ site.levels.medium.depth }} {{ site.levels.medium.exact }}"
    assert project.render_text(source) == "2 10"


def test_settings_copied_from_a_web_page_are_read(project):
    project.write_files(
        {"site.yaml": "title:\xa0Our club  # a comment\nnav:\n\xa0\xa0-\xa0index.md"}
    )
    assert project.render_text("{{ site.title }}: {{ site.nav }}") == "Our club: index.md"


def test_a_misnamed_settings_file_is_an_error(project):
    project.write_files({"site.yml": "title: A"})
    assert "name it site.yaml" in project.get_page_errors("Text.")


def test_nav_takes_labels_urls_and_groups(project):
    settings = """
external_urls: [/shop]
nav:
  - a.md
  - {label: Shop, url: /shop}
  - label: More
    children: [{label: Second, page: b.md}, c.md]
"""
    pages = {"a.md": "# First", "b.md": "# B", "c.md": "---\ndraft: true\n---"}
    page = project.write_files({"site.yaml": settings, **pages}).build_site().read_page("a.html")
    links = [(get_text(link), link["href"]) for link in page.nav.select("a")]
    assert links == [("First", "a.html"), ("Shop", "/shop"), ("Second", "b.html")]
    assert get_text(page.nav.details) == "More Second"
    assert page.select_one("[rel=next]")["href"] == "b.html"
