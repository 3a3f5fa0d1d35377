"""Pages evaluate as plain Jinja does, and can share computations through imports."""

from random import Random

import pytest
from jinja2 import Environment

from tests.support.projects import get_text

PIECES = [
    *["word", "two\nlines", "}}", "%}", "{ a", '"', "'", "(1)", '("a")', "100%"],
    *[" ", "\n"],
    "{{ [7, 80][1] }}",
    "{{- range(1,4) | sum -}}",
    '{{ ["}} a {{", "b"][0] }}',
    """{{ '("a")' }}""",
    '{{ ["a" "b", "c\\"(1)"] | join("-") }}',
    '{{ {"a": {"b": 2}}["a"]["b"] }}',
    "{{ [1.5, 10][0] }}{{ [1_0][0] }}",
    '{{ "%d" | format(12) }}',
    "{{ 'abcdef'[1:5:2] }}{{ [1, 2, 3, 4, 5, 6][::-1] | first }}",
    "{{ 1 < 2 < 3 != 4 }}{{ 3 > 2 > 2 }}",
    "{% for a, b in [(1, 2)] if a < b %}{{ loop.index }}{{ b }}{% endfor %}.",
    "{%- if 7 % 2 == (1) %} odd\none {% else %}even{% endif -%}",
    "{% set kept %}in\na {{ 1 }} block{% endset %}{{ kept | length }}",
    '{% macro say(what="so", n=2) %}say {{ what * n }}{% endmacro %}{{ say() }}{{ say("a") }}',
    "{% macro box() %}({{ caller() }}){% endmacro %}{% call box() %}in{% endcall %}.",
    "{% block b %}{{ 1 }}{% endblock %}{% with é = 2, aé = 1e1 %}{{ é * aé }}{% endwith %}.",
    "{{ unset is defined }}{% if false %}{% set x = 1 %}{% endif %}{{ x | default(2) }}",
    "{% for n in [[1]] recursive %}{{ loop(n) if n is iterable else n }}{% endfor %}.",
    "{% macro m(a, b=a) %}{{ a | default(3) }}{{ b is defined }}{% endmacro %}{{ m() }}{{ m(1) }}",
    "{% filter upper %}loud{% endfilter %}.",
    "{% raw %}{{ (1) }}{% endraw %}.",
    "{# it's {{ #}.",
]


def test_random_pages_print_what_plain_jinja_prints(project):
    rng, sources = Random(1), []
    for _ in range(400):
        source = "".join(rng.sample(PIECES, 6))
        # A line that starts with a statement leaves no trace here, so none does.
        sources.append(f"Start {source} end".replace("\n", "\n."))
    project.write_files({f"a/{index}.md": source for index, source in enumerate(sources)})
    project.build_site()
    for index, source in enumerate(sources):
        actual = get_text(project.read_page(f"a/{index}.html").article)
        assert actual == " ".join(Environment().from_string(source).render().split()), source


SHARED = """{% set record = game("f5 d6") %}
{{ check(record.length == 2, "two moves") }}
{% macro describe(move) %}*{{ move.colour }}* {{ sides.white }}{% endmacro %}
{% set diagram %}{{ board(record.final, caption="Shared") }}{% endset %}
"""


def test_pages_import_and_include_underscore_files(project):
    project.write_files(
        {
            "_shared.md": SHARED,
            "_parts/note.md": "Note on {{ shared.record }}.",
            "a.md": '{{ ceiling_grid() }}\n{% from "_shared.md" import diagram %}\n{{ diagram }}',
            "b.md": '---\ntitle: "{{ record }}"\n---\n'
            '{% from "_shared.md" import record, diagram %}{{ diagram }}',
        }
    )
    article = project.render_article(
        '{% import "_shared.md" as shared %}\n{{ shared.describe(shared.record.moves[0]) }}\n\n'
        '{% include "_parts/note.md" %}'
    )
    assert [get_text(paragraph) for paragraph in article.select("p")] == [
        "Black White",
        "Note on f5d6.",
    ]
    assert article.em
    assert get_text(project.read_page("b.html").h1) == "f5d6"
    for name in ("a.html", "b.html"):
        assert get_text(project.read_page(name).figcaption) == "Shared"


def test_an_error_in_an_import_names_both_files(project):
    project.write_files({"_shared.md": SHARED.replace("== 2", "== 3")})
    errors = project.get_page_errors('Text.\n\n{% from "_shared.md" import record %}')
    assert '_shared.md:2: this claim is false: "two moves"' in errors
    assert "index.md:3: that file is used here" in errors


@pytest.mark.parametrize(
    ("shared", "source", "expected"),
    [
        ("\n{{ a b }}", "{% include '_a.md' %}", "_a.md:2: expected"),
        ("---\ntitle: A\n---", "{% include '_a.md' %}", "_a.md:1: an imported file has no front"),
        ("", "{% include 'b.md' %}", "index.md:1: a page cannot include or import 'b.md'"),
        ("", "{% include '_aa.md' %}", "did you mean '_a.md'"),
        ("", "{% include '../_a.md' %}", "is outside content/"),
        ("{% include '_a.md' %}", "{% include '_a.md' %}", "nesting limit"),
        ("", "{% from '_a.md' import x %}{{ x }}", "does not export the requested name 'x'"),
        ("[a](gone.md)", "\n\n{% include '_a.md' %}", "_a.md:1: the link to gone.md"),
    ],
)
def test_an_invalid_import_is_an_error(project, shared, source, expected):
    assert expected in project.write_files({"_a.md": shared, "b.md": ""}).get_page_errors(source)
