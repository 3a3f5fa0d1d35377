"""What is published, and what stays private."""

import pytest

from tests.support.projects import SAMPLES, get_text, run_command

BASE_URL = ("--base-url", "https://example.org/club/")


def list_published_content(project, *options):
    names = project.build_site(*options).read_files()
    return {name for name in names if not name.startswith(("static/", ".reversi-pages"))}


def test_only_referenced_files_and_host_files_are_published(project):
    project.copy_content(SAMPLES / "sites" / "private-files" / "content")
    expected = {"index.html", "photos/cup.svg", "CNAME", ".well-known/atproto-did"}
    assert list_published_content(project) == expected | {"sitemap.xml", "robots.txt"}
    assert b"pairings" not in b"".join(project.read_files().values()).lower()
    summary = run_command("build", project.root).stdout
    assert all(name in summary for name in ["members.csv", "notes.txt", "games/final.txt"])


def test_hidden_and_temporary_files_are_never_published(project):
    private = [".env", ".git/config", "a.md~", "#a.md#", "a.md.bak", "~$a.docx", "Thumbs.db"]
    private += ["a/.htaccess", ".well-known/.secret", "_a/b.png", "a/_b.png", "404.md"]
    public = [".nojekyll", ".htaccess", "_headers", "_redirects", "favicon.ico", "a/c.png"]
    project.write_files(dict.fromkeys([*private, *public, "a/b.md"], ""))
    project.write_files({"site.yaml": 'publish_files: ["**"]'})
    assert list_published_content(project) == {"a/b.html", *public}


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("'*.pdf'", {"a.pdf"}),
        ("'**/*.pdf'", {"a.pdf", "b/c.pdf"}),
        ("b/", {"b/c.pdf", "b/d.txt"}),
        ("_e/f.pdf", {"_e/f.pdf"}),
    ],
)
def test_publish_files_selects_by_glob(project, pattern, expected):
    project.write_files(dict.fromkeys(["index.md", "a.pdf", "b/c.pdf", "b/d.txt", "_e/f.pdf"], ""))
    project.write_files({"site.yaml": f"publish_files: [{pattern}]"})
    assert list_published_content(project) == {"index.html", *expected}


def test_references_are_followed_through_html_and_stylesheets(project):
    used = ["font.woff", "b.css", "wide.png", "card.png", "doc.pdf", "logo.png"]
    project.write_files(dict.fromkeys([*used, "unused.png"], ""))
    project.write_files(
        {
            "index.md": '[a](old/a.html) <img srcset="wide.png 2x"> <object data="doc.pdf">',
            "old/a.html": '<link href="../a.css">'
            '<meta name="twitter:image" content="https://example.org/club/card.png">',
            "a.css": '@import "b.css"; a { src: url(font.woff?v=1) }',
            "../templates/partials/header.html": '<img src="/logo.png">',
            "site.yaml": "sitemap: false",
        }
    )
    assert list_published_content(project, *BASE_URL) == {
        "index.html",
        "old/a.html",
        "a.css",
        *used,
    }


def test_an_authors_robots_file_is_kept(project):
    project.write_files({"index.md": "", "robots.txt": "theirs"}).build_site(*BASE_URL)
    assert project.read_files()["robots.txt"] == b"theirs"


@pytest.mark.parametrize(
    "field", ["draft: true", "Draft: YES", "published: false", "published: No"]
)
def test_a_draft_is_left_out_unless_asked_for(project, field):
    project.write_files(
        {
            "site.yaml": "feed: news\nnav: [news/secret.md]",
            "index.md": "{{ list_pages('news') | map(attribute='title') }}",
            "news/secret.md": f"---\ndate: 2026-01-01\n{field}\n---\n![a](photo.png)",
            "news/photo.png": "",
        }
    )
    files = project.build_site(*BASE_URL).read_files()
    assert not [
        name for name, data in files.items() if "news/" in name or b"secret" in data.lower()
    ]
    project.build_site("--drafts", *BASE_URL)
    assert get_text(project.read_page().article) == "Secret"
    assert "Draft" in get_text(project.read_page("news/secret.html").select_one(".draft-banner"))
    assert "news/secret.html is a draft" in project.get_page_errors("[a](news/secret.md)")


@pytest.mark.parametrize("name", ["_notes.md", "_private/a.png"])
def test_a_link_to_an_underscore_name_says_why_it_is_dead(project, name):
    assert "starts with _" in project.write_files({name: ""}).get_page_errors(f"[a]({name})")


def test_a_readme_is_its_directorys_index(project):
    project.copy_content(SAMPLES / "sites" / "home-page-name" / "content")
    assert list_published_content(project) == {"index.html", "rules/index.html"}
    assert project.read_page().article.a["href"] == "rules/index.html"
    project.write_files({"_index.md": "Underscore."}).build_site()
    assert get_text(project.read_page().article) == "Underscore."
    assert project.render_text("Index.") == "Index."


@pytest.mark.parametrize(
    "html",
    [
        '<meta property="og:image" content="a.png">',
        '<img data-src="/a.png">',
        '<link rel="preload" imagesrcset="a.png 2x">',
        "<STYLE>a { background: URL(a.png) }</STYLE>",
        "<style>a { background: image-set('a.png' 1x) }</style>",
        '<a href="http://example.org/club/a.png">a</a>',
        '<a href="raw.html">a</a>',
    ],
)
def test_each_kind_of_reference_publishes_its_file(project, html):
    files = {"index.md": f"---\ndescription: b.png\n---\n{html}", "a.png": "", "b.png": ""}
    project.write_files({**files, "raw.html": '<img src="/club/a.png">'})
    assert list_published_content(project, *BASE_URL) & {"a.png", "b.png"} == {"a.png"}


def test_a_fragments_metadata_never_replaces_an_authors_file(project):
    project.write_files({"data.md": "[a](data.json)", "data.json": "{}"})
    assert "would become data.json" in project.get_build_errors("--fragments")
