"""The root element of a diagram: frame, playing surface, coordinates and grid lines."""

from dataclasses import dataclass
from functools import lru_cache
from html import escape
from string import ascii_lowercase
from typing import Self

from .shapes import render_path, render_text
from .view import Crop

_CUT_MARGIN = 2  # how far the grid continues on a side where a crop cuts the board
_CROP_SCALE = 3.5  # pixels for each unit, so that squares are about as large as on a whole board


@dataclass(frozen=True, slots=True)
class _Axis:
    """The horizontal or vertical extent of a diagram."""

    lines: range  # the visible rows or columns
    start: int
    end: int
    surface_start: int
    surface_end: int
    coordinate_offset: float  # where the other axis's coordinates are printed

    @classmethod
    def from_lines(cls, lines: range, size: int) -> Self:
        border = _get_border_width(size)
        low, high = 10 * lines[0] - 10, 10 * lines[-1]
        # Coordinates go on the frame if any of it is visible.
        if low > 0 and lines[-1] == size:
            start, end, offset = low - _CUT_MARGIN, high + border, high + border / 2
        else:
            start, offset = low - border, low - border / 2
            end = high + (border if lines[-1] == size else _CUT_MARGIN)
        # On a cut side the surface ends out of view, so that its printed outline is open there.
        return cls(lines, start, end, max(start - 1, 0), min(end + 1, 10 * size), offset)

    @property
    def length(self) -> int:
        return self.end - self.start

    @property
    def surface_length(self) -> int:
        return self.surface_end - self.surface_start

    def list_grid_offsets(self) -> range:
        return range(self.surface_start // 10 * 10 + 10, self.surface_end, 10)


def render_svg(size: int, crop: Crop | None, description: str, *layers: str) -> str:
    attributes, background = _render_background(size, crop)
    return (
        f'<svg {attributes} role="img" aria-label="{escape(description)}">'
        f"{background}{''.join(layers)}</svg>"
    )


@lru_cache(maxsize=256)
def render_grid_lines(size: int, crop: Crop | None = None) -> str:
    x, y = _create_axes(size, crop)
    vertical = [
        f"M{offset} {y.surface_start}v{y.surface_length}" for offset in x.list_grid_offsets()
    ]
    horizontal = [
        f"M{x.surface_start} {offset}h{x.surface_length}" for offset in y.list_grid_offsets()
    ]
    commands = (
        vertical + horizontal if crop else map(str.__add__, vertical, horizontal, strict=True)
    )
    return render_path("rulings", commands)


@lru_cache(maxsize=256)
def _render_background(size: int, crop: Crop | None) -> tuple[str, str]:
    """Return the root's attributes, and the elements under every layer."""
    x, y = _create_axes(size, crop)
    letters = [
        render_text(10 * column - 5, y.coordinate_offset, ascii_lowercase[column - 1])
        for column in x.lines
    ]
    numbers = [render_text(x.coordinate_offset, 10 * row - 5, row) for row in y.lines]
    attributes = f'class="board" viewBox="{x.start} {y.start} {x.length} {y.length}"'
    if crop:
        attributes += f' width="{x.length * _CROP_SCALE:g}"'
        surface_origin, frame_radius = f' x="{x.surface_start}" y="{y.surface_start}"', ""
        coordinates = "".join(letters + numbers)
    else:
        surface_origin, frame_radius = "", ' rx="2"'
        coordinates = "".join(map(str.__add__, letters, numbers, strict=True))
    return attributes, (
        f'<rect class="frame" x="{x.start}" y="{y.start}" '
        f'width="{x.length}" height="{y.length}"{frame_radius}/>'
        f'<rect class="felt"{surface_origin} '
        f'width="{x.surface_length}" height="{y.surface_length}"/>'
        f'<g class="coordinates" font-size="{_get_border_width(size) * 0.7:g}">{coordinates}</g>'
    )


def _create_axes(size: int, crop: Crop | None) -> tuple[_Axis, _Axis]:
    crop = crop or Crop(range(1, size + 1), range(1, size + 1))
    return _Axis.from_lines(crop.columns, size), _Axis.from_lines(crop.rows, size)


def _get_border_width(size: int) -> int:
    """Wider on large boards, where the coordinates would otherwise be too small to read."""
    return 4 + size // 6
