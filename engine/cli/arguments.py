"""The grammar of the command line."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path

from .. import __version__
from ..errors import InputError
from ..wording import suggest_choice
lazy from ..project.settings_loader import parse_base_url
lazy from ..rules import get_board

PROGRAM = "reversi-pages"
_MAX_PORT = 65535
_POSITION_START = re.compile(r"(?i)^(?=-[-.*xobw]{15})")


def parse_arguments(arguments: list[str]) -> Namespace:
    parser, command_names = create_parser()
    first = arguments[0] if arguments else "--"
    if first not in (*command_names, "-h", "--help", "--version"):
        if not first.startswith("-") and not Path(first).is_dir():
            remedy = suggest_choice(first, command_names)
            parser.error(f"there is no command or directory '{first}'; {remedy}")
        arguments.insert(0, "build")
    # A position often starts with dashes; a leading space keeps it from being read as an option.
    return parser.parse_args([_POSITION_START.sub(" ", argument) for argument in arguments])


def create_parser() -> tuple[ArgumentParser, list[str]]:
    parser = ArgumentParser(
        PROGRAM,
        description="Reversi pages whose numbers come from the rules. With no command, it builds.",
        epilog=f"example: {PROGRAM} new club && {PROGRAM} serve club",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    def add_command(name: str, summary: str, example: str) -> Callable[..., object]:
        """Return the new command's `add_argument`."""
        return commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example: {PROGRAM} {name} {example}",
            formatter_class=RawDescriptionHelpFormatter,
        ).add_argument

    add = add_command(
        "build", "build DIR/content into a site", "club --base-url https://example.org/"
    )
    add("directory", nargs="?", type=Path, metavar="DIR", help="contains content/")
    add("--out", type=Path, metavar="DIR", help="the output directory (DIR/site)")
    add("--base-url", type=_parse_url, metavar="URL", help="the site's public URL")
    add("--drafts", action="store_true", help="also build the drafts")
    add("--fragments", action="store_true", help="write articles and JSON, for another generator")

    add = add_command("serve", "preview a site, and rebuild it on every change", "club --port 8001")
    add("directory", nargs="?", type=Path, metavar="DIR", help="contains content/")
    add("--port", type=_parse_port, default=8000, metavar="N", help="on 127.0.0.1 (8000)")

    add = add_command("new", "start a club site, or a site of some of our pages", "club")
    add("directory", type=Path, metavar="DIR", help="the directory to create")
    add("--pages", nargs="+", default=[], metavar="PAGE", help="only these, such as how-to-play")

    add = add_command("show", "print a position, or draw it", "f5 d6 c3 --svg board.svg")
    add("moves", nargs="+", metavar="MOVES_OR_FILE", help="moves, a position or a game file")
    add("--game", type=int, default=1, metavar="N", help="which game of a file (1)")
    add("--after", type=int, metavar="N", help="after this many moves (all)")
    add("--size", type=_parse_size, default=8, metavar="N", help="squares a side (8)")
    add("--svg", type=Path, metavar="FILE", help="also write a diagram")
    add("--numbered", action="store_true", help="make that diagram show the moves, numbered")

    add = add_command(
        "search", "find a game that reaches a board's ceiling", "--size 10 > game.txt"
    )
    add("--size", type=_parse_size, required=True, metavar="N", help="squares a side")
    add("--seed", type=int, default=1, metavar="N", help="for another game (1)")
    add("--seconds", type=_parse_seconds, default=60, metavar="N", help="time limit (60)")
    return parser, list(commands.choices)


def _report_as_usage_error[T](parse: Callable[[str], T]) -> Callable[[str], T]:
    def parse_option(text: str) -> T:
        try:
            return parse(text)
        except InputError as error:
            raise ArgumentTypeError(error.message) from error
        except ValueError as error:
            raise ArgumentTypeError(f"'{text}' is not a number") from error

    return parse_option


@_report_as_usage_error
def _parse_url(text: str) -> str:
    return parse_base_url(text)


@_report_as_usage_error
def _parse_size(text: str) -> int:
    return get_board(int(text)).size


@_report_as_usage_error
def _parse_port(text: str) -> int:
    if not 0 <= int(text) <= _MAX_PORT:
        raise InputError(f"a port is a number up to {_MAX_PORT}")
    return int(text)


@_report_as_usage_error
def _parse_seconds(text: str) -> float:
    if not float(text) >= 0:
        raise InputError("a time limit is a number of seconds, from 0 up")
    return float(text)
