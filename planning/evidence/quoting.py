"""Writes a value into PromQL or LogQL so that it stays text."""

import json
import re

_REGEX_SYNTAX = re.compile(r"[\\.+*?()|\[\]{}^$]")


def quoted(value: str) -> str:
    """Both read JSON's escapes as JSON does."""
    return json.dumps(value, ensure_ascii=False)


def regex_literal(value: str) -> str:
    """A regular expression that matches only this, in Go and in Python alike."""
    return _REGEX_SYNTAX.sub(r"\\\g<0>", value)
