import json
from pathlib import Path
from random import Random

import pytest

from engine.errors import InputError
from engine.project.yaml_loader import parse_mapping
from tests.support.projects import SAMPLES, SampleProject, get_text, read_sample_page


@pytest.mark.parametrize(
    ("front_matter", "expected"),
    [
        ("title: A\n", "1: the front matter has no end"),
        ("titel: A\n---", "2: 'titel' would be ignored; did you mean 'title'?"),
        ("drafts: true\n---", "2: 'drafts' would be ignored; did you mean 'draft'?"),
        ("publish: no\n---", "2: 'publish' would be ignored; did you mean 'published'?"),
        ("draft: maybe\n---", "2: invalid value 'maybe' for draft"),
        ("published: flase\n---", "2: invalid value 'flase' for published"),
        ("published: '{{ false }}'\n---", "2: invalid value '{{ false }}' for published"),
        ("date: 2026-02-30\n---", "2: invalid date '2026-02-30'"),
        ("date: 01/02/2026\n---", "2: invalid date '01/02/2026'; write year-month-day"),
        ("title: {{ 1 }}\n---", "2: YAML reserves a leading { or ["),
        ("title: [a]\n---", "2: 'title' must be one piece of text"),
        ("title: Round #A report\n---", "2: YAML would drop the #"),
        ("description: We are # 1 now\n---", "2: YAML would drop the #"),
        ("colour: #ff0000\n---", "2: YAML would drop the #"),
        ("title:A\n---", "2: expected lines of 'key: value', with a space"),
        ("Private notes\ndraft: true\n---", "3: invalid YAML"),
        ("faq:\n  - question: Why?\n---", "3: faq is a list"),
        ("label: a\ntitle: '{{ nothing }}'\n---", "3: 'nothing' is not defined"),
        ("title: '{{ board(start()) }}'\n---", "2: 'title' is plain text"),
        ("title: Règles\n\tlabel: b\n---", "3: invalid YAML"),
    ],
)
def test_invalid_front_matter_is_an_error_with_its_line(project, front_matter, expected):
    assert f"index.md:{expected}" in project.get_page_errors(f"---\n{front_matter}\nText.")


def test_toml_front_matter_is_named(project):
    errors = project.get_page_errors(read_sample_page("front-matter-toml"))
    assert "index.md:1: this front matter is TOML; write YAML" in errors


def test_front_matter_below_a_comment_is_an_error(project):
    errors = project.get_page_errors("<!-- a -->\n---\ndraft: true\n---\nSecret.")
    assert "index.md:1: front matter must be the first thing" in errors


def test_a_key_may_contain_spaces(project):
    assert project.render_text(read_sample_page("front-matter-spaced-key")) == "Text."
    assert get_text(project.read_page().h1) == "Round 3"


def test_an_authors_own_date_and_published_values_still_build(project):
    source = "---\ndate: last spring\npublished: 2020-01-01\n---\n{{ page.date }}"
    assert project.render_text(source) == "last spring"


def test_random_yaml_gives_a_mapping_or_an_input_error():
    rng, success_count = Random(1), 0
    for _ in range(2000):
        pieces = rng.choices([*"a:-[]{}'\"#&*!|>?,%@\t\x07é", "\n", "\n  ", ": ", "b: "], k=5)
        try:
            json.dumps(parse_mapping("a: " + "".join(pieces), Path("a.yaml")))
            success_count += 1
        except InputError as error:
            assert error.location.line
    assert 0 < success_count < 2000


def test_front_matter_and_body_see_each_other(project):
    source = "---\ntitle: '{{ n }} discs'\nhost: Us\n---\n{% set n = 4 %}{{ page.host }}"
    assert project.render_text(source) == "Us"
    assert get_text(project.read_page().h1) == "4 discs"


def test_title_and_description_have_defaults(project):
    project.write_files({"club-news.md": "---\n\nWe *meet*.\n\n---\n"}).build_site()
    page = project.read_page("club-news.html")
    assert get_text(page.h1) == "Club news"
    assert page.find("meta", {"name": "description"})["content"] == "We meet."


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    project = SampleProject(tmp_path_factory.mktemp("ordinary")).copy_content(SAMPLES / "ordinary")
    return project.build_site("--base-url", "https://example.org")


@pytest.mark.parametrize(
    ("name", "title", "body"),
    [
        ("bom-crlf", "Saved on Windows", "Black has 2 discs."),
        ("no-front-matter", "Club news", "We meet on Tuesdays."),
        (
            "blank-line-first",
            "Typed by hand",
            "The key has a capital, and the fence a trailing space.",
        ),
        ("yaml-lookalikes", "no", "A close game."),
        ("heading-id", "Anchors", "When to pass See above."),
        ("SHOUTING", "Upper-case name", "Back to the news."),
        (
            "braces-in-code",
            "Braces",
            'Write {{ game("f5") }} to get 4 black discs. '
            "const f = () => {{ return 1 }}; // {% not a tag %}",
        ),
    ],
)
def test_a_sample_has_its_title_and_text(samples, name, title, body):
    page = samples.read_page(f"{name}.html")
    assert [get_text(heading) for heading in page.select("h1")] == [title]
    assert get_text(page.article) == body


def test_samples_have_the_expected_structure(samples):
    description = samples.read_page("yaml-lookalikes.html").find("meta", {"name": "description"})
    assert description["content"] == "33:31"
    assert samples.read_page("heading-id.html").h2["id"] == "pass"
    assert samples.read_page("SHOUTING.html").article.a["href"] == "no-front-matter.html"
    lists = samples.read_page("lists.html").article
    assert get_text(lists.select_one("p + ul ul li")) == "and the squares beside them"
    assert lists.ol["start"] == "3"
    steps = samples.read_page("diagram-in-list.html").article
    first, second = steps.select("ol > li")
    assert get_text(first.figcaption) == "The *start*, & nothing else"
    assert (second.parent, get_text(steps.select("td")[1])) == (first.parent, "18")


def test_markup_in_a_title_stays_text(samples):
    page, title = samples.read_page("markup-in-title.html"), "Corners & </script><b>edges</b>"
    assert get_text(page.h1) == get_text(page.select_one("nav [aria-current]")) == title
    assert page.title.string.startswith(title)
    data = json.loads(page.select_one("script[type]").string)
    assert (data["headline"], data["description"]) == (title, 'She said "pass" <twice>')


def test_a_file_name_with_spaces_and_accents_is_encoded(samples):
    page, url = samples.read_page("Règles du jeu.html"), "R%C3%A8gles%20du%20jeu.html"
    expected_anchors = ["début-de-partie", "角を取る", "角を守る"]
    assert [heading["id"] for heading in page.select("h2")] == expected_anchors
    assert page.select_one("nav [aria-current]")["href"] == url
    assert f"https://example.org/{url}" in (samples.site / "sitemap.xml").read_text()
