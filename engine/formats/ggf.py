"""GGF, the game servers' format: each game is a run of NAME[value] between "(;" and ";)"."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import override

from ..errors import InputError, SourceLocation
from ..rules import PASS, Game, Position, get_start_position
from .move_list import MoveList
from .movetext import Movetext
from .position import OCTAGON_ERROR, parse_position
from .properties import DAMAGE_REMEDY, MOVERS, TAG_NAMES, read_records
from .source import Source

# GGF has no escapes. A value that is cut short must not run on into the next game.
_VALUE = r"[^\[\]]*+(?:(?<!;GM)\[[^\[\]]*+)*+"
_RECORD = re.compile(rf"\(\s*;(?P<properties>(?:\s*+[A-Za-z0-9]++\[{_VALUE}\])*+)(?P<end>\s*;\))?")
# The name, and the value up to and from any "/", which separates a move from its evaluation.
_PROPERTY = re.compile(r"([A-Za-z0-9]++)\[([^\]/]*+)([^\]]*+)\]")
_TAG_NAMES = TAG_NAMES | {"RB": "BlackElo", "RW": "WhiteElo", "TI": "TimeControl"}


def read_ggf(source: Source) -> list[Game]:
    return read_records(source, _parse_record, "GGF")


def _parse_record(source: Source, start: int) -> tuple[int, Callable[[str], Game]]:
    record = _RECORD.match(source.text, start)
    assert record
    if not record["end"]:
        message = f"expected NAME[value] or the closing ';)'; {DAMAGE_REMEDY}"
        raise InputError(message, source.get_location(record.end()))
    return record.end(), _Record(source, record.span()).replay_game


class _Record(MoveList):
    def __init__(self, source: Source, span: tuple[int, int]) -> None:
        super().__init__(source)
        self._span = span
        self._values: dict[str, str] = {}
        for name, head, tail in _PROPERTY.findall(source.text, *span):
            if name not in MOVERS:
                self._values[name] = head + tail
            elif self.invalid:
                continue
            elif move := _parse_move(head):
                self.moves.append(move)
                if move != PASS:
                    self.movers.append(MOVERS[name])
            else:
                cause = f"'{head[:12]}' is not a move; write one such as B[f5]"
                self.invalid = cause, *self._find_move(len(self.moves))

    def replay_game(self, label: str) -> Game:
        values, start = self._values, self._parse_start()
        tags = {tag: values[name] for name, tag in _TAG_NAMES.items() if name in values}
        location = self.source.get_location(self._span[0])
        return self.replay_on(Game.from_position(start, tags, location), label)

    def _parse_start(self) -> Position:
        game_name, game_type = self._values.get("GM", "othello"), self._values.get("TY", "")
        if game_name.lower() not in ("othello", "reversi"):
            message = f"'{game_name[:20]}' is not Reversi; remove that game"
            raise InputError(message, self._locate_property("GM"))
        if "a" in game_type:
            message = "anti-Reversi, where fewer discs win, has other rules; remove that game"
            raise InputError(message, self._locate_property("TY"))
        size = int(digits[0]) if (digits := re.search(r"[0-9]{1,3}", game_type)) else 8
        if size == 88:
            raise InputError(OCTAGON_ERROR, self._locate_property("TY"))
        if "BO" not in self._values:
            return get_start_position(size)
        try:
            return _parse_board(self._values["BO"])
        except InputError as error:
            raise error.with_location(self._locate_property("BO")) from None

    def _find_properties(self, *names: str) -> list[re.Match[str]]:
        matches = _PROPERTY.finditer(self.source.text, *self._span)
        return [match for match in matches if match[1] in names]

    def _locate_property(self, name: str) -> SourceLocation | None:
        return self.source.get_location(self._find_properties(name)[-1].start())

    @override
    def _find_move(self, index: int) -> tuple[int, int]:
        match = self._find_properties(*MOVERS)[index]
        return match.start(2), len(match[2])


_parse_board = lru_cache(maxsize=16)(parse_position)  # most games share one start


@lru_cache(maxsize=2048)
def _parse_move(written: str) -> str | None:
    movetext = Movetext(Source(written)).read_span(0, len(written))
    return movetext.moves[0] if len(movetext.moves) == 1 and not movetext.invalid else None
