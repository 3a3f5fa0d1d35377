"""A stranger's page is safe to build."""

import pytest


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("start().__class__", "a position has no '__class__'"),
        ("start()['__class__']", "a position has no '__class__'"),
        ("start().board", "a position has no 'board'"),
        ("game('f5')._move_bits", "a game has no '_move_bits'"),
        ("start.__globals__", "'start' needs parentheses"),
        ("start._function", "'start' needs parentheses"),
        ("start().flips.__self__", "'flips' needs a square"),
        ("'{0.__class__}'.format(start())", "text has no 'format'"),
        ("[start()] | map(attribute='__class__') | first", "a position has no '__class__'"),
        ("[start()] | join(attribute='board')", "a position has no 'board'"),
        ("start() | attr('board')", "there is no filter 'attr'"),
        ("self._TemplateReference__context", "'self' is not defined"),
        ("namespace().__class__", "has no '__class__'"),
        ("namespace.__init__", "has no '__init__'"),
        ("site.levels.clear()", "there is no 'clear' here"),
        ("lipsum()", "'lipsum' is not defined"),
        ("[1, 2] | random", "there is no filter 'random'"),
    ],
)
def test_python_internals_are_unreachable(project, expression, expected):
    heading = project.get_page_errors(f"{{{{ {expression} }}}}").splitlines()[0]
    assert expected in heading.partition("index.md:1: ")[2]


@pytest.mark.parametrize("function", ["games", "exists", "load_positions"])
def test_no_path_leaves_the_content_directory(project, function):
    project.write_files({"../secret.txt": "f5"})
    absolute_path = (project.root / "secret.txt").as_posix()
    for path in ["../secret.txt", "a/../../secret.txt", "..\\\\secret.txt", absolute_path]:
        assert "is outside content/" in project.get_page_errors(f"{{{{ {function}('{path}') }}}}")


def test_listing_reads_only_the_sites_scripts(project):
    project.write_files({"../secret.js": "secret"})
    assert "no script" in project.get_page_errors("{{ listing('../../secret.js') }}")


def test_fifty_levels_of_nesting_work(project):
    assert project.render_text("{% if true %}" * 50 + "deep" + "{% endif %}" * 50) == "deep"
    assert project.render_text("{{ " + "(" * 50 + "1" + ")" * 50 + " }}") == "1"
