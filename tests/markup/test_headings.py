"""Anchors, the page title and plain text."""

import pytest

from engine.markup import Heading, Outline, extract_text
from engine.placeholders import create_figure_token, encode_punctuation
from tests.support.markup import LOCALIZER, parse_html, render_html


def extract_title(source, title=""):
    return Outline(LOCALIZER).extract_title(render_html(source), title)


def test_anchors_match_github_and_are_distinct():
    texts = [
        "What's *new*?",
        "What's new",
        f"{encode_punctuation('a_b')} & `c`",
        "हिन्दी",
        "?",
        "A {#own}",
    ]
    source = "\n".join(f"## {text}" for text in texts)
    soup = parse_html(Outline(LOCALIZER).add_anchors(render_html(source)))
    expected = ["whats-new", "whats-new-1", "a_b--c", "हिन्दी", "section", "own"]
    assert [heading["id"] for heading in soup.select("h2")] == expected


def test_heading_in_a_script_gets_no_anchor():
    html = '<script>show("<h2>a</h2>")</script>'
    assert Outline(LOCALIZER).add_anchors(html) == html


@pytest.mark.parametrize("prefix", ["", "<!--\n<h1>Old title</h1>\n-->\n\n", "![](logo.svg)\n\n"])
def test_leading_heading_becomes_the_title(prefix):
    heading, html = extract_title(f"{prefix}# New\n\nText.")
    assert heading == Heading(1, "New", "new")
    assert extract_text(html) == "Text."


@pytest.mark.parametrize("prefix", ["Welcome.", create_figure_token(0)])
def test_late_heading_stays_above_its_text(prefix):
    source = f"{prefix}\n\n# Results\n\nAnn won."
    assert extract_title(source) == (Heading(1, "Results", ""), render_html(source))


def test_heading_that_differs_from_the_title_stays():
    assert extract_title("# A", title="B") == (None, "<h1>A</h1>")


def test_extract_text_omits_tags_scripts_and_footnote_markers():
    html = render_html('A <b title="c > d">&amp;</b>\nB[^1]<script>e()</script>\n\n[^1]: f')
    assert extract_text(html.partition("</p>")[0]) == "A & B"
