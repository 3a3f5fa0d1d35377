"""A page's JSON-LD, for search engines."""

from .article import Article
from .layouts import format_canonical_path
from .routes import Route

_CONTEXT = frozendict({"@context": "https://schema.org"})


def create_json_ld(article: Article, route: Route, base_url: str) -> list[dict[str, object]]:
    document: dict[str, object] = {
        **_CONTEXT,
        "@type": "Article",
        "headline": article.title,
        "description": article.description,
        "inLanguage": route.language.language,
        "publisher": {"@type": "Organization", "name": route.language.title},
    }
    if article.date:
        document["datePublished"] = article.date.iso
    if base_url:
        document["url"] = base_url + format_canonical_path(route.output_path)
    questions = [
        {
            "@type": "Question",
            "name": entry.question,
            "acceptedAnswer": {"@type": "Answer", "text": entry.plain_answer},
        }
        for entry in article.faq
    ]
    faq_page: dict[str, object] = {**_CONTEXT, "@type": "FAQPage", "mainEntity": questions}
    return [document, faq_page] if questions else [document]
