"""Figures, the only markup that a page's Jinja can print, and what rendering one needs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..analysis import Solution
from ..localization import Localizer
from ..rules import Position


@dataclass(frozen=True, slots=True)
class Figure:
    html: str
    assets: tuple[str, ...] = ()  # stylesheets and scripts under templates/static, in load order
    answer: str = ""  # a puzzle's answer as plain text, for a worksheet's answer sheet


@dataclass(frozen=True, slots=True)
class FigureContext:
    """URLs are relative to the site root, as in a template; the link rewriter adjusts them."""

    localizer: Localizer
    render_template: Callable[..., str]  # takes a template's name, and its variables as keywords
    levels: Mapping[str, Mapping[str, int]]
    solve: Callable[[Position], Solution]
    play_url: str | None
    find_page_url: Callable[[str], str | None]  # takes a page file, such as "corners.md"
