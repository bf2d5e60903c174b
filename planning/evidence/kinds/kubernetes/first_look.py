"""Reads a service's namespace, follows the leads, and reports what the checks find."""

import asyncio
from collections.abc import Iterator, Sequence

from incidents.text import shorten
from planning.core.detections import Detection
from planning.core.evidence import SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.rechecks import identity, objects_of, with_needs
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.kubernetes import coverage
from planning.evidence.kinds.kubernetes.api import FORBIDDEN, Api, connect
from planning.evidence.kinds.kubernetes.leads import Leads
from planning.evidence.kinds.kubernetes.listing import Listing
from planning.evidence.kinds.kubernetes.relevance import own_first
from planning.evidence.kinds.kubernetes.resources import NAMESPACES, WORKLOADS
from planning.evidence.kinds.kubernetes.rollouts import rollout_facts
from planning.evidence.kinds.kubernetes.scope import MAX_NAMESPACES, Scope, home_namespaces
from planning.evidence.kinds.kubernetes.state import State, read_namespaces
from planning.evidence.kinds.kubernetes.transcript import logs_text, state_text
from planning.library.signatures import shipped_signatures
from planning.readers.facts import detection_facts, survey_facts
from planning.readers.kubernetes.traffic.hosts import nearest
from planning.readers.reading import MAX_DETECTIONS, read_reports

# The ends of a few logs are facts too, for a model to read what no check knows.
_QUOTED_LOGS, _QUOTED_LINES, _QUOTED_WIDTH = 4, 12, 300


async def take_first_look(fetch: Fetch) -> SourceReport:
    scope: Scope = fetch.prepared
    async with connect(fetch) as api:
        state = State(await api.listing(NAMESPACES))
        namespaces, refusals = await usable_namespaces(api, scope, state.existing)
        if not namespaces:
            return _nothing_to_read(fetch, refusals)
        await read_namespaces(api, state, namespaces, scope.nodes)
        if all(listing.problem for listing in state.listings.values() if listing.namespace):
            raise UnusableSource(next(coverage.gaps(state)))
        leads = Leads(api, scope, state)
        await leads.follow()
    return await asyncio.to_thread(_report, leads, refusals)


async def usable_namespaces(api: Api, scope: Scope, existing: Listing) -> tuple[dict[str, str], list[str]]:
    """The service's namespaces that can be read, and a sentence on each of the others."""
    usable, refusals, known = dict[str, str](), [], [each.name for each in existing.objects]
    for name, why in (await home_namespaces(api, scope, existing)).items():
        if existing.is_complete and name not in known:
            near = nearest(name, filter(scope.allows, known))
            refusals.append(f'There is no namespace "{name}". {why}{f" The nearest is {near}." if near else ""}')
        elif not scope.allows(name):
            refusals.append(f'The namespace "{name}" is not one that this source may read. {why}')
        elif len(usable) == MAX_NAMESPACES:
            refusals.append(f'The namespace "{name}" was not read, as {MAX_NAMESPACES} are the most.')
        else:
            usable[name] = why
    if not usable and existing.problem and not existing.problem.startswith(FORBIDDEN):
        raise UnusableSource(f"Nothing was read, because {existing.problem}.")
    return usable, refusals[:MAX_NAMESPACES]


def no_namespace(service: str) -> str:
    return f"No namespace is known for {service}, so the cluster was not read. Add one to the service's details."


def _nothing_to_read(fetch: Fetch, refusals: Sequence[str]) -> SourceReport:
    if refusals:
        return fetch.failure(" ".join(refusals))
    # It is no failure: many a service does not run on Kubernetes.
    return fetch.report(facts=[fetch.fact(FactKind.OMISSION, fetch.safe(no_namespace(fetch.service)))])


def _report(leads: Leads, refusals: Sequence[str]) -> SourceReport:
    api, state, fetch = leads.api, leads.state, leads.api.fetch
    text = f"{state_text(api, state, leads.focus)}\n{logs_text(api, state)}"
    reading = read_reports([text], shipped_signatures(), fetch.now, most=None)
    detections = own_first(reading.detections, leads.connected(), fetch.service)
    gaps, read_in_full = [*refusals, *coverage.gaps(state)], coverage.parts_read_in_full(state)
    if len(detections) > MAX_DETECTIONS:
        gaps.append(f"Left out: {len(detections) - MAX_DETECTIONS:,} more detections.")
    if not coverage.shows_health(state):
        reading.healthy = []
    # What the readers would ask a person to paste has been tried.
    reading.wanted = reading.wanted if detections else []
    releases = rollout_facts(fetch, state, [each.key for each in leads.own])
    facts = [
        *(fetch.fact(FactKind.OMISSION, fetch.safe_line(gap, 600)) for gap in gaps),
        *(
            fetch.fact(FactKind.EVIDENCE, fetch.safe(line), quiet="yes", overview="yes")
            for line in _what_was_read(leads)
        ),
        *_detection_facts(detections[:MAX_DETECTIONS], state),
        *survey_facts(reading),
        *releases,
        *_log_facts(api, state),
    ]
    earlier = (title for fact in fetch.facts if fact.detection for title in objects_of(fact.detection))
    report = fetch.report(
        facts=facts,
        trail=tuple(coverage.trail(api, state)),
        read_in_full=read_in_full,
        further_detections=tuple(map(identity, detections[MAX_DETECTIONS:])),
        inconclusive=coverage.inconclusive(state, earlier if fetch.rechecking else ()),
    )
    return report.model_copy(update={"deployments": bool(releases)})


def _what_was_read(leads: Leads) -> Iterator[str]:
    yield from (coverage.summary(leads.state, namespace) for namespace in leads.state.namespaces)
    if leads.state.objects(*WORKLOADS) and not leads.own:
        yield f"No workload there has the name or label {leads.api.fetch.service}, so all were taken as part of it."


def _detection_facts(detections: Sequence[Detection], state: State) -> Iterator[Fact]:
    """Each says what must be read again to show it gone."""
    remaining = iter(detections)
    for fact in detection_facts(detections):
        yield with_needs(fact, coverage.parts_behind(next(remaining), state)) if fact.detection else fact


def _log_facts(api: Api, state: State) -> Iterator[Fact]:
    for log in [log for log in state.logs if log.lines][:_QUOTED_LOGS]:
        lines = (shorten(line, _QUOTED_WIDTH) for line in log.lines[-_QUOTED_LINES:])
        yield api.fetch.fact(FactKind.OUTPUT, "\n".join([f"{log.title} ends:", *lines]))
