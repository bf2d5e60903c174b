"""Counts, times and long texts, as they are written in a sentence."""

import re
from datetime import UTC, datetime, timedelta

_NEXT_SENTENCE = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def first_sentence(text: str) -> str:
    return _NEXT_SENTENCE.split(text, maxsplit=1)[0]


def shorten(text: str, limit: int) -> str:
    """The same as `incidents.text.shorten`, which pure code may not import."""
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def shorten_between_words(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rsplit(" ", 1)[0] + "…"


def utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def utc_without_year(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%d %b %H:%M} UTC"


def span_text(span: timedelta) -> str:
    """In its two largest units: "42 min", "3 h 10 min", "2 d 4 h"."""
    hours, minutes = divmod(max(int(span.total_seconds()), 0) // 60, 60)
    days, hours = divmod(hours, 24)
    parts = ((days, "d"), (hours, "h")) if days else ((hours, "h"), (minutes, "min"))
    return " ".join(f"{count} {unit}" for count, unit in parts if count) or "under 1 min"
