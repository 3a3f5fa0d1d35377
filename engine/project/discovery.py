"""Listing a project's files. A build reads nothing that is not in these listings."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from ..errors import InputError, SourceLocation, raise_errors

MAX_DIRECTORY_DEPTH = 100
_PAGE_SUFFIX = re.compile(r"\.(?:md|markdown)$", re.IGNORECASE)
_HOST_FILES = frozenset(
    ["CNAME", "robots.txt", "favicon.ico", ".nojekyll", ".htaccess", "_headers", "_redirects"]
)
_WELL_KNOWN_DIRECTORY = ".well-known"
_HIDDEN_NAME = r"^\."
_EDITOR_FILE = r"~$|^#.*#$|^~\$|\.(?:bak|backup|orig|rej|old|sw[op]|tmp|save)$"
_SYSTEM_FILE = r"^(?:thumbs\.db|desktop\.ini|__pycache__|__macosx)$"
_IGNORED_NAME = re.compile(f"{_HIDDEN_NAME}|{_EDITOR_FILE}|{_SYSTEM_FILE}", re.IGNORECASE)
_INVALID_CHARACTER = re.compile("[\0-\x1f\ud800-\udfff]")


def is_page_file(name: str) -> bool:
    return bool(_PAGE_SUFFIX.search(name)) and not is_host_file(name)


def get_html_name(name: str) -> str:
    return _PAGE_SUFFIX.sub(".html", name)


def is_host_file(name: str) -> bool:
    """Test whether web hosts read `name`, so that it is published with no link to it."""
    return name in _HOST_FILES or name.partition("/")[0] == _WELL_KNOWN_DIRECTORY


def is_private(name: str) -> bool:
    return "/_" in f"/{name}" and not is_host_file(name)


def is_ignored(name: str) -> bool:
    parts = name.split("/")
    return any(map(_IGNORED_NAME.search, parts[1:] if is_host_file(name) else parts))


def list_files(directory: Path) -> dict[str, Path]:
    """Return the files under `directory` by name: a relative path in NFC, with forward slashes."""
    if directory.is_symlink():
        message = "is a symbolic link, which might lead anywhere; put the directory itself here"
        raise InputError(message, SourceLocation(directory))
    files: dict[str, Path] = {}
    errors = []
    for name, entry in _walk_directory(directory, "") if directory.is_dir() else []:
        path, message = Path(entry.path), ""
        if _INVALID_CHARACTER.search(name):
            message = "has a name that cannot be part of a URL; rename it"
        elif name in files:
            message = f"has the same name as {files[name].name}; rename one"
        elif entry.is_file(follow_symlinks=False) or _is_internal_link(path, name, directory):
            files[name] = path
        else:
            message = f"is not a file inside {directory.name}/, or links to a private one; copy it"
        if message:
            errors.append(InputError(message, SourceLocation(path)))
    raise_errors(errors)
    return dict(sorted(files.items()))


def _walk_directory(directory: Path, prefix: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    if prefix.count("/") > MAX_DIRECTORY_DEPTH:
        message = f"exceeds the limit of {MAX_DIRECTORY_DEPTH} nested directories; flatten them"
        raise InputError(message, SourceLocation(directory))
    for entry in sorted(os.scandir(directory), key=lambda entry: entry.name):
        name = prefix + normalize("NFC", entry.name)
        if _IGNORED_NAME.search(entry.name) and is_ignored(name):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk_directory(Path(entry.path), f"{name}/")
        else:
            yield name, entry


def _is_internal_link(link: Path, name: str, directory: Path) -> bool:
    target = link.resolve()
    if not (target.is_relative_to(directory) and target.is_file()):
        return False
    target_name = target.relative_to(directory).as_posix()
    return not is_ignored(target_name) and (is_private(name) or not is_private(target_name))
