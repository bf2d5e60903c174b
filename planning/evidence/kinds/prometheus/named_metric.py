"""Charts a metric that a model has asked for by name. Code writes the PromQL."""

from planning.core.evidence import SourceReport
from planning.evidence.fetch import UnusableSource
from planning.evidence.kinds.prometheus.api import Api
from planning.evidence.kinds.prometheus.query import Query
from planning.evidence.kinds.prometheus.querying import run
from planning.evidence.kinds.prometheus.ready import metrics_by_label
from planning.evidence.kinds.prometheus.scope import Target
from planning.evidence.quoting import quoted
from planning.models.sources import Unit

_COUNTERS = ("_total", "_count", "_sum")


async def chart_metric(api: Api, target: Target, name: str) -> SourceReport:
    spellings = (name, f"{name}_total", f"{name}_bucket")
    found = await metrics_by_label(api, target, spellings)
    for label, metrics in found.items():
        if metrics:
            return await run(api, _query(api, min(metrics), target.matchers(label), api.fetch.service))
    # A database's or a node's exporter names no service.
    if metrics := await api.existing(spellings):
        return await run(api, _query(api, min(metrics), "", f"everything, as no label names {api.fetch.service},"))
    raise UnusableSource(f"Prometheus has no metric named {name} in the incident's window.")


def _query(api: Api, name: str, matchers: str, whose: str) -> Query:
    # Quoted, since a name such as `inf` or `sum` would be read as PromQL's own word.
    selector = "{" + ", ".join(filter(None, (f"__name__={quoted(name)}", matchers))) + "}"
    rate, whose = f"rate({selector}[{api.rate_window}])", api.fetch.safe_line(whose, 200)
    if name.endswith("_bucket"):
        promql = f"histogram_quantile(0.95, sum by (le) ({rate}))"
        return Query(f"The p95 of {name} for {whose}", promql, _unit(name.removesuffix("_bucket")), metric=name)
    if name.endswith(_COUNTERS):
        return Query(f"The rate of {name} for {whose}", rate, Unit.PER_SECOND, metric=name)
    return Query(f"{name} for {whose}", selector, _unit(name), metric=name)


def _unit(name: str) -> str:
    return next((unit for unit in (Unit.BYTES, Unit.SECONDS, Unit.RATIO) if name.endswith(f"_{unit}")), Unit.NUMBER)
