"""The manifest: the files that a build wrote to the output directory, with their digests."""

import hashlib
import json
import os
from pathlib import Path

from ..errors import InputError, SourceLocation
from ..file_io import create_read_error

MANIFEST_NAME = ".reversi-pages.json"
_DIGEST_LENGTH = 16
# Windows ignores trailing dots and spaces in a name, and also knows .git as git~1.
_FORBIDDEN_NAMES = frozenset({"", ".git", "git~1", MANIFEST_NAME})

# By output path. A file has several digests only while a build is replacing it.
type Manifest = dict[str, list[str]]


def read_manifest(output_directory: Path) -> Manifest:
    """Return the manifest, without any entry that a build could not have written."""
    path = output_directory / MANIFEST_NAME
    try:
        entries = json.loads(path.read_bytes())["files"].items()
        return {name: list(digests) for name, digests in entries if _is_safe_path(name)}
    except FileNotFoundError, NotADirectoryError:
        return {}
    except OSError as error:
        raise create_read_error(error, path) from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        message = "the manifest of the site's files is damaged; delete it, then build again"
        raise InputError(message, SourceLocation(path)) from error


def serialize_manifest(manifest: Manifest) -> bytes:
    return json.dumps({"version": 1, "files": manifest}, sort_keys=True).encode()


def compute_digest(content: bytes | str | Path) -> str:
    """Return the digest of `content`, which is the bytes themselves or the path of a file."""
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()[:_DIGEST_LENGTH]
    digest = hashlib.sha256()
    try:
        # hashlib.file_digest allocates 256 kB a call, which dominates for small files.
        with open(content, "rb", buffering=0) as file:  # noqa: PTH123
            while chunk := file.read(2**16):
                digest.update(chunk)
    except OSError as error:
        raise create_read_error(error, Path(content)) from error
    return digest.hexdigest()[:_DIGEST_LENGTH]


def compute_line_ending_digests(path: Path) -> set[str]:
    """Return the digests of a text file with LF and with CRLF, between which git converts."""
    with path.open("rb") as file:
        head = file.read(8000)
        if b"\0" in head:
            return set()
        text = (head + file.read()).replace(b"\r\n", b"\n")
    return {compute_digest(text), compute_digest(text.replace(b"\n", b"\r\n"))}


def _is_safe_path(output_path: str) -> bool:
    names = output_path.lower().replace("\\", "/").split("/")
    is_forbidden = any(name.rstrip(". ") in _FORBIDDEN_NAMES for name in names)
    return not (is_forbidden or os.path.splitdrive(output_path)[0] or "\0" in output_path)
