"""Code is left as typed, and statements leave no trace."""

import pytest

from tests.support.projects import get_text, read_sample_page


def test_code_is_left_as_typed(project):
    source = "`{{ a }}` ``{% `b` %}`` \\`{{ 1 + 1 }}`\n\n~~~\n{# c é'\"\\n 角\n```\n~~~\n"
    article = project.render_article(source)
    expected = ["{{ a }}", "{% `b` %}", "{# c é'\"\\n 角\n```"]
    assert [code.get_text() for code in article.select("code")] == expected
    assert get_text(article.p).endswith("`2`")


def test_a_backtick_in_jinja_opens_no_code_span(project):
    assert project.render_text('{{ "`" }} {{ 1 + 1 }} {{ "`" }}') == "` 2 `"


def test_a_raw_block_is_left_as_typed(project):
    assert project.render_text("{% raw %}\n{{ a }} {% b\n{% endraw %}") == "{{ a }} {% b"


def test_a_line_of_statements_leaves_no_trace(project):
    source = "| n |\n|---|\n  {% for n in [1, 2] %}\n{{ check(n, 'n') }}\n| {{ n }} |\n{% endfor %}"
    assert [get_text(cell) for cell in project.render_article(source).select("td")] == ["1", "2"]


@pytest.mark.parametrize(
    "definition",
    [None, "{% set a %}b{% endset %}", "{% macro a() %}\nb\nc{% endmacro %}"],
)
def test_a_definition_does_not_split_a_row_of_figures(project, definition):
    first, macro, second = read_sample_page("macro-between-figures").splitlines()
    article = project.render_article(f"{first}\n{definition or macro}\n{second}")
    assert [len(row.select("figure")) for row in article.select(".figures")] == [2]


@pytest.mark.parametrize("line", ["{% if true %}One{% endif %}", "One{% set a %}b{% endset %}"])
def test_a_statement_after_text_keeps_its_line_break(project, line):
    article = project.render_article(f"{line}\n\nTwo")
    assert [get_text(paragraph) for paragraph in article.select("p")] == ["One", "Two"]


def test_code_is_highlighted(project):
    article = project.render_article("```js\nreturn '<b>';\n```\n\n```nonesuch\n<b>\n```")
    assert get_text(article.select_one(".word")) == "return"
    assert [get_text(block) for block in article.select("pre")] == ["return '<b>';", "<b>"]


def test_a_hugo_shortcode_is_named(project):
    errors = project.get_page_errors(read_sample_page("hugo-shortcode"))
    assert "index.md:1: this is a Hugo shortcode; write HTML" in errors
