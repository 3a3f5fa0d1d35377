"""SVG elements. A square is ten units wide, and a1 starts at the origin.

No element has an id, so any number of diagrams can share a page. Colours are in board.css.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache
from html import escape

from ..rules import Square

_MIN_FONT_SIZE = 3


@cache
def get_centre(square: Square) -> tuple[int, int]:
    return 10 * square.column - 5, 10 * square.row - 5


def render_path(css_class: str, commands: Iterable[str]) -> str:
    data = "".join(commands)
    return f'<path class="{css_class}" d="{data}"/>' if data else ""


def render_group(css_class: str, elements: Iterable[str]) -> str:
    content = "".join(elements)
    return f'<g class="{css_class}">{content}</g>' if content else ""


def render_circles(css_class: str, squares: Iterable[Square], radius: float) -> str:
    return render_group(css_class, [_render_circle(square, radius) for square in squares])


def render_text(x: float, y: float, content: object, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}"{attributes}>{escape(str(content))}</text>'


def render_label(square: Square, label: str, font_size: float, max_width: float) -> str:
    """Centre `label` on `square`. If the inherited `font_size` exceeds `max_width`, shrink it."""
    fitted_size = max_width / max(sum(map(_estimate_width, label)), 1)
    attributes = ""
    if fitted_size < _MIN_FONT_SIZE:
        attributes = f' textLength="{max_width:g}" lengthAdjust="spacingAndGlyphs"'
    if fitted_size < font_size:
        attributes += f' font-size="{max(fitted_size, _MIN_FONT_SIZE):.1f}"'
    return render_text(*get_centre(square), label, attributes)


def _estimate_width(character: str) -> float:
    """Return a generous advance width in em, for a bold sans-serif font."""
    if character in "MWmw%@" or unicodedata.east_asian_width(character) in "WF":
        return 1.1
    return 0.8 if character.isupper() else 0.7


@cache
def _render_circle(square: Square, radius: float) -> str:
    x, y = get_centre(square)
    return f'<circle cx="{x}" cy="{y}" r="{radius}"/>'
