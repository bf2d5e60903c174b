"""Amounts, and times beside an incident's start, in the plain words that facts and the page use."""

from datetime import datetime

from planning.core.wording import counted
from planning.models.sources import Unit

_SPANS = (("day", 86400, 2), ("hour", 3600, 2), ("minute", 60, 1))
_BYTES = (("TiB", 2**40), ("GiB", 2**30), ("MiB", 2**20), ("KiB", 2**10), ("bytes", 1))


def relative_to_start(moment: datetime, started_at: datetime) -> str:
    seconds = (moment - started_at).total_seconds()
    side = "after" if seconds > 0 else "before"
    for unit, size, fewest in _SPANS:
        if abs(seconds) >= size * fewest:
            return f"{counted(round(abs(seconds) / size), unit)} {side} the incident started"
    return f"less than a minute {side} the incident started"


def amount(value: float, unit: str) -> str:
    match unit:
        case Unit.BYTES:
            name, size = next((scale for scale in _BYTES if abs(value) >= scale[1]), _BYTES[-1])
            return f"{_number(value / size)} {name}"
        case Unit.SECONDS:
            return f"{_number(value * 1000)} ms" if 0 < abs(value) < 1 else f"{_number(value)} s"
        case Unit.RATIO:
            return f"{_number(value * 100)}%"
        case Unit.PER_SECOND:
            return f"{_number(value)} per second"
    return _number(value)


def _number(value: float) -> str:
    return f"{value:,.0f}" if 100 <= abs(value) < 1e15 else f"{value:.3g}"
