"""Static diagrams: validate a page's arguments against the position, and add the caption."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from ..diagrams import Arrow, BoardView, Crop, render_board_svg, render_ceiling_svg
from ..errors import InputError
from ..formats import parse_moves
from ..rules import Board, IllegalMoveError, Move, Position, Square, get_board
from .figure import Figure, FigureContext

_MAX_COMPACT_SIZE = 12  # a larger board takes the full width of the text
_SQUARE_PAIR = re.compile(r"([a-z]\d+)\s*(?:[-:–→]|->)\s*([a-z]\d+)")


def render_diagram(
    context: FigureContext,
    position: Position,
    caption: str = "",
    show_legal_moves: bool = False,
    move: str | None = None,
    marks: Mapping[str, str] = frozendict(),
    last_move: str | None = None,
    sequence: str | Sequence[Move | str] | None = None,
    crop: str | None = None,
    arrows: Iterable[str] = (),
    show_values: bool = False,
    alt: str = "",
) -> Figure:
    if move is not None and not position.list_flips(move):
        raise IllegalMoveError(position.explain_illegal_move(move))
    if sequence and (show_legal_moves or move or show_values):
        raise InputError(
            "sequence cannot be combined with legal, move or values, which describe the position "
            "before it; use a second board"
        )
    if show_values and position.is_over:
        raise InputError("values: the game is over, so there is no move to evaluate")
    board = position.board
    view = BoardView(
        position,
        show_legal_moves,
        move=None if move is None else parse_square_argument(board, "move", move),
        last_move=None if last_move is None else parse_square_argument(board, "last", last_move),
        marks={parse_square_argument(board, "marks", name): label for name, label in marks.items()},
        sequence=_replay_sequence(position, sequence) if sequence else (),
        crop=_parse_crop(board, crop),
        arrows=[_parse_arrow(board, text) for text in arrows],
        margins=context.solve(position).margins if show_values else {},
        alt=alt.strip(),
    )
    _validate_overlays(view)
    return _create_figure(render_board_svg(view, context.localizer), board.size, view.crop, caption)


def render_ceiling_grid(
    context: FigureContext, size: int = 8, caption: str = "", crop: str | None = None
) -> Figure:
    region = _parse_crop(get_board(size), crop)
    return _create_figure(
        render_ceiling_svg(size, context.localizer, region), size, region, caption
    )


def _create_figure(svg: str, size: int, crop: Crop | None, caption: str) -> Figure:
    column_count = len(crop.columns) if crop else size
    css_class = "reversi-figure diagram"
    if column_count > _MAX_COMPACT_SIZE:
        css_class += " large"
    figcaption = f"<figcaption>{escape(caption)}</figcaption>" if caption else ""
    return Figure(f'<figure class="{css_class}">{svg}{figcaption}</figure>')


def parse_square_argument(board: Board, parameter: str, name: str) -> Square:
    try:
        return board.get_square(board.parse_square(name))
    except InputError as error:
        raise error.with_message(f"{parameter}: {error}") from None


def _parse_square_pair(board: Board, parameter: str, text: str, example: str) -> list[Square]:
    if not (match := _SQUARE_PAIR.fullmatch(text.strip().lower())):
        raise InputError(f'{parameter}: invalid value "{text}"; use two squares, as in "{example}"')
    return [parse_square_argument(board, parameter, name) for name in match.groups()]


def _parse_arrow(board: Board, text: str) -> Arrow:
    arrow = Arrow(*_parse_square_pair(board, "arrows", text, example="b2-d4"))
    if arrow.tail == arrow.head:
        raise InputError(f'arrows: "{text}" ends where it starts; use marks for a single square')
    return arrow


def _parse_crop(board: Board, text: str | None) -> Crop | None:
    if text is None:
        return None
    corners = _parse_square_pair(board, "crop", text, example="a1:d2")
    top, bottom = sorted(square.row for square in corners)
    left, right = sorted(square.column for square in corners)
    crop = Crop(range(top, bottom + 1), range(left, right + 1))
    return None if len(crop.rows) == len(crop.columns) == board.size else crop


def _replay_sequence(position: Position, sequence: str | Sequence[Move | str]) -> Sequence[Move]:
    """Validate `sequence` from `position`. Moves from a game keep their numbers."""
    game_moves = [move for move in sequence if isinstance(move, Move)]
    if len(game_moves) == len(sequence):
        _validate_game_moves(position, game_moves)
        return game_moves
    text = sequence if isinstance(sequence, str) else " ".join(map(str, sequence))
    try:
        return parse_moves(position, text).moves
    except InputError as error:
        raise error.with_message(f"sequence: {error}") from None


def _validate_game_moves(position: Position, moves: Sequence[Move]) -> None:
    first_number = moves[0].number
    for expected_number, move in enumerate(moves, first_number):
        if move.number != expected_number:
            raise InputError(
                f"sequence: move {move.number} follows move {expected_number - 1}; "
                "use consecutive moves of one game"
            )
        square = parse_square_argument(position.board, "sequence", move.square)
        if (position.turn, position.list_flips(square)) != (move.colour, move.flips):
            raise IllegalMoveError(
                f"sequence: move {move.number} ({square}) cannot be played here as it was in its "
                f"game; pass the position before move {first_number}, "
                f"which is the game's .after({first_number - 1})"
            )
        position = position.play_move(square)


def _validate_overlays(view: BoardView) -> None:
    """Reject an overlay that the crop or another overlay would hide."""
    numbered_squares = [move.square for move in view.sequence]
    for square in [*numbered_squares, *view.margins]:
        if view.marks.get(square):
            raise InputError(
                f'marks: the label "{view.marks[square]}" would cover the number on {square}; '
                "mark that square without a label"
            )
    if view.last_move in numbered_squares:
        raise InputError(f"last: {view.last_move} is in the sequence, whose number would cover it")
    if view.crop is None:
        return
    squares_by_parameter: dict[str, Iterable[Square | None]] = {
        "move": [view.move],
        "last": [view.last_move],
        "marks": view.marks,
        "sequence": numbered_squares,
        "arrows": [*arrow for arrow in view.arrows],
    }
    for parameter, squares in squares_by_parameter.items():
        for square in filter(None, squares):
            if square not in view.crop:
                raise InputError(
                    f"{parameter}: {square} is outside the crop "
                    f"{view.crop.top_left}:{view.crop.bottom_right}; enlarge the crop"
                )
