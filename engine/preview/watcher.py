"""Watching a project's files."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from time import time_ns

from watchfiles import Change, watch

from ..project.discovery import is_ignored

_DEBOUNCE_MILLISECONDS = 5
_TIMEOUT_MILLISECONDS = 100
# A polling watcher compares times in whole seconds, so it misses a second save within one.
_RECHECK_NANOSECONDS = 2 * 10**9


def watch_project(root: Path) -> Iterator[set[Path]]:
    """Yield each batch of changed paths. An empty one, like the first, means that any may have."""
    directories = [root / "content", root / "templates"]

    def read_inodes() -> dict[Path, int]:
        return {path: path.stat().st_ino for path in directories if path.is_dir()}

    def is_relevant(change: Change, path_text: str) -> bool:
        path = Path(path_text)
        if change is Change.modified and path.is_dir():
            return False
        return not is_ignored("/".join(path.relative_to(root).parts[1:]))

    while True:  # a directory that is created or replaced needs a new watch
        inodes, is_first_batch = read_inodes(), True
        recent_files = _RecentFiles()
        with suppress(FileNotFoundError):
            for changes in watch(
                *inodes,
                watch_filter=is_relevant,
                step=_DEBOUNCE_MILLISECONDS,
                rust_timeout=_TIMEOUT_MILLISECONDS,
                yield_on_timeout=True,
            ):
                if read_inodes() != inodes:
                    break
                paths = recent_files.add_missed_paths({Path(path) for _, path in changes})
                if is_first_batch or paths:
                    yield set() if is_first_batch else paths
                is_first_batch = False


class _RecentFiles:
    def __init__(self) -> None:
        self._entries: dict[Path, tuple[int | None, int]] = {}  # modification and expiry times

    def add_missed_paths(self, paths: set[Path]) -> set[Path]:
        """Return `paths`, and the recently changed files that have changed again unreported."""
        now, entries = time_ns(), self._entries.items()
        paths = paths | {path for path, (seen, _) in entries if _read_modified_time(path) != seen}
        self._entries = {path: entry for path, entry in entries if entry[1] > now} | {
            path: (_read_modified_time(path), now + _RECHECK_NANOSECONDS) for path in paths
        }
        return paths


def _read_modified_time(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None
