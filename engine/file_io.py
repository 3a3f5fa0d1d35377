"""Reading the author's files, within a size limit."""

import os
from pathlib import Path

from .errors import InputError, SourceLocation

_PACKAGE_DIRECTORY = Path(__file__).resolve().parent
# A wheel holds templates/ and content/ inside the package; a checkout keeps them beside it.
BUNDLED_DIRECTORY = (
    _PACKAGE_DIRECTORY if (_PACKAGE_DIRECTORY / "templates").is_dir() else _PACKAGE_DIRECTORY.parent
)
_NOT_UTF8 = "is not UTF-8 text; open it in your editor and save it as UTF-8"


def read_bytes(path: Path, max_megabytes: int = 1) -> bytes:
    max_size = max_megabytes * 2**20
    try:
        with path.open("rb") as file:
            # `read` allocates all that it is asked for. A pipe reports no size.
            data = file.read(min(os.fstat(file.fileno()).st_size or max_size, max_size) + 1)
    except OSError as error:
        raise create_read_error(error, path) from error
    if len(data) > max_size:
        message = f"exceeds the limit of {max_megabytes} MB; split it into smaller files"
        raise InputError(message, SourceLocation(path))
    return data


def read_text(path: Path, max_megabytes: int = 1) -> str:
    try:
        text = read_bytes(path, max_megabytes).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(_NOT_UTF8, SourceLocation(path)) from error
    if "\0" in text:
        raise InputError(_NOT_UTF8, SourceLocation(path))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def create_read_error(error: OSError, path: Path) -> InputError:
    return InputError(f"cannot be read: {error.strerror}", SourceLocation(path))
