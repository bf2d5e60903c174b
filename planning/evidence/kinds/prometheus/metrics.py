"""Tells a query's series in words, and keeps the most telling few for a chart.

A fact names its metric whatever the values are, so one that shows no trouble has `quiet` in its data. Code that matches
on words must not take it for a symptom.
"""

import statistics
from collections.abc import Sequence
from datetime import datetime

from planning.core.evidence import Chart, Series, SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.wording import utc
from planning.evidence.fetch import Fetch
from planning.evidence.kinds.prometheus import baseline
from planning.evidence.kinds.prometheus.api import Answer, Metric
from planning.evidence.kinds.prometheus.query import Query
from planning.evidence.wording import amount, relative_to_start

MAX_SERIES = 5
# A smaller move is told as no move.
_NOTABLE = 0.1


def summarise(fetch: Fetch, chart: Chart, query: Query, answer: Answer) -> SourceReport:
    measured = [metric for metric in answer.metrics if metric.known]
    ranked = sorted(_most_unusual(measured), key=lambda metric: _is_quiet(fetch, chart, query, metric))
    chosen = ranked[:MAX_SERIES]
    facts = [_fact(fetch, chart, query, metric) for metric in chosen]
    if not chosen:
        why = "Its series hold no plain numbers" if answer.metrics else "The query matched nothing"
        text = f"No data for {chart.title} between {utc(chart.start)} and {utc(chart.end)}. {why}, so it is unknown."
        facts.append(fetch.fact(FactKind.EVIDENCE, text, quiet="no data"))
    if left_out := len(measured) - len(chosen):
        facts.append(fetch.fact(FactKind.OMISSION, f"{chart.title}: {left_out:,} more usual series were left out."))
    if answer.warning:
        text = fetch.safe_line(f"{chart.title} may be incomplete: {answer.warning}", 300)
        facts.append(fetch.fact(FactKind.OMISSION, text))
    series = tuple(Series(name=_short_name(fetch, chart, metric, chosen), values=metric.values) for metric in chosen)
    return fetch.report(facts=facts, charts=[chart.model_copy(update={"series": series})])


def points_of(chart: Chart, values: Sequence[float | None]) -> list[tuple[datetime, float]]:
    step = (chart.end - chart.start) / (len(values) - 1)
    return [(chart.start + step * n, value) for n, value in enumerate(values) if value is not None]


def _most_unusual(metrics: Sequence[Metric]) -> list[Metric]:
    """First those that stray furthest from the rest, whether up or down."""
    if not metrics:
        return []
    usual = statistics.median(statistics.median(metric.known) for metric in metrics)
    return sorted(metrics, key=lambda metric: -max(max(metric.known) - usual, usual - min(metric.known)))


def _fact(fetch: Fetch, chart: Chart, query: Query, metric: Metric) -> Fact:
    points = points_of(chart, metric.values)
    labels = "".join(f", {name}={value}" for name, value in metric.labels.items() if name != "__name__")
    name = fetch.safe_line(metric.labels.get("__name__", query.metric or query.promql) + labels, 400)
    first, last = points[0][0], points[-1][0]
    period = f"between {utc(first)} and {utc(last)}" if len(points) > 1 else f"at {utc(last)}"
    text = f"{chart.title} {_course(points, chart.unit)} {period}.{_extremes(points, chart.unit, fetch.started_at)}"
    if metric.values[-1] is None:
        text += " There is no data after that."
    told = f"{text}{_beside_earlier(metric, chart.unit)} Metric: {name}"
    if _is_quiet(fetch, chart, query, metric):
        return fetch.fact(FactKind.EVIDENCE, told, last, quiet="as before")
    # Words such as "UTC", "before" and "seconds" would be matched as signs of a wrong clock.
    symptom = fetch.safe_line(f"{chart.title} rose{labels}", 400) if query.limits else f"{text} Metric: {name}"
    return fetch.fact(FactKind.EVIDENCE, told, last).model_copy(update={"unread": symptom})


def _is_quiet(fetch: Fetch, chart: Chart, query: Query, metric: Metric) -> bool:
    if query.limits:
        return not baseline.is_raised(metric, query.limits, chart, fetch.started_at)
    return baseline.keeps_its_range(metric, chart.unit)


def _beside_earlier(metric: Metric, unit: str) -> str:
    if (usual := baseline.usual(metric)) is None:
        return " There is nothing from well before the incident to compare with."
    if not _differ(min(metric.known), max(metric.known)):
        return " It was the same before the incident."
    return f" Before the incident it was usually {amount(usual, unit)}."


def _course(points: Sequence[tuple[datetime, float]], unit: str) -> str:
    values = [value for _, value in points]
    first, last, low, high = values[0], values[-1], min(values), max(values)
    if amount(low, unit) == amount(high, unit):
        return f"{'stayed at' if len(values) > 1 else 'was'} {amount(last, unit)}"
    if _differ(first, last):
        return f"{'rose' if last > first else 'fell'} from {amount(first, unit)} to {amount(last, unit)}"
    return f"varied between {amount(low, unit)} and {amount(high, unit)}, ending at {amount(last, unit)},"


def _extremes(points: Sequence[tuple[datetime, float]], unit: str, started_at: datetime) -> str:
    """A spike or a dip that the first and last values do not show."""
    told = ""
    for verb, pick in (("peaked at", max), ("dipped to", min)):
        at, value = pick(points, key=lambda point: point[1])
        if _differ(value, pick(points[0][1], points[-1][1])):
            told += f" It {verb} {amount(value, unit)}, {relative_to_start(at, started_at)}."
    return told


def _differ(one: float, other: float) -> bool:
    return abs(one - other) > _NOTABLE * max(abs(one), abs(other))


def _short_name(fetch: Fetch, chart: Chart, metric: Metric, among: Sequence[Metric]) -> str:
    """The labels that tell this series from the others."""
    telling = [value for name, value in metric.labels.items() if any(m.labels.get(name) != value for m in among)]
    labels = [value for name, value in metric.labels.items() if name != "__name__"]
    return fetch.safe_line(", ".join(telling or labels) or chart.title, 120)
