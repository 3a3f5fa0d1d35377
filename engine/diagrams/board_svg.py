"""A position as SVG. A test holds the browser's drawing of a plain board to this one."""

from collections.abc import Iterator
from math import dist

from ..localization import Localizer
from ..rules import Colour, Square
from .description import describe_board
from .frame import render_grid_lines, render_svg
from .shapes import get_centre, render_circles, render_group, render_label, render_path
from .view import Arrow, BoardView, format_margin

_DISC_RADIUS = 4
_NUMBERED_DISC_RADIUS = 4.4
# These equal the font sizes of .labels, .numbers and .values in board.css.
_LABEL_FONT_SIZE = 5.6
_NUMBER_FONT_SIZE = 4.7
_VALUE_FONT_SIZE = 4.2


def render_board_svg(view: BoardView, localizer: Localizer) -> str:
    return render_svg(
        view.position.size,
        view.crop,
        describe_board(view, localizer),
        render_grid_lines(view.position.size, view.crop),
        *_render_position(view),
        *_render_overlays(view),
    )


def _render_position(view: BoardView) -> Iterator[str]:
    position, move, filter_visible = view.position, view.move, view.filter_visible
    if move:
        ends = (get_centre(line.closing_square) for line in position.list_lines(move))
        yield render_path("runs", ("M{} {}L{} {}".format(*get_centre(move), *end) for end in ends))
    for colour in Colour:
        discs = filter_visible(position.list_discs(colour))
        yield render_circles(colour.lower(), discs, _DISC_RADIUS)
    if view.show_legal_moves and not view.margins:
        legal_moves = filter_visible(position.legal_moves)
        yield render_circles("legal", (square for square in legal_moves if square != move), 2)
    if move:
        mover = str(position.turn).lower()
        yield render_circles(f"move by-{mover}", [move], 3.4)
        yield render_circles(f"flips by-{mover}", filter_visible(position.list_flips(move)), 1.6)
    if view.last_move:
        yield render_path("last", ["M{} {}m0-2 2 2-2 2-2-2z".format(*get_centre(view.last_move))])


def _render_overlays(view: BoardView) -> Iterator[str]:
    yield render_path("marks", map(_trace_mark, view.marks))
    yield render_path("arrows", map(_trace_arrow, view.arrows))
    if view.sequence:
        yield from _render_sequence(view)
    if view.margins:
        yield from _render_margins(view)
    yield render_group(
        "labels",
        (
            render_label(square, label, _LABEL_FONT_SIZE, max_width=8)
            for square, label in view.marks.items()
            if label
        ),
    )


def _render_sequence(view: BoardView) -> Iterator[str]:
    for colour in Colour:
        moves = [move for move in view.sequence if move.colour is colour]
        squares = (move.square for move in moves)
        yield render_circles(f"sequence {colour.lower()}", squares, _NUMBERED_DISC_RADIUS)
        numbers = (
            render_label(move.square, str(move.number), _NUMBER_FONT_SIZE, max_width=7.4)
            for move in moves
        )
        yield render_group(f"numbers on-{colour.lower()}", numbers)


def _render_margins(view: BoardView) -> Iterator[str]:
    best_margin = max(view.margins.values())
    squares = view.filter_visible(tuple(view.margins))
    best_squares = [square for square in squares if view.margins[square] == best_margin]
    other_squares = [square for square in squares if view.margins[square] != best_margin]
    yield render_path("best-moves", map(_trace_mark, best_squares))
    for css_class, members in [("values best", best_squares), ("values", other_squares)]:
        labels = (
            render_label(square, format_margin(view.margins[square]), _VALUE_FONT_SIZE, 8.4)
            for square in members
        )
        yield render_group(css_class, labels)


def _trace_mark(square: Square) -> str:
    x, y = get_centre(square)
    return f"M{x - 4.5} {y - 4.5}h9v9h-9z"


def _trace_arrow(arrow: Arrow) -> str:
    """Return a closed outline, so that its stroke shows it against discs of either colour."""
    (x, y), head = get_centre(arrow.tail), get_centre(arrow.head)
    length = dist((x, y), head)
    cosine, sine = (head[0] - x) / length, (head[1] - y) / length
    half_outline = [(0, 0.7), (length - 4, 0.7), (length - 4, 2.3)]
    mirrored = [(along, -across) for along, across in reversed(half_outline)]
    points = (
        f"{x + along * cosine - across * sine:.1f} {y + along * sine + across * cosine:.1f}"
        for along, across in [*half_outline, (length, 0), *mirrored]
    )
    return f"M{' '.join(points)}z"
