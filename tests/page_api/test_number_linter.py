"""computed_numbers."""

import re

import pytest

from tests.support.projects import get_text

SETTINGS = {"site.yaml": "computed_numbers: true"}


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("One.\nIt flips 18.", 2),
        ("Eighteen discs.", 1),
        ("An 8x8 board.", 1),
        ("\n## The 64 squares", 2),
        ("| a |\n|---|\n| 3 |", 3),
        ("- first\n\n    then 12 more", 3),
        ("[all 60 moves](https://example.org)", 1),
        ("A note.[^a]\n\n[^a]: Of 54 games.", 3),
        ("---\ntitle: Top 10\n---", 2),
        ("---\ntitle: T\ndescription: twenty flips\n---", 3),
        ("---\nfaq:\n  - question: Why?\n    answer: It has 64.\n---", 4),
        ("\n{{ board(start(), caption='After ' ~ 1 ~ ' of 60') }}", 2),
        ("{{ board(start(), '4 discs') }}", 1),
        ("{{ puzzle(start(), answer='d3', prompt='Flip 1') }}", 1),
        ("最大１８枚です。", 1),
        ("https://example.org/a。最大18枚です。", 1),
        ("حتى ١٨", 1),
    ],
)
def test_a_typed_number_stops_the_build(project, source, line):
    assert f"index.md:{line}: the number " in project.write_files(SETTINGS).get_page_errors(source)


@pytest.mark.parametrize(
    ("language", "invalid", "valid"),
    [
        ("fr", "Il retourne dix-huit pions.", "Deux joueurs."),
        ("ja", "十八枚", "十分に、f5に1984年。"),
    ],
)
def test_number_words_follow_the_language(project, language, invalid, valid):
    project.write_files({"site.yaml": f"computed_numbers: true\nlanguage: {language}"})
    assert "index.md:1: the number " in project.get_page_errors(invalid)
    assert project.render_text(valid) == valid


@pytest.mark.parametrize("number", ["18", "007", "１８", "١٨", "19:30", "twenty"])
def test_the_advice_compiles_and_prints_the_number(project, number):
    project.write_files(SETTINGS)
    advice = re.search("write (.*)", project.get_page_errors(f"At {number}."))[1]
    assert project.render_text(f"At {advice}.") == f"At {number}."
    errors = project.get_page_errors(f"{{{{ board(start(), caption='At {number}') }}}}")
    advice = re.search("write (.*)", errors)[1]
    article = project.render_article(f"{{{{ board(start(), caption={advice}) }}}}")
    assert get_text(article.figcaption) == f"before {number} after"


def test_an_included_file_is_checked(project):
    project.write_files({**SETTINGS, "_a.md": "\nIt flips 18."})
    assert "_a.md:2: the number 18" in project.get_page_errors("{% include '_a.md' %}")


def test_squares_years_code_and_urls_are_not_numbers(project):
    source = """---
order: 3
---
Ten discs on a1, T20 and f5d6c3, in 1984 and the 1990s: {{ 24 }}, {{ cite(54, "WTHOR") }}.

1. `18` [a link](https://example.org/18) <https://example.org/19> <span title="20">&#215;</span>
2. A note.[^1]

## Heading {#part-2}

```
18
```

Indented:

    18

[^1]: Here.
"""
    assert "24, 54 (WTHOR)" in project.write_files(SETTINGS).render_text(source)


def test_typed_numbers_are_allowed_by_default(project):
    assert project.render_text("We meet at 19:30.") == "We meet at 19:30."
