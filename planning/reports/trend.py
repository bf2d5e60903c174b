"""How a period's incidents, and the times taken over them, went from day to day, week to week or month to month."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Literal, NamedTuple

from planning.core.frozen import Frozen

MAX_POINTS = 36

Unit = Literal["day", "week", "month"]


class Times(NamedTuple):
    created_at: datetime
    acknowledged_at: datetime | None
    resolved_at: datetime | None


class Point(Frozen):
    start: date
    incidents: int
    median_seconds_to_acknowledge: float | None
    median_seconds_to_resolution: float | None


class Trend(Frozen):
    unit: Unit
    # Oldest first, with no gaps. The first and the last may cover only a part of their day, week or month.
    points: list[Point]


def trend_of(incidents: Iterable[Times], since: datetime, until: datetime) -> Trend:
    days = (until - since).days
    unit: Unit = "day" if days <= 31 else "week" if days <= 182 else "month"
    opened = defaultdict(list)
    for incident in incidents:
        opened[_start_of(_day(incident.created_at), unit)].append(incident)
    starts = [_start_of(_day(until), unit)]
    while starts[-1] > _day(since) and len(starts) < MAX_POINTS:
        starts.append(_start_of(starts[-1] - timedelta(days=1), unit))
    return Trend(unit=unit, points=[_point(start, opened[start]) for start in reversed(starts)])


def _day(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def _start_of(day: date, unit: Unit) -> date:
    return {"day": day, "week": day - timedelta(days=day.weekday()), "month": day.replace(day=1)}[unit]


def _point(start: date, incidents: Sequence[Times]) -> Point:
    return Point(
        start=start,
        incidents=len(incidents),
        median_seconds_to_acknowledge=_median((each.created_at, each.acknowledged_at) for each in incidents),
        median_seconds_to_resolution=_median((each.created_at, each.resolved_at) for each in incidents),
    )


def _median(spans: Iterable[tuple[datetime, datetime | None]]) -> float | None:
    seconds = [max((end - start).total_seconds(), 0) for start, end in spans if end]
    return statistics.median(seconds) if seconds else None
