"""Numbers, sizes and durations, as databases print them and as a person would say them."""

import re
from datetime import UTC, datetime

from planning.core.wording import counted, shorten

_NUMBER = re.compile(r"-?\d{1,20}(?:\.\d{1,20})?", re.ASCII)
_SIZE = re.compile(r"(\d{1,20}(?:\.\d{1,20})?) ?(?:bytes|b|([kmgtp])i?b?)?", re.IGNORECASE | re.ASCII)
_INTERVAL = re.compile(
    r"(?:(\d{1,4}) years? ?)?(?:(\d{1,4}) mons? ?)?(?:(\d{1,6}) days?,? ?)?(?:(\d{1,6}):(\d\d):(\d\d(?:\.\d{1,9})?))?"
)
_INTERVAL_UNITS = (365 * 86400, 30 * 86400, 86400, 3600, 60, 1)
_WAL_POSITION = re.compile(r"([0-9A-F]{1,8})/([0-9A-F]{1,8})")
_MOST_QUOTED = 60


def integer(text: str) -> int | None:
    return int(text.partition(".")[0]) if _NUMBER.fullmatch(text) else None


def boolean(text: str) -> bool | None:
    word = text.lower()
    return (
        True if word in {"t", "true", "on", "yes", "1"} else False if word in {"f", "false", "off", "no", "0"} else None
    )


def size(text: str) -> int | None:
    if not (match := _SIZE.fullmatch(text)):
        return None
    return int(float(match[1]) * 1024 ** ("kmgtp".index(match[2].lower()) + 1 if match[2] else 0))


def interval(text: str) -> float | None:
    if not text or not (match := _INTERVAL.fullmatch(text)):
        return None
    return sum(float(part or 0) * unit for part, unit in zip(match.groups(), _INTERVAL_UNITS, strict=True))


def seconds(text: str) -> float | None:
    return float(text) if _NUMBER.fullmatch(text) else interval(text)


def moment(text: str) -> datetime | None:
    if text[4:5] != "-":
        return None
    try:
        parsed = datetime.fromisoformat(text)
    except ValueError:
        return None
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)


def wal_position(text: str) -> int | None:
    match = _WAL_POSITION.fullmatch(text)
    return (int(match[1], 16) << 32) + int(match[2], 16) if match else None


def say_size(amount: float) -> str:
    for power, unit in ((4, "TB"), (3, "GB"), (2, "MB"), (1, "kB")):
        if amount >= 1024**power:
            return f"{amount / 1024**power:.2f}".rstrip("0").rstrip(".") + f" {unit}"
    return counted(int(amount), "byte")


def say_duration(length: float) -> str:
    for unit, name in ((86400, "day"), (3600, "hour"), (60, "minute")):
        if length >= 2 * unit:
            return counted(int(length // unit), name)
    return counted(int(length), "second") if length >= 2 else f"{length * 1000:,.0f} ms"


def quoted(text: str, most: int = _MOST_QUOTED) -> str:
    """The start of a statement or a message, short enough to stand in a sentence."""
    line = " ".join(text.split()).rstrip(";.")
    return f'"{shorten(line, most)}"'
