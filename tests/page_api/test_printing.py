import pytest


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("start().legal_moves", "d3, c4, f5 and e6"),
        ("start().flips('D3')", "d4"),
        ("start().flips('a1')", "none"),
        ("start().turn", "Black"),
        ("game('F5 D6')", "f5d6"),
        ("game('f5 d6').moves | map(attribute='square')", "f5 and d6"),
        ("game('d3c3b3d2e1d6d7e3f4').final.score", "64-0"),
        ("game('d3c3b3d2e1d6d7e3f4').final.turn", "none"),
        ("'at ' ~ ['a1', 'b2']", "at a1 and b2"),
        ("'%s: %.1f' | format(start().flips('d3'), 2)", "d4: 2.0"),
        ("start().legal_moves | join('/') | upper", "D3/C4/F5/E6"),
        ("start().flips('d3') + ['a1']", "d4 and a1"),
        ("'D3' in start().legal_moves", "True"),
        ("ceiling('a1') | words", "eighteen"),
        ("solve(start(4)).margin", "-10"),
        ("cite(20, 'Feinstein, 1993')", "20 (Feinstein, 1993)"),
        ("site.levels.medium.depth", "4"),
        ("start().play('d3 c3 b3 b2 f5 a3 a1 c1').legal_moves", "e3 and f6"),
        ("game('d6', start=start().play('f5')).moves[0].colour", "White"),
    ],
)
def test_a_value_prints_as_documented(project, expression, expected):
    assert project.render_text(f"{{{{ {expression} }}}}") == expected


def test_words_spells_numbers_in_british_english(project):
    source = "{{ [0, 40, 64, 100, 105, 2429, 100500, -3] | map('words') | join('; ') }}"
    assert project.render_text(source).split("; ") == [
        "zero",
        "forty",
        "sixty-four",
        "one hundred",
        "one hundred and five",
        "two thousand four hundred and twenty-nine",
        "one hundred thousand five hundred",
        "minus three",
    ]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("start().flips", "needs a square"),
        ("start().flips | length", "needs a square"),
        ("'a' ~ start().flips", "needs a square"),
        ("[board] | join", "needs a position"),
        ("'%s' % [start]", "needs parentheses"),
        ("'%r' % start()", "a format takes %s"),
        ("start().lines('d3')", "print .flips or .closer"),
        ("solve(start(4)) | upper", "print .margin or .best"),
        ("replay(game('f5'), caption=solve(start(4)))", "print .margin or .best"),
        ("site", "print one of its keys"),
        ("namespace(a=1)", "cannot be printed"),
        ("'a' ~ board(start())", "a figure cannot be used as text"),
        ("check(start().flips, 'a method is not a condition')", "needs a square"),
        ("check([0] | select, 'an empty selection')", "this claim is false"),
    ],
)
def test_a_value_with_no_text_is_an_error(project, expression, expected):
    heading = project.get_page_errors(f"Text.\n{{{{ {expression} }}}}").splitlines()[0]
    assert expected in heading.partition("index.md:2: ")[2]
