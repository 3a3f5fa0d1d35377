"""Conversions between HTML and its text."""

import re
from html import unescape
from html.entities import html5

from .syntax import FIGURE, RAW_TEXT_ELEMENT

_AMPERSAND = re.compile(r"&(?:#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|(?P<name>[A-Za-z0-9]+;))?")
_FOOTNOTE_REFERENCE = '<sup id="fnref[^<]*+<a [^<]*+</a></sup>'
_TAG = """<(?:[^<>"]++|"[^"]*+")*+>"""
_NON_TEXT = re.compile(f"{_FOOTNOTE_REFERENCE}|{RAW_TEXT_ELEMENT}>?|{_TAG}|{FIGURE}")
_WHITESPACE = re.compile(r"\n[ \n]*| [ \n]+")


def extract_text(html: str) -> str:
    return _WHITESPACE.sub(" ", unescape(_NON_TEXT.sub("", html))).strip()


def escape_text(text: str) -> str:
    """Escape `text` as HTML, except for its valid character references."""
    if "&" in text:
        text = _AMPERSAND.sub(_escape_ampersand, text)
    return text.replace("<", "&lt;").replace(">", "&gt;")


def _escape_ampersand(match: re.Match[str]) -> str:
    is_reference = match["name"] in html5 if match["name"] else match[0] != "&"
    return match[0] if is_reference else f"&amp;{match[0][1:]}"
