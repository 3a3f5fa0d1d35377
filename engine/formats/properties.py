"""What GGF and SGF share: records of NAME[value] properties, with only prose between them."""

import re
from collections.abc import Callable

from ..errors import InputError
from ..rules import Colour, Game
from .pgn import has_tags
from .prose import SHORT_RUN, is_prose_line
from .source import GameCollector, Source, fold_text

TAG_NAMES = {"PB": "Black", "PW": "White", "PC": "Site", "DT": "Date", "RE": "Result"}
MOVERS = {"B": Colour.BLACK, "W": Colour.WHITE}
DAMAGE_REMEDY = "the file is damaged or cut short, so save it again"
_RECORD_START = re.compile(r"\(\s*;")
GAME_START = re.compile(r"\(\s*;\s*(?:GM|FF|CA|AP)\[")
_STRAY_PROPERTY = re.compile(r"\b[BW]\[|;\)")
_LINE = re.compile(r"\S.*")

# Parses the record whose "(" is at an offset. Returns its end, and a function that replays it.
type RecordParser = Callable[[Source, int], tuple[int, Callable[[str], Game]]]


def read_records(source: Source, parse_record: RecordParser, format_name: str) -> list[Game]:
    collector, text, offset = GameCollector(), source.text, 0
    while True:
        opening = _RECORD_START.search(text, offset)
        start = opening.start() if opening else len(text)
        if error := _find_stray_moves(source, offset, start, format_name):
            collector.add_error(error)
        if not opening:
            return collector.get_games()
        try:
            offset, replay_record = parse_record(source, start)
        except InputError as error:
            collector.add_error(error)
            next_game = GAME_START.search(text, opening.end())
            offset = next_game.start() if next_game else len(text)
            continue
        try:
            collector.games.append(replay_record(collector.next_label))
        except InputError as error:
            collector.add_error(error.with_location(source.get_location(start)))


def _find_stray_moves(source: Source, start: int, end: int, format_name: str) -> InputError | None:
    if stray := _STRAY_PROPERTY.search(source.text, start, end):
        return InputError("its opening '(;' is missing", source.get_location(stray.start()))
    for line in _LINE.finditer(source.text, start, end):
        folded = fold_text(line[0])
        if has_tags(folded) or SHORT_RUN.match(folded) or not is_prose_line(folded):
            return InputError(
                f"this line is not {format_name}, as the rest of the file is; "
                "keep each format in a file of its own",
                source.get_location(line.start()),
            )
    return None
