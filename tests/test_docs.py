"""The manual's examples run, and it documents every public name."""

import re

import pytest

from engine.cli.arguments import create_parser
from engine.page_api.public_names import ATTRIBUTES, FUNCTIONS
from engine.templating.sandbox import PageSandbox
from tests.support.docs import DOCS, list_code_blocks
from tests.support.projects import ROOT, get_text, run_command

EXAMPLE = re.compile(r"```markdown\n(.*?)```(?:\n\n```text\n(.*?)\n```)?", re.DOTALL)
PAGE_LANGUAGE = "".join(DOCS[f"docs/{name}.md"] for name in ("language", "figures", "data-pages"))
CODE_SPANS = re.findall(r"(?<!`)`([^`\n]+)`", PAGE_LANGUAGE)


@pytest.mark.parametrize(
    ("source", "expected"),
    [example for text in DOCS.values() for example in EXAMPLE.findall(text)],
    ids=lambda text: text[:20],
)
def test_an_example_builds(project, source, expected):
    for name in ["content/games/record.txt", "templates/starter/games/club-night.pgn"]:
        project.write_files({f"games/{(ROOT / name).name}": (ROOT / name).read_bytes()})
    article = project.render_article(source)
    if expected:
        assert get_text(article) == expected
    else:
        assert article.select("svg, table")


@pytest.mark.parametrize("name", sorted(FUNCTIONS.keys() - {"range"}))
def test_a_function_is_documented_with_its_parameters(name):
    signature = re.search(rf"^(?:\| )?`{name}\(.*?\)`(?= \|| gives)", PAGE_LANGUAGE, re.MULTILINE)[
        0
    ]
    parameters = re.findall(r"[(,] ?(\w+)", signature)
    assert parameters == [*FUNCTIONS[name].required, *FUNCTIONS[name].optional]


def test_every_attribute_of_our_types_is_documented():
    our_types = [kind for kind in ATTRIBUTES if kind.__module__.startswith("engine.")]
    documented = {match[1] for span in CODE_SPANS if (match := re.match(r"\.(\w+)", span))}
    assert {name for kind in our_types for name in ATTRIBUTES[kind]} - documented == set()


def test_the_documented_filters_are_exactly_the_available_ones():
    paragraph = DOCS["docs/language.md"].partition("filters: ")[2].partition("\n\n")[0]
    documented = {*re.findall(r"`(\w+)`", paragraph), "words", "safe"}
    aliases = {"d", "e", "escape", "_code_block"}
    assert set(PageSandbox().filters) - aliases == documented


def test_every_setting_is_documented(project):
    errors = project.write_files({"site.yaml": "zzzz: 1"}).get_page_errors("")
    keys = re.search("valid choices: (.*)", errors)[1].split(", ")
    assert len(keys) > 10
    assert [key for key in keys if f"`{key}`" not in DOCS["docs/settings.md"]] == []


@pytest.mark.parametrize("command", create_parser()[1])
def test_a_commands_flags_are_documented(command):
    usage = run_command(command, "--help").stdout.partition("\n\n")[0]
    (synopsis,) = re.findall(f"    reversi-pages {command} .*", DOCS["docs/commands.md"])
    assert re.findall(r"--[\w-]+", synopsis) == re.findall(r"--[\w-]+", usage)


def test_every_block_of_our_layouts_is_documented():
    layouts = "".join(
        (ROOT / "templates" / name).read_text() for name in ["base.html", "page.html"]
    )
    documented = re.findall(r"^\| `(\w+)` \| `\w+\.html` \|", DOCS["docs/theming.md"], re.MULTILINE)
    assert set(re.findall(r"{% block (\w+)", layouts)) == set(documented)


def test_the_footer_example_works(project):
    (footer,) = list_code_blocks("theming", "jinja")
    page = (ROOT / "templates" / "page.html").read_text() + footer
    project.write_files({"../templates/page.html": page, "index.md": ""}).build_site()
    assert get_text(project.read_page().footer) == "Reversi meets on Tuesdays. Home"


def test_the_catalog_example_works(project):
    files = {"../templates/locales/fr.yaml": list_code_blocks("languages", "yaml")[-1]}
    project.write_files({**files, "site.yaml": "language: fr"})
    assert "retourne un pion" in str(project.render_article("{{ replay(game('f5')) }}"))


def test_links_between_the_docs_resolve():
    def list_anchors(name):
        headings = re.findall(r"^#+ (.*)", DOCS.get(name, ""), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

    checked_count = 0
    for name, text in DOCS.items():
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text)
        for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", prose):
            path = ((ROOT / name).parent / target).resolve() if target else ROOT / name
            assert path.exists(), (name, target)
            assert not anchor or anchor in list_anchors(path.relative_to(ROOT).as_posix()), name
            checked_count += 1
    assert checked_count > 50
