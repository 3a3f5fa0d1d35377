"""The ceiling of every square, as SVG."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from operator import attrgetter

from ..analysis import compute_best_ceiling, compute_ceiling
from ..localization import Localizer
from ..rules import Regions, Square, get_regions
from .frame import render_grid_lines, render_svg
from .shapes import get_centre, render_group, render_path, render_text
from .view import Crop


def render_ceiling_svg(size: int, localizer: Localizer, crop: Crop | None = None) -> str:
    regions = get_regions(size)
    squares = crop.filter_squares(regions.all_squares) if crop else regions.all_squares
    ceilings = {square: compute_ceiling(square, size) for square in squares}
    centre = [square for square in regions.centre if square in ceilings]
    playable = [square for square in squares if square not in centre]
    best_ceiling = compute_best_ceiling(size)
    tiers = sorted({ceilings[square] for square in playable} | {best_ceiling})
    shades = (
        _render_shade(
            [square for square in playable if ceilings[square] == tier], rank / len(tiers)
        )
        for rank, tier in enumerate(tiers, 1)
    )
    numbers = (
        render_group(
            f"ceilings {css_class}",
            (render_text(*get_centre(square), ceilings[square]) for square in members),
        )
        for css_class, members in [
            ("best", [square for square in playable if ceilings[square] == best_ceiling]),
            ("lesser", [square for square in playable if ceilings[square] < best_ceiling]),
            ("unplayable", centre),
        ]
    )
    centre_offset = 5 * size - 10
    return render_svg(
        size,
        crop,
        " ".join(_describe_ceilings(ceilings, regions, crop, localizer)),
        f'<rect class="paper" width="{10 * size}" height="{10 * size}"/>',
        render_group("shades", shades),
        render_grid_lines(size, crop),
        render_path("centre", [f"M{centre_offset} {centre_offset}h20v20h-20z"]),
        *numbers,
    )


def _describe_ceilings(
    ceilings: Mapping[Square, int], regions: Regions, crop: Crop | None, localizer: Localizer
) -> Iterator[str]:
    format_message = localizer.format_message
    if crop:
        yield format_message("diagram.crop", first=crop.top_left, last=crop.bottom_right)
    yield format_message("diagram.ceilings")
    for row, squares in groupby(ceilings, key=attrgetter("row")):
        values = ", ".join(str(ceilings[square]) for square in squares)
        yield format_message("diagram.ceiling_row", row=row, values=values)
    yield format_message("diagram.unplayable", squares=localizer.format_list(regions.centre))


def _render_shade(squares: Iterable[Square], opacity: float) -> str:
    """A stroke as wide as a square covers it in half the bytes of a rectangle."""
    commands, previous_end = [], None
    for x, y in map(get_centre, squares):
        commands.append("h10" if (x - 5, y) == previous_end else f"M{x - 5} {y}h10")
        previous_end = x + 5, y
    return f'<path opacity="{opacity:.2f}" d="{"".join(commands)}"/>'
