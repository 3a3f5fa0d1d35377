"""The Jinja runtime for pages."""

from .evaluator import PageEvaluator
from .undefined import DiagnosticUndefined

__all__ = ["DiagnosticUndefined", "PageEvaluator"]
