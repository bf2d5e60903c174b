"""Fills `{service}` and the like into an admin's query. A value stays text: it cannot close the quotes around it."""

import re
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError

from incidents.text import map_strings
from planning.evidence.quoting import regex_literal

NAMES = ("service", "title", "priority", "start", "end", "search")
PLACEHOLDERS = ", ".join(f"{{{name}}}" for name in NAMES)

_PLACEHOLDER = re.compile(rf"\{{({'|'.join(NAMES)})\}}", re.IGNORECASE)
_QUOTED = r"""(?P<quoted>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`[^`]*+`)"""
# The operators of PromQL, and of the query languages that are modelled on it.
_PIECE = re.compile(rf"(?P<operator>(?:[=!|]~|=)\s*+)?{_QUOTED}|{_PLACEHOLDER.pattern}", re.IGNORECASE | re.DOTALL)
_COMMENT = re.compile(rf"{_QUOTED}|#[^\n]*", re.DOTALL)
_LOOKS_LIKE_ONE = re.compile(r"(?<![{$])\{([a-z_]+)\}", re.IGNORECASE)


def fill(template: str, values: Mapping[str, str]) -> str:
    def filled(piece: re.Match[str]) -> str:
        quote, is_regex = (piece["quoted"] or " ")[0], "~" in (piece["operator"] or "")
        return _PLACEHOLDER.sub(lambda name: _escaped(values[name[1].lower()], quote, is_regex), piece[0])

    return _PIECE.sub(filled, template)


def fill_json(template: Any, values: Mapping[str, str]) -> Any:
    """Only strings are filled, so no value can add an argument."""
    return map_strings(template, lambda text: fill(text, values))


def fill_promql(template: str, values: Mapping[str, str]) -> str:
    if problem := promql_problem(template):
        raise ValueError(problem)
    return fill(_without_comments(template), values).strip()


def promql_problem(template: str) -> str:
    for piece in _PIECE.finditer(_without_comments(template)):
        if not piece["operator"] and (name := _PLACEHOLDER.search(piece[0])):
            return f'{name[0]} may stand only in the quoted value of a label, as in up{{job="{name[0]}"}}.'
    return ""


def unknown_placeholder(template: str) -> str:
    return next((name[0] for name in _LOOKS_LIKE_ONE.finditer(template) if name[1].lower() not in NAMES), "")


def refuse_unknown_placeholders(template: str) -> None:
    if unknown := unknown_placeholder(template):
        raise ValidationError(f"{unknown} is not a placeholder. Use {PLACEHOLDERS}.")


def _without_comments(promql: str) -> str:
    # An apostrophe in a comment would pass for the start of a string.
    return _COMMENT.sub(lambda piece: piece["quoted"] or "", promql)


def _escaped(value: str, quote: str, is_regex: bool) -> str:
    if is_regex:
        value = regex_literal(value)
    if quote == "`":
        # A raw string has no way to hold its own quote.
        return value.replace("`", "'")
    return value if quote == " " else value.replace("\\", "\\\\").replace(quote, f"\\{quote}")
