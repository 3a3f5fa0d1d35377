"""Small projects to build, and accessors for their output."""

import re
import shutil
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

from bs4 import BeautifulSoup

from engine.cli import main

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"


@dataclass
class CommandResult:
    status: int
    stdout: str
    stderr: str


def run_command(*arguments):
    stdout, stderr = StringIO(), StringIO()
    with redirect_stdout(stdout), redirect_stderr(stderr):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as system_exit:
            status = system_exit.code
    return CommandResult(status, stdout.getvalue(), stderr.getvalue())


class SampleProject:
    """An author's project in a temporary directory."""

    def __init__(self, root):
        self.root, self.content, self.site = root, root / "content", root / "site"

    def copy_content(self, source):
        shutil.copytree(source, self.content, dirs_exist_ok=True)
        return self

    def write_files(self, files):
        """Write `files`, whose names are relative to content/."""
        for name, text in files.items():
            path = self.content / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return self

    def build_site(self, *options):
        result = run_command("build", self.root, *options)
        assert result.status == 0, result.stderr
        assert result.stderr == ""
        return self

    def get_build_errors(self, *options):
        result = run_command("build", self.root, *options)
        assert result.status == 1
        return result.stderr

    def read_page(self, output_path="index.html"):
        return BeautifulSoup((self.site / output_path).read_bytes(), "html.parser")

    def render_article(self, source):
        return self.write_files({"index.md": source}).build_site().read_page().article

    def render_text(self, source):
        return get_text(self.render_article(source))

    def get_page_errors(self, source):
        return self.write_files({"index.md": source}).get_build_errors()

    def read_files(self, directory=None):
        directory = directory or self.site
        files = (path for path in directory.rglob("*") if path.is_file())
        return {path.relative_to(directory).as_posix(): path.read_bytes() for path in files}


def get_text(element):
    return re.sub(r"\s+", " ", element.get_text()).strip()


def get_square_at(x, y):
    return f"{chr(ord('a') + int(float(x)) // 10)}{int(float(y)) // 10 + 1}"


def list_drawn_squares(svg, css_class):
    """List the squares on which `svg` has a circle in a group of `css_class`."""
    circles = svg.select(f"g.{css_class} circle")
    return sorted(get_square_at(circle["cx"], circle["cy"]) for circle in circles)


def read_sample_page(name):
    return (SAMPLES / "pages" / f"{name}.md").read_text(encoding="utf-8")


def create_pgn(*games):
    """Each game is a mapping of tags, with its transcript under "moves"."""

    def format_game(game):
        tags = {name: value for name, value in game.items() if name != "moves"}
        escaped = {name: re.sub(r'(["\\])', r"\\\1", value) for name, value in tags.items()}
        tag_lines = "".join(f'[{name} "{value}"]\n' for name, value in escaped.items())
        return f"{tag_lines}{game.get('moves', 'f5')} *\n"

    return "\n".join(map(format_game, games))
