"""Compares the latency of the services around the incident's, to see where a slowdown may come from."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from itertools import islice

from planning.core.evidence import Chart, Series, SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import Look
from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.prometheus import baseline
from planning.evidence.kinds.prometheus.api import Api, Metric
from planning.evidence.kinds.prometheus.conventions import LATENCIES, SLOW
from planning.evidence.kinds.prometheus.metrics import MAX_SERIES
from planning.evidence.kinds.prometheus.querying import as_gap, blank_chart, failed
from planning.evidence.kinds.prometheus.ready import metrics_by_label, metrics_of, usable
from planning.evidence.kinds.prometheus.scope import Scope, all_of
from planning.evidence.kinds.prometheus.suspects import Slowdown, explain, listed
from planning.evidence.wording import amount
from planning.models.sources import Unit

_TITLE = "Latency p95 of related services"
_WHY = "To see whether a slowdown is shared."
_MAX_QUERIES = 8


async def compare_related(api: Api, scope: Scope) -> list[SourceReport]:
    if len(scope.related) < 2:
        return []
    fetch, chart = api.fetch, blank_chart(api, _TITLE, Unit.SECONDS)
    try:
        latencies, trail = await _latencies(api, scope, chart)
    except UnusableSource as error:
        return [failed(fetch, _TITLE, str(error), why=_WHY)]
    slow = {name: metric for name, metric in latencies.items() if _is_slow(fetch, chart, metric)}
    if scope.service not in slow or len(latencies) < 2:
        return [fetch.report(trail=trail)]
    nodes, placement = await _nodes(api, scope) if len(slow) > 1 else ({}, fetch.report())
    slowdown = Slowdown(scope.service, slow.keys(), latencies.keys() - slow.keys(), scope.depends_on, nodes)
    shown = islice((slow | latencies).items(), MAX_SERIES)
    series = tuple(Series(name=fetch.safe_line(name, 120), values=metric.values) for name, metric in shown)
    facts, charts = [_fact(fetch, chart, slowdown, slow)], [chart.model_copy(update={"series": series})]
    return [fetch.report(facts=facts, charts=charts, trail=trail), placement]


async def _latencies(api: Api, scope: Scope, chart: Chart) -> tuple[dict[str, Metric], list[Look]]:
    """For each service that can be compared with its past: a slow series if it has one, or else any."""
    everyone = all_of(scope.related.values())
    found = await metrics_by_label(api, everyone, metrics_of(LATENCIES))
    asked = [
        (label, convention.promql(everyone.matchers(label), api.rate_window, by=label))
        for convention, label in islice(usable(LATENCIES, found), _MAX_QUERIES)
    ]
    answers = await gather_or_cancel(api.over_time(promql, f'the query "{_TITLE}"') for _, promql in asked)
    latencies: dict[str, Metric] = {}
    trail = []
    for (label, promql), answer in zip(asked, answers, strict=True):
        own = await asyncio.to_thread(_by_service, api.fetch, scope, chart, label, answer.metrics)
        slow = {name: metric for name, metric in own.items() if _is_slow(api.fetch, chart, metric)}
        latencies = own | latencies | slow
        told = f"Slower than before: {listed(slow) if slow else 'none'}, of {len(own)} that could be compared."
        trail.append(api.fetch.look(f"{_TITLE}, by {label}", told, api.range_command(promql), why=_WHY))
    return latencies, trail


def _by_service(fetch: Fetch, scope: Scope, chart: Chart, label: str, metrics: list[Metric]) -> dict[str, Metric]:
    comparable = (m for m in metrics if baseline.earlier(m) and baseline.recent_peak(m, chart, fetch.started_at))
    return {
        name: metric
        for metric in sorted(comparable, key=lambda metric: _is_slow(fetch, chart, metric))
        for name, target in scope.related.items()
        if target.is_named_by(label, metric.labels.get(label, ""))
    }


def _is_slow(fetch: Fetch, chart: Chart, metric: Metric) -> bool:
    return baseline.is_raised(metric, SLOW, chart, fetch.started_at)


async def _nodes(api: Api, scope: Scope) -> tuple[dict[str, set[str]], SourceReport]:
    fetch, what, why = api.fetch, "The nodes of related services", "Several are slow, and may share one."
    promql = f'count by (pod, node) (kube_pod_info{{{all_of(scope.related.values()).matchers("pod")}, node!=""}})'
    command = api.instant_command(promql)
    try:
        pods = await api.labels_at(promql, api.end, "the query for nodes")
    except UnusableSource as error:
        return {}, as_gap(fetch, failed(fetch, what, str(error), command, why))
    nodes = defaultdict(set)
    for name, target in scope.related.items():
        for pod in pods:
            if target.is_named_by("pod", pod.get("pod", "")):
                nodes[name].add(fetch.safe_line(pod.get("node", ""), 253))
    found = "; ".join(f"{name} on {listed(each)}" for name, each in nodes.items()) or "No pod of theirs is recorded"
    return dict(nodes), fetch.report(trail=[fetch.look(what, f"{found}.", command, why=why)])


def _fact(fetch: Fetch, chart: Chart, slowdown: Slowdown, slow: Mapping[str, Metric]) -> Fact:
    text = f"Slower than before the incident, at p95: {'; '.join(_rise(fetch, chart, *each) for each in slow.items())}."
    if slowdown.steady:
        text += f" No slower: {listed(slowdown.steady)}."
    if isinstance(suspect := explain(slowdown), str):
        return fetch.fact(FactKind.DEPENDENCY, fetch.safe_line(f"{text} {suspect}", 1500), service=slowdown.service)
    told = fetch.safe_line(f"{suspect.headline} {text} {suspect.detail}", 1500)
    detection = suspect.model_copy(update={"detail": fetch.safe_line(f"{text} {suspect.detail}", 1200)})
    return fetch.fact(FactKind.DEPENDENCY, told, service=slowdown.service).model_copy(update={"detection": detection})


def _rise(fetch: Fetch, chart: Chart, name: str, metric: Metric) -> str:
    before, peak = baseline.usual(metric) or 0, baseline.recent_peak(metric, chart, fetch.started_at) or 0
    return f"{name}, from {amount(before, chart.unit)} to a peak of {amount(peak, chart.unit)}"
