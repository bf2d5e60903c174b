"""Reads JSON bodies, for the API and the webhooks alike."""

import json
import re
from typing import Any

from django.http import HttpRequest
from ninja.parser import Parser

from incidents.inputs import InvalidInput
from incidents.text import clean_json, decode_text

MAX_NESTING = 32

_BRACKETS_AND_STRINGS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|([\[{])|([\]}])', re.DOTALL)


class BodyTooLarge(InvalidInput):
    pass


def read_body(request: HttpRequest, limit: int) -> bytes:
    length = request.META.get("CONTENT_LENGTH", "")
    if (length.isdigit() and int(length) > limit) or len(request.body) > limit:
        raise BodyTooLarge(f"The body is too large: the limit is {limit:,} bytes.")
    return request.body


def parse_json(body: bytes) -> Any:
    """The value, with every string safe to store. Raises InvalidInput."""
    text = decode_text(body)
    _refuse_deep_nesting(text)
    try:
        # NaN and Infinity are not JSON, and PostgreSQL would refuse them.
        return clean_json(json.loads(text, parse_constant=str, parse_float=_finite, strict=False))
    except ValueError as error:
        raise InvalidInput(f"The body is not valid JSON: {error}.") from None


def _finite(text: str) -> float | str:
    return number if abs(number := float(text)) != float("inf") else text


def _refuse_deep_nesting(text: str) -> None:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    depth = 0
    for match in _BRACKETS_AND_STRINGS.finditer(text):
        depth += bool(match[1]) - bool(match[2])
        if depth > MAX_NESTING:
            raise InvalidInput(f"The body is nested more than {MAX_NESTING} levels deep.")


class BodyParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        value = parse_json(request.body)
        if not isinstance(value, dict):
            raise InvalidInput("The body must be a JSON object.")
        return value
