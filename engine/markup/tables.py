"""Tables. Python-Markdown's extension drops surplus cells and aligns with inline styles."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor

from .blocks import find_block_end, take_prefix
from .limits import MAX_TABLE_COLUMNS, create_limit_error, validate_inline_text
from .syntax import CODE_SPAN, RAW_TEXT_ELEMENT, TABLE_START

_TABLE_START = re.compile(rf"(?![ ]*>){TABLE_START}", re.MULTILINE)
_ROW_TOKEN = re.compile(rf"\||\\.|{CODE_SPAN}")
_TABLE_TAG = re.compile(rf"{RAW_TEXT_ELEMENT}|<(?P<slash>/?)table\b[^<>]*>")
# Keyed by whether a delimiter cell starts and ends with a colon.
_ALIGNMENT_ATTRIBUTES: dict[tuple[bool, bool], dict[str, str]] = {
    (False, False): {},
    (True, False): {"class": "align-left"},
    (True, True): {"class": "align-center"},
    (False, True): {"class": "align-right"},
}


class TableProcessor(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return bool(_TABLE_START.match(block))

    def run(self, parent: Element, blocks: list[str]) -> bool:
        start = _TABLE_START.match(blocks[0])
        assert start
        header, delimiters = map(_split_row, start[0].split("\n"))
        if len(header) != len(delimiters):
            return False
        if len(header) > MAX_TABLE_COLUMNS:
            raise create_limit_error(
                f"this table exceeds the limit of {MAX_TABLE_COLUMNS:,} columns", start[0]
            )
        columns = [_ALIGNMENT_ATTRIBUTES[cell[0] == ":", cell[-1] == ":"] for cell in delimiters]
        table = SubElement(parent, "table")
        _append_row(SubElement(table, "thead"), "th", header, columns)
        if rows := take_prefix(blocks, find_block_end(blocks[0], start.end())).split("\n")[2:]:
            body = SubElement(table, "tbody")
            for row in rows:
                _append_row(body, "td", _split_row(row), columns)
        return True


def wrap_tables(html: str) -> str:
    """Wrap each plain <table>, so that a wide one scrolls on its own, by keyboard too."""
    end_tags = []

    def wrap_tag(tag: re.Match[str]) -> str:
        if tag[0] == "<table>":
            end_tags.append("</table></div>")
            return '<div class="table reversi-table" tabindex="0"><table>'
        if tag["slash"] == "":
            end_tags.append("</table>")
        return end_tags.pop() if tag["slash"] and end_tags else tag[0]

    return _TABLE_TAG.sub(wrap_tag, html) if "<table>" in html else html


def _split_row(row: str) -> list[str]:
    row = row.strip(" ").removeprefix("|")
    if "`" in row:
        validate_inline_text(row)
    ends = [token.start() for token in _ROW_TOKEN.finditer(row) if token[0] == "|"]
    cells = [
        row[start + 1 : end] for start, end in zip([-1, *ends], [*ends, len(row)], strict=True)
    ]
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip(" ").replace("\\|", "|") for cell in cells]


def _append_row(parent: Element, tag: str, cells: list[str], columns: list[dict[str, str]]) -> None:
    row = SubElement(parent, "tr")
    missing_count = len(columns) - len(cells)
    if missing_count < 0:
        cells[len(columns) - 1 :] = [" | ".join(filter(None, cells[len(columns) - 1 :]))]
    for text, attributes in zip(cells, columns, strict=False):
        SubElement(row, tag, attributes).text = text
    if missing_count > 0:
        # One spanning cell keeps the output linear in the source, however wide the header is.
        SubElement(row, tag, {"colspan": str(missing_count)} if missing_count > 1 else {})
