"""Changes to the output directory that can be rolled back. Each file changes atomically."""

# Paths are strings: see OutputPlan.get_path.
# ruff: noqa: PTH102, PTH105, PTH106, PTH123

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Self


class OutputTransaction:
    """A context manager that rolls its changes back if the block raises.

    New files and backups are kept in `staging_directory`, which must be on the same disk.
    """

    def __init__(self, staging_directory: str) -> None:
        self._temporary_paths = (f"{staging_directory}/{index}" for index in count())
        self._undo_actions: list[Callable[[], object]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, exception_type: type[BaseException] | None, *_: object) -> None:
        # An interrupt may fall between a change and its undo action, so it counts as a crash.
        if exception_type and issubclass(exception_type, Exception):
            # If a step fails, the rest must not run: the interim manifest then has to remain.
            with suppress(OSError):
                for undo in reversed(self._undo_actions):
                    undo()

    def stage_file(self, content: bytes | Path) -> str:
        staged_path = next(self._temporary_paths)
        if isinstance(content, Path):
            shutil.copyfile(content, staged_path)
        else:
            with open(staged_path, "wb") as file:
                file.write(content)
        return staged_path

    def create_file(self, path: str, staged_path: str) -> None:
        os.replace(staged_path, path)
        self._undo_actions.append(partial(os.unlink, path))

    def replace_file(self, path: str, staged_path: str) -> None:
        backup_path = next(self._temporary_paths)
        try:
            os.link(path, backup_path)
        except OSError:  # FAT and some network disks have no hard links
            shutil.copyfile(path, backup_path)
        os.replace(staged_path, path)
        self._undo_actions.append(partial(os.replace, backup_path, path))

    def remove_file(self, path: str) -> None:
        backup_path = next(self._temporary_paths)
        os.replace(path, backup_path)
        self._undo_actions.append(partial(os.replace, backup_path, path))

    def create_directory(self, path: str) -> None:
        with suppress(FileExistsError):
            os.mkdir(path)
            self._undo_actions.append(partial(os.rmdir, path))

    def remove_directory_if_empty(self, path: str) -> None:
        with suppress(OSError):
            os.rmdir(path)
            self._undo_actions.append(partial(os.mkdir, path))
