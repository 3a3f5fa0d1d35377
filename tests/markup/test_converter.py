"""The dialect: where it agrees with GitHub's parser, and where it differs on purpose."""

import re
from random import Random
from urllib.parse import unquote

import pytest

from engine.localization import Localizer
from engine.markup import MarkdownError, extract_text, render_markdown
from engine.placeholders import create_figure_token, encode_punctuation
from tests.support.markup import normalize_html, parse_html, render_github_html, render_html
from tests.support.projects import get_text

LIST_LINES = ["text", "more", "", "", "- a", "- b", "  - c", "    - d", "1. e", "2. f", "   - g"]
LIST_LINES += ["* h", "  under", "3) i", "## Heading"]
BLOCK_LINES = [*LIST_LINES, "---", "***", "## C#", "> q", ">", "> > r", "| a | b |\n|---|---|"]
BLOCK_LINES += ["[1]: /one", "see [1] [2]", "<div>", "[x](/y)", "    code", "\nTitle\n==="]
INLINE_TOKENS = ["a", "b c", " ", " ", "*", "**", "_", "~~", "`", "``", "[a](u)", "[1]", " [2] "]
INLINE_TOKENS += ["(", ")", '[a](u "t")', "\\*", "<b>", "</b>", "&", "&amp;", ",", ".", "!", "é"]
INLINE_TOKENS += [" https://x.org/p ", "<https://y.org>", "[a](b c)", "\nd"]


def list_targets(html):
    return [unquote(tag.get("href") or tag["src"]) for tag in parse_html(html).select("a, img")]


@pytest.mark.parametrize(
    "source",
    [
        "Tips:\n- a\n  - b\n    1. c\n- d",
        "- a\n    - four spaces\n\t- a tab",
        "1) a\n1) b\n\n- c\n+ d",
        "It was in\n1984. Then more.",
        "- a\nlazy\n- b\n\n\n- c",
        "Text\n| a | b |\n|:-|-:|\n| `c` | d \\| e |\n## Heading\ntext",
        "<details>\n<summary>*as typed*</summary>\n\n*emphasis*\n\n</details>",
        "<pre>\na\n\n*b*\n</pre>\n*c*",
        "#hashtag, ~~gone~~, snake_case_name, 2 * 3 * 4, **bold _both_**",
        "a\\\nb  \nc \\<d\\> C:\\games & e < f",
        "See https://example.org/a_b, or <https://example.org>.",
        "[a][b], [b], ![c](https://example.org/c.png) &copy; www.example.org\n\n[b]: https://b.org",
        "Heading\n---\n\n* * *\n\n    code\n\n\n    <!-- more -->",
        "Result\n[Black]: Ann\n[White]: Bob",
        "As shown [1] [2].\n\n[1]: https://example.org/one\n[2]: https://example.org/two",
        "[a] and [`b`] and [C  d]\n\n[a]: /first\n[a]: /second\n[`b`]: /b 'B'\n[c d]:\n  /c",
        "Good moves: f5*, d6*.",
        "f5*、d6*。",
        "***a** b* and *a **b*** and ~~~c~~~ and ~d~",
        "## C#\n\n## Title ## \n\n   ### Indented \\#",
        "| a | b |\n|---|---|\n| `x\\|y` | 2 |\n---",
        "| a | b |\n|---|---|",
        "| a |\n|---|\n| b |\n2. item",
        "Move [12](the blunder) lost.",
        '[a](b_(c)) [d](e "f (g)") [h](<i j>) [k](l\'m) [![n *o*](p)](q)',
        '<span title="[a](b) `c` *d*">e</span> and a<b, c>d and <tel:+4412>',
        "AT&T; &amp; \\&amp; `&amp;` &#35; ann@example.org",
        "``a` b",
        '[a]\n\n[a]: /b "c \\"d\\""',
        "https://example.org/a|b{c} [d](e^f)",
        "`<!--` and `-->`",
    ],
)
def test_output_matches_github(source):
    assert normalize_html(render_html(source)) == normalize_html(render_github_html(source))


@pytest.mark.parametrize(
    "source",
    [
        "1. a\n\n   more\n\n   ```\n   code\n\n   more\n   ```\n2. b",
        "> - a\n> - b\n>\n> ```\n> > c\n> ```\n\n> another",
        "```\na\n```\n---\ntext\n```js\nb\n```\ntext",
    ],
)
def test_fenced_code_matches_github(project, source):
    html = project.render_article(source).decode_contents()
    assert normalize_html(html) == normalize_html(render_github_html(source))


def test_random_lists_match_github():
    random = Random(1)
    for _ in range(300):
        source = "\n".join(random.choices(LIST_LINES, k=random.randint(2, 6)))
        assert normalize_html(render_html(source)) == normalize_html(render_github_html(source))


@pytest.mark.parametrize(("tokens", "separator"), [(BLOCK_LINES, "\n"), (INLINE_TOKENS, "")])
def test_random_markdown_keeps_the_words_and_link_targets_of_github(tokens, separator):
    random = Random(2)
    for _ in range(500):
        body = separator.join(random.choices(tokens, k=random.randint(2, 8)))
        source = f"x{separator or ' '}{body}\n\n[1]: /first\n[2]: /second"
        actual, expected = render_html(source), render_github_html(source)
        assert list_targets(actual) == list_targets(expected), source
        actual_words, expected_words = (
            re.findall("[a-zé]", extract_text(html)) for html in (actual, expected)
        )
        assert actual_words == expected_words, source


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("結果は https://example.org/kekka。次回は来月です。", ["https://example.org/kekka"]),
        (
            "結果はhttps://example.org/棋譜、「www.example.org」",
            ["https://example.org/棋譜", "http://www.example.org"],
        ),
        ("“https://example.org/a\\_b”", ["https://example.org/a_b"]),
        ('<a href="/a">https://example.org</a> [https://example.org](/b)', ["/a", "/b"]),
        (
            "![a](Club photo (2).jpg) [b](my page.md#top 'c')",
            ["Club photo (2).jpg", "my page.md#top"],
        ),
        ("![a](photos\\disc.svg)", ["photos\\disc.svg"]),
        (f"[a]({encode_punctuation('my game (1).pgn')})", ["my game (1).pgn"]),
    ],
)
def test_link_targets(source, expected):
    assert list_targets(render_html(source)) == expected


def test_emphasis_needs_no_spaces_in_japanese():
    assert render_html("これは**「隅」**です") == "<p>これは<strong>「隅」</strong>です</p>"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Hello <!-- TODO: Ann -> ask Bob --> there.", "<p>Hello there.</p>"),
        ("<!--\n<h1>Old</h1>\n-->\n\n# New", "<h1>New</h1>"),
        ("a <!-- b\n\n- c\n\n--> d", "<p>a d</p>"),
        ("a <!-- don`t --> `b`", "<p>a <code>b</code></p>"),
        (f"a <!-- {create_figure_token(0)} --> b", "<p>a b</p>"),
        ("<!-- a --> *b*", "<p><em>b</em></p>"),
        ("<div>\n    <!-- a\n\n    b -->\n</div>", "<div></div>"),
        ("- a\n\n<!-- b -->\n\n- c", "<ul><li>a</li></ul><ul><li>c</li></ul>"),
        ("1.  a\n\n    b <!-- c -->", "<ol><li><p>a</p><p>b</p></li></ol>"),
        ("| a <!-- | --> |\n|-|", "<table><thead><tr><th>a</th></tr></thead></table>"),
    ],
)
def test_comments_are_removed(source, expected):
    assert normalize_html(render_html(source)) == normalize_html(expected)


@pytest.mark.parametrize(
    "html",
    [
        '<script>\nconst a = "<!-- b --><table></table>";\n</script>',
        "<textarea><!-- a --></textarea>",
        '<div title="<!-- a -->"></div>',
    ],
)
def test_scripts_and_attributes_are_published_as_typed(html):
    assert render_html(html) == html


@pytest.mark.parametrize(
    "source", ["a <!-- note\n\nb", "<!-- note\n\nb", "1.  a\n\n    b <!-- note"]
)
def test_unclosed_comment_is_an_error(source):
    with pytest.raises(MarkdownError, match="expected --> to close") as error:
        render_html(source)
    assert error.value.excerpt == "<!-- note"


def test_table_alignment_uses_classes():
    html = render_html("a|b|c|d\n:-|:-:|-:|-\n1|2|3|4")
    expected = [["align-left"], ["align-center"], ["align-right"], None]
    assert [cell.get("class") for cell in parse_html(html).select("th, td")] == expected * 2
    assert "style" not in html


def test_ragged_rows_keep_their_text_and_fill_the_table():
    soup = parse_html(render_html("a|b|c\n-|-|-\n1|2|3|4\n5\n`6|7`|8|9"))
    assert [cell.text for cell in soup.select("td")] == [
        "1",
        "2",
        "3 | 4",
        "5",
        "",
        "6|7",
        "8",
        "9",
    ]
    assert soup.select("td")[4]["colspan"] == "2"


def test_nested_html_tables_are_each_wrapped():
    soup = parse_html(render_html("<table><tr><td><table></table></td></tr></table>\n\ntext"))
    assert soup.select("div.reversi-table > table td > div.reversi-table > table")
    assert soup.p.parent is soup


def test_footnotes_are_numbered_by_first_reference():
    source = "- A[^b]\n\nB[^A][^b]\n\n[^a]: Two[^c d].\n"
    source += "[^B]: One.\n\n    More.\n\n[^c d]: Three.\n[^e]: Unused."
    soup = parse_html(render_html(source))
    assert [marker.text for marker in soup.select("sup")] == ["1", "2", "1", "3"]
    assert [get_text(item) for item in soup.select(".footnote li")] == [
        "One. More. ↩↩",
        "Two3. ↩",
        "Three. ↩",
    ]
    ids = [tag["id"] for tag in soup.select("[id]")]
    assert len(ids) == len(set(ids))
    assert {link["href"] for link in soup.select("a")} == {f"#{name}" for name in ids}


def test_figure_in_a_footnote_stays_there():
    token = create_figure_token(0)
    soup = parse_html(render_html(f"a[^1]\n\n[^1]: b\n\n    {token}\n\nc"))
    assert soup.select_one(".footnote .figures").text == token


def test_indented_text_under_an_indented_figure_is_not_code():
    assert render_html(f"    {create_figure_token(0)}\n    text").endswith("<p>text</p>")


def test_unused_footnote_is_dropped():
    assert render_html("Text.\n\n[^1]: An unused note.") == "<p>Text.</p>"


def test_definitions_do_not_reach_the_next_page():
    render_html("[a] [^b]\n\n[a]: /a\n\n[^b]: c")
    assert render_html("[a] [^b]") == "<p>[a] [^b]</p>"


def test_task_lists():
    soup = parse_html(render_html("- [x] done\n- [ ] open"))
    assert [box.has_attr("checked") for box in soup.select(".task-list-item input")] == [
        True,
        False,
    ]


def test_labels_come_from_the_localizer():
    localizer = Localizer(
        "fr", {"alert.note": "*Remarque*", "layout.footnote_return": 'Le "texte"'}
    )
    source = "> [!NOTE]\n> Un[^1]\n>\n> > [!note]\n> > Deux\n\n> [!NOTE] Titre\n\n[^1]: Trois"
    soup = parse_html(render_markdown(source, localizer))
    titles = soup.select(".admonition.note > .admonition-title")
    assert [get_text(title) for title in titles] == ["*Remarque*", "*Remarque*", "Titre"]
    assert soup.select_one(".footnote-backref")["title"] == 'Le "texte"'


def test_figures_leave_their_paragraph_and_adjacent_ones_share_a_row(project):
    board = "{{ board(start()) }}"
    article = project.render_article(f"Before {board} after\n{board}\n{board}\n\n    {board}")
    children = article.find_all(recursive=False)
    actual = [len(child.select("figure")) or get_text(child) for child in children]
    assert actual == ["Before", 1, "after", 2, 1]
