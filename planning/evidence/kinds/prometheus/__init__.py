"""Metrics from Prometheus: the alerts' own expressions, the ready queries, and an admin's."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from planning.core.evidence import SourceReport
from planning.core.facts import FactKind
from planning.core.lookups import Lookup, ReadMetric
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.prometheus.alerts import chart_alerts
from planning.evidence.kinds.prometheus.api import Api
from planning.evidence.kinds.prometheus.conventions import MEASURES
from planning.evidence.kinds.prometheus.forms import READY_FIELD, QueryForm
from planning.evidence.kinds.prometheus.named_metric import chart_metric
from planning.evidence.kinds.prometheus.promql import METRIC_NAME
from planning.evidence.kinds.prometheus.querying import as_gap, joined, run_own
from planning.evidence.kinds.prometheus.ready import metrics_of, run_ready
from planning.evidence.kinds.prometheus.related import compare_related
from planning.evidence.kinds.prometheus.scope import Scope, scope_of
from planning.evidence.source_kind import Remark, SourceKind
from planning.models.sources import EvidenceSource, PrometheusQuery, covers


class Prepared(NamedTuple):
    own: Sequence[PrometheusQuery]
    # None if the source runs only its own queries.
    scope: Scope | None


class Prometheus(SourceKind):
    name = "prometheus"
    label = "Prometheus"
    fields = {"ready": READY_FIELD}
    row_form = QueryForm

    def prepare(self, fetch: Fetch) -> Prepared:
        scope = scope_of(fetch) if _uses_ready(fetch.source) else None
        return Prepared(_queries_for(fetch.source, fetch.service), scope)

    async def read(self, fetch: Fetch) -> SourceReport:
        api, (rows, scope) = Api(fetch), fetch.prepared
        own, unasked = await asyncio.gather(_run_all(api, rows), _run_unasked(api, scope))
        if any(report.charts or report.facts for report in (*own, *unasked)):
            unasked = [as_gap(fetch, report) for report in unasked]
        return joined(fetch, [*own, *unasked])

    def lookups(self, source: EvidenceSource) -> dict[type[Lookup], str]:
        titles = ", ".join(_titles(source.queries.all(), with_ready=_uses_ready(source)))
        return {ReadMetric: titles + "; or the exact name of any metric" * _uses_ready(source)} if titles else {}

    async def look_up(self, fetch: Fetch, lookup: Lookup) -> SourceReport:
        assert isinstance(lookup, ReadMetric)
        api, (rows, scope), title = Api(fetch), fetch.prepared, lookup.name.casefold()
        if own := [row for row in rows if row.title.casefold() == title]:
            return joined(fetch, await _run_all(api, own))
        if scope and (measures := [measure for measure in MEASURES if measure.title.casefold() == title]):
            return joined(fetch, await run_ready(api, scope.target, measures))
        if scope and METRIC_NAME.fullmatch(lookup.name):
            return await chart_metric(api, scope.target, lookup.name)
        titles = ", ".join(_titles(rows, with_ready=bool(scope)))
        raise UnusableSource(f"It takes no PromQL. Give {'the name of a metric, or ' * bool(scope)}one of: {titles}.")

    def describe(self, source: EvidenceSource) -> str:
        return f"Metrics: {', '.join(_titles(source.queries.all(), with_ready=_uses_ready(source)))}."

    def takes_search(self, source: EvidenceSource) -> bool:
        return any("{search}" in query.promql.lower() for query in source.queries.all())

    def applies(self, source: EvidenceSource, service: str | None) -> bool:
        return super().applies(source, service) and (_uses_ready(source) or bool(_queries_for(source, service)))

    async def probe(self, fetch: Fetch) -> SourceReport:
        api, (rows, scope) = Api(fetch), fetch.prepared
        if fetch.service and (rows or scope):
            return await self.read(fetch)
        await api.labels_at("vector(1)", api.end, "a test query")
        general = [row for row in rows if "{service}" not in row.promql.lower()]
        return joined(fetch, [*await _run_all(api, general), *([await _ready_for_anyone(api)] if scope else [])])

    def probe_remark(self, fetch: Fetch, report: SourceReport) -> Remark:
        rows = _queries_for(fetch.source, fetch.service)
        if gap := next((look.found for look in report.trail if look.failed), ""):
            return Remark(f"It answered in part. {gap}", is_warning=True)
        if empty := [chart.title for chart in report.charts if not chart.series]:
            advice = " Check the PromQL." if any(row.title in empty for row in rows) else ""
            return Remark(f"It answered, with no data for: {', '.join(empty)}.{advice}", is_warning=True)
        if not rows and not _uses_ready(fetch.source):
            return Remark("It answered, but has no query to run. Add one, or use the ready queries.", is_warning=True)
        if not fetch.service:
            return Remark("It answered. Name a service to see what a run would get.")
        if not report.charts:
            return Remark(f"It answered, but has none of the usual metrics for {fetch.service}.", is_warning=True)
        return super().probe_remark(fetch, report)

    def service_lists(self, source: EvidenceSource) -> list[str]:
        return [source.services, *(query.services for query in source.queries.all())]


def _uses_ready(source: EvidenceSource) -> bool:
    choice = source.settings.get("ready")
    return choice == "always" or (not choice and not source.queries.exists())


def _queries_for(source: EvidenceSource, service: str | None) -> list[PrometheusQuery]:
    return [query for query in source.queries.all() if covers(query.services, service)]


def _titles(rows: Iterable[PrometheusQuery], *, with_ready: bool) -> list[str]:
    return list(dict.fromkeys([row.title for row in rows] + [measure.title for measure in MEASURES if with_ready]))


async def _run_all(api: Api, rows: Sequence[PrometheusQuery]) -> list[SourceReport]:
    return await asyncio.gather(*(run_own(api, row) for row in rows))


async def _run_unasked(api: Api, scope: Scope | None) -> list[SourceReport]:
    """What no admin wrote."""
    if scope is None:
        return []
    parts = (chart_alerts(api, scope.alerts), run_ready(api, scope.target), compare_related(api, scope))
    return [report for reports in await asyncio.gather(*parts) for report in reports]


async def _ready_for_anyone(api: Api) -> SourceReport:
    found = await api.existing(metrics_of(each for measure in MEASURES for each in measure.conventions))
    titles = [each.title for each in MEASURES if any(found.issuperset(one.metrics) for one in each.conventions)]
    text = f"The ready queries whose metrics exist: {', '.join(titles) or 'none'}."
    return api.fetch.report(facts=[api.fetch.fact(FactKind.EVIDENCE, text, quiet="yes")])


KIND = Prometheus()
