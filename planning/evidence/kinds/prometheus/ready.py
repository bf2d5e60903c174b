"""Runs those of the ready queries whose metrics exist for a service."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sequence

from planning.core.evidence import SourceReport
from planning.core.facts import FactKind
from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.fetch import UnusableSource
from planning.evidence.kinds.prometheus.api import Api
from planning.evidence.kinds.prometheus.conventions import MEASURES, Convention, Measure
from planning.evidence.kinds.prometheus.query import Query
from planning.evidence.kinds.prometheus.querying import failed, run
from planning.evidence.kinds.prometheus.scope import SERVICE_LABELS, Target

_WHAT = "The usual metrics"


async def run_ready(api: Api, target: Target, measures: Sequence[Measure] = MEASURES) -> list[SourceReport]:
    try:
        found = await metrics_by_label(api, target, metrics_of(each for m in measures for each in m.conventions))
    except UnusableSource as error:
        return [failed(api.fetch, _WHAT, str(error))]
    queries = [query for measure in measures if (query := _query(api, measure, target, found))]
    return await asyncio.gather(*(run(api, query) for query in queries)) if queries else [_none_exist(api, measures)]


async def metrics_by_label(api: Api, target: Target, metrics: Sequence[str]) -> dict[str, set[str]]:
    """For each label that may name the service, the metrics in which it does."""
    found = await gather_or_cancel(api.existing(metrics, target.matchers(label)) for label in SERVICE_LABELS)
    return dict(zip(SERVICE_LABELS, found, strict=True))


def metrics_of(conventions: Iterable[Convention]) -> list[str]:
    return [metric for convention in conventions for metric in convention.metrics]


def usable(conventions: Iterable[Convention], found: Mapping[str, set[str]]) -> Iterator[tuple[Convention, str]]:
    """Each that exists, with a label by which it does."""
    return ((each, label) for each in conventions for label in each.labels if found[label].issuperset(each.metrics))


def _query(api: Api, measure: Measure, target: Target, found: Mapping[str, set[str]]) -> Query | None:
    for convention, label in usable(measure.conventions, found):
        promql = convention.promql(target.matchers(label), api.rate_window)
        why = "To compare it with the time before the incident."
        return Query(measure.title, promql, measure.unit, why, convention.metrics[0], measure.limits)
    return None


def _none_exist(api: Api, measures: Sequence[Measure]) -> SourceReport:
    fetch = api.fetch
    what = f"metric for {measures[0].title}" if len(measures) == 1 else "usual metric"
    text = f"Prometheus has no {what} whose labels name {fetch.service}, so that is unknown."
    text = fetch.safe_line(f"{text} The labels tried: {', '.join(SERVICE_LABELS)}.", 400)
    look = fetch.look(fetch.lookup.what if fetch.lookup else _WHAT, text)
    return fetch.report(facts=[fetch.fact(FactKind.EVIDENCE, text, quiet="no data")], trail=[look])
