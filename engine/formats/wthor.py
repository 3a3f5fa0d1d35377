"""WTHOR, the binary format of the Fédération Française d'Othello's tournament database."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from struct import Struct

from ..errors import InputError, SourceLocation
from ..file_io import read_bytes
from ..rules import Game, get_board, get_start_position
from .source import MAX_FILE_MEGABYTES, GameCollector

_HEADER = Struct("<4xI2xHB3x")  # game count, year, board size
_RECORD = Struct("<HHHBx60s")  # tournament, Black, White, Black's score, moves
_REMEDY = "the file is damaged or is not WTHOR, so download it again"


def read_wthor(path: Path) -> list[Game]:
    data, location = read_bytes(path, MAX_FILE_MEGABYTES), SourceLocation(path)
    if len(data) < _HEADER.size:
        raise InputError(f"is too short for a WTHOR header; {_REMEDY}")
    game_count, year, size = _HEADER.unpack_from(data)
    if size not in (0, 8):
        raise InputError(f"has board size {size}, and WTHOR is supported for size 8 only; use GGF")
    records = memoryview(data)[_HEADER.size :]
    if len(records) != game_count * _RECORD.size:
        whole_count = len(records) // _RECORD.size
        raise InputError(f"declares {game_count} games but holds {whole_count}; {_REMEDY}")
    get_player = _load_names(path, "wthor.jou", 20, "Player")
    get_tournament = _load_names(path, "wthor.trn", 26, "Tournament")
    squares = {10 * square.row + square.column: str(square) for square in get_board(8).squares}
    moves_by_code = [squares.get(code, f"code {code}") for code in range(256)]
    results = [f"{score}-{64 - score}" for score in range(256)]
    collector, start, date = GameCollector(), get_start_position(), str(year)
    for tournament, black, white, score, codes in _RECORD.iter_unpack(records):
        tags = frozendict(
            Event=get_tournament(tournament),
            Date=date,
            Black=get_player(black),
            White=get_player(white),
            Result=results[score],
        )
        moves = [moves_by_code[code] for code in codes.rstrip(b"\0")]
        try:
            collector.games.append(Game.from_position(start, tags, location).play_moves(moves))
        except InputError as error:
            collector.add_error(error.with_location(location))
    return collector.get_games()


def _load_names(path: Path, file_name: str, width: int, noun: str) -> Callable[[int], str]:
    """Return a look-up by index in the name file beside `path`, which need not exist."""
    # The file name may be in any case. A symbolic link could lead outside the project.
    siblings = sorted(path.parent.iterdir())
    files = [file for file in siblings if file.name.lower() == file_name and not file.is_symlink()]
    data = read_bytes(files[0], MAX_FILE_MEGABYTES)[_HEADER.size :] if files else b""

    @cache
    def get_name(index: int) -> str:
        entry = data[index * width : (index + 1) * width]
        return entry.partition(b"\0")[0].decode("latin-1").strip() if entry else f"{noun} {index}"

    return get_name
