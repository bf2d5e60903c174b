"""What a period's incidents add up to. Each figure is defined in docs/learning.md and on the page."""

import math
import statistics
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, Min, QuerySet, Sum
from django.utils import timezone

from incidents.inputs import InvalidInput
from incidents.models import EntryKind, Incident, Status, TimelineEntry
from planning.core.frozen import Frozen
from planning.core.loop import MAX_ROUNDS
from planning.core.progress import Outcome
from planning.core.redaction import redact
from planning.core.workflows import ADVICE
from planning.models import ModelCall, Run
from planning.reports.trend import Times, Trend, trend_of

PERIODS = {"7d": "7 days", "30d": "30 days", "90d": "90 days", "365d": "A year", "all": "All time"}
DEFAULT_PERIOD = "30d"
MAX_EXAMINED = 2_000

_MAX_SERVICES = 10
_MINUTE, _HOUR, _DAY = 60, 3600, 86400
_WAIT_BANDS = {"Under 1 min": _MINUTE, "1 to 5 min": 5 * _MINUTE, "5 to 15 min": 15 * _MINUTE, "15 to 60 min": _HOUR}
_RESOLUTION_BANDS = {"Under 15 min": 15 * _MINUTE, "15 to 60 min": _HOUR, "1 to 4 h": 4 * _HOUR, "4 to 24 h": _DAY}
_WITH_ADVICE = (Outcome.READY, Outcome.NEEDS_OPERATOR_REVIEW)


class Tally(Frozen):
    label: str
    count: int


class Durations(Frozen):
    incidents: int
    median_seconds: float | None
    p90_seconds: float | None
    bands: list[Tally]


class Tokens(Frozen):
    prompt: int
    completion: int
    by_role: list[Tally]


class Agreement(Frozen):
    compared: int
    matched: int


class Insights(Frozen):
    period: str
    incidents: int
    resolved: int
    by_service: list[Tally]
    by_cause: list[Tally]
    # The figures below come from this many of the period's newest incidents.
    examined: int
    trend: Trend
    time_to_acknowledge: Durations
    time_to_recommendation: Durations
    time_to_resolution: Durations
    rounds: list[Tally]
    tokens: Tokens
    first_diagnosis: Agreement


class _Examined(NamedTuple):
    created_at: datetime
    acknowledged_at: datetime | None
    resolved_at: datetime | None
    category: str
    stated_by: str


class _EndedRun(NamedTuple):
    incident: int
    outcome: str
    iterations: int
    category: str
    ended_at: datetime


def gather_insights(period: str = DEFAULT_PERIOD) -> Insights:
    period = period.strip().lower() or DEFAULT_PERIOD
    incidents = _opened_in(period)
    services, causes = _services_and_causes(incidents)
    newest = incidents.order_by("-created_at")[:MAX_EXAMINED]
    examined = {pk: _Examined(*rest) for pk, *rest in newest.values_list("pk", *_Examined._fields)}
    runs = _ended_advice(newest, examined)
    rounds = Counter(run.iterations for run in runs if run.outcome in _WITH_ADVICE)
    return Insights(
        period=period,
        incidents=sum(service.count for service in services),
        resolved=sum(cause.count for cause in causes),
        by_service=_leading(services),
        by_cause=causes,
        examined=len(examined),
        trend=_trend(period, list(examined.values())),
        time_to_acknowledge=_durations(
            (row.acknowledged_at - row.created_at for row in examined.values() if row.acknowledged_at),
            _WAIT_BANDS,
            "1 h or more",
        ),
        time_to_recommendation=_durations(_waits_for_advice(examined, runs), _WAIT_BANDS, "1 h or more"),
        time_to_resolution=_durations(
            (row.resolved_at - row.created_at for row in examined.values() if row.resolved_at),
            _RESOLUTION_BANDS,
            "1 day or more",
        ),
        rounds=[Tally(label=f"Ended in round {n}", count=rounds[n]) for n in range(1, MAX_ROUNDS + 1) if rounds],
        tokens=_tokens(newest),
        first_diagnosis=_agreement(examined, runs),
    )


def _opened_in(period: str) -> QuerySet[Incident]:
    incidents = Incident.objects.filter(merged_into=None)
    if period not in PERIODS:
        raise InvalidInput(f"Unknown period {period[:40]!r}. Use {', '.join(PERIODS)}.")
    if period == "all":
        return incidents
    return incidents.filter(created_at__gte=timezone.now() - _length(period))


def _length(period: str) -> timedelta:
    return timedelta(days=int(period.removesuffix("d")))


def _trend(period: str, examined: list[_Examined]) -> Trend:
    """It starts with the oldest that was examined if there may be older ones, which would show as none."""
    now = timezone.now()
    oldest = min((row.created_at for row in examined), default=now)
    since = oldest if period == "all" or len(examined) == MAX_EXAMINED else now - _length(period)
    return trend_of((Times(row.created_at, row.acknowledged_at, row.resolved_at) for row in examined), since, now)


def _services_and_causes(incidents: QuerySet[Incident]) -> tuple[list[Tally], list[Tally]]:
    """One grouping that no index serves, so that SQLite starts from the period and not from every service."""
    services: Counter[str] = Counter()
    causes: Counter[str] = Counter()
    groups = incidents.values_list("service", "status", "category").annotate(count=Count("*"))
    for service, status, category, count in groups:
        services[service.lower()] += count
        if status == Status.RESOLVED:
            causes[category or "not established"] += count
    return _tallies(services.items()), _tallies(causes.items())


def _ended_advice(newest: QuerySet[Incident], examined: dict[int, _Examined]) -> list[_EndedRun]:
    """Oldest first."""
    runs = Run.objects.filter(incident__in=newest, kind__in=ADVICE, ended_at__isnull=False).order_by("id")
    # An incident may have been opened since the others were read.
    return [_EndedRun(*row) for row in runs.values_list(*_EndedRun._fields) if row[0] in examined]


def _waits_for_advice(incidents: dict[int, _Examined], runs: list[_EndedRun]) -> list[timedelta]:
    first: dict[int, datetime] = {}
    for run in runs:
        if run.outcome == Outcome.READY:
            first[run.incident] = min(run.ended_at, first.get(run.incident, run.ended_at))
    return [at - incidents[pk].created_at for pk, at in first.items()]


def _tallies(counts: Iterable[tuple[str, int]]) -> list[Tally]:
    return [Tally(label=label, count=count) for label, count in sorted(counts, key=lambda row: (-row[1], row[0]))]


def _leading(services: list[Tally]) -> list[Tally]:
    leading = [Tally(label=redact(service.label), count=service.count) for service in services[:_MAX_SERVICES]]
    if rest := services[_MAX_SERVICES:]:
        leading.append(Tally(label=f"{len(rest):,} more", count=sum(service.count for service in rest)))
    return leading


def _durations(spans: Iterable[timedelta], bands: dict[str, int], last_band: str) -> Durations:
    seconds = sorted(max(span.total_seconds(), 0) for span in spans)
    if not seconds:
        return Durations(incidents=0, median_seconds=None, p90_seconds=None, bands=[])
    limits = list(bands.values())
    counts = Counter(bisect_right(limits, value) for value in seconds)
    return Durations(
        incidents=len(seconds),
        median_seconds=statistics.median(seconds),
        p90_seconds=seconds[math.ceil(0.9 * len(seconds)) - 1],
        bands=[Tally(label=label, count=counts[index]) for index, label in enumerate([*bands, last_band])],
    )


def _tokens(incidents: QuerySet[Incident]) -> Tokens:
    calls = ModelCall.objects.filter(step__run__incident__in=incidents).order_by().values_list("step__role")
    roles = list(calls.annotate(prompt=Sum("prompt_tokens"), completion=Sum("completion_tokens")))
    return Tokens(
        prompt=sum(prompt for _, prompt, _ in roles),
        completion=sum(completion for _, _, completion in roles),
        by_role=_tallies((role.lower(), prompt + completion) for role, prompt, completion in roles),
    )


def _agreement(incidents: dict[int, _Examined], runs: list[_EndedRun]) -> Agreement:
    first: dict[int, bool] = {}
    stated_at = _first_statements([pk for pk, incident in incidents.items() if incident.stated_by])
    for run in runs:
        incident = incidents[run.incident]
        confirmed = incident.category not in ("", "unknown")
        # A run that ended after the resolution, or after a cause was stated, may have been told the answer.
        told_at = incident.resolved_at and min(incident.resolved_at, stated_at.get(run.incident, incident.resolved_at))
        if confirmed and run.category and told_at and run.ended_at <= told_at:
            first.setdefault(run.incident, run.category == incident.category)
    return Agreement(compared=len(first), matched=sum(first.values()))


def _first_statements(incident_ids: list[int]) -> dict[int, datetime]:
    entries = TimelineEntry.objects.filter(incident__in=incident_ids, kind=EntryKind.CHANGE, data__field="stated_cause")
    return dict(entries.order_by().values_list("incident").annotate(first=Min("at")))
