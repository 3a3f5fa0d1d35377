"""The playable game and the replay."""

from collections.abc import Mapping

from ..analysis import compute_best_ceiling
from ..diagrams import BoardView
from ..errors import InputError
from ..localization import Localizer
from ..rules import BOARD_SIZES, PASS, Colour, Game, Position, get_start_position
from ..wording import suggest_choice
from .annotations import has_commentary, serialize_line
from .figure import Figure, FigureContext
from .widget_template import format_compact_position, list_widget_assets, render_widget_template

_MENU_SIZES = range(4, 21, 2)
_UNREACHABLE_DEPTH = 16  # in the midgame, every level's time limit stops the search before this
_REVIEW_SECTIONS = ("obstacle", "reader", "review")


def render_playable(
    context: FigureContext,
    level: str = "medium",
    size: int | None = None,
    players: int = 1,
    start: Position | None = None,
) -> Figure:
    if level.lower() not in context.levels:
        suggestion = suggest_choice(level, context.levels)
        raise InputError(f"level: there is no level {level!r}; {suggestion}")
    if players not in (1, 2):
        raise InputError(
            f"players: invalid value {players}; use 1 to play the computer, or 2 to share the board"
        )
    if start is not None:
        _validate_start(start, size)
    position = start or get_start_position(8 if size is None else size)
    setup = {
        "level": level.lower(),
        "size": position.size,
        "start": start and format_compact_position(start),
        "players": players,
        "levels": [_serialize_level(context.localizer, *item) for item in context.levels.items()],
        "ceilings": _compute_ceilings_by_size() if players == 2 else {},
    }
    html = render_widget_template(
        context,
        "playable",
        BoardView(position, show_legal_moves=True),
        setup,
        ("move", "result", "game", "hint", *_REVIEW_SECTIONS),
        names={
            colour.lower(): _get_role_name(context.localizer, colour is position.turn, players)
            for colour in Colour
        },
        sizes=sorted({*_MENU_SIZES, position.size}),
        find_page_url=context.find_page_url,
    )
    return Figure(html, list_widget_assets("playable"))


def render_replay(
    context: FigureContext,
    game: Game,
    after: int | None = None,
    paste: bool = False,
    caption: str = "",
    annotations: bool = True,
) -> Figure:
    after = game.length if after is None else after
    view = BoardView(game.get_position_after(after))
    if after:
        move = game.moves[after - 1]
        view = BoardView(view.position, last_move=move.square, marks=dict.fromkeys(move.flips, ""))
    is_annotated = annotations and bool(game.annotations)
    setup: dict[str, object] = {"start": _format_start(game), "after": after}
    if is_annotated:
        setup["annotations"] = serialize_line(game)
    html = render_widget_template(
        context,
        "replay",
        view,
        setup,
        ("move", "result", "replay", *(_REVIEW_SECTIONS if paste else ())),
        written=_list_moves_and_passes(game, include_glyphs=is_annotated),
        has_long_entries=is_annotated or game.size >= 10,
        length=game.length,
        names={"black": _get_player_name(game, "Black"), "white": _get_player_name(game, "White")},
        has_commentary=is_annotated and has_commentary(game),
        paste=paste,
        find_page_url=context.find_page_url,
        caption=caption,
    )
    return Figure(html, list_widget_assets("paste" if paste else "replay"))


def _validate_start(start: Position, size: int | None) -> None:
    if start.is_over:
        raise InputError("start: the game is over in this position; use an earlier one")
    if size not in (None, start.size):
        raise InputError(f"size: {size} differs from the size of start, {start.size}; remove size")


def _compute_ceilings_by_size() -> dict[int, int]:
    return {size: compute_best_ceiling(size) for size in BOARD_SIZES}


def _get_role_name(localizer: Localizer, is_visitor: bool, players: int) -> str:
    """Rendered at build time, so that the counters do not move when the script starts."""
    key = "game.you" if is_visitor else "game.computer"
    return localizer.format_message(key) if players == 1 else ""


def _serialize_level(localizer: Localizer, name: str, plan: Mapping[str, int]) -> dict[str, object]:
    title = localizer.messages.get(f"levels.{name}", name.capitalize())
    line = _describe_level(localizer, plan)
    return {"name": name, "title": title, "line": line, "plan": dict(plan)}


def _describe_level(localizer: Localizer, plan: Mapping[str, int]) -> str:
    depth, exact_count = plan["depth"], plan["exact"]
    if not depth:
        return localizer.format_message("strength.greedy")
    if depth < _UNREACHABLE_DEPTH:
        search = localizer.format_message("strength.depth", count=depth)
    else:
        seconds = plan["milliseconds"] / 1000
        count = int(seconds) if seconds.is_integer() else seconds
        search = localizer.format_message("strength.time", count=count)
    key = "strength.with_endgame" if exact_count else "strength.without_endgame"
    return localizer.format_message(key, search=search, count=exact_count)


def _format_start(game: Game) -> str:
    """Format the start position as a link. The script reads the moves from the markup."""
    if game.start == get_start_position(game.size):
        return f"size={game.size}"
    return f"from={format_compact_position(game.start)}"


def _get_player_name(game: Game, tag: str) -> str:
    name = str(game.tags.get(tag, "")).strip()
    return "" if name == "?" else name  # PGN's mark for an unknown value


def _list_moves_and_passes(game: Game, include_glyphs: bool) -> list[str]:
    entries = []
    for move in game.moves:
        entries.append(f"{move.square}{move.glyph if include_glyphs else ''}")
        is_last = move.number == game.length
        next_mover = game.final_position.turn if is_last else game.get_mover(move.number + 1)
        if next_mover is move.colour:
            entries.append(PASS)
    return entries
