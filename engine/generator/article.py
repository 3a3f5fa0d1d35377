"""Articles: a page's own text and figures, before the layout surrounds them."""

import re
from dataclasses import dataclass
from html import escape
from typing import Any

from markupsafe import Markup

from ..errors import InputError, SourceLocation, raise_errors
from ..figures.figure import Figure
from ..figures.widget_template import merge_assets
from ..localization import Localizer
from ..markup import Heading, MarkdownError, Outline, extract_text, render_markdown
from ..page_api.scalars import DateText
from ..placeholders import FIGURE_TOKEN
from ..project.front_matter import PageSource
from ..templating import PageEvaluator
from .page_fields import check_date, convert_to_plain_text, evaluate_fields, parse_date
from .routes import Route

_PARAGRAPH_START = re.compile(r"<p>(.{0,2000})", re.DOTALL)
_MAX_DESCRIPTION_LENGTH = 160


@dataclass(frozen=True, slots=True)
class EvaluatedPage:
    """A page whose Jinja has been evaluated, and whose Markdown has not been rendered."""

    source: PageSource
    markdown: str
    fields: dict[str, Any]
    figures: list[Figure]


@dataclass(frozen=True, slots=True)
class Question:
    question: str
    anchor: str
    answer: Markup
    plain_answer: str


@dataclass(frozen=True, slots=True)
class Article:
    """What templates know as `page`. Its field names are released; see docs/theming.md."""

    title: str
    anchor: str
    label: str
    description: str
    date: DateText | None
    body: Markup
    sections: list[Heading]
    fields: dict[str, Any]
    faq: list[Question]
    uses: list[str]
    answers: list[str]
    date_error: InputError | None


def evaluate_page(source: PageSource, evaluator: PageEvaluator) -> EvaluatedPage:
    """The body is evaluated first, so that the front matter can use the variables that it sets."""
    markdown = evaluator.evaluate_text(source.body, source.body_start)
    fields = evaluate_fields(source, evaluator)
    raise_errors(evaluator.lint_errors)
    return EvaluatedPage(source, markdown, fields, evaluator.figures)


def create_article(page: EvaluatedPage, route: Route, localizer: Localizer) -> Article:
    fields, outline = dict(page.fields), Outline(localizer)
    faq_entries, title = fields.pop("faq", []), fields.get("title", "")
    heading, html = outline.extract_title(_render_html(page.markdown, page, localizer), title)
    title = title or (heading and heading.text) or _derive_title(route)
    html = outline.add_anchors(html)
    description = fields.get("description") or _derive_description(html) or title
    if route.is_draft:  # in the body, so that it shows under any layout
        banner = escape(localizer.format_message("layout.draft"))
        html = f'<div class="draft-banner"><strong>{banner}</strong></div>\n{html}'
    page_date = parse_date(fields.get("date"), localizer)

    def insert_figures(html: str) -> Markup:
        return Markup(FIGURE_TOKEN.sub(lambda token: page.figures[int(token[1])].html, html))

    def create_question(entry: dict[str, str]) -> Question:
        question = convert_to_plain_text(entry["question"])
        answer = _render_html(entry["answer"], page, localizer)
        anchor = outline.create_anchor(question)
        return Question(question, anchor, insert_figures(answer), extract_text(answer))

    figures = [page.figures[int(index)] for index in FIGURE_TOKEN.findall(html)]
    return Article(
        title=title,
        anchor=heading.anchor if heading else "",
        label=fields.get("label") or title,
        description=description,
        date=page_date,
        body=insert_figures(html),
        sections=[heading for heading in outline.headings if heading.level == 2],
        fields=fields,
        faq=list(map(create_question, faq_entries)),
        uses=merge_assets(name for figure in page.figures for name in figure.assets),
        answers=[figure.answer for figure in figures if figure.answer],
        date_error=None if page_date else check_date(page.source, fields.get("date")),
    )


def _render_html(markdown: str, page: EvaluatedPage, localizer: Localizer) -> str:
    try:
        return render_markdown(markdown, localizer)
    except MarkdownError as error:
        body, start = page.source.body, page.source.body_start
        line = (start.line or 1) + body.count("\n", 0, max(body.find(error.excerpt), 0))
        raise error.with_location(SourceLocation(start.path, line)) from None


def _derive_title(route: Route) -> str:
    words = re.sub(r"[-_]+", " ", route.stem).strip() or route.stem
    return words[0].upper() + words[1:]


def _derive_description(html: str) -> str:
    paragraph = _PARAGRAPH_START.search(html)
    text = extract_text(paragraph[1].partition("</p>")[0]) if paragraph else ""
    if len(text) <= _MAX_DESCRIPTION_LENGTH:
        return text
    return text[:_MAX_DESCRIPTION_LENGTH].rsplit(" ", 1)[0] + "…"
