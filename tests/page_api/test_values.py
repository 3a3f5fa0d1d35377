"""Lists, numbers, booleans and comparisons give the result that an author expects."""

import pytest

from tests.support import answers
from tests.support.projects import create_pgn, read_sample_page

FRONT_MATTER = """---
round: 3
code: 007
fee: 2.50
quoted: "3"
shown: false
hidden: No
open: TRUE
ratings: [950, 2100]
rounds: [1.1, 1.10]
names: {1: first}
---
"""
RATINGS = ["950", "?", "2100", "1850.5"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("filter-used-twice", "Most 1, total 3."),
        ("filter-empty-is-true", "None"),
        ("filter-length", "2"),
        ("count-moves", "1 1"),
        ("chained-comparison", "b"),
        ("false-is-true", "6"),
    ],
)
def test_a_sample_page_prints_the_right_value(project, name, expected):
    assert project.render_text(read_sample_page(name)) == expected


@pytest.mark.parametrize(
    "expression",
    [
        "[1, 2] | map('abs')",
        "[1, 2] | select",
        "[1, 2] | reject('none')",
        "[[1], [2]] | selectattr('0')",
        "[[0], [0]] | rejectattr('0')",
        "[1, 2, 2] | unique",
        "[1, 2] | reverse",
        "{'a': 1, 'b': 2} | items",
        "{'a': 1, 'b': 2}.values()",
    ],
)
def test_a_filter_returns_a_reusable_list(project, expression):
    source = "{{ a | list | length }} {{ a | length }} {{ a[1:] | length }}"
    assert project.render_text(f"{{% set a = {expression} %}}{source}") == "2 2 1"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("page.code ~ ' ' ~ page.fee ~ ' ' ~ page.hidden", "007 2.50 No"),
        (
            "[page.round + 1, 1 + page.round, page.round + page.code, 10 - page.round]",
            "4, 4, 10 and 7",
        ),
        ("[page.round * 2, page.code // 2, page.code % 4, page.round ** 2]", "6, 3, 3 and 9"),
        (
            "[page.fee * 2, page.fee | round(0, 'ceil'), -page.round, page.code | int]",
            "5.0, 3.0, -3 and 7",
        ),
        ("'R' + page.round + '.' + page.code", "R3.007"),
        ("[page.quoted * 2, 'a' * page.round, page.code | length]", "33, aaa and 3"),
        ("[page.ratings | max, page.ratings | min, page.ratings | sum]", "2100, 950 and 3050"),
        ("page.ratings | sort(reverse=true)", "2100 and 950"),
        ("[page.round | words, 'abcd'[page.round], range(page.round) | length]", "three, d and 3"),
        ("'%02d %s' | format(page.round, page.code)", "03 007"),
        ("game('f5 d6 c3').after(page.round).black", "5"),
        ("{3: 'a'}[page.round] ~ {'3': 'b'}[page.round]", "ab"),
        ("played | map(attribute='tags.Elo') | max", "2100"),
        (
            "played | sort(attribute='tags.Elo') | map(attribute='tags.Elo')",
            "?, 950, 1850.5 and 2100",
        ),
        ("played | selectattr('tags.Elo', 'eq', 950) | length", "1"),
        ("played | selectattr('tags.Elo', 'ge', 1500) | length", "2"),
        ("played | selectattr('tags.Elo', 'ge', '1500') | length", "2"),
        ("played[2:] | sum(attribute='tags.Elo')", "3950.5"),
        ("played[0].tags.Elo[:2] ~ played[0].tags.Elo.split('5')", "959 and 0"),
    ],
)
def test_numbers_in_front_matter_and_tags_calculate_as_numbers(project, expression, expected):
    project.write_files({"a.pgn": create_pgn(*({"Elo": rating} for rating in RATINGS))})
    source = f"{FRONT_MATTER}{{% set played = games('a.pgn') %}}{{{{ {expression} }}}}"
    assert project.render_text(source) == expected


@pytest.mark.parametrize(
    "condition",
    [
        "page.round == 3 and page.round == '3' and page.code == 7 and page.code != '7'",
        "page.round < 10 and 10 > page.round and page.round < '10' and page.quoted != 3",
        "page.round in [3] and 3 in [page.round] and page.round in range(4)",
        "page.round is odd and page.round is number and page.round is divisibleby(3)",
        "page.rounds[0] != page.rounds[1] and page.rounds[0] < page.rounds[1]",
        "page.names[1] == 'first' and 'Black won'.startswith(sides.black)",
        "not page.shown and not page.hidden and page.open",
        "page.shown == false and page.shown == 'false' and page.shown is false",
        "page.open is true and page.open is boolean",
        "g.moves[0].colour == 'black' != g.moves[1].colour",
        "g.moves | selectattr('colour', 'eq', 'black') | length == 5",
        "g.moves[0] == 'D3' == g.moves[0].square == g.moves[0]",
        "g.final.score == '64-0' and g.final.score != '0-64'",
        f"g == '{answers.SHORTEST}'",
        "g.biggest_flip == g.moves[6] != g.moves[5]",
        "start().legal_moves == ['D3', 'c4', 'f5', 'e6'] and g.moves[:2] == ['d3', 'c3']",
        "start().legal_moves != ['d3'] and {'a': g.moves[0]} == {'a': 'D3'}",
        "{'D3': 1}[g.moves[0].square] == 1 and {'x': 0, 'black': 2}[sides.black] == 2",
        "'A' != 'a' and 'b' in 'abc' and 'a' in {'a': 1} and '1' != 1",
        "1 < 2 <= 2 >= 2 > 1 and not 1 < 3 < 2",
    ],
)
def test_a_condition_holds(project, condition):
    setup = f"{FRONT_MATTER}{{% set g = game('{answers.SHORTEST}') %}}"
    assert project.render_text(f"{setup}{{{{ 'yes' if {condition} else 'no' }}}}") == "yes"


@pytest.mark.parametrize(
    ("left", "right", "expected"),
    [
        ("game('f5').moves[0]", "'F5'", "True"),
        ("game('f5').moves[0].square", "'F5'", "True"),
        ("start().turn", "'BLACK'", "True"),
        ("page.round", "3", "True"),
        ("start().flips('d3')", "['D4']", "True"),
        ("game('f5').moves[0]", "'d6'", "False"),
        ("start().turn", "'White'", "False"),
        ("page.round", "4", "False"),
    ],
)
def test_every_form_of_comparison_agrees(project, left, right, expected):
    forms = "a == b, b == a, not a != b, a in [b], b in [a], a is eq(b), a is in([b]), "
    forms += (
        "[a].count(b) == 1, [b].count(a) == 1, [a, b].index(b) == 0, [a] | select('eq', b) != []"
    )
    source = f"{{% set a, b = {left}, {right} %}}{{{{ [{forms}] | unique }}}}"
    assert project.render_text(FRONT_MATTER + source) == expected


@pytest.mark.parametrize(
    "source",
    [
        None,
        "{{ 'Whtie' in [start().turn] }}",
        "{{ game('f5').moves | selectattr('colour', 'ne', 'Whtie') }}",
        "{{ start().discs('Whtie') }}",
    ],
)
def test_a_misspelt_side_is_an_error(project, source):
    errors = project.get_page_errors(source or read_sample_page("misspelt-side"))
    assert "index.md:1: 'Whtie' is not a side; did you mean 'White'?" in errors


def test_a_macros_output_tests_and_compares_as_its_text(project):
    source = """{% macro f(a) %}{{ a }}{% endmacro %}
{{ "yes" if f("") else "no" }} {{ [f("a"), "a"] | unique }}
{{ f(12) > "100" }} {{ f("a.") == "a." }}"""
    assert project.render_text(source) == "no a True True"
