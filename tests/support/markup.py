"""Converting Markdown with our converter and with GitHub's, and comparing the results."""

import re
from collections import defaultdict

import cmarkgfm
from bs4 import BeautifulSoup
from cmarkgfm.cmark import Options

from engine.localization import Localizer
from engine.markup import render_markdown

LOCALIZER = Localizer("en", defaultdict(str))


def render_html(source):
    return render_markdown(source, LOCALIZER)


def render_github_html(source):
    options = (
        Options.CMARK_OPT_UNSAFE
        | Options.CMARK_OPT_FOOTNOTES
        | Options.CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE
    )
    extensions = ["autolink", "strikethrough", "table", "tasklist"]
    return cmarkgfm.markdown_to_html_with_extensions(source, options, extensions)


def parse_html(html):
    return BeautifulSoup(html, "html.parser")


def normalize_html(html):
    """Keep the elements, their text and their targets; drop wrappers, classes and whitespace."""
    soup = parse_html(html)
    for tag in soup.select("a.anchor"):
        tag.decompose()
    for tag in soup.select("div.figures, div.table, pre span"):
        tag.unwrap()
    for tag in soup.find_all():
        tag.attrs = {
            key: tag[key] for key in ("alt", "href", "src", "start", "title") if tag.has_attr(key)
        }
    return re.sub(r"\s*(<[^>]*>)\s*", r"\1", " ".join(str(soup).split()))
