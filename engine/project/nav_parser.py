"""The `nav` setting, and the page names in it."""

from collections.abc import Collection
from dataclasses import replace
from unicodedata import normalize

from ..errors import InputError, collect_errors
from ..wording import suggest_choice
from .settings import NavEntry
from .yaml_loader import Scalar, YamlValue, require_list, require_mapping, require_scalar

_NAV_FORMS = "a page file, {label, page}, {label, url} or {label, children}"


class NavParser:
    def __init__(self, page_names: Collection[str], errors: list[InputError]) -> None:
        """The error of each invalid entry is appended to `errors`."""
        self._page_names, self._errors = page_names, errors

    def parse_entries(self, key: Scalar, value: YamlValue, directory: str) -> tuple[NavEntry, ...]:
        entries = []
        for entry in require_list(key, value, "[index.md, news.md]"):
            with collect_errors(self._errors):
                entries.append(self._parse_entry(key, entry, directory))
        return tuple(dict.fromkeys(entries))

    def _parse_entry(self, key: Scalar, entry: YamlValue, directory: str) -> NavEntry:
        if isinstance(entry, Scalar):
            own_names = (name.removeprefix(f"{directory}/") for name in self._page_names)
            page_name = parse_page_name(key, entry, {*self._page_names, *own_names})
            return NavEntry(page=page_name, location=entry.location)
        mapping = require_mapping(key, entry, ("label", "page", "url", "children"))
        labels = [require_scalar(name, mapping[name]) for name in mapping if name == "label"]
        targets = [name for name in mapping if name != "label"]
        if len(targets) != 1 or not (any(labels) or targets == ["page"]):
            raise InputError(f"a nav entry is {_NAV_FORMS}", next(iter(mapping), key).location)
        label, target = "".join(labels), targets[0]
        if target == "page":
            page = require_scalar(target, mapping[target])
            return replace(self._parse_entry(key, page, directory), label=label)
        if target == "url":
            return NavEntry(label, url=str(require_scalar(target, mapping[target])))
        if key == "children":
            raise InputError("a nav group cannot contain another group", target.location)
        return NavEntry(label, children=self.parse_entries(target, mapping[target], directory))


def parse_page_name(key: Scalar, value: YamlValue, page_names: Collection[str]) -> str:
    scalar = require_scalar(key, value)
    if (name := normalize_name(scalar)) not in page_names:
        fallback = "add that page, or remove this line"
        remedy = suggest_choice(f"{name.partition('.')[0]}.md", page_names, fallback)
        raise InputError(f"{key} names '{name}', which is not a page; {remedy}", scalar.location)
    return name


def normalize_name(text: str) -> str:
    return normalize("NFC", str(text)).replace("\\", "/").removeprefix("./").removeprefix("/")
