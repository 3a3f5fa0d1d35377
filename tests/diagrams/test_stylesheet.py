"""board.css must work inside another site."""

import re

from tests.support.projects import ROOT

STYLESHEET = re.sub(r"(?s)/\*.*?\*/", "", (ROOT / "templates" / "static" / "board.css").read_text())


def test_every_selector_is_scoped_to_a_figure():
    selector_lists = re.findall(r"([^{}]+)\{", re.sub(r"\([^()]*\)", "", STYLESHEET))
    selectors = [selector.strip() for text in selector_lists for selector in text.split(",")]
    assert [name for name in selectors if not name.startswith(".reversi-")] == ["@media print"]


def test_every_variable_has_a_fallback():
    assert re.findall(r"var\(--[\w-]+(.)", STYLESHEET) == [","] * STYLESHEET.count("var(")
