"""Markdown to HTML. docs/markdown.md describes the dialect."""

from .converter import render_markdown
from .headings import Heading, Outline
from .html_text import extract_text
from .limits import MarkdownError, MarkdownLimitError

__all__ = [
    "Heading",
    "MarkdownError",
    "MarkdownLimitError",
    "Outline",
    "extract_text",
    "render_markdown",
]
