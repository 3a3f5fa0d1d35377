"""An author's templates."""

import pytest

from tests.support.projects import get_text

EXTENDS = '{% extends "base.html" %}\n'


def write_templates(project, templates):
    return project.write_files({f"../templates/{name}": text for name, text in templates.items()})


def test_an_authors_templates_override_ours_one_by_one(project):
    page = EXTENDS + "{% block main %}{% include 'mine/a.html' %}{% endblock %}"
    templates = {
        "page.html": page,
        "mine/a.html": "Ours: {{ page.title }}",
        "static/custom.css": "",
    }
    built = write_templates(project, templates).write_files({"index.md": "# A & B"}).build_site()
    assert get_text(built.read_page().main) == "Ours: A & B"
    assert built.read_page().select("link[rel=stylesheet]")[-1]["href"] == "static/custom.css"


def test_front_matter_is_typed_in_templates(project):
    template = "{{ page.fields.round * 2 }}{{ ' ANSWERS' if page.fields.answers }}"
    write_templates(project, {"page.html": template})
    project.write_files({"index.md": "---\nround: 3\nanswers: false\n---"}).build_site()
    assert get_text(project.read_page()) == "6"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("page.html", "\n{{ pgae }}", "page.html:2: 'pgae' is undefined"),
        ("page.html", "\n{% if %}", "page.html:2: Expected an expression"),
        (
            "page.html",
            "\n{{ page.__class__.__mro__ }}",
            "page.html:2: this value has no '__class__'",
        ),
        ("page.html", "\n{% include '../a.txt' %}", "page.html:2: there is no template"),
        ("page.html", "{{ site.titel }}", "did you mean 'title'"),
        ("page.html", "{{ page.bdy }}", "did you mean 'body'"),
        ("page.html", "{{ message('layout.nxt') }}", "there is no message or placeholder"),
        ("page.html", '{% extends "page.html" %}', "cannot extend or include itself"),
        (
            "page.html",
            EXTENDS + "{% block foter %}{% endblock %}",
            "page.html:2: the parent template has no block 'foter'; did you mean 'footer'?",
        ),
        ("custom.css", "", "move it to templates/static/custom.css"),
        ("header.html", "", "move it to templates/partials/header.html"),
        ("partials/footer.html", "", "footer.html: replaces none of our templates"),
        ("pages.html", "", "no template includes it; did you mean 'page.html'?"),
        ("static/game/playable.js", "", "delete it, and load your own script"),
        ("static/game/opponent/bitboard.js", "", "delete it, and load your own script"),
        ("locales/french.yaml", "", "is not named after a language code"),
    ],
)
def test_an_invalid_template_is_an_error_with_a_remedy(project, name, text, expected):
    write_templates(project, {name: text}).write_files({"../a.txt": "secret"})
    assert expected in project.get_page_errors("Text.")


def test_a_dead_link_in_a_layout_is_reported_once(project):
    write_templates(project, {"partials/header.html": '\n<a href="/about.html">About</a>'})
    errors = project.write_files({"a.md": "", "b/c.md": ""}).get_page_errors("[a]({{ 'a.md' }})")
    assert errors.count("is dead") == 1
    assert "partials/header.html:2: the link to /about.html is dead" in errors


def test_a_worksheet_lists_the_answers_in_order(project):
    puzzles = "{{ puzzle(start(), answer='f5') }}\n{{ puzzle(start(), answer='d3') }}"
    article = project.render_article(f"---\nlayout: worksheet\n---\n{puzzles}")
    first, second = map(get_text, article.select(".answers li"))
    assert ("f5" in first, "d3" in second) == (True, True)
    assert not project.render_article(puzzles).select(".answers")
