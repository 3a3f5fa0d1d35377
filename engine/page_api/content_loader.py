"""The files that a page may read. Names are looked up in a listing, so none can lead elsewhere."""

import posixpath
from collections.abc import Callable, Mapping, Set
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any
from unicodedata import normalize

from ..errors import InputError, collect_errors, raise_errors
from ..file_io import read_text
from ..wording import LimitedSuggester, suggest_choice


class ContentLoader:
    def __init__(self, files: Mapping[str, Path], scripts: Mapping[str, Path]) -> None:
        self._files = files
        self._scripts = scripts
        self._results: dict[tuple[Any, ...], tuple[Any, list[InputError]]] = {}
        self._suggester = LimitedSuggester()

    def has_file(self, path: str) -> bool:
        return normalize_content_path(path) in self._files

    def get_path(self, name: str) -> Path:
        if name not in self._files:
            raise InputError(f"there is no file content/{name}; {self._suggest_name(name)}")
        return self._files[name]

    def load_file[T](self, name: str, load: Callable[..., T], *options: object) -> T:
        """Call `load(path, *options)` once, and repeat its result or its errors to each caller."""
        key = (name, load, *options)
        if key not in self._results:
            path, loaded = self.get_path(name), None
            errors: list[InputError] = []
            with collect_errors(errors):
                loaded = load(path, *options)
            self._results[key] = loaded, errors
        result: T
        result, errors = self._results[key]
        raise_errors(errors)
        return result

    def invalidate_files(self, names: Set[str]) -> None:
        self._results = {key: value for key, value in self._results.items() if key[0] not in names}

    def read_script(self, name: str) -> tuple[str, str]:
        """Return the full name and the source of the script whose path ends with `name`."""
        suffix = f"/{name.removesuffix('.js')}.js"
        for full_name, path in self._scripts.items():
            if f"/{full_name}".endswith(suffix):
                return full_name, read_text(path)
        file_names = map(posixpath.basename, self._scripts)
        raise InputError(f"the site has no script '{name}'; {suggest_choice(name, file_names)}")

    def _suggest_name(self, name: str) -> str:
        if moved_name := self._names_by_file_name.get(posixpath.basename(name)):
            return f"did you mean '{moved_name}'?"
        return self._suggester.suggest_choice(name, self._files, "paths start from content/")

    @cached_property
    def _names_by_file_name(self) -> dict[str, str]:
        return {posixpath.basename(name): name for name in self._files}


def normalize_content_path(path: str) -> str:
    name = posixpath.normpath(normalize("NFC", path.replace("\\", "/")))
    if PureWindowsPath(name).anchor or name.partition("/")[0] == "..":
        raise InputError(
            f"'{path}' is outside content/; move the file there, and give its path from there"
        )
    return name
