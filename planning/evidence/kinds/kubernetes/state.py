"""Reads namespaces, and the nodes, volumes and classes that they use."""

import asyncio
import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.kinds.kubernetes import resources
from planning.evidence.kinds.kubernetes.api import Api, Unanswered
from planning.evidence.kinds.kubernetes.listing import Listing
from planning.evidence.kinds.kubernetes.logs import Log
from planning.evidence.kinds.kubernetes.objects import ApiObject
from planning.evidence.kinds.kubernetes.resources import Resource
from planning.readers.kubernetes.quantities import format_quantity, quantity


class Usage(NamedTuple):
    pod: str
    container: str
    cpu: str
    memory: str


@dataclass
class State:
    """All that has been read."""

    # Every namespace of the cluster.
    existing: Listing
    # Those that were read, each with the reason.
    namespaces: dict[str, str] = field(default_factory=dict)
    # By `Listing.part`.
    listings: dict[str, Listing] = field(default_factory=dict)
    # By namespace. A text says why there is none.
    usage: dict[str, list[Usage] | str] = field(default_factory=dict)
    logs: list[Log] = field(default_factory=list)
    # The workloads whose logs were wanted, and that are well or have a container that started.
    logged: set[str] = field(default_factory=set)
    # The listings as text, by focus. Printing and redacting them is slow, and they are wanted twice.
    printed: dict[frozenset[str], str] = field(default_factory=dict)

    def objects(self, *wanted: Resource) -> list[ApiObject]:
        return [each for listing in self.listings.values() if listing.resource in wanted for each in listing.objects]

    def is_empty(self, namespace: str) -> bool:
        own = [self.listings[Listing(resource, namespace).part] for resource in resources.WORKLOADS]
        return not own[0].problem and not any(listing.rows for listing in own)

    def add(self, listings: Iterable[Listing]) -> None:
        self.listings |= {listing.part: listing for listing in listings}
        self.printed.clear()


async def read_namespaces(api: Api, state: State, namespaces: dict[str, str], nodes: Collection[str] = ()) -> None:
    """`nodes` are read even if no pod is on them."""
    state.namespaces |= namespaces
    await gather_or_cancel(read(api, state, name) for name in namespaces for read in (_read_objects, _read_usage))
    state.add(await _what_they_use(api, state, nodes))
    state.add([replace(state.existing.picking(lambda row: row.object.name in state.namespaces), is_picked=True)])


async def _read_objects(api: Api, state: State, namespace: str) -> None:
    state.add(await gather_or_cancel(api.listing(resource, namespace) for resource in resources.OF_A_NAMESPACE))


async def _what_they_use(api: Api, state: State, named_nodes: Collection[str]) -> list[Listing]:
    """A pod with no node, or a claim with no volume, could use any."""
    pods = [pod for pod in state.objects(resources.PODS) if pod.at("status.phase") != "Succeeded"]
    nodes = {*named_nodes, *(pod.at("spec.nodeName", "") for pod in pods)}
    claims = state.objects(resources.CLAIMS)
    volumes = {claim.at("spec.volumeName", "") for claim in claims}
    requests = [
        api.listing(resource) if "" in names else api.picked(resource, names)
        for resource, names in ((resources.NODES, nodes), (resources.VOLUMES, volumes))
    ]
    for classes, users in (
        (resources.STORAGE_CLASSES, claims),
        (resources.INGRESS_CLASSES, state.objects(resources.INGRESSES)),
    ):
        requests.append(api.listing(classes) if users else api.picked(classes, ()))
    return await gather_or_cancel(requests)


async def _read_usage(api: Api, state: State, namespace: str) -> None:
    try:
        body = await api.extra(f"apis/metrics.k8s.io/v1beta1/namespaces/{namespace}/pods", {})
        state.usage[namespace] = await asyncio.to_thread(_usage_in, body)
    except Unanswered as error:
        state.usage[namespace] = "the cluster has no metrics server" if error.status == 404 else str(error)


def _usage_in(body: bytes) -> list[Usage]:
    try:
        return [
            Usage(pod.name, each["name"], _usual("cpu", each), _usual("memory", each))
            for pod in ApiObject(json.loads(body)).each("items")
            for each in pod.each("containers")
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unanswered("the answer is not a metrics server's") from None


def _usual(resource: str, container: ApiObject) -> str:
    """It comes in nanocores and kibibytes."""
    return format_quantity(resource, quantity(container["usage"][resource]) or 0)
