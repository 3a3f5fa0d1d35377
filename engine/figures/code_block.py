"""Code blocks with syntax highlighting."""

from functools import lru_cache
from html import escape

lazy from pygments import lexers, token, util

from .figure import Figure


@lru_cache(maxsize=256)
def render_code_block(code: str, language: str) -> Figure:
    class_attribute = f' class="language-{escape(language)}"' if language else ""
    html = _highlight_code(code, language) if language else escape(code)
    return Figure(
        f'<pre class="reversi-code" tabindex="0"><code{class_attribute}>{html}</code></pre>'
    )


def _highlight_code(code: str, language: str) -> str:
    try:
        lexer = lexers.get_lexer_by_name(language, stripnl=False, ensurenl=False)
    except util.ClassNotFound:
        return escape(code)
    css_classes = {
        token.Comment: "note",
        token.Keyword: "word",
        token.Name.Tag: "word",
        token.String: "data",
        token.Number: "data",
    }
    spans = []
    for token_type, text in lexer.get_tokens(code):
        name = next(
            (
                name
                for family, name in css_classes.items()
                if token.is_token_subtype(token_type, family)
            ),
            None,
        )
        spans.append(f'<span class="{name}">{escape(text)}</span>' if name else escape(text))
    return "".join(spans)
