"""A runaway page stops with an error that names the limit."""

import subprocess
import sys

import pytest

from tests.support.projects import ROOT, read_sample_page

KEEP = "{%% set ns = namespace(kept=[]) %%}{%% set a = %s %%}{%% for _ in range(99999) %%}"
KEEP += "{%% set ns.kept = [ns.kept, %s] %%}{%% endfor %%}"
CAPPED_BUILD = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from engine.cli import main
sys.exit(main())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")
@pytest.mark.parametrize(
    "source",
    [
        read_sample_page("memory"),
        KEEP % ("'🂡' * 1000000", "a[1:]"),
        KEEP % ("'a' * 1000000", "a | upper"),
        KEEP % ("'a ' * 1000000", "a.split()"),
        KEEP % ("range(100000)", "a | list"),
        KEEP % ("[0] * 1000000", "a + [0]"),
        KEEP % ("0", f"[{'a,' * 2000}]"),
        "{{ ([[0] * 100000] * 100000) | sum(start=[]) }}",
        "{% for a in range(99999) %}{{ range(99999) | max }}{% endfor %}",
        "{{ (['a' * 10000000] * 100000) | sort }}",
        "{{ [[0] * 1000000] * 1000000 < [[0] * 1000000] * 1000000 }}",
        "{{ {((0,) * 1000000,) * 1000000: 1} }}",
        "{% for _ in range(99999) %}" + "|a|b|c|d|" * 4 + "{% endfor %}",
        read_sample_page("endless-filter"),
    ],
    ids=lambda source: source[-40:],
)
def test_a_runaway_page_stops_within_one_gigabyte(project, source):
    project.write_files({"index.md": source})
    command = [sys.executable, "-c", CAPPED_BUILD, project.root]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert "index.md:1: this page exceeds the limit of 20,000,000 steps" in result.stderr


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ ('a' * 20000001) | length }}", "length limit of 20,000,000"),
        ("{{ 9 ** (9 ** 9) }}", "length limit"),
        ("{{ ('a' * 9999) | replace('a', 'b' * 9999) }}", "length limit"),
        ("{{ '%999999999d' % 1 }}", "the limit on a width is 99"),
        ("{{ 5 | round(-999999999) }}", "limit of 99"),
        ("{{ range(100001) | length }}", "limit of 100,000 numbers"),
        (
            "{% set n = namespace(s=1) %}"
            "{% for _ in 'a' * 99 %}{% set n.s = n.s ~ n.s %}{% endfor %}",
            "length limit",
        ),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "nesting limit"),
        ("{{ " + "(" * 2000 + "1" + ")" * 2000 + " }}", "nesting limit"),
    ],
    ids=lambda text: text[:30],
)
def test_a_value_over_its_limit_is_an_error(project, source, expected):
    heading = project.get_page_errors(source).splitlines()[0]
    assert expected in heading.partition("index.md:1: ")[2]


def test_values_at_their_limits_work(project):
    source = "{{ ('a' * 20000000) | length }} {{ range(100000) | length }}"
    assert project.render_text(source) == "20000000 100000"


def test_the_step_limit_holds_on_both_sides(project):
    # Each text costs a million steps: one for every eight characters.
    source = "{%% for _ in range(%d) %%}{%% set a = 'a' * 8000000 %%}{%% endfor %%}Done."
    assert project.render_text(source % 19) == "Done."
    assert "limit of 20,000,000 steps" in project.get_page_errors(source % 20)


def test_slow_steps_reach_the_processor_time_limit(project, monkeypatch):
    monkeypatch.setattr("engine.page_api.budget.MAX_SECONDS", 0.1)
    body = "{% set b = p.black %}" * 500
    source = f"{{% set p = start() %}}{{% for _ in range(99999) %}}{body}{{% endfor %}}"
    assert "seconds of processor time" in project.get_page_errors(source)


@pytest.mark.parametrize("ending", ['slug: "%s{{ item }}"\n---', "---\n%s%s%s"])
def test_a_runaway_for_each_source_stops_early(project, ending):
    work = "{% for _ in range(9) %}{% set a = 'a' * 8000000 %}{% endfor %}"
    errors = project.get_page_errors(f"---\nfor_each: range(3000)\n{ending.replace('%s', work)}")
    assert errors.count("exceeds the limit of 20,000,000 steps") == 1
