"""A diagram as an SVG file, with its styles embedded."""

import re
from html import escape

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_AT_RULE = re.compile(r"@[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}")
_BOARD_RULE = re.compile(r"[^{}]*\.board\b[^{}]*\{[^{}]*\}")
_VARIABLE_WITH_FALLBACK = re.compile(r"var\(--[\w-]+, ([^)]+)\)")


def render_standalone_svg(svg: str, stylesheet: str) -> str:
    """Embed the board rules of `stylesheet`, resolved for viewers that have no CSS variables."""
    rules = _BOARD_RULE.findall(_AT_RULE.sub("", _COMMENT.sub("", stylesheet)))
    style = _VARIABLE_WITH_FALLBACK.sub(r"\1", " ".join("".join(rules).split()))
    start_tag, _, content = svg.removesuffix("</svg>").partition(">")
    attributes = start_tag.removeprefix('<svg class="board"')
    if ' width="' not in attributes:  # a cropped board has its own
        attributes += ' width="480" height="480"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="reversi-figure"{attributes}>'
        f"<style>{escape(style, quote=False)}</style>"
        f'<g class="board">{content}</g></svg>\n'
    )
