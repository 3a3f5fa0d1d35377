"""A lock on the output directory. It leaves no file behind, and ends with its process."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import InputError, SourceLocation

LOCK_TIMEOUT_SECONDS = 60
_POLL_INTERVAL_SECONDS = 0.05

if sys.platform == "win32":

    def _try_lock(directory: Path) -> int | None:
        try:
            return os.open(
                directory / ".reversi-pages.lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
            )
        except FileExistsError:
            return None

else:
    import fcntl

    def _try_lock(directory: Path) -> int | None:
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return None
        except OSError:
            pass  # Some network file systems have no locks, and a single build needs none.
        return descriptor


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    deadline = time.monotonic() + LOCK_TIMEOUT_SECONDS
    while (descriptor := _try_lock(directory)) is None:
        if time.monotonic() >= deadline:
            message = (
                f"another build is still writing here after {LOCK_TIMEOUT_SECONDS} seconds; "
                "wait for it to finish, or stop it"
            )
            raise InputError(message, SourceLocation(directory))
        time.sleep(_POLL_INTERVAL_SECONDS)
    try:
        yield
    finally:
        os.close(descriptor)
