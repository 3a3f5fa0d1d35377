"""Each limit, just under and just over."""

import pytest

from engine.markup import MarkdownLimitError
from tests.support.markup import render_html


@pytest.mark.parametrize(
    ("create_source", "limit", "counted_html"),
    [
        (lambda count: "> " * count + "a", 50, "<blockquote>"),
        (lambda count: "".join("  " * depth + "- a\n" for depth in range(count)), 50, "<ul>"),
        (lambda count: "*a " * count + "b* " * count, 50, "<em>"),
        (lambda count: "[" * count, 50, "["),
        (lambda count: "a * " * count, 10_000, "*"),
        (lambda count: "# a\n" * count, 10_000, "<h1>"),
        (lambda count: "|a" * count + "\n" + "|-" * count, 1_000, "<th>"),
    ],
)
def test_limit(create_source, limit, counted_html):
    assert render_html(create_source(limit)).count(counted_html) == limit
    for count in (limit + 1, limit + 850):
        with pytest.raises(MarkdownLimitError, match=f"limit of {limit:,} "):
            render_html(create_source(count))
    assert render_html("*a*") == "<p><em>a</em></p>"


def test_short_rows_do_not_multiply_the_output():
    source = "|a" * 1000 + "\n" + "|-" * 1000 + "\nb" * 1000
    assert render_html(source).count("<td") == 2000


def test_limit_error_names_its_line(project):
    assert "index.md:3: these brackets" in project.get_page_errors("Text.\n\n" + "[" * 5000)
    assert "index.md:3: this paragraph" in project.get_page_errors("Text.\n\n" + "*a* " * 6000)


def test_page_size_limit(project):
    page = (b"A line of text, long enough.\n\n" * 40_000)[: 2**20]
    assert (project.write_files({"index.md": page}).build_site().site / "index.html").exists()
    assert "limit of 1 MB" in project.get_page_errors(page + b".")
