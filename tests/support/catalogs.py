"""The shipped message catalogs, read without the engine's loader."""

import yaml

from tests.support.projects import ROOT

LOCALE_DIRECTORY = ROOT / "templates" / "locales"
LANGUAGES = sorted(path.stem for path in LOCALE_DIRECTORY.glob("*.yaml"))


def read_sections(language):
    return yaml.safe_load((LOCALE_DIRECTORY / f"{language}.yaml").read_bytes())


def read_messages(language):
    """Return the catalog keyed as "section.key"."""
    return {
        f"{section}.{key}": message
        for section, messages in read_sections(language).items()
        for key, message in messages.items()
    }


def list_forms(message):
    return [message] if isinstance(message, str) else list(message.values())
