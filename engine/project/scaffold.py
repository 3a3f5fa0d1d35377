"""Starting a new project from the bundled pages."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from ..errors import InputError, SourceLocation
from ..file_io import BUNDLED_DIRECTORY, read_text
from ..wording import suggest_choice
from .discovery import is_page_file, is_private, list_files
from .project import open_project
from .validation import SETTINGS_NAME

# A whole file name, or the constant prefix of a computed one: "games/ceiling-" ~ size.
_FILE_REFERENCE = re.compile(r"""["'(](\w+/[\w./-]+|_[\w./-]+)["')]""")
_EMBEDDED_SETTINGS = """\
title: Reversi
# The pages that yours link to, and that are not built here. Give one a URL on your site, or
# leave it empty to make its links plain text.
external_pages:
"""


def create_project(root: Path, page_names: Collection[str] = ()) -> None:
    """Create the starter site in `root`, or with `page_names`, a site of only those pages."""
    content_directory = root / "content"
    if content_directory.exists(follow_symlinks=False):
        message = "already exists, and nothing was changed; choose a new directory"
        raise InputError(message, SourceLocation(content_directory))
    bundled = open_project(BUNDLED_DIRECTORY)
    sources = {
        name: path
        for name, path in bundled.content.items()
        if not bundled.settings.get_language(name).directory and name != SETTINGS_NAME
    }
    if page_names:
        files = _select_pages(sources, page_names)
    else:
        sources |= list_files(BUNDLED_DIRECTORY / "templates" / "starter")
        files = {name: path.read_bytes() for name, path in sources.items()}
    for name, data in files.items():
        (content_directory / name).parent.mkdir(parents=True, exist_ok=True)
        (content_directory / name).write_bytes(data)


def _select_pages(sources: Mapping[str, Path], page_names: Collection[str]) -> dict[str, bytes]:
    pages = [name for name in sources if is_page_file(name) and not is_private(name)]
    selected = [f"{name.removesuffix('.md')}.md" for name in page_names]
    for name in selected:
        if name not in pages:
            stem, stems = name.removesuffix(".md"), [page.removesuffix(".md") for page in pages]
            raise InputError(f"--pages: there is no page '{stem}'; {suggest_choice(stem, stems)}")
    for name in selected:  # grows, so that imported files are scanned too
        prefixes = _FILE_REFERENCE.findall(read_text(sources[name])) if is_page_file(name) else []
        selected += [
            other
            for other in sources
            if other.startswith(tuple(prefixes)) and other not in selected
        ]
    omitted_pages = (name for name in pages if name not in (*selected, "404.md"))
    settings = _EMBEDDED_SETTINGS + "".join(f"  {name}:\n" for name in omitted_pages)
    files = {name: sources[name].read_bytes() for name in selected}
    return files | {SETTINGS_NAME: settings.encode()}
