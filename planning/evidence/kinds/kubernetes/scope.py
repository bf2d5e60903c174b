"""Where in a cluster to look for a service."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from incidents.models import ServiceName
from incidents.services.lookup import find_service, names_of
from planning.core.facts import Fact, FactKind
from planning.core.front_matter import listed
from planning.core.rechecks import needs_of
from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.fetch import Fetch
from planning.evidence.kinds.kubernetes.api import NAMESPACE_NAME, OBJECT_NAME, Api
from planning.evidence.kinds.kubernetes.coverage import LOGS_OF
from planning.evidence.kinds.kubernetes.listing import Listing
from planning.evidence.kinds.kubernetes.resources import ROLLED_OUT
from planning.readers.alerts.reading import values_of
from planning.readers.kubernetes.cluster import workload_name

MAX_NAMESPACES = 3
_MAX_SEARCHED_NAMES = 3
_OBJECTS_OF_ALERTS = ("workload", "statefulset", "daemonset", "cronjob", "job-name", "hpa", "pvc", "pod")


@dataclass(frozen=True)
class Scope:
    # The service's name and aliases, and the objects that its alerts name. In lower case, the service's own first.
    names: tuple[str, ...]
    dependencies: frozenset[str]
    # The namespaces that something names, each with the reason to read it.
    named: dict[str, str]
    # The source's own list. Empty allows any.
    allowed: tuple[str, ...]
    # The names of the objects that earlier detections blame, or whose logs they rest on.
    blamed: frozenset[str]
    nodes: frozenset[str]
    # The values of the alerts' `cluster` label.
    clusters: frozenset[str]

    def allows(self, namespace: str) -> bool:
        return bool(NAMESPACE_NAME.fullmatch(namespace)) and (not self.allowed or namespace in self.allowed)


def scope_of(fetch: Fetch) -> Scope:
    service = find_service(fetch.service)
    # A lookup may ask about another service, of which the incident's facts say nothing.
    is_own = not getattr(fetch.lookup, "service", "") or _is_the_incidents(fetch)
    facts = fetch.facts if is_own else ()
    alerts = [values_of(fact) for fact in reversed(facts) if fact.kind is FactKind.ALERT]
    alerted = (workload_name(alert[key]) for alert in alerts for key in _OBJECTS_OF_ALERTS if key in alert)
    culprits = [fact.detection.culprit for fact in facts if fact.detection and fact.detection.culprit]
    logged = [part.removeprefix(LOGS_OF) for fact in facts for part in needs_of(fact) if part.startswith(LOGS_OF)]
    nodes = {each.name for each in culprits if each.kind == "Node"} | {each.get("node", "") for each in alerts}
    dependencies = ServiceName.objects.filter(service__dependents=service) if service else ServiceName.objects.none()
    named: dict[str, str] = {}
    for namespace, why in _named_namespaces(service.namespace if service else "", alerts, facts):
        named.setdefault(namespace.strip().lower(), why)
    return Scope(
        names=_distinct([fetch.service, *sorted(names_of(fetch.service)), *alerted]),
        dependencies=frozenset(dependencies.values_list("key", flat=True)),
        named={namespace: why for namespace, why in named.items() if namespace},
        allowed=_distinct(listed(fetch.source.settings.get("namespaces", ""))),
        blamed=frozenset([*(each.name for each in culprits), *logged]),
        nodes=frozenset(nodes - {""}),
        clusters=frozenset(alert["cluster"].casefold() for alert in alerts if "cluster" in alert),
    )


async def home_namespaces(api: Api, scope: Scope, existing: Listing) -> dict[str, str]:
    """The service's namespaces, each with how that is known. Those that are not allowed are left in, to be said."""
    if scope.named:
        return scope.named
    if found := await _holding_a_workload(api, scope):
        return found
    if same := [each.name for each in existing.objects if each.name in scope.names and scope.allows(each.name)]:
        return {same[0]: "It has the service's name."}
    return {scope.allowed[0]: "It is the source's only namespace."} if len(scope.allowed) == 1 else {}


async def _holding_a_workload(api: Api, scope: Scope) -> dict[str, str]:
    names = [name for name in scope.names if OBJECT_NAME.fullmatch(name)][:_MAX_SEARCHED_NAMES]
    # An account with a list of namespaces may have no right to search them all at once.
    places = scope.allowed if 0 < len(scope.allowed) <= MAX_NAMESPACES else ("",)
    listings = await gather_or_cancel(
        api.listing(resource, place, where=f"metadata.name={name}")
        for name in names
        for resource in ROLLED_OUT
        for place in places
    )
    found = (each for listing in listings for each in listing.objects if scope.allows(each.namespace))
    return {each.namespace: f"It holds {each['kind']} {each.name}." for each in found}


def _named_namespaces(own: str, alerts: Sequence[dict[str, str]], facts: Sequence[Fact]) -> Iterator[tuple[str, str]]:
    yield own, "The service's details name it."
    yield from ((alert.get("namespace", ""), "An alert names it.") for alert in alerts)
    for fact in facts:
        if fact.survey:
            yield fact.survey.values.get("namespace", ""), "Earlier output is from it."
        yield from ((part.rpartition("/")[0], "An earlier detection is from it.") for part in needs_of(fact))


def _is_the_incidents(fetch: Fetch) -> bool:
    fields = (fact.text for fact in fetch.facts if (fact.kind, fact.source) == (FactKind.INCIDENT, "service"))
    return next(fields, "").removeprefix("Service: ").lower() in names_of(fetch.service)


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.lower() for name in names if name))
