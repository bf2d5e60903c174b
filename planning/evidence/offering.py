"""Which lookups the sources can answer, in the words that a model is given."""

from collections import defaultdict

from planning.core.lookups import CallTool, DescribeObject, ListChanges, ListObjects, Lookup, ReadLogs, ReadMetric
from planning.core.offers import Offer
from planning.evidence.configured import description_of, sources_for
from planning.evidence.registry import kind_of
from planning.models.sources import EvidenceSource

_ABOUT: dict[type[Lookup], str] = {
    ListObjects: "The objects of one kind.",
    DescribeObject: "One object in full.",
    ReadLogs: "The logs of a pod, workload or service. `previous` reads those from before its last restart.",
    ReadMetric: "A metric, by its name.",
    ListChanges: "A service's recent deployments.",
}
_RUNBOOKS = Offer(tool="runbook", arguments=("search",), about="The runbook for an error or a failure.")


def offered_lookups(service: str | None, incident_id: int | None = None) -> tuple[Offer, ...]:
    """None without a source: a runbook alone is not worth another call. None is a service not yet known."""
    hints: dict[type[Lookup], list[str]] = defaultdict(list)
    tools = []
    for source in sources_for(incident_id):
        applies = kind_of(source).applies(source, service)
        for lookup, hint in kind_of(source).lookups(source).items():
            if lookup is CallTool:
                tools += [_tool_offer(source)] * applies
            # One that names a service may be about a dependency, which other sources cover.
            elif applies or "service" in lookup.model_fields:
                hints[lookup] += [f"From {source.name}: {hint.rstrip('.')}."] * bool(hint)
    offers = [*(_offer(lookup, hints[lookup]) for lookup in _ABOUT if lookup in hints), *tools]
    return (*offers, _RUNBOOKS) if offers else ()


def _offer(lookup: type[Lookup], hints: list[str]) -> Offer:
    arguments = tuple(name for name in lookup.model_fields if name not in ("why", "tool"))
    about = " ".join((_ABOUT[lookup], *hints))
    return Offer(tool=lookup.model_fields["tool"].default, arguments=arguments, about=about)


def _tool_offer(source: EvidenceSource) -> Offer:
    arguments = ("search",) if kind_of(source).takes_search(source) else ()
    return Offer(tool=f"mcp:{source.name}", arguments=arguments, about=description_of(source))
