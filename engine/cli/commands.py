"""The five commands. Imports are lazy, so that `show` does not wait for Jinja and Markdown."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping
from pathlib import Path
from time import monotonic
lazy from textwrap import fill

from ..error_report import remove_control_characters
from ..errors import InputError, SourceLocation
from ..file_io import BUNDLED_DIRECTORY, read_text
from ..wording import format_count, format_list, format_path
from .arguments import PROGRAM
from .terminal import StatusLine, report_errors
lazy from .. import analysis, diagrams
lazy from ..formats import read_games_argument
lazy from ..generator.manifest import read_manifest
lazy from ..generator.options import BuildOptions
lazy from ..generator.pipeline import build_site
lazy from ..generator.routes import INDEX_NAME, name_page_sources
lazy from ..preview.session import serve_project
lazy from ..project.catalogs import load_localizers
lazy from ..project.project import Project, open_project
lazy from ..project.scaffold import create_project
lazy from ..project.settings import LanguageSettings
lazy from ..project.validation import reject_content_directory
lazy from ..rules import Game

_MAX_NAMED_FILES = 20


def run_build(options: Namespace) -> None:
    root = _find_project_root(options.directory)
    output_directory = options.out or (options.directory or Path()) / "site"
    if not options.out and output_directory.is_symlink():
        message = "is a symbolic link; if you mean to build there, name it with --out"
        raise InputError(message, SourceLocation(output_directory))
    project = open_project(root, options.base_url)
    if root is BUNDLED_DIRECTORY:
        _reject_other_site(output_directory, project)
    build_options = BuildOptions(include_drafts=options.drafts, write_fragments=options.fragments)
    with StatusLine() as status_line:
        site = build_site(project, build_options, output_directory, status_line.set_page_count)
    if omitted := site.omitted_names:
        names = omitted[:_MAX_NAMED_FILES]
        if len(omitted) > len(names):
            names.append(f"{len(omitted) - len(names):,} more")
        print(f"Not published (drafts, _ names, or nothing links to them): {format_list(names)}.")
    home_path = INDEX_NAME if INDEX_NAME in site.files else next(iter(site.page_paths), "")
    page_count = format_count(len(site.page_paths), "page")
    print(f"Built {page_count}. Open {format_path(output_directory / home_path)}")


def run_serve(options: Namespace) -> None:
    with StatusLine() as status_line:
        root = _find_project_root(options.directory)
        serve_project(root, options.port, report_errors, status_line.set_page_count)


def run_new(options: Namespace) -> None:
    create_project(options.directory, options.pages)
    first_file = "site.yaml" if options.pages else "club-night.md"
    print(f"Started a site. Edit {options.directory / 'content' / first_file}, and see it with:")
    print(f"  {PROGRAM} serve {shlex.quote(str(options.directory))}")


def run_show(options: Namespace) -> None:
    games = read_games_argument(" ".join(options.moves), options.size)
    if not 1 <= options.game <= len(games):
        raise InputError(f"there is no game {options.game}; --game takes 1 to {len(games)}")
    game = games[options.game - 1]
    move_count = game.length if options.after is None else options.after
    position = game.get_position_after(move_count)
    if options.numbered and not options.svg:
        raise InputError("--numbered applies to the SVG diagram; also give --svg FILE")
    if options.numbered:
        moves = (move.square for move in game.moves[:move_count])
        shown_game = Game.from_position(game.start).play_moves(moves)
        _write_diagram(diagrams.create_numbered_view(shown_game), options.svg)
    elif options.svg:
        _write_diagram(diagrams.BoardView(position), options.svg)
    if len(games) > 1:
        print(f"Game {options.game} of {len(games)}")
    if "Black" in game.tags and "White" in game.tags:
        print(
            remove_control_characters(f"{game.tags['Black']} (Black) against {game.tags['White']}")
        )
    if game.length:
        print(f"After {move_count} of {format_count(game.length, 'move')}")
    print(diagrams.render_text_board(position))


def run_search(options: Namespace) -> None:
    deadline, ceiling = monotonic() + options.seconds, analysis.compute_best_ceiling(options.size)
    with StatusLine() as status_line:
        for progress in analysis.search_ceiling_game(options.size, options.seed):
            counts = f"{progress.placed_count} of {progress.required_count}"
            status_line.set_status(f"Attempt {progress.attempt}: {counts} discs placed")
            if progress.game or monotonic() > deadline:
                break
    if not progress.game:
        raise InputError(
            f"found no game that flips {ceiling} in {options.seconds:g} s, which does not show "
            "that there is none; try more --seconds, or another --seed"
        )
    move = progress.game.moves[-1]
    print(f"{move.colour} flips {ceiling} with {move}, on move {move.number}", file=sys.stderr)
    print(fill(" ".join(move.square for move in progress.game.moves), width=80))


COMMANDS: Mapping[str, Callable[[Namespace], None]] = frozendict(
    build=run_build, serve=run_serve, new=run_new, show=run_show, search=run_search
)


def _find_project_root(directory: Path | None) -> Path:
    if directory is None and not Path("content").exists(follow_symlinks=False):
        reject_content_directory(Path.cwd())
        print("There is no content/ directory here, so these are the bundled pages.")
        return BUNDLED_DIRECTORY
    return directory or Path()


def _reject_other_site(output_directory: Path, bundled_project: Project) -> None:
    """The bundled pages are a default, which must not replace an author's site."""
    our_names = set(name_page_sources(bundled_project.content).values())
    output_paths = read_manifest(output_directory)
    if any(path.endswith(".html") and path not in our_names for path in output_paths):
        message = "contains another site; name that site's directory, or choose another --out"
        raise InputError(message, SourceLocation(output_directory))


def _write_diagram(view: diagrams.BoardView, path: Path) -> None:
    if path.is_file() and path.suffix.lower() != ".svg":
        message = "would be overwritten, and is not an SVG; give --svg a new name"
        raise InputError(message, SourceLocation(path))
    svg = diagrams.render_board_svg(view, load_localizers((LanguageSettings("en"),), {})["en"])
    stylesheet = read_text(BUNDLED_DIRECTORY / "templates" / "static" / "board.css")
    path.write_bytes(diagrams.render_standalone_svg(svg, stylesheet).encode())
