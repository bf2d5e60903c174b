"""Sets a series beside its own past, so that what is normal for it is no symptom."""

import math
import statistics
from datetime import datetime, timedelta
from typing import NamedTuple

from planning.core.evidence import Chart
from planning.evidence.kinds.prometheus.api import Metric
from planning.models.sources import Unit

# Trouble begins some time before an alert fires or a person notices.
_LEAD = timedelta(minutes=15)
# How far a series of unknown meaning may stray from its earlier range and still be ordinary.
_LEEWAY = 0.25
_NEARLY_FULL = 0.9


class Limits(NamedTuple):
    """For a measure that is trouble only when it is high."""

    # Up to here it is harmless, however it has grown.
    harmless: float = 0
    # From here on it is trouble, even if it is no higher than before.
    harmful: float = math.inf
    # Between the two, it is trouble at this many times its earlier peak.
    growth: float = 1.5


def earlier(metric: Metric) -> list[float]:
    """The window's first third, which is always before the incident."""
    return [value for value in metric.values[: len(metric.values) // 3] if value is not None]


def usual(metric: Metric) -> float | None:
    return statistics.median(values) if (values := earlier(metric)) else None


def recent_peak(metric: Metric, chart: Chart, started_at: datetime) -> float | None:
    """The highest value from shortly before the incident on."""
    share = (min(started_at, chart.end) - _LEAD - chart.start) / (chart.end - chart.start)
    first = max(int(share * len(metric.values)), len(metric.values) // 3)
    return max((value for value in metric.values[first:] if value is not None), default=None)


def is_raised(metric: Metric, limits: Limits, chart: Chart, started_at: datetime) -> bool:
    peak, before = recent_peak(metric, chart, started_at), earlier(metric)
    if peak is None or peak <= limits.harmless:
        return False
    return peak >= limits.harmful or (bool(before) and peak > limits.growth * max(before))


def keeps_its_range(metric: Metric, unit: str) -> bool:
    """For a measure of which either direction may be trouble. All zeros counts, and a nearly full ratio does not."""
    before = earlier(metric)
    if not any(metric.known):
        return True
    if not before or (unit == Unit.RATIO and metric.known[-1] >= _NEARLY_FULL):
        return False
    leeway = _LEEWAY * max(map(abs, before))
    return min(before) - leeway <= min(metric.known) and max(metric.known) <= max(before) + leeway
