"""Answers a model's lookups. Names are checked before they go in a path, and no variable's value is ever shown."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from incidents.text import shorten
from planning.core.evidence import SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import DescribeObject, ListChanges, ListObjects, Lookup, NamespacedLookup, ReadLogs
from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.kubernetes import coverage, resources
from planning.evidence.kinds.kubernetes.api import OBJECT_NAME, Api, connect
from planning.evidence.kinds.kubernetes.first_look import no_namespace, usable_namespaces
from planning.evidence.kinds.kubernetes.listing import Listing
from planning.evidence.kinds.kubernetes.logs import TAIL_LINES, Log, logs_to_read, read_log
from planning.evidence.kinds.kubernetes.objects import ApiObject
from planning.evidence.kinds.kubernetes.relevance import workloads_named
from planning.evidence.kinds.kubernetes.resources import EVENTS, NAMESPACES, PODS, Resource, resource_named
from planning.evidence.kinds.kubernetes.rollouts import rollout_facts
from planning.evidence.kinds.kubernetes.scope import Scope
from planning.evidence.kinds.kubernetes.state import State
from planning.evidence.kinds.kubernetes.transcript import event_age, typed_cluster
from planning.readers.kubernetes.objects.pods import Pod

MAX_ROWS, MAX_EVENTS, MAX_LOG_LINES, MAX_MANIFEST_LINES = 40, 10, 40, 200
_SEARCHED_LINES = 2_000
_MAX_WIDTH = 300
_KINDS = ", ".join(
    each.plural for each in (*resources.OF_A_NAMESPACE, *resources.OF_THE_CLUSTER) if resource_named(each.plural)
)

LOOKUPS: dict[type[Lookup], str] = {
    ListObjects: f"Kubernetes kinds: {_KINDS}.",
    DescribeObject: "One Kubernetes object of those kinds, with its events.",
    ReadLogs: "Those of a Kubernetes pod, workload or Service.",
    ListChanges: "Kubernetes rollouts.",
}


async def answer(fetch: Fetch, lookup: Lookup) -> SourceReport:
    async with connect(fetch) as api:
        match lookup:
            case ListObjects():
                return await _list(api, lookup)
            case DescribeObject():
                return await _describe(api, lookup)
            case ReadLogs():
                return await _logs(api, lookup)
        return await _changes(api, lookup)


async def _list(api: Api, lookup: ListObjects) -> SourceReport:
    resource = _resource(lookup.kind)
    listing = _within_scope(api, await api.listing(resource, await _namespace(api, lookup, resource)))
    look = coverage.listing_look(api, listing)
    if listing.problem:
        return api.fetch.report(error=look.found, trail=[look])
    rows = sorted(listing.rows, key=event_age if resource is EVENTS else lambda row: not row.object.is_troubled)
    more = f" These are {MAX_ROWS}, with the newest or the troubled first." if len(rows) > MAX_ROWS else ""
    shown = _output(api, f"{look.what}: {look.found}{more}", replace(listing, rows=rows[:MAX_ROWS]).as_table())
    return api.fetch.report(facts=[shown], trail=[look])


async def _describe(api: Api, lookup: DescribeObject) -> SourceReport:
    resource, name = _resource(lookup.kind), _name(lookup.name)
    if resource is EVENTS:
        raise UnusableSource("An event has nothing more to show. List the events, or describe their object.")
    namespace = await _namespace(api, lookup, resource)
    listing = _within_scope(api, await api.picked(resource, [name], namespace))
    title, command = f"{resource.kind} {name}", api.kubectl(f"describe {resource.kind.lower()} {name}", namespace)
    if listing.problem:
        raise UnusableSource(f"The {resource.plural} were not read, because {listing.problem}.")
    if not listing.rows:
        found = f"There is no {title}{f' in {namespace}' if namespace else ' that this source may read'}."
        return api.fetch.report(facts=[_output(api, found)], trail=[api.fetch.look(lookup.what, found, command)])
    events = await api.listing(
        EVENTS, namespace, where=f"involvedObject.kind={resource.kind},involvedObject.name={name}"
    )
    newest = replace(events, rows=sorted(events.rows, key=event_age)[:MAX_EVENTS])
    facts = [
        _output(api, f"{title}, with the values of its variables masked:", _manifest(listing.objects[0])),
        _output(
            api, f"The events of {title}:", f"Not read: {events.problem}." if events.problem else newest.as_table()
        ),
    ]
    found = ", ".join(f"{column.lower()} {cell}" for column, cell in list(listing.rows[0].cells.items())[1:5])
    return api.fetch.report(facts=facts, trail=[api.fetch.look(lookup.what, f"{title}: {found}.", command)])


async def _logs(api: Api, lookup: ReadLogs) -> SourceReport:
    namespace = await _namespace(api, lookup, PODS)
    state = await _state(api, namespace, (*resources.WORKLOADS, resources.SERVICES))
    names = [_name(lookup.name)] if lookup.name else api.fetch.prepared.names
    if not (pods := await asyncio.to_thread(_pods_named, api, state, names)):
        raise UnusableSource(next(coverage.gaps(state), f"No pod in {namespace} belongs to {names[0]}."))
    log = await read_log(api, _log_asked_for(pods, lookup))
    if log.problem:
        return api.fetch.report(error=f"{log.title} was not read, because {log.problem}.", trail=[log.look(api)])
    lines = [line for line in log.lines if lookup.search.casefold() in line.casefold()]
    found = f'{len(lines)} of its last {len(log.lines)} lines hold "{lookup.search}".' if lookup.search else ""
    look = api.fetch.look(lookup.what, found, log.command(api)) if found else log.look(api)
    text = "\n".join(shorten(line, _MAX_WIDTH) for line in lines[-MAX_LOG_LINES:])
    facts = [_output(api, f"{log.title}: {found or f'{len(lines)} lines were read.'}")]
    return api.fetch.report(facts=facts + [api.fetch.fact(FactKind.EVIDENCE, text)] * bool(text), trail=[look])


async def _changes(api: Api, lookup: Lookup) -> SourceReport:
    namespace = await _namespace(api, NamespacedLookup(), PODS)
    state = await _state(api, namespace, (*resources.WORKLOADS, *resources.REVISIONS, resources.SERVICES))
    cluster = await asyncio.to_thread(typed_cluster, api, state, ())
    own = [each.key for each in workloads_named(cluster, api.fetch.prepared.names)]
    if not own or not (facts := rollout_facts(api.fetch, state, own)):
        raise UnusableSource(next(coverage.gaps(state), f"Nothing in {namespace} rolls out {api.fetch.service}."))
    command = api.kubectl(f"rollout history {own[0].kind.lower()}/{own[0].name}", namespace)
    return api.fetch.report(facts=facts, trail=[api.fetch.look(lookup.what, facts[0].text, command)])


def _resource(kind: str) -> Resource:
    if resource := resource_named(kind):
        return resource
    raise UnusableSource(f'Sitrep does not read "{kind}". It reads {_KINDS}.')


def _name(text: str) -> str:
    """A model may write "deployment/web"."""
    if OBJECT_NAME.fullmatch(name := text.rpartition("/")[2].lower()):
        return name
    raise UnusableSource(f'"{text}" cannot be the name of a Kubernetes object.')


async def _namespace(api: Api, lookup: NamespacedLookup, resource: Resource) -> str:
    scope: Scope = api.fetch.prepared
    if not resource.namespaced:
        return ""
    if lookup.namespace:
        scope = replace(scope, named={lookup.namespace.lower(): ""})
    usable, refusals = await usable_namespaces(api, scope, await api.listing(NAMESPACES))
    if not usable:
        raise UnusableSource(" ".join(refusals) or no_namespace(api.fetch.service))
    return next(iter(usable))


def _within_scope(api: Api, listing: Listing) -> Listing:
    is_limited = listing.resource is NAMESPACES
    return listing.picking(lambda row: api.fetch.prepared.allows(row.object.name)) if is_limited else listing


async def _state(api: Api, namespace: str, wanted: Sequence[Resource]) -> State:
    state = State(Listing(NAMESPACES), {namespace: ""})
    state.add(await gather_or_cancel(api.listing(resource, namespace) for resource in wanted))
    return state


def _pods_named(api: Api, state: State, names: Sequence[str]) -> list[ApiObject]:
    """The pod of that name, or those of the workload, the worst off first."""
    pods = state.objects(PODS)
    if exact := [pod for pod in pods if pod.name == names[0]]:
        return exact
    cluster = typed_cluster(api, state, ())
    own: list[Pod] = [pod for each in workloads_named(cluster, names) for pod in cluster.pods_of(each)]
    wanted = {pod.name for pod in own}
    return sorted((pod for pod in pods if pod.name in wanted), key=lambda pod: (not pod.is_down, not pod.is_troubled))


def _log_asked_for(pods: Sequence[ApiObject], lookup: ReadLogs) -> Log:
    usual = next((log for pod in pods for log in logs_to_read(pod, "")), None)
    if usual is None:
        raise UnusableSource(f"No container of {pods[0].name} has started, so it has no log.")
    containers = [each["name"] for path in ("spec.containers", "spec.initContainers") for each in usual.pod.each(path)]
    if (container := lookup.container.lower() or usual.container) not in containers:
        raise UnusableSource(f'{usual.pod.name} has no container "{container}". It has {", ".join(containers)}.')
    return Log(usual.pod, container, lookup.previous, tail=_SEARCHED_LINES if lookup.search else TAIL_LINES)


def _manifest(of: ApiObject) -> str:
    """The status comes last and says most, so it is the middle of a long one that is left out."""
    lines, half = of.as_yaml(with_addresses=False).split("\n"), MAX_MANIFEST_LINES // 2
    left_out = len(lines) - MAX_MANIFEST_LINES
    return "\n".join([*lines[:half], f"# {left_out} lines are left out.", *lines[-half:]] if left_out > 0 else lines)


def _output(api: Api, heading: str, text: str = "") -> Fact:
    """Not evidence, whose words would be taken for symptoms: a manifest speaks of timeouts and failures when well."""
    lines = api.fetch.safe(f"{heading}\n{text}".rstrip()).split("\n")
    return api.fetch.fact(FactKind.OUTPUT, "\n".join(shorten(line, _MAX_WIDTH) for line in lines))
