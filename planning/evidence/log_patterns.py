"""Folds log lines into patterns, and compares each with the time before the incident."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from enum import IntEnum
from typing import NamedTuple

from planning.core.salience import severity, shape

# A pattern has risen if it is this many times as frequent as before, on at least this many lines.
_RISE = 5
# Lines that agree this far are repeats.
_COMPARED = 600


class Entry(NamedTuple):
    at: datetime
    line: str
    # Names the pod or file that wrote it.
    stream: str


class Sample(NamedTuple):
    """The lines that were read of a period, oldest first."""

    entries: Sequence[Entry]
    # How much of the period they cover.
    seconds: float
    is_whole: bool


class Trend(IntEnum):
    NEW = 0
    # Not among the earlier lines that were read, which were not all.
    UNSEEN = 1
    RISEN = 2
    NOT_COMPARED = 3
    STEADY = 4


class Pattern(NamedTuple):
    entries: Sequence[Entry]
    earlier: int
    trend: Trend


def fold(during: Sample, before: Sample | None) -> list[Pattern]:
    """What is new comes first, then the gravest, then the earliest."""
    groups: dict[str, list[Entry]] = defaultdict(list)
    for entry in during.entries:
        groups[_shape(entry)].append(entry)
    earlier = Counter(map(_shape, before.entries if before else ()))
    patterns = {
        key: Pattern(entries, earlier[key], _trend(len(entries), earlier[key], during, before))
        for key, entries in groups.items()
    }
    return [patterns[key] for key in sorted(patterns, key=lambda key: (patterns[key].trend, -severity(key)))]


def _shape(entry: Entry) -> str:
    return shape(entry.line[:_COMPARED])


def _trend(count: int, earlier: int, during: Sample, before: Sample | None) -> Trend:
    if before is None:
        return Trend.NOT_COMPARED
    if not earlier:
        return Trend.NEW if before.is_whole else Trend.UNSEEN
    has_risen = count >= _RISE and count * before.seconds >= _RISE * earlier * during.seconds
    return Trend.RISEN if has_risen else Trend.STEADY
