"""What the interactive figures share: a template around a static diagram, and its script."""

import re
from collections.abc import Iterable, Mapping

from markupsafe import Markup

from ..diagrams import BoardView, render_board_svg
from ..errors import InputError
from ..rules import Position
from .figure import FigureContext

_ROOT_CLASS = re.compile(r'\bclass="(?:reversi-figure )?(?=widget\b)')


def render_widget_template(
    context: FigureContext,
    name: str,
    view: BoardView,
    setup: Mapping[str, object],
    message_sections: Iterable[str],
    **variables: object,
) -> str:
    """Render widgets/`name`.html. Its script reads `setup` and the `message_sections`."""
    position, localizer = view.position, context.localizer
    messages = localizer.export_messages("sides", "board", *message_sections)
    template_name = f"widgets/{name}.html"
    html = context.render_template(
        template_name,
        setup={**setup, "language": localizer.language, "messages": messages},
        diagram=Markup(render_board_svg(view, localizer)),
        counts={
            "black": position.black_count,
            "white": position.white_count,
            "empty": position.empty_count,
        },
        play_url=context.play_url,
        **variables,
    )
    # Stylesheets and scripts select this class, so an author's template gets it too.
    html, root_count = _ROOT_CLASS.subn('class="reversi-figure ', html, count=1)
    if not root_count or "data-setup=" not in html:
        raise InputError(
            f"templates/{template_name} has no root element that its script can find; give one "
            f"""class="widget {name}" and data-setup='{{{{ setup | tojson }}}}'"""
        )
    return html


def list_widget_assets(entry_point: str) -> tuple[str, ...]:
    replay_stylesheets = ["game/replay.css"] if entry_point in ("replay", "paste") else []
    return "game/game.css", *replay_stylesheets, f"widgets/{entry_point}.js"


def merge_assets(assets: Iterable[str]) -> list[str]:
    """List a page's distinct `assets`, with one combined script in place of several widgets'."""
    distinct = list(dict.fromkeys(assets))
    others = [name for name in distinct if not name.startswith("widgets/")]
    return distinct if len(distinct) - len(others) < 2 else [*others, "widgets/combined.js"]


def format_compact_position(position: Position) -> str:
    """Format `position` as the `from` field of a link."""
    return str(position).replace(" ", "")
