"""The choices of one build that are not settings of the site."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class BuildOptions:
    include_drafts: bool = False
    write_fragments: bool = False
    is_preview: bool = False
