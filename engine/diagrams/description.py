"""A board diagram as text, for screen readers."""

from collections.abc import Iterable, Iterator

from ..localization import Localizer
from ..rules import Colour, get_regions
from .view import BoardView, format_margin


def describe_board(view: BoardView, localizer: Localizer) -> str:
    return view.alt or " ".join(
        [*_describe_position(view, localizer), *_describe_overlays(view, localizer)]
    )


def _describe_position(view: BoardView, localizer: Localizer) -> Iterator[str]:
    position, crop, format_message = view.position, view.crop, localizer.format_message
    if crop:
        yield format_message("diagram.crop", first=crop.top_left, last=crop.bottom_right)
    else:
        yield format_message("diagram.board", size=position.size)
    # A fragment or a schematic implies no turn and no end of the game, unless it shows moves.
    if view.show_legal_moves or view.move or view.margins or not (crop or _is_schematic(view)):
        if position.turn:
            yield format_message("diagram.turn", side=localizer.get_side_name(position.turn))
        else:
            yield format_message("diagram.game_over")
    for colour in Colour:
        discs = view.filter_visible(position.list_discs(colour))
        yield format_message(
            "diagram.crop_discs" if crop else "diagram.discs",
            side=localizer.get_side_name(colour),
            count=len(discs),
            squares=localizer.format_list(discs),
        )


def _is_schematic(view: BoardView) -> bool:
    """Whether a centre square is empty, which no game allows."""
    return not all(map(view.position.get_colour_at, get_regions(view.position.size).centre))


def _describe_overlays(view: BoardView, localizer: Localizer) -> Iterator[str]:
    position, format_message = view.position, localizer.format_message
    format_list = localizer.format_list

    def format_labels(labels: Iterable[tuple[str, str]]) -> str:
        return format_list(
            format_message("diagram.labelled_square", square=square, label=label)
            if label
            else square
            for square, label in labels
        )

    if view.last_move:
        yield format_message("diagram.last_move", square=view.last_move)
    if view.show_legal_moves:
        key = "diagram.crop_legal_moves" if view.crop else "diagram.legal_moves"
        yield format_message(key, squares=format_list(view.filter_visible(position.legal_moves)))
    if view.move:
        flips = format_list(position.list_flips(view.move))
        yield format_message("diagram.preview", square=view.move, squares=flips)
    if view.sequence:
        moves = format_list(
            format_message(
                "diagram.sequence_move",
                number=move.number,
                side=localizer.get_side_name(move.colour),
                square=move.square,
            )
            for move in view.sequence
        )
        yield format_message("diagram.sequence", moves=moves)
    if squares := view.filter_visible(tuple(view.margins)):
        margins = ((square, format_margin(view.margins[square])) for square in squares)
        yield format_message("diagram.values", squares=format_labels(margins))
    if view.marks:
        yield format_message("diagram.marks", squares=format_labels(view.marks.items()))
    if view.arrows:
        arrows = (
            format_message("diagram.arrow", first=tail, last=head) for tail, head in view.arrows
        )
        yield format_message("diagram.arrows", arrows=format_list(arrows))
