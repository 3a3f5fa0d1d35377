"""Positions: a mark for each square from a1 and then the side to move, or Edax's FEN."""

import re
from math import isqrt

from ..errors import InputError
from ..rules import BOARD_SIZES, Colour, Position, get_board
from .notation import SQUARE
from .source import fold_text

_COLOURS_BY_MARK: dict[str, Colour | None] = {
    **dict.fromkeys("x*b", Colour.BLACK),
    **dict.fromkeys("ow", Colour.WHITE),
    **dict.fromkeys("-.", None),
}
_REMEDY = "write X for Black, O for White or - for each square, row by row, then X or O to move"
OCTAGON_ERROR = "the octagonal board (size 88) is not supported; use a square board"

_SIDE_WORD = r"(b)lack|(w)hite"
_SIDE_SUFFIX = r"(?: ?to ?(?:move|play))?"
_TRAILING_SIDE = re.compile(rf"(?:{_SIDE_WORD}|([xo])){_SIDE_SUFFIX}$")
_GGS_BOARD = re.compile(r"\s*(?:(?:bo)?\[)?\s*([0-9]+)?(.*?)\]?", re.DOTALL)
_LAYOUT = re.compile(r"(?<![^\s|])[0-9]{1,2}(?![^\s|])|[\s|/]")  # row numbers and separators
FEN = re.compile(r"\s*(?P<rows>(?:[pP0-9]{1,26}/){3,25}[pP0-9]{1,26})\s+(?P<side>[bw])\b")
OBF_MARGIN = re.compile(r"\s*;\s*(?:[a-z][0-9]{1,2}|p[as])\s*:\s*[-+]?[0-9]")  # "; h1:+2"

_SPACE = r"(?:[^\S\n]|\|)"
_MARK = rf"(?:[-.*]|[xobw](?=[xobw]|{SQUARE}|\W|$))"  # not the start of a square or a word
_ROW = (
    rf"(?:{_SPACE}|(?:bo)?\[)*+(?:[0-9]{{1,2}}{_SPACE}+)?"
    rf"(?P<marks>(?:{_MARK}(?:{_SPACE}|/)*+){{4,}}+)(?:[0-9]{{1,2}}{_SPACE}*$|\])?"
)
_FIRST_ROW = re.compile(rf"(?:[^:=\n]{{1,40}}+[:=])??(?P<row>{_ROW})", re.MULTILINE)
_NEXT_ROW = re.compile(rf"\n{_ROW}", re.MULTILINE)
_SIDE = re.compile(rf"\s*(?:{_SIDE_WORD}|[xobw*]){_SIDE_SUFFIX}(?!\w)\]?")
_MARK_CHARACTER = re.compile(r"[-.*xobw]")
_DISC_LETTER = re.compile(r"[xobw]")
_MIN_MARK_COUNT = 12


def parse_position(text: str) -> Position:
    if fen := FEN.match(text):
        return _create_position(_expand_fen(fen))
    # OBF follows a position with a semicolon and the margins of its moves.
    board = _GGS_BOARD.fullmatch(fold_text(text).partition(";")[0].strip())
    assert board
    if board[1] == "88":
        raise InputError(OCTAGON_ERROR)
    return _create_position(_TRAILING_SIDE.sub(r"\1\2\3", _LAYOUT.sub("", board[2])))


def find_marks(text: str, offset: int) -> tuple[int, int, bool] | None:
    """Find the marks that open the line at `offset` of folded `text`, after any label.

    Return their span, which covers every row of a grid, and whether they are meant as a position
    rather than as a horizontal rule.
    """
    if not (row := _FIRST_ROW.match(text, offset)):
        return None
    start, end, mark_count = row.start("row"), row.end(), 0
    while row and mark_count % 2 == 0:  # the side to move makes the count odd
        row_length = len(_MARK_CHARACTER.findall(row["marks"]))
        if mark_count and row_length > BOARD_SIZES[-1] + 1:
            break
        end, mark_count = row.end(), mark_count + row_length
        row = _NEXT_ROW.match(text, end)
    is_position = mark_count >= _MIN_MARK_COUNT and bool(_DISC_LETTER.search(text, start, end))
    if is_position and mark_count % 2 == 0 and (side := _SIDE.match(text, end)):
        end = side.end()
    return start, end, is_position


def _expand_fen(fen: re.Match[str]) -> str:
    """Edax writes the last row first, with p for Black, P for White and digits for gaps."""
    rows = [
        re.sub(r"[0-9]{1,2}", lambda digits: "-" * int(digits[0]), row)
        for row in reversed(fen["rows"].split("/"))
    ]
    if any(len(row) != len(rows) for row in rows):
        raise InputError(f"each of this FEN's {len(rows)} rows must have {len(rows)} squares")
    return "".join(rows).replace("p", "x").replace("P", "o") + fen["side"]


def _create_position(marks: str) -> Position:
    if invalid := next((mark for mark in marks if mark not in _COLOURS_BY_MARK), None):
        raise InputError(f"'{invalid.upper()}' does not belong in a position; {_REMEDY}")
    size = isqrt(len(marks))
    if size in BOARD_SIZES and len(marks) == size**2:
        raise InputError("this position does not say whose turn it is; add X or O at the end")
    if size not in BOARD_SIZES or len(marks) != size**2 + 1:
        raise InputError(
            f"{len(marks)} characters fit no even board from {BOARD_SIZES[0]} to "
            f"{BOARD_SIZES[-1]} squares a side (8 x 8 takes 65); {_REMEDY}"
        )
    if (turn := _COLOURS_BY_MARK[marks[-1]]) is None:
        raise InputError("a position ends with the side to move; put X or O there")
    board = get_board(size)
    bitboards = dict.fromkeys([None, *Colour], 0)
    for bit, mark in zip(board.bits_by_name.values(), marks, strict=False):
        bitboards[_COLOURS_BY_MARK[mark]] |= bit
    return Position.from_bitboards(board, bitboards[turn], bitboards[turn.opponent], turn)
