"""Every feature, at one size and at ten times that size: python -m benchmarks.features"""

import os
import shutil
import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.rules import Game

from .measure import (
    BUILD_COMMAND,
    measure_memory,
    measure_time,
    print_table_header,
    print_table_row,
    write_files,
)
from .sample import create_paragraph, create_random_game, format_pgn

type Files = Mapping[str, str | bytes]
# A label, the smaller size, a function from a size to content files, and any options of `build`.
type Case = tuple[str, int, Callable[[int], Files], *tuple[str, ...]]

MEGABYTE = 2**20
_RNG = Random(2)
_GAMES = [create_random_game(_RNG) for _ in range(100)]
_LARGE_GAME = create_random_game(_RNG, 26)
_PROSE = "\n\n".join(create_paragraph(_RNG) for _ in range(3000))
_LISTING = (
    "{% for p in list_pages('a') %}\n- [{{ p.title }}]({{ p.url }}), {{ p.date }}\n{% endfor %}"
)
_STANDINGS = """| Rank | Player | Points |\n|---|---|---|
{% for row in rank_players(GAMES) %}\n| {{ row.rank }} | {{ row.name }} | {{ row.points }} |\n{% endfor %}"""  # noqa: E501
_GAME_PAGE = """---\nfor_each: GAMES
slug: "{{ item_number }}-{{ item.tags.Black }}-{{ item.tags.White }}"
title: "{{ item.tags.Black }} against {{ item.tags.White }}"\n---\n{{ replay(item) }}"""


def create_tournament(pgn: str | bytes, expression: str = "games('a.pgn')") -> Files:
    index = f"{_STANDINGS}\n\n{_LISTING}".replace("GAMES", expression)
    return {"a.pgn": pgn, "a/game.md": _GAME_PAGE.replace("GAMES", expression), "index.md": index}


def repeat_call(call: str, game: Game = _GAMES[0]) -> Callable[[int], Files]:
    def create_page(count: int) -> Files:
        setup = f'{{% set g = game("{game}", {game.size}) %}}'
        loop = f"{{% for n in range({count}) %}}\n{{% set p = g.after(n % g.length) %}}"
        return {"index.md": f"{setup}\n{loop}\n{{{{ {call} }}}}\n\n{{% endfor %}}"}

    return create_page


def solve_endings(call: str, empty_count: int) -> Callable[[int], Files]:
    def create_page(count: int) -> Files:
        positions = (f"game('{game}').after({60 - empty_count})" for game in _GAMES[:count])
        return {"index.md": "\n\n".join(f"{{{{ {call % position} }}}}" for position in positions)}

    return create_page


def create_game_file(suffix: str) -> Callable[[int], Files]:
    def format_ggf(game: Game) -> str:
        moves = "".join(f"{move.colour[0]}[{move.square}//1.5]" for move in game.moves)
        return f"(;GM[Othello]PB[A]PW[B]TY[8]{moves};)\n"

    def format_sgf(game: Game) -> str:
        moves = "".join(f";{move.colour[0]}[{move.square}]" for move in game.moves)
        return f"(;FF[4]GM[2]PB[A]PW[B]SZ[8]{moves})\n"

    def format_wthor(game: Game) -> bytes:
        codes = bytes(10 * move.square.row + move.square.column for move in game.moves)
        return struct.pack("<8x60s", codes)

    block = {
        "txt": "".join(f"{game}\n" for game in _GAMES).encode(),
        "pgn": format_pgn(_GAMES).encode(),
        "ggf": "".join(map(format_ggf, _GAMES)).encode(),
        "sgf": "".join(map(format_sgf, _GAMES)).encode(),
        "wtb": b"".join(map(format_wthor, _GAMES)),
    }[suffix]

    def create_files(megabytes: int) -> Files:
        block_count = (megabytes * MEGABYTE - 16) // len(block)
        header = struct.pack("<4xI8x", block_count * len(_GAMES)) if suffix == "wtb" else b""
        page = f"{{{{ games('a.{suffix}') | length }}}}"
        return {f"a.{suffix}": header + block * block_count, "index.md": page}

    return create_files


def create_long_page(kilobytes: int) -> Files:
    return {"index.md": _PROSE[: 1024 * kilobytes].rpartition("\n\n")[0]}


def create_news(count: int, settings: str = "feed: a\nbase_url: https://example.org/") -> Files:
    page = "---\ndate: 2026-01-{:02}\n---\n![A photo](photo-{}.png) [Home](/index.md)"
    pages = {f"a/{n}.md": page.format(n % 28 + 1, n) for n in range(count)}
    photos = {f"a/photo-{n}.png": str(n) for n in range(count)}
    return {**pages, **photos, "index.md": _LISTING, "site.yaml": settings}


def create_translations(count: int) -> Files:
    page = (
        "{% from '_a.md' import g %}\n{{ g.length | words }}: {{ g.moves }}\n\n{{ board(g.final) }}"
    )
    names = (f"{directory}{n}.md" for n in range(count) for directory in ("", "fr/", "ja/"))
    shared = f"{{% set g = game('{_GAMES[0]}') %}}"
    return {**dict.fromkeys(names, page), "_a.md": shared, "site.yaml": "languages: {fr: , ja: }"}


def list_cases() -> Iterator[Case]:
    def create_random_tournament(count: int) -> Files:
        return create_tournament(format_pgn(islice(cycle(_GAMES), count)))

    table_row, tag = "| one | *two* |\n", "It is {{ ceiling('a1') | words }}.\n\n"
    linting = {"site.yaml": "computed_numbers: on"}
    yield "kB of prose on one page", 100, create_long_page
    yield "The same, with `computed_numbers`", 100, lambda n: {**create_long_page(n), **linting}
    yield "Table rows", 1000, lambda n: {"index.md": "|a|b|\n|-|-|\n" + table_row * n}
    yield "Separate `{{ }}`", 1000, lambda n: {"index.md": tag * n}
    for call, count in [
        ("board(p, legal=true, move=p.legal_moves[0])", 50),
        ("board(g.start, sequence=g.moves)", 50),
        ("ceiling_grid(g.size)", 50),
        ("stable(p, 'Black'), frontier(p, 'White')", 50),
        ("replay(g, n % g.length)", 10),
        ("puzzle(p, 'biggest')", 10),
        ("playable(start=p)", 10),
    ]:
        for game in (_GAMES[0], _LARGE_GAME):
            yield f"`{call}`, size {game.size}", count, repeat_call(call, game)
    yield "`board(p, values=true)`, 10 empty", 5, solve_endings("board(%s, values=true)", 10)
    yield "`solve(p).margin`, 16 empty", 1, solve_endings("solve(%s).margin", 16)
    yield "`puzzle(p, 'best')`, 16 empty", 1, solve_endings("puzzle(%s, 'best')", 16)
    yield "Games, each a page, with standings", 250, create_random_tournament
    yield "Dated pages with a photo, a listing and a feed", 200, create_news
    yield "The same, `url_style: directory`", 200, lambda n: create_news(n, "url_style: directory")
    yield "The same, `--fragments`", 200, create_news, "--fragments"
    yield "Pages in three languages, with an import", 50, create_translations
    for suffix in ("txt", "pgn", "ggf", "sgf", "wtb"):
        yield f"MB of `.{suffix}`", 1, create_game_file(suffix)


def measure_build(root: Path, files: Files, options: Sequence[str] = ()) -> list[str]:
    write_files(root / "content", files)
    timing = measure_time([*BUILD_COMMAND, *options], root)
    shutil.rmtree(root / "site")
    megabytes = measure_memory([*BUILD_COMMAND, *options], root)
    for name in ("content", "site"):
        shutil.rmtree(root / name)
    return timing.format_cells(megabytes)


def measure_features(root: Path) -> None:
    print_table_header("Build", "Size", "Wall", "Wall at 10×", "Memory at 10×")
    for label, size, create_files, *options in list_cases():
        small, large = (measure_build(root, create_files(n), options) for n in (size, 10 * size))
        print_table_row(label, f"{size:,}", small[0], large[0], large[2])

    if corpus := os.environ.get("REVERSI_CORPUS"):
        pgn = Path(corpus, "WTH_2018.pgn").read_bytes()
        championship = (
            "games('a.pgn') | selectattr('tags.Event', 'eq', 'World Championship - 2018')"
        )
        print_table_header("A page for each game, a listing and standings", "Wall", "CPU", "Memory")
        for label, files in [
            ("The 2018 World Championship, 525 games", create_tournament(pgn, championship)),
            ("All of 2018, 2,429 games", create_tournament(pgn)),
        ]:
            print_table_row(label, *measure_build(root, files))

    print_table_header("Command", "Wall")
    write_files(root, {"26.txt": str(_LARGE_GAME)})
    for command in [
        "--version",
        "new club",
        "build club",
        "new embedded --pages how-to-play max-flips",
        "show f5d6",
        "show 26.txt --size 26 --svg a.svg --numbered",
        *(f"search --size {size}" for size in (8, 20, 26)),
    ]:
        timing = measure_time([*BUILD_COMMAND, *command.split()], root)
        print_table_row(f"`{command}`", f"{timing.wall_seconds:.2f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary_directory:
        measure_features(Path(temporary_directory))
