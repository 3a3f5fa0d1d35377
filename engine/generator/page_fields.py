"""Front matter as the values that pages and templates see."""

import re
from collections.abc import Callable
from datetime import datetime

from ..errors import InputError
from ..localization import Localizer
from ..page_api.scalars import DateText, infer_scalar_type
from ..placeholders import FIGURE_TOKEN, decode_as_text
from ..project.front_matter import TEXT_KEYS, PageSource
from ..project.yaml_loader import Scalar, YamlValue, iterate_scalars
from ..templating import PageEvaluator

_PROSE_KEYS = ("title", "description", "label", "faq")
_NUMERIC_DATE = re.compile(r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}")
_PGN_DATE = re.compile(r"([0-9]{4})\.([0-9]{2})\.([0-9]{2})")


def create_page_variable(source: PageSource, localizer: Localizer) -> dict[str, object]:
    """Return what the body knows as `page`: the values that contain no Jinja."""
    fields = {
        key: convert_yaml_value(value)
        for key, value in source.fields.items()
        if not any("{" in scalar for scalar in iterate_scalars(value))
    }
    if page_date := parse_date(fields.get("date"), localizer):
        fields["date"] = page_date
    return fields


def convert_yaml_value(value: YamlValue) -> object:
    return _map_scalars(value, lambda scalar: _infer_type(scalar, scalar))


def evaluate_fields(source: PageSource, evaluator: PageEvaluator) -> dict[str, object]:
    """Evaluate the Jinja in each value. `faq` stays Markdown, and the rest become plain text."""

    def evaluate_field(key: str, value: YamlValue) -> object:
        def evaluate_scalar(scalar: Scalar) -> str:
            markdown = evaluator.evaluate_text(scalar, scalar.location, key in _PROSE_KEYS)
            if key == "faq":
                return markdown
            if FIGURE_TOKEN.search(markdown):
                message = f"'{key}' is plain text; move the figure to the body of the page"
                raise InputError(message, scalar.location)
            text = convert_to_plain_text(markdown)
            return text if key in TEXT_KEYS else _infer_type(text, scalar)

        return _map_scalars(value, evaluate_scalar)

    fields = source.fields.items()
    return {key: evaluate_field(key, value) for key, value in fields if key != "for_each"}


def convert_to_plain_text(markdown: str) -> str:
    return re.sub(r"[ \t\n]+", " ", decode_as_text(FIGURE_TOKEN.sub("", markdown))).strip()


def parse_date(value: object, localizer: Localizer) -> DateText | None:
    if not isinstance(value, str):
        return None
    try:
        day = datetime.fromisoformat(_PGN_DATE.sub(r"\1-\2-\3", value)).date()
    except ValueError:
        return None
    text = DateText(day.isoformat())
    text.localized = localizer.format_date(day)
    return text


def check_date(source: PageSource, value: object) -> InputError | None:
    """`value` is not a date. Return the error that a listing of the page has to report.

    On a page that is not listed, words such as "last spring" are the author's own value.
    """
    if not (scalar := source.get_scalar("date")) or value == "":
        return None
    message = f"invalid date '{value}'; write year-month-day, like 2026-03-14"
    error = InputError(message, scalar.location)
    if _NUMERIC_DATE.fullmatch(str(value)):
        raise error
    return error


def _infer_type(text: str, scalar: Scalar) -> str:
    """Quotes make a value text, unless it needs them because it contains Jinja."""
    return str(text) if scalar.is_quoted and "{" not in scalar else infer_scalar_type(text)


def _map_scalars(value: YamlValue, convert: Callable[[Scalar], object]) -> object:
    if isinstance(value, list):
        return [_map_scalars(member, convert) for member in value]
    if isinstance(value, dict):
        return {infer_scalar_type(key, {}): _map_scalars(value[key], convert) for key in value}
    return convert(value)
