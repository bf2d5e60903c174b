"""Answers lookups from the sources, within the bounds that code sets. Nothing here can stop a run."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from incidents.services.lookup import find_service
from planning.core.evidence import SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import CallTool, Look, Lookup, NamespacedLookup
from planning.core.setup import RunConfig
from planning.evidence.configured import sources_for
from planning.evidence.fetch import Fetch
from planning.evidence.fetch_all import fetch_all
from planning.evidence.gathering import fetch_for
from planning.evidence.registry import kind_of
from planning.models.sources import EvidenceSource
from planning.outgoing.attempt import Attempt

MAX_SOURCES_A_LOOKUP = 3


def look_up(
    lookups: Sequence[Lookup], config: RunConfig, facts: Sequence[Fact], attempt: Attempt
) -> list[SourceReport]:
    """A report from each source that was asked, side by side, and then one for each lookup that was refused."""
    sources, namespaces = sources_for(config.incident), _namespaces(config.service, facts)
    fetches: list[Fetch] = []
    refused = []
    for lookup in lookups:
        problem = _out_of_bounds(lookup, namespaces)
        asked = [] if problem else _fetches(lookup, sources, config, facts)
        fetches += (replace(fetch, namespaces=sorted(namespaces)) for fetch in asked)
        if not asked:
            service = getattr(lookup, "service", "") or config.service
            refused.append(refusal(lookup, problem or f"No source is set up to answer it for the {service} service."))
    reports = fetch_all(fetches, attempt)
    return [*(_as_optional(report, fetch, config) for report, fetch in zip(reports, fetches, strict=True)), *refused]


def refusal(lookup: Lookup, reason: str) -> SourceReport:
    look = Look(what=lookup.what, why=lookup.why, found=reason, failed=True)
    return SourceReport(name="", error=reason, trail=(look,))


def _namespaces(name: str, facts: Sequence[Fact]) -> set[str]:
    """Those that service records, alerts and read output name. A line of a fetched log adds none."""
    service = find_service(name)
    recorded = [each.namespace for each in (service, *service.depends_on.all())] if service else []
    alerted = (fact.data.get("subject.namespace", "") for fact in facts if fact.kind is FactKind.ALERT)
    read = (fact.survey.values.get("namespace", "") for fact in facts if fact.survey)
    return {*recorded, *alerted, *read} - {""}


def _out_of_bounds(lookup: Lookup, namespaces: Collection[str]) -> str:
    fields = type(lookup).model_fields
    if blank := [name for name, field in fields.items() if field.is_required() and not getattr(lookup, name)]:
        return f"It gave no {blank[0]}."
    if isinstance(lookup, NamespacedLookup) and lookup.namespace and lookup.namespace not in namespaces:
        allowed = f", or name one of these: {', '.join(sorted(namespaces))}" if namespaces else ""
        return f"The incident has no tie to that namespace. Leave it empty for the service's own{allowed}."
    return ""


def _fetches(
    lookup: Lookup, sources: Sequence[EvidenceSource], config: RunConfig, facts: Sequence[Fact]
) -> list[Fetch]:
    service, search = getattr(lookup, "service", "") or config.service, getattr(lookup, "search", "")
    able = (fetch_for(source, config, facts) for source in sources if _answers(source, lookup))
    fetches = (replace(fetch, lookup=lookup, service=service, search=search) for fetch in able)
    return list(islice((fetch for fetch in fetches if fetch.applies), MAX_SOURCES_A_LOOKUP))


def _answers(source: EvidenceSource, lookup: Lookup) -> bool:
    if isinstance(lookup, CallTool):
        return source.name == lookup.source
    return type(lookup) in kind_of(source).lookups(source)


def _as_optional(report: SourceReport, fetch: Fetch, config: RunConfig) -> SourceReport:
    if fetch.service.casefold() == config.service.casefold():
        return report.model_copy(update={"required": False})
    # Another service's release must never pass for one of this service's.
    theirs = {"kind": FactKind.DEPENDENCY, "data": {"service": fetch.service}}
    facts = tuple(fact.model_copy(update=theirs) if fact.kind is FactKind.DEPLOYMENT else fact for fact in report.facts)
    return report.model_copy(update={"required": False, "deployments": False, "facts": facts})
