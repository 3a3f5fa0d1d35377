"""Checks on the names of a project's files, before any of them is read."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ..errors import InputError, SourceLocation, raise_errors
from ..localization import is_known_language
from ..wording import format_path

SETTINGS_NAME = "site.yaml"
_MISNAMED_SETTINGS = re.compile(r"(?i)site\.ya?ml(\.txt)?")
_CATALOG_NAME = re.compile(r"locales/([a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*)\.yaml")
_REMOVED_SCRIPT = re.compile(
    r"static/game/(?:board|commentary|flips|keeping|panel|paste|playable|puzzle|replay|rules"
    r"|transcript|widget|opponent/(?:bitboard|judge|lookahead|thinker))\.js"
)


def reject_content_directory(directory: Path) -> None:
    """Reject `directory` as a project's root if it is in a project's content/."""
    for ancestor in (directory, *directory.parents):
        if ancestor.name == "content" and any(ancestor.glob("*.md")):
            message = f"contains a site's pages; give the directory above it, {ancestor.parent}"
            raise InputError(message, SourceLocation(ancestor))


def validate_settings_name(content: Mapping[str, Path]) -> None:
    for name, path in content.items():
        if name != SETTINGS_NAME and _MISNAMED_SETTINGS.fullmatch(name):
            message = f"would not be read as settings; name it {SETTINGS_NAME}"
            raise InputError(message, SourceLocation(path))


def validate_override_names(overrides: Mapping[str, Path], bundled: Mapping[str, Path]) -> None:
    raise_errors(
        InputError(message, SourceLocation(path))
        for name, path in overrides.items()
        if (message := _explain_invalid_override(name, bundled))
    )


def validate_output_paths(sources: Iterable[tuple[str, Path]]) -> None:
    """Reject two sources for one output path. Many disks and hosts ignore case, so this does."""
    raise_errors(_find_output_conflicts(list(sources)))


def _explain_invalid_override(name: str, bundled: Mapping[str, Path]) -> str | None:
    if _REMOVED_SCRIPT.fullmatch(name) or (name.startswith("scripts/") and name in bundled):
        return (
            "overrides a script that pages do not load, since ours are bundled in static/widgets/; "
            "delete it, and load your own script from the `head` block of page.html. "
            "To change the game's words, use templates/locales/"
        )
    if name in bundled:
        return None
    if name.startswith("locales/"):
        catalog = _CATALOG_NAME.fullmatch(name)
        is_valid = catalog and is_known_language(catalog[1])
        return (
            None if is_valid else "is not named after a language code, like fr.yaml or pt-BR.yaml"
        )
    for candidate in (*bundled, "static/custom.css"):
        is_overridable = not candidate.startswith(("starter/", "scripts/"))
        if is_overridable and candidate.endswith(f"/{name}"):
            return f"would be ignored here; move it to templates/{candidate}"
    return None


def _find_output_conflicts(sources: list[tuple[str, Path]]) -> Iterator[InputError]:
    owners: dict[str, Path] = {}
    for output_path, path in sources:
        if (owner := owners.setdefault(output_path.casefold(), path)) != path:
            message = f"would become {output_path}, as {format_path(owner)} does; rename one"
            yield InputError(message, SourceLocation(path))
    for directory in {posixpath.dirname(output_path) for output_path, _ in sources}:
        while directory:
            if blocker := owners.get(directory.casefold()):
                message = f"would have the same name as the output directory {directory}; rename it"
                yield InputError(message, SourceLocation(blocker))
            directory = posixpath.dirname(directory)
