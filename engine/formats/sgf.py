"""SGF with GM[2]: a tree of nodes with properties, whose first children are the main line."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import product

from ..errors import InputError
from ..rules import PASS, Board, Colour, Game, Position, Square, get_start_position
from .move_list import MoveList, VariationParser
from .notation import SQUARE_PATTERN
from .properties import DAMAGE_REMEDY, GAME_START, MOVERS, TAG_NAMES, read_records
from .source import Source

_VALUE = re.compile(r"\[((?:[^\]\\]++|\\.)*+)\]", re.DOTALL)
_PROPERTY = rf"([A-Za-z]+)\s*((?:{_VALUE.pattern}\s*)++)"
# Nearly every node is one move, so its ";" is matched together with its first property.
_TOKEN = re.compile(rf"\s*(?:(;)?\s*+{_PROPERTY}|([();]))", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:\n|(.))")  # a backslash before a line break removes both
_LETTER_PAIR = re.compile(r"[a-z]{2}")  # the column, then the row
_TAG_NAMES = TAG_NAMES | {"EV": "Event", "RO": "Round", "TM": "TimeControl"}
_SETUP_COLOURS = {"AB": Colour.BLACK, "AW": Colour.WHITE, "AE": None}
_GLYPHS = {"TE": "!", "BM": "?", "IT": "!?", "DO": "?!"}  # doubled by the value 2


@dataclass(slots=True)
class _Node:
    properties: dict[str, list[re.Match[str]]] = field(default_factory=dict)
    children: list[_Node] = field(default_factory=list)

    def get_text(self, name: str, default: str = "") -> str:
        values = self.properties.get(name)
        return _ESCAPE.sub(r"\1", values[0][1]).strip() if values else default

    def get_mover(self) -> str | None:
        return "B" if "B" in self.properties else "W" if "W" in self.properties else None


def read_sgf(source: Source) -> list[Game]:
    return read_records(source, _parse_record, "SGF")


def _parse_record(source: Source, start: int) -> tuple[int, Callable[[str], Game]]:
    text, offset = source.text, start
    node = top = _Node()
    branch_points: list[_Node] = []
    while token := _TOKEN.match(text, offset):
        name, sign = token[2], token[1] or token[5]
        offset = token.end()
        if sign == "(":
            if branch_points and GAME_START.match(text, offset - 1):
                break
            branch_points.append(node)
        elif sign == ")":
            node = branch_points.pop()
            if not branch_points:
                return offset, partial(_replay_record, top.children[0], source, start)
        else:
            # A second move starts a node even without its ";", so that none is overwritten.
            if sign or (name in MOVERS and node.get_mover()):
                node.children.append(node := _Node())
            if name:
                node.properties.setdefault(name, []).extend(_VALUE.finditer(text, *token.span(3)))
    message = f"expected NAME[value], ';' or a bracket; {DAMAGE_REMEDY}"
    raise InputError(message, source.get_location(offset))


def _replay_record(root: _Node, source: Source, offset: int, label: str) -> Game:
    if (game_type := root.get_text("GM", "2")) != "2":
        raise InputError(f"GM[{game_type[:20]}] is not Reversi, which is GM[2]; remove that game")
    start = _parse_start(root)
    tags = {tag: root.get_text(name) for name, tag in _TAG_NAMES.items() if name in root.properties}
    game = Game.from_position(start, tags, source.get_location(offset))
    return _parse_line(root, source, start.board, is_main_line=True).replay_on(game, label)


def _iterate_main_line(node: _Node) -> Iterator[_Node]:
    yield node
    while node.children:
        yield (node := node.children[0])


def _parse_start(root: _Node) -> Position:
    """Apply the setup properties up to the first move to the standard start."""
    size = root.get_text("SZ", "8")
    if not re.fullmatch(r"[0-9]{1,3}", size):
        raise InputError(f"SZ[{size[:20]}] is not the size of a square board; write SZ[8]")
    standard = get_start_position(int(size))
    board, mover = standard.board, ""
    bitboards = {colour: standard.get_bitboards(colour)[0] for colour in Colour}
    for node in _iterate_main_line(root):
        for name, setup_colour in _SETUP_COLOURS.items():
            for value in node.properties.get(name, ()):
                bits = _parse_rectangle(value[1], board)
                for colour, discs in bitboards.items():
                    bitboards[colour] = discs | bits if colour is setup_colour else discs & ~bits
        mover = node.get_text("PL", mover)
        if first_mover := node.get_mover():
            mover = mover or first_mover
            break
    turn = Colour.WHITE if mover.upper() in ("W", "2") else Colour.BLACK
    return Position.from_bitboards(board, bitboards[turn], bitboards[turn.opponent], turn)


def _parse_rectangle(value: str, board: Board) -> int:
    """Return the bits of one square, or of a rectangle written as two corners: "aa:cc"."""
    corners = [
        board.get_square(board.parse_square(_parse_point(point) or point[:12]))
        for point in value.split(":", 1)
    ]
    first, last = corners[0], corners[-1]
    cells = product(range(first.row, last.row + 1), range(first.column, last.column + 1))
    return sum(board.parse_square(Square.from_coordinates(*cell)) for cell in cells)


def _parse_point(value: str) -> str | None:
    """The specification writes f5 as "fe", and Edax writes it as "f5"."""
    value = value.strip().lower()
    if _LETTER_PAIR.fullmatch(value):
        return f"{value[0]}{ord(value[1]) - ord('a') + 1}"
    return value if SQUARE_PATTERN.fullmatch(value) else None


@lru_cache(maxsize=2048)
def _parse_move(value: str, board: Board) -> str | None:
    square = _parse_point(value)
    is_pass_pair = value.lower() in ("tt", "pa", "ps") and square not in board.bits_by_name
    return PASS if is_pass_pair or value.strip() in ("", "PA", "pass") else square


def _parse_line(first: _Node, source: Source, board: Board, is_main_line: bool = False) -> MoveList:
    move_list = MoveList(source)
    alternatives: list[VariationParser] = []  # to the next move
    for node in _iterate_main_line(first):
        has_setup = not node.properties.keys().isdisjoint(_SETUP_COLOURS)
        if has_setup and (move_list.moves or not is_main_line):
            setup = next(
                node.properties[name][0] for name in node.properties if name in _SETUP_COLOURS
            )
            cause = "discs are added or removed in mid-game; make that a game of its own"
            move_list.invalid = cause, setup.start(), len(setup[0])
            break
        if initial := node.get_mover():
            value = node.properties[initial][0]
            if not (move := _parse_move(value[1], board)) or len(node.properties[initial]) > 1:
                cause = f"'{value[1][:12]}' is not one move; write one such as B[f5] or B[fe]"
                move_list.invalid = cause, value.start(), len(value[0])
                break
            move_list.add_move(move, MOVERS[initial], *value.span(1))
            if move != PASS and alternatives:
                move_list.get_last_note().variations, alternatives = alternatives, []
        for name in node.properties:
            if name in ("GC", "C"):
                move_list.get_last_note().comments.append(node.get_text(name))
            elif name in _GLYPHS:
                repeat_count = 2 if node.get_text(name) == "2" else 1
                move_list.get_last_note().glyph = _GLYPHS[name] * repeat_count
        for child in node.children[1:]:
            alternatives.append(partial(_parse_line, child, source, board))
    return move_list
