"""Charts what an alert's own rule measures. Its expression is put to the source, never to the host in its link."""

import asyncio
import operator
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

from incidents.models import Alert
from planning.core.evidence import Chart, Series, SourceReport
from planning.core.facts import Fact, FactKind
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.prometheus.api import Api, Labels
from planning.evidence.kinds.prometheus.metrics import MAX_SERIES, points_of
from planning.evidence.kinds.prometheus.promql import LABEL_NAME, Comparison, comparison_in, narrowed, without_comments
from planning.evidence.kinds.prometheus.query import Query
from planning.evidence.kinds.prometheus.querying import failed, run
from planning.evidence.wording import amount, relative_to_start
from planning.readers.alerts.reading import what_it_measures

MAX_RULES = 3

_WHY = "The alert's rule measures it."
_TESTS = {
    ">": (operator.gt, "above"),
    ">=": (operator.ge, "at or above"),
    "<": (operator.lt, "below"),
    "<=": (operator.le, "at or below"),
    "==": (operator.eq, "equal to"),
    "!=": (operator.ne, "other than"),
}


async def chart_alerts(api: Api, alerts: Sequence[Alert]) -> list[SourceReport]:
    by_rule = defaultdict(list)
    for alert in alerts:
        by_rule[alert.name, alert.expression].append(alert)
    rules = list(by_rule.values())
    reports = await asyncio.gather(*(_chart(api, same[:MAX_SERIES]) for same in rules[:MAX_RULES]))
    if rest := rules[MAX_RULES:]:
        text = api.fetch.safe_line(f"These alerts were not charted: {', '.join(same[0].name for same in rest)}.", 300)
        reports.append(api.fetch.report(facts=[api.fetch.fact(FactKind.OMISSION, text)]))
    return reports


async def _chart(api: Api, alerts: Sequence[Alert]) -> SourceReport:
    fetch, name, comparison = api.fetch, alerts[0].name, comparison_in(alerts[0].expression)
    measured = comparison.measured if comparison else without_comments(alerts[0].expression)
    title = f"The value behind {name}" if comparison else f"The expression of {name}"
    try:
        own = await _own_series(api, measured, alerts, title)
    except UnusableSource as error:
        return failed(fetch, title, str(error), api.range_command(measured), _WHY)
    report = await run(api, Query(title, narrowed(measured, own) if own else measured, why=_WHY, metric=measured))
    if report.error or not report.charts[0].series:
        return report
    chart = report.charts[0].model_copy(update={"threshold": comparison.threshold if comparison else None})
    facts = [*report.facts, _reading(fetch, chart, name, comparison, is_narrowed=own is not None)]
    # The alert is the symptom. Its name and expression must not count again, or after it has ended.
    data = {"quiet": "its alert tells", "answers": what_it_measures(name)}
    quiet = tuple(fact.model_copy(update={"data": data, "unread": None}) for fact in facts)
    return report.model_copy(update={"facts": quiet, "charts": (chart,)})


async def _own_series(api: Api, measured: str, alerts: Sequence[Alert], title: str) -> list[Labels] | None:
    """The labels that pick out the alerts' series. Empty if it has none to pick by, and None if no series is theirs.

    An alert also has its rule's labels and its server's, which no series has, so only the shared ones count.
    """
    fired = min(max(api.start, *(alert.started_at for alert in alerts)), api.end)
    series = await api.labels_at(measured, fired, f'the query "{title}"')
    shared = (_shared(labels, alert) for alert in alerts for labels in series)
    own = {tuple(labels.items()): labels for labels in shared if labels}
    if own or series == [{}]:
        return list(own.values())[:MAX_SERIES]
    return None


def _shared(labels: Labels, alert: Alert) -> Labels:
    """Empty if they disagree on any."""
    shared = {name: value for name, value in labels.items() if name in alert.labels and LABEL_NAME.fullmatch(name)}
    return shared if all(alert.labels[name] == value for name, value in shared.items()) else {}


def _reading(fetch: Fetch, chart: Chart, name: str, comparison: Comparison | None, *, is_narrowed: bool) -> Fact:
    """How to read the chart."""
    text = f"The expression of {name} is charted whole, so it may have values only while its condition holds."
    if comparison:
        states = " ".join(_state(fetch, chart, series, comparison) for series in chart.series)
        condition = f"{_TESTS[comparison.operator][1]} {amount(comparison.threshold, '')}"
        text = f"The rule of {name} looks for a value {condition}. {states}"
    if not is_narrowed:
        text += " No series has the alert's labels, so those shown may be about something else."
    return fetch.fact(FactKind.EVIDENCE, fetch.safe_line(text, 900))


def _state(fetch: Fetch, chart: Chart, series: Series, comparison: Comparison) -> str:
    holds, points = _TESTS[comparison.operator][0], points_of(chart, series.values)
    subject = series.name if len(chart.series) > 1 else "It"
    if series.values[-1] is None:
        return f"{subject} has no value now."
    streak = list(takewhile(lambda point: holds(point[1], comparison.threshold), reversed(points)))
    if not streak:
        return f"{subject} is not so at the last point."
    if len(streak) == len(points):
        return f"{subject} was so at every point."
    return f"{subject} has been so since {relative_to_start(streak[-1][0], fetch.started_at)}."
