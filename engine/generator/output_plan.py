"""Decides which output files to write and remove, without changing the output directory.

We own a file only while its digest matches the manifest. No other file is overwritten or removed.
"""

import os
import stat
from collections.abc import Callable, Iterable
from pathlib import Path
from unicodedata import normalize

from ..errors import InputError, SourceLocation
from .manifest import (
    MANIFEST_NAME,
    Manifest,
    compute_digest,
    compute_line_ending_digests,
    read_manifest,
)


class OutputPlan:
    def __init__(self, output_directory: Path, output_paths: Iterable[str]) -> None:
        self.directory = output_directory
        self.old_manifest = read_manifest(output_directory)
        self.new_manifest: Manifest = {}
        self.replaced_paths: set[str] = set()
        self._identical_files: Manifest = {}  # already correct, but not in the old manifest
        removed_paths = self._exclude_linked_paths(self.old_manifest.keys() - set(output_paths))
        self.stale_paths = set(filter(self._is_unchanged, removed_paths))
        self.stale_directories = list_directories(removed_paths)  # to be removed if empty
        self._stale_paths_by_key = {_fold_case(name): name for name in self.stale_paths}

    def get_path(self, output_path: str) -> str:
        # A string, because constructing a Path takes longer than the system call that it is for.
        return f"{self.directory}/{output_path}"

    def validate_directory(self, output_path: str) -> None:
        mode = self._get_mode(output_path)
        if mode and not stat.S_ISDIR(mode) and not self._is_stale(output_path):
            kind = "symbolic link" if stat.S_ISLNK(mode) else "file"
            message = f"cannot create this directory: a {kind} has its name; remove or rename it"
            raise InputError(message, SourceLocation(self.directory / output_path))

    def add_file(self, output_path: str, digest: str) -> bool:
        """Record that `output_path` is to have `digest`. Return whether it must be written."""
        mode = self._get_mode(output_path)
        if (
            not mode
            or self._is_stale(output_path)
            or (stat.S_ISDIR(mode) and self._holds_only_stale_files(output_path))
        ):
            self.new_manifest[output_path] = [digest]
            return True
        listed_digests = self.old_manifest.get(output_path, [])
        actual_digest = self._compute_digest(output_path, mode)
        if not self._matches_digests(output_path, actual_digest, [digest, *listed_digests]):
            message = f"{self._describe_conflict(output_path, mode)}; move it away, or use --out"
            raise InputError(message, SourceLocation(self.directory / output_path))
        if not listed_digests:
            self._identical_files[output_path] = [digest]
            return False
        self.new_manifest[output_path] = [digest]
        if actual_digest != digest:
            self.replaced_paths.add(output_path)
        return actual_digest != digest

    def adopt_identical_files(self, is_generated: Callable[[str], bool]) -> None:
        """Take over the identical files, if they show that the manifest was lost.

        Only a build writes a page that equals ours. Any other equal file may be the author's own.
        """
        if any(name.endswith(".html") and is_generated(name) for name in self._identical_files):
            for name, digests in self._identical_files.items():
                if not _is_host_configuration(name):
                    self.new_manifest[name] = digests

    def _exclude_linked_paths(self, names: set[str]) -> set[str]:
        """Exclude the output paths that lead through a symbolic link."""
        links = {name for name in list_directories(names) if stat.S_ISLNK(self._get_mode(name))}
        return {name for name in names if links.isdisjoint(list_directories([name]))}

    def _is_unchanged(self, output_path: str) -> bool:
        digest = self._compute_digest(output_path, self._get_mode(output_path))
        return self._matches_digests(output_path, digest, self.old_manifest[output_path])

    def _compute_digest(self, output_path: str, mode: int) -> str | None:
        return compute_digest(self.get_path(output_path)) if stat.S_ISREG(mode) else None

    def _matches_digests(
        self, output_path: str, actual_digest: str | None, digests: list[str]
    ) -> bool:
        """Test whether a file has one of `digests`, apart from its line endings."""
        if actual_digest is None:
            return False
        return actual_digest in digests or not compute_line_ending_digests(
            self.directory / output_path
        ).isdisjoint(digests)

    def _is_stale(self, output_path: str) -> bool:
        """Test for a stale file, which a case-insensitive disk also finds under other spellings."""
        if output_path in self.stale_paths:
            return True
        stale_path = self._stale_paths_by_key.get(_fold_case(output_path))
        return stale_path is not None and os.path.samestat(
            os.lstat(self.get_path(stale_path)), os.lstat(self.get_path(output_path))
        )

    def _holds_only_stale_files(self, output_path: str) -> bool:
        names = [
            (directory / name).relative_to(self.directory).as_posix()
            for directory, _, file_names in (self.directory / output_path).walk()
            for name in file_names
        ]
        is_ours = bool(names) or output_path in self.stale_directories
        return is_ours and all(map(self._is_stale, names))

    def _get_mode(self, output_path: str) -> int:
        """Return the file mode of `output_path`, or 0 if it does not exist."""
        try:
            return os.lstat(self.get_path(output_path)).st_mode
        except FileNotFoundError, NotADirectoryError:
            return 0

    def _describe_conflict(self, output_path: str, mode: int) -> str:
        if not stat.S_ISREG(mode):
            kind = "directory" if stat.S_ISDIR(mode) else "symbolic link or special file"
            return f"is a {kind}, and the site needs a file with its name"
        if output_path in self.old_manifest:
            return "was changed since the last build, and would be overwritten"
        if self.old_manifest:
            return "was not written by a build, and would be overwritten"
        return f"would be overwritten, and no {MANIFEST_NAME} shows that a build wrote it"


def list_directories(output_paths: Iterable[str]) -> set[str]:
    """List every directory on the way to `output_paths`."""
    directories: set[str] = set()
    for name in output_paths:
        while (name := name.rpartition("/")[0]) and name not in directories:
            directories.add(name)
    return directories


def _fold_case(output_path: str) -> str:
    return normalize("NFD", output_path).casefold()


def _is_host_configuration(output_path: str) -> bool:
    """Test for the files that authors and hosts also put straight into an output directory."""
    return output_path == "CNAME" or output_path.startswith(".")
