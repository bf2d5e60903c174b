"""Writes values into PromQL as text, and finds the measured side of an alert's comparison."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from planning.evidence.quoting import quoted, regex_literal

METRIC_NAME = re.compile(r"[a-zA-Z_:][a-zA-Z0-9_:]*")
LABEL_NAME = re.compile(r"[a-zA-Z_][a-zA-Z0-9_]*")
# Past this, a float's arithmetic overflows, and no real measurement is near it.
LARGEST = 1e100

# Each level costs a pass over the whole expression, which an alert's sender chose.
_MAX_DEPTH = 30
_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`[^`]*+`"""
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*|[\w:.]+|[<>=!]=|\s+|.", re.DOTALL)
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_CONSTANT = re.compile(rf"[-+]?{_NUMBER}(?:[*/]{_NUMBER})*", re.IGNORECASE)
_FACTOR = re.compile(r"([*/]?)([^*/]+)")
# Each comparison, and what it becomes when its sides are swapped.
_SWAPPED = {">": "<", ">=": "<=", "<": ">", "<=": ">=", "==": "==", "!=": "!="}


class Comparison(NamedTuple):
    measured: str
    operator: str
    threshold: float


def any_of(values: Iterable[str]) -> str:
    """A regular expression that matches only these, in Prometheus and in Python alike."""
    return "(" + "|".join(regex_literal(value) for value in sorted(values)) + ")"


def narrowed(expression: str, series: Sequence[Mapping[str, str]]) -> str:
    """Only its series with one of these sets of labels. The expression itself is left as it is."""
    names = sorted({name for labels in series for name in labels})
    # `absent` gives one series, which has the labels that it was asked about.
    wanted = (", ".join(f"{name}={quoted(value)}" for name, value in labels.items()) for labels in series)
    kept = " or ".join(f"absent(no_such_metric{{{labels}}})" for labels in wanted)
    return f"({without_comments(expression)}) and on ({', '.join(names)}) ({kept})"


def without_comments(expression: str) -> str:
    return "".join(_tokens(expression)).strip()


def comparison_in(expression: str) -> Comparison | None:
    """That of `MEASURED > NUMBER`, alone or before `and` or `unless`. None for any form that is less plain."""
    tokens = _tokens(expression)
    if max(_depths(tokens), default=0) > _MAX_DEPTH:
        return None
    tokens = _unwrapped(tokens)
    while ends := _outermost(tokens, ("and", "unless", "or")):
        if _outermost(tokens, ("or",)):
            return None
        tokens = _unwrapped(tokens[: ends[0]])
    if len(places := _outermost(tokens, _SWAPPED)) != 1:
        return None
    left, operator, right = tokens[: places[0]], tokens[places[0]], tokens[places[0] + 1 :]
    if (threshold := _constant(right)) is None:
        left, operator, threshold = right, _SWAPPED[operator], _constant(left)
    measured = "".join(_unwrapped(left))
    if threshold is None or not measured or _outermost(tokens, ("bool",)):
        return None
    return Comparison(measured, operator, threshold)


def _tokens(expression: str) -> list[str]:
    return [" " if token.isspace() else token for token in _TOKEN.findall(expression) if not token.startswith("#")]


def _depths(tokens: Sequence[str]) -> Iterator[int]:
    """How many brackets are open after each token."""
    depth = 0
    for token in tokens:
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        yield depth


def _outermost(tokens: Sequence[str], words: Iterable[str]) -> list[int]:
    return [n for n, depth in enumerate(_depths(tokens)) if depth == 0 and tokens[n].lower() in words]


def _unwrapped(tokens: Sequence[str]) -> list[str]:
    """Without the spaces and the parentheses that enclose all of it."""
    while True:
        filled = [n for n, token in enumerate(tokens) if token != " "]
        tokens = tokens[filled[0] : filled[-1] + 1] if filled else []
        if not (tokens and tokens[0] == "(" and tokens[-1] == ")" and all(_depths(tokens[:-1]))):
            return list(tokens)
        tokens = tokens[1:-1]


def _constant(tokens: Sequence[str]) -> float | None:
    """A number, or a product such as `14.4 * 0.001`."""
    text = "".join(token for token in _unwrapped(tokens) if token != " ")
    if len(text) > 100 or not _CONSTANT.fullmatch(text):
        return None
    value = 1.0
    for operator, factor in _FACTOR.findall(text):
        value = value / (float(factor) or math.nan) if operator == "/" else value * float(factor)
    return value if abs(value) < LARGEST else None
