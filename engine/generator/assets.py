"""Selecting the files that are published beside the pages."""

import glob
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from ..project.discovery import is_host_file, is_private
from .links import Link, LinkBase, LinkRewriter, References
from .output_writer import OutputFile
from .routes import INDEX_NAME, NOT_FOUND_NAME
from .site_index import SiteIndex

_MARKUP_SUFFIXES = (".html", ".htm", ".svg")


@dataclass(slots=True)
class PublishedAssets:
    files: dict[str, OutputFile] = field(default_factory=dict)
    stylesheet_links: dict[str, Iterable[Link]] = field(default_factory=dict)


def select_assets(
    index: SiteIndex, rewriter: LinkRewriter, referenced_names: Iterable[str]
) -> PublishedAssets:
    """Start from `referenced_names` and the files that need no reference, and follow their URLs."""
    assets = PublishedAssets()
    pending = [*referenced_names, *_list_unconditional_names(index)]
    while pending:
        if (name := pending.pop()) in assets.files:
            continue
        path = assets.files[name] = index.files[name]
        suffix = posixpath.splitext(name)[1].lower()
        if suffix != ".css" and suffix not in _MARKUP_SUFFIXES:
            continue
        directory, references = posixpath.dirname(name), References()
        base = LinkBase(directory, directory)
        text = path.read_bytes().decode(errors="surrogateescape")
        if suffix == ".css":
            css = rewriter.rewrite_css(text, base, references)
            assets.files[name] = partial(css.encode, errors="surrogateescape")
            assets.stylesheet_links[name] = references.links
        else:  # copied unchanged, so its root-relative URLs include the base URL's path
            base_path = index.settings.base_path
            rewriter.rewrite_html(text.replace(f'="{base_path}', '="/'), base, references)
        pending += references.files
    assets.files = dict(sorted(assets.files.items()))
    return assets


def _list_unconditional_names(index: SiteIndex) -> list[str]:
    patterns = [(_compile_glob(text), is_private(text)) for text in index.settings.publish_files]

    def matches_setting(name: str) -> bool:
        # Only a pattern that spells out an underscore reaches a private file.
        return any(
            pattern.match(name) and (allows_private or not is_private(name))
            for pattern, allows_private in patterns
        )

    return [
        name
        for name in index.files
        if name in index.static_names
        or name in (INDEX_NAME, NOT_FOUND_NAME, "sitemap.xml")
        or is_host_file(name)
        or matches_setting(name)
    ]


def _compile_glob(pattern: str) -> re.Pattern[str]:
    """A pattern that names a directory selects everything in it."""
    translate = partial(glob.translate, recursive=True, include_hidden=True, seps="/")
    pattern = pattern.rstrip("/")
    alternatives = [pattern] if glob.has_magic(pattern) else [pattern, f"{pattern}/**"]
    return re.compile("|".join(map(translate, alternatives)))
