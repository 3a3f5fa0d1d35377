"""Everything that the functions of one page have access to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ..figures.figure import FigureContext
from ..rules import Colour
from .budget import Budget
from .content_loader import ContentLoader
from .scalars import DateText


@dataclass(frozen=True, slots=True)
class ListedPage:
    url: str
    title: str
    description: str
    date: DateText | None
    fields: Mapping[str, object]
    item: object


class PendingListing(Exception):  # control flow, not an error
    """`list_pages` needs pages that have not been rendered yet, so the caller must be retried."""


@dataclass(frozen=True, slots=True)
class PageContext(FigureContext):
    content: ContentLoader
    budget: Budget
    colours_by_name: Mapping[str, Colour]  # every accepted side name, in lower case
    list_pages: Callable[[str], Sequence[ListedPage]]
    dependencies: set[str]  # the content files that the page has read
