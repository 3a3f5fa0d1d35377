"""Positions and ceiling grids as SVG, as descriptions for screen readers, and as plain text."""

from .board_svg import render_board_svg
from .ceiling_svg import render_ceiling_svg
from .standalone_svg import render_standalone_svg
from .text_board import render_text_board
from .view import Arrow, BoardView, Crop, create_numbered_view

__all__ = [
    "Arrow",
    "BoardView",
    "Crop",
    "create_numbered_view",
    "render_board_svg",
    "render_ceiling_svg",
    "render_standalone_svg",
    "render_text_board",
]
