"""Which files a build reads."""

import pytest


@pytest.mark.parametrize("link", ["content/a.txt", "content/b.md", "templates/static/c.css"])
def test_a_symbolic_link_cannot_lead_outside(project, link):
    project.write_files({"../secret.txt": "f5", "../templates/static/d.css": ""})
    project.content.mkdir(exist_ok=True)
    (project.root / link).symlink_to(project.root / "secret.txt")
    assert f"{link}: is not a file inside" in project.get_page_errors("Text.")
    assert not project.site.exists()


@pytest.mark.parametrize("link", ["content/games", "templates", "site"])
def test_a_linked_directory_is_rejected(project, tmp_path, link):
    (tmp_path / "elsewhere").mkdir()
    project.write_files({"index.md": "Text."})
    (project.root / link).symlink_to(tmp_path / "elsewhere")
    assert f"{link}: is " in project.get_build_errors()


@pytest.mark.parametrize("private_name", [".env", "_members.csv"])
def test_a_link_within_content_works_unless_it_exposes_a_private_file(project, private_name):
    project.write_files({"a.txt": "f5", private_name: "secret"})
    (project.content / "b.txt").symlink_to("a.txt")
    assert project.render_text("{{ games('b.txt')[0] }}") == "f5"
    (project.content / "c.txt").symlink_to(private_name)
    assert "c.txt: is not a file inside" in project.get_build_errors()


@pytest.mark.parametrize("other", ["a.html", "a.markdown", "A.MD", "a.html/b.png"])
def test_two_sources_for_one_output_path_are_an_error(project, other):
    project.write_files({"a.md": "", other: ""})
    if len(list(project.content.iterdir())) == 1:
        pytest.skip("this disk ignores case")
    errors = project.get_build_errors()
    assert "would become" in errors or "the same name as the output directory a.html" in errors


def test_the_directory_depth_limit_holds_on_both_sides(project):
    project.write_files({"a/" * 100 + "b.md": "Deep."}).build_site()
    project.write_files({"a/" * 101 + "b.md": "Deeper."})
    assert "exceeds the limit of 100 nested directories" in project.get_build_errors()
