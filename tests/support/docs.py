"""The manual, by path from the repository's root."""

import re

from tests.support.projects import ROOT

DOCS = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}


def list_code_blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", DOCS[f"docs/{name}.md"], re.DOTALL)
