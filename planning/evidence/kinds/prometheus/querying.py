"""Turns a query into a report, and several reports into the source's one."""

import asyncio
from collections.abc import Iterable, Sequence

from planning.core.evidence import Chart, SourceReport
from planning.core.facts import FactKind
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.prometheus.api import Api
from planning.evidence.kinds.prometheus.metrics import summarise
from planning.evidence.kinds.prometheus.query import Query
from planning.evidence.placeholders import fill_promql
from planning.models.sources import PrometheusQuery


async def run_own(api: Api, row: PrometheusQuery) -> SourceReport:
    try:
        promql = fill_promql(row.promql, api.fetch.values)
    except ValueError as error:
        return failed(api.fetch, row.title, f'The query "{row.title}" cannot be used: {error}')
    return await run(api, Query(row.title, promql, row.unit, why="It is one of the source's own queries."))


async def run(api: Api, query: Query) -> SourceReport:
    """A failure is a report too, so that it costs no other query its answer."""
    fetch, command = api.fetch, api.range_command(query.promql)
    why = "" if fetch.lookup else query.why
    try:
        answer = await api.over_time(query.promql, f'the query "{query.title}"')
    except UnusableSource as error:
        return failed(fetch, query.title, str(error), command, why)
    # Ranking thousands of series takes a while, and model calls share this loop.
    report = await asyncio.to_thread(summarise, fetch, blank_chart(api, query.title, query.unit), query, answer)
    lead = min(report.facts, key=lambda fact: "quiet" in fact.data or fact.kind is FactKind.OMISSION)
    look = fetch.look(_what(fetch, query.title), lead.text.partition(" Metric: ")[0], command, why=why)
    return report.model_copy(update={"trail": (look,)})


def blank_chart(api: Api, title: str, unit: str) -> Chart:
    return Chart(title=title, unit=unit, start=api.start, end=api.end)


def failed(fetch: Fetch, title: str, reason: str, command: str = "", why: str = "") -> SourceReport:
    look = fetch.look(_what(fetch, title), reason, command, why=why, failed=True)
    return fetch.failure(reason).model_copy(update={"trail": (look,)})


def as_gap(fetch: Fetch, report: SourceReport) -> SourceReport:
    """For a query that no admin wrote: its failure is said, and does not stop a run that requires the source."""
    if not report.error:
        return report
    gap = fetch.fact(FactKind.OMISSION, f"Some metrics were not read, so they are unknown. {report.error}")
    return report.model_copy(update={"error": "", "facts": (*report.facts, gap)})


def joined(fetch: Fetch, reports: Sequence[SourceReport]) -> SourceReport:
    return fetch.report(
        error=" ".join(_distinct(report.error for report in reports)),
        facts=list({fact.text: fact for report in reports for fact in report.facts}.values()),
        charts=[chart for report in reports for chart in report.charts],
        trail=[look for report in reports for look in report.trail],
    )


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))


def _what(fetch: Fetch, title: str) -> str:
    """A lookup keeps its own name, by which a repeat of it is known."""
    return fetch.lookup.what if fetch.lookup else title
