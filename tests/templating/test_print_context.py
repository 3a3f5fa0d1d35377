"""What {{ }} prints is text, wherever it lands."""

import json
import re
from random import Random
from string import punctuation

import pytest

from tests.support.projects import create_pgn, get_text, read_sample_page

NAMES = [
    '</script><b onclick="x">*A* & _B_ [c](d) `e` | f',
    "# 1. {{ 7 * 7 }} <!-- \\ &amp; ~~g~~ www.example.org \"'",
    "img src=x onclick=alert(1)",
]
SET_NAME = '{% set name = games("a.pgn")[0].tags.Black %}\n'


@pytest.fixture(params=NAMES)
def name(request, project):
    project.write_files({"a.pgn": create_pgn({"Black": request.param})})
    return request.param


def test_a_name_stays_text_in_markdown_and_figures(project, name):
    source = """---
title: "{{ name }}"
description: "{{ name }}"
faq:
  - {question: "{{ name }}", answer: "{{ name }}"}
---
{% set name = games("a.pgn")[0].tags.Black %}
{% macro again() %}{{ name }}{% endmacro %}
{{ name }}

{{ name | safe }}

{{ again() }}

{{ again() ~ "" }}

{{ again() + "" }}

{% filter trim %}{{ name }}{% endfilter %}{{ "" }}

{% filter replace("z", "z") %}{{ name }}{% endfilter %}{{ "" }}

## {{ name }}

| {{ name }} |
|---|

- <i title="{{ name }}">{{ name }}</i>

{{ board(start(), caption=name, marks={"a1": name}) }}
{{ replay(game("f5"), caption=name) }}
{{ puzzle(start(), caption=name) }}
"""
    page = project.write_files({"a.md": source}).build_site().read_page("a.html")
    article = page.article
    elements = [*article.select("article > p"), page.h1, page.nav.a, article.h2, article.h3]
    elements += [article.th, article.i, article.figcaption, article.select_one(".labels text")]
    assert [get_text(element) for element in elements] == [name] * 16
    assert article.i["title"] == page.find("meta", property="og:description")["content"] == name
    assert [name in get_text(widget) for widget in article.select(".widget")] == [True, True]
    story, faq = (json.loads(script.string) for script in page.select("script[type]"))
    question = faq["mainEntity"][0]
    assert story["headline"] == question["name"] == question["acceptedAnswer"]["text"] == name
    assert not page.select("[onclick]")


@pytest.mark.parametrize("wrapper", ["%s", "<div>%s</div>"])
def test_a_name_stays_text_in_typed_html(project, name, wrapper):
    html = (
        "<b><{{ name }}></b> <i title={{ name }} lang=en>x</i> "
        '<u title={{ "" }} class="{{ name }}">y</u> <s {{ name }}>z</s>'
    )
    article = project.render_article(SET_NAME + wrapper % html)
    assert get_text(article.b) == f"<{name}>"
    assert article.i.attrs == {"title": name, "lang": "en"}
    assert article.u.attrs == {"title": "", "class": name.split()}
    assert not article.select("img, [onclick], [src]")


def test_a_name_stays_a_string_in_scripts(project, name):
    source = """<script>show("{{ name }}")</script>\n\n<i onclick='show("{{ name }}")'>x</i>"""
    article = project.render_article(SET_NAME + source)
    for code in (article.script.string, article.i["onclick"]):
        assert json.loads(re.fullmatch(r"show\((.*)\)", code)[1]) == name


def test_a_name_in_angle_brackets_makes_no_element(project):
    article = project.render_article(read_sample_page("name-in-angle-brackets"))
    assert not article.select("img, [onerror]")
    assert "Ann <img src=https://example.org/x onerror=alert(1)> x" in get_text(article)


@pytest.mark.parametrize("source", [None, "{{ 3 }}) Ann\n{{ 3 }}) Bob"])
def test_a_printed_number_starts_no_list(project, source):
    article = project.render_article(source or read_sample_page("printed-number-starts-list"))
    assert [child.name for child in article.find_all(recursive=False)] == ["p"]


def test_loop_index_numbers_a_list(project):
    article = project.render_article("{% for n in 'ab' %}\n{{ loop.index }}. {{ n }}\n{% endfor %}")
    assert [get_text(item) for item in article.select("ol > li")] == ["a", "b"]


def test_random_text_is_printed_unchanged(project):
    rng = Random(1)
    samples = ["".join(rng.choices(punctuation + "ab1é", k=rng.randint(1, 9))) for _ in range(300)]
    project.write_files({"a.pgn": create_pgn(*({"Black": sample} for sample in samples))})
    source = '{% for g in games("a.pgn") %}\n{{ g.tags.Black }}\n\n{% endfor %}'
    paragraphs = project.render_article(source).select("p")
    assert [paragraph.get_text() for paragraph in paragraphs] == samples


@pytest.mark.parametrize("link", ["[a](https://example.org/?q=%s)", "https://example.org/?q=%s"])
def test_a_printed_space_does_not_end_a_url(project, link):
    article = project.render_article(link % '{{ "Ann Lee" }}' + " end")
    assert article.a["href"] == "https://example.org/?q=Ann%20Lee"
    assert get_text(article).endswith(" end")
