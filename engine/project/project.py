"""A project: the author's files over the bundled ones, and the validated settings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ..errors import InputError, SourceLocation
from ..file_io import BUNDLED_DIRECTORY
from .discovery import is_page_file, list_files
from .settings import Settings
from .settings_loader import load_settings
from .validation import (
    SETTINGS_NAME,
    reject_content_directory,
    validate_override_names,
    validate_settings_name,
)


@dataclass(frozen=True, slots=True)
class Project:
    root: Path
    settings: Settings
    content: Mapping[str, Path]
    templates: Mapping[str, Path]  # the bundled templates, replaced by `overrides`
    overrides: Mapping[str, Path]  # the author's templates

    @property
    def source_directories(self) -> list[Path]:
        roots = (self.root, BUNDLED_DIRECTORY)
        return [root / name for root in roots for name in ("content", "templates")]


def open_project(root: Path, base_url: str | None = None) -> Project:
    root = root.resolve()
    validate_project_root(root)
    content = list_files(root / "content")
    if not any(map(is_page_file, content)):
        message = "contains no page; add a Markdown file, such as index.md"
        raise InputError(message, SourceLocation(root / "content"))
    validate_settings_name(content)
    bundled = list_files(BUNDLED_DIRECTORY / "templates")
    overrides = {} if root == BUNDLED_DIRECTORY else list_files(root / "templates")
    validate_override_names(overrides, bundled)
    settings = load_settings(content.get(SETTINGS_NAME), content)
    if base_url is not None:
        settings = replace(settings, base_url=base_url)
    return Project(root, settings, content, bundled | overrides, overrides)


def validate_project_root(root: Path) -> None:
    if not (root / "content").is_dir():
        reject_content_directory(root)
        message = "has no content/ directory; start a site with 'reversi-pages new DIR'"
        raise InputError(message, SourceLocation(root))
