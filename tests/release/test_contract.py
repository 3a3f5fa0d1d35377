"""Every name that the manual of 0.1.0 shows still works. The samples are that release's output."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.projects import ROOT, get_text, run_command

SAMPLES = Path(__file__).parent / "samples"
TEMPLATE_NAMES = [
    path.relative_to(SAMPLES / "templates").as_posix()
    for path in sorted((SAMPLES / "templates").rglob("*.*"))
]
BLOCKS = ["meta", "head", "header", "main", "footer", "contents", "article", "onward"]
CSS_VARIABLES = """paper panel ink faint rule accent keyword felt frame coordinates mark shade serif
sans mono text margin"""


def test_the_page_language_prints_what_it_printed(project):
    article = project.copy_content(SAMPLES / "api" / "content").build_site().read_page().article
    expected = (SAMPLES / "api" / "expected.txt").read_text(encoding="utf-8").splitlines()
    assert [get_text(item) for item in article.select("article > ul > li")] == expected
    assert [get_text(caption) for caption in article.select("figcaption")] == [
        *["Diagram", "Positional", "Grid", "Replay", "Positional replay"],
        *["Legal", "Biggest", "Best"],
    ]
    assert len(article.select(".playable")) == 2
    assert "function" in get_text(article.pre)


@pytest.mark.parametrize("names", [*([name] for name in TEMPLATE_NAMES), TEMPLATE_NAMES], ids=str)
def test_copies_of_the_released_templates_still_work(project, names):
    project.copy_content(SAMPLES / "club" / "content")
    for name in names:
        project.write_files({f"../templates/{name}": (SAMPLES / "templates" / name).read_bytes()})
    report, news = map(project.build_site().read_page, ["report.html", "news/spring.html"])
    assert [get_text(link) for link in report.nav.select("a")] == ["Club night", "Spring"]
    assert report.select_one("[rel=next]")["href"] == "news/spring.html"
    assert report.select_one("script[defer]")["src"] in project.read_files()
    assert get_text(news.h3) == "Who won?"
    types = [json.loads(script.string)["@type"] for script in news.select("script[type]")]
    assert types == ["Article", "FAQPage"]
    assert "https://example.org/club/report.html" in (project.site / "sitemap.xml").read_text()


@pytest.mark.parametrize("block", BLOCKS)
def test_each_block_can_be_filled(project, block):
    page = (ROOT / "templates" / "page.html").read_text()
    opening = f"{{% block {block} %}}"
    page = page if opening in page else f"{page}{opening}{{% endblock %}}"
    project.write_files({"../templates/page.html": page.replace(opening, f"{opening}FILLED")})
    assert (
        b"FILLED" in project.write_files({"index.md": ""}).build_site().read_files()["index.html"]
    )


def test_template_variables_keep_their_names(project):
    template = """{{ site.title }}|{{ page.title }}|{{ page.label }}|{{ page.description }}|
{{ page.body | striptags }}|{{ page.sections[0].text }}|{{ page.sections[0].anchor }}|
{{ page.faq[0].question }}|{{ page.uses | length }}|{{ page.fields.host }}|{{ address }}|
{{ nav[0].address }}|{{ nav[0].label }}|{{ next.address if next }}|{{ exists("a.md") }}"""
    source = "---\ntitle: T\nlabel: L\nhost: H\nfaq: [{question: Q, answer: A}]\n---\nD\n\n## S s"
    project.write_files({"../templates/page.html": template, "a.md": source, "b.md": source})
    actual = project.build_site().read_files()["a.html"].decode().replace("\n", "")
    assert actual == "Reversi|T|L|D|D S s|S s|s-s|Q|0|H|a.html|a.html|L|b.html|True"


@pytest.mark.parametrize("name", CSS_VARIABLES.split())
def test_each_css_variable_is_used(name):
    stylesheets = "".join(path.read_text() for path in ROOT.glob("templates/static/**/*.css"))
    assert f"var(--{name})" in stylesheets or f"var(--{name}," in stylesheets


def test_settings_keep_their_names(project):
    settings = """{title: T, description: D, language: en-GB, base_url: "https://example.org",
nav: [index.md], computed_numbers: true,
levels: {easy: {depth: 1}, medium: {exact: 2}, hard: {discs_below: 3},
expert: {milliseconds: 4}}}"""
    source = """{{ site.title }} {{ site.description }} {{ site.language }} {{ site.base_url }}
{{ site.nav }} {{ site.computed_numbers }} {% set l = site.levels %}{{ l.easy.depth }}
{{ l.medium.exact }} {{ l.hard.discs_below }} {{ l.expert.milliseconds }}"""
    actual = project.write_files({"site.yaml": settings}).render_text(source)
    assert actual == "T D en-GB https://example.org/ index.md True 1 2 3 4"


def test_commands_keep_their_flags(project, tmp_path):
    shutil.copytree(SAMPLES / "club" / "content", project.content)
    games = project.content / "games" / "night.pgn"
    commands = [
        ["build", project.root, "--out", tmp_path / "out", "--base-url", "https://example.org"],
        ["new", tmp_path / "new"],
        ["show", games, "--game", 2, "--after", 3, "--size", 8, "--svg", tmp_path / "a.svg"],
        ["search", "--size", 4, "--seed", 2, "--seconds", 60],
        ["serve", project.root, "--port", 8001, "--help"],
        ["--version"],
    ]
    assert [run_command(*command).status for command in commands] == [0] * len(commands)
    assert (tmp_path / "out" / "report.html").exists()
