"""The entry point: runs a command, and turns its outcome into messages and an exit status."""

import atexit
import gc
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from ..errors import InputError, SourceLocation, collect_errors
from .arguments import parse_arguments
from .commands import COMMANDS
from .terminal import report_errors

# Nearly everything that a build allocates stays alive, so frequent collections only cost time.
_GC_THRESHOLD = 50_000
_INTERRUPTED_STATUS = 130


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(_GC_THRESHOLD)
    atexit.register(gc.freeze)  # skips the collection at exit
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    errors: list[InputError] = []
    try:
        options = parse_arguments(list(sys.argv[1:] if arguments is None else arguments))
        with collect_errors(errors):
            COMMANDS[options.command](options)
    except BrokenPipeError:
        return 0
    except OSError as error:
        location = SourceLocation(Path(error.filename)) if error.filename else None
        errors = [InputError(f"{error.strerror}; check the path and its permissions", location)]
    except ModuleNotFoundError as error:
        errors = [InputError(f"{error}; install the dependencies with: pip install -e .")]
    except KeyboardInterrupt:
        return _INTERRUPTED_STATUS
    if errors:
        report_errors(errors)
    return 1 if errors else 0
