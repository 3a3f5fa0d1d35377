"""Writes a site to its output directory: completely, or not at all."""

import errno
import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import InputError, SourceLocation, collect_errors, raise_errors
from .manifest import MANIFEST_NAME, compute_digest, serialize_manifest
from .output_lock import lock_directory
from .output_plan import OutputPlan, list_directories
from .output_transaction import OutputTransaction

type OutputFile = Path | Callable[[], bytes]  # a file to copy, or a function that generates one

_STAGING_PREFIX = ".reversi-pages-staging-"
_ACCESS_REMEDY = "close any program that has it open, and make it and its directory writable"
_REMEDIES = {
    errno.EACCES: _ACCESS_REMEDY,
    errno.EBUSY: _ACCESS_REMEDY,
    errno.EPERM: _ACCESS_REMEDY,
    errno.EDQUOT: "free some space",
    errno.ENOSPC: "free some space",
    errno.ENAMETOOLONG: "shorten its name",
}


def validate_output_directory(output_directory: Path, source_directories: Iterable[Path]) -> None:
    location = SourceLocation(output_directory)
    real_path = Path(os.path.realpath(output_directory))
    if real_path.is_file():
        raise InputError(
            "is a file, and the site needs a directory; choose one with --out", location
        )
    for source_directory in source_directories:
        source_path = Path(os.path.realpath(source_directory))
        if _is_inside(real_path, source_path) or _is_inside(source_path, real_path):
            message = (
                f"overlaps the sources in {source_directory}; choose another directory with --out"
            )
            raise InputError(message, location)


def write_site(files: Mapping[str, OutputFile], output_directory: Path) -> None:
    """Make `output_directory` hold `files`, which are keyed by output path."""
    try:
        output_directory.mkdir(parents=True, exist_ok=True)
        with lock_directory(output_directory):
            for abandoned_directory in output_directory.glob(f"{_STAGING_PREFIX}*"):
                shutil.rmtree(abandoned_directory, ignore_errors=True)
            with (
                TemporaryDirectory(
                    prefix=_STAGING_PREFIX, dir=output_directory, ignore_cleanup_errors=True
                ) as staging_directory,
                OutputTransaction(staging_directory) as transaction,
            ):
                plan = OutputPlan(output_directory, files)
                _commit_changes(plan, _stage_files(files, plan, transaction), transaction)
    except OSError as error:
        raise _convert_os_error(error, output_directory) from error


def _stage_files(
    files: Mapping[str, OutputFile], plan: OutputPlan, transaction: OutputTransaction
) -> dict[str, str]:
    """Stage each file that has changed. Return the staged paths by output path."""
    errors: list[InputError] = []
    for directory in sorted(list_directories(files)):
        with collect_errors(errors):
            plan.validate_directory(directory)
    staged_paths = {}
    for output_path, file in files.items():
        with collect_errors(errors):
            content = file if isinstance(file, Path) else file()
            if plan.add_file(output_path, compute_digest(content)):
                staged_paths[output_path] = transaction.stage_file(content)
    raise_errors(errors)
    plan.adopt_identical_files(lambda output_path: callable(files[output_path]))
    return staged_paths


def _commit_changes(
    plan: OutputPlan, staged_paths: Mapping[str, str], transaction: OutputTransaction
) -> None:
    # Until the last step, a file may be old or new. A build after a crash must own both versions.
    interim_manifest = plan.old_manifest | {
        name: [*plan.old_manifest.get(name, []), *digests]
        for name, digests in plan.new_manifest.items()
    }
    staged_interim = transaction.stage_file(serialize_manifest(interim_manifest))
    staged_final = transaction.stage_file(serialize_manifest(plan.new_manifest))
    manifest_path = plan.get_path(MANIFEST_NAME)
    write_manifest = (
        transaction.replace_file if Path(manifest_path).exists() else transaction.create_file
    )
    write_manifest(manifest_path, staged_interim)
    # Removals come first: on a case-insensitive disk, Photo.JPG is in the way of photo.jpg.
    for output_path in sorted(plan.stale_paths):
        transaction.remove_file(plan.get_path(output_path))
    for directory in sorted(plan.stale_directories, reverse=True):
        transaction.remove_directory_if_empty(plan.get_path(directory))
    for directory in sorted(list_directories(staged_paths)):
        transaction.create_directory(plan.get_path(directory))
    for output_path, staged_path in staged_paths.items():
        write_file = (
            transaction.replace_file
            if output_path in plan.replaced_paths
            else transaction.create_file
        )
        write_file(plan.get_path(output_path), staged_path)
    transaction.replace_file(manifest_path, staged_final)


def _convert_os_error(error: OSError, output_directory: Path) -> InputError:
    paths = (str(path) for path in (error.filename2, error.filename) if path)
    path = next((path for path in paths if _STAGING_PREFIX not in path), output_directory)
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        path = output_directory  # not the source file that was being copied
    remedy = _REMEDIES.get(error.errno or 0, "choose another output directory with --out")
    return InputError(f"cannot be written: {error.strerror}; {remedy}", SourceLocation(Path(path)))


def _is_inside(path: Path, directory: Path) -> bool:
    """Also compare by identity, since a case-insensitive disk has many names for a directory."""
    return path.is_relative_to(directory) or (
        directory.exists()
        and any(parent.exists() and parent.samefile(directory) for parent in (path, *path.parents))
    )
