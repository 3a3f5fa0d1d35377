"""Installed outside the checkout, the command builds the pages."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.projects import ROOT, SampleProject

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def run_process(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_the_same_site(tmp_path, our_site, source):
    clone, installed, club = (
        tmp_path / "clone",
        tmp_path / "installed",
        SampleProject(tmp_path / "club"),
    )
    for name in ("engine", "templates", "content"):
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "build.py"):
        shutil.copy(ROOT / name, clone)
    if source == "wheel":
        run_process(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, clone)
        requirement = next(tmp_path.glob("reversi_pages-*.whl"))
    else:
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
            run_process(*git, *step, cwd=clone)
        requirement = f"git+{clone.as_uri()}"
    run_process(*PIP, "install", *OFFLINE, "--target", installed, requirement)
    shutil.rmtree(clone)

    club.root.mkdir()
    options = {"cwd": club.root, "env": os.environ | {"PYTHONPATH": str(installed)}}
    program = "from reversi_pages.file_io import BUNDLED_DIRECTORY; print(BUNDLED_DIRECTORY)"
    assert run_process(sys.executable, "-c", program, **options).startswith(
        str(installed.resolve())
    )
    command = installed / "bin" / "reversi-pages"
    run_process(command, "--base-url", "https://example.org/reversi", **options)
    assert club.read_files() == our_site.read_files()
    run_process(command, "new", ".", **options)
    run_process(command, **options)
    assert "club-night.html" in club.read_files()
