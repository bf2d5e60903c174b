"""PostgreSQL's values, between the text that psql prints and Python."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86_400}


class Lsn(int):
    """A place in the WAL."""


def from_text(text: str) -> Any:
    """psql prints no types, so the type is told from the text."""
    if re.fullmatch(r"-?(?:0|[1-9]\d{0,18})", text):
        return int(text)
    if re.fullmatch(r"-?\d{1,18}\.\d{1,18}", text):
        return Decimal(text)
    if re.fullmatch(r"[0-9A-F]{1,8}/[0-9A-F]{6,8}", text):
        high, low = text.split("/")
        return Lsn(int(high, 16) << 32 | int(low, 16))
    if re.fullmatch(r"\{[\d,]*\}", text):
        return tuple(int(item[:18]) for item in text[1:-1].split(",") if item)
    if re.match(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
            return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    return {"t": True, "f": False, "": None}.get(text, text)


def to_text(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "t" if value else "f"
        case Lsn():
            return f"{value >> 32:X}/{value & 0xFFFFFFFF:X}"
        case datetime():
            return f"{value:%Y-%m-%d %H:%M:%S.%f}".rstrip("0").rstrip(".") + "+00"
        case timedelta():
            return _duration(value)
        case tuple():
            return f"{{{','.join(map(to_text, value))}}}"
    return str(value)


def like(value: Any, other: Any) -> Any:
    """A quoted value takes the type of what it is compared with."""
    if not isinstance(value, str) or other is None or isinstance(other, str):
        return value
    if isinstance(other, bool):
        return value.lower() in ("t", "true", "on")
    return interval(value) if isinstance(other, timedelta) else from_text(value)


def interval(text: str) -> timedelta:
    if clock := re.fullmatch(r"(\d+):(\d+)(?::(\d+))?", text.strip()):
        return timedelta(hours=int(clock[1]), minutes=int(clock[2]), seconds=int(clock[3] or 0))
    amounts = re.findall(r"(\d+(?:\.\d+)?)\s*(ms|[smhd]|$)", text.lower().replace("millis", "ms"))
    if not amounts or "mon" in text.lower():
        raise ValueError(text)
    return timedelta(seconds=sum(float(amount) * _SECONDS[unit or "s"] for amount, unit in amounts))


def pretty_size(size: Any) -> str:
    for unit in ("bytes", "kB", "MB", "GB"):
        if abs(size) < 10 * 1024:
            return f"{round(size)} {unit}"
        size /= 1024
    return f"{round(size)} TB"


def _duration(value: timedelta) -> str:
    length = abs(value)
    days = f"{length.days} day{'s' * (length.days > 1)} " if length.days else ""
    clock = f"{datetime.min + length - timedelta(length.days):%H:%M:%S.%f}".rstrip("0").rstrip(".")
    return "-" * (value < timedelta()) + days + clock
