"""Pods that no node has room for."""

import shlex

from planning.core.answers import Action, Check
from planning.readers.blocks import excerpt
from planning.readers.kubernetes import kubectl
from planning.readers.kubernetes.checks.scheduling.closed_nodes import uncordon
from planning.readers.kubernetes.checks.scheduling.verdicts import Obstacle, Verdict
from planning.readers.kubernetes.checks.scheduling.waiting import WaitingPod
from planning.readers.kubernetes.checks.steps import change_template, counted, first_and_others, look, sentence
from planning.readers.kubernetes.findings import Finding, culprit
from planning.readers.kubernetes.objects.containers import Container
from planning.readers.kubernetes.objects.nodes import Node
from planning.readers.kubernetes.objects.pods import PodSpec
from planning.readers.kubernetes.quantities import format_quantity, quantity

_COMPUTE = ("cpu", "memory", "ephemeral-storage")
_ADD_NODE = Action(
    action="Add a node that is large enough, or scale down other work.",
    risk="A node costs money, and takes minutes to join.",
    undo="Drain and remove the node.",
)


def resource_beyond_every_node(waiting: WaitingPod) -> str:
    return next((resource for resource in _COMPUTE if _is_beyond_every_node(waiting, resource)), "")


def explain_resource(waiting: WaitingPod, verdict: Verdict) -> Finding:
    short = [each.subject for each in waiting.verdicts if each.obstacle is Obstacle.RESOURCE]
    resource = next((name for name in short if _is_beyond_every_node(waiting, name)), verdict.subject)
    if spare := [node for node in _cordoned(waiting) if _has_room(waiting, node, resource)]:
        return _room_is_cordoned(waiting, spare, resource)
    title, asked = waiting.workload.title, _request(waiting.spec, resource)
    amount = f"{format_quantity(resource, asked)} {'CPU' if resource == 'cpu' else f'of {resource}'}"
    largest = max(waiting.open_nodes, key=lambda node: _allocatable(node, resource), default=None)
    shown = _request_excerpts(waiting, resource)
    if largest and _is_beyond_every_node(waiting, resource):
        most = format_quantity(resource, _allocatable(largest, resource))
        offer = f"the largest node offers only {most}" if _allocatable(largest, resource) else "no node offers any"
        return waiting.finding(
            "request-too-large",
            f"{title} requests {amount} for each pod, but {offer}, so it cannot be scheduled.",
            "A pod must fit on one node, so more nodes of this size would not help."
            if resource in _COMPUTE
            else "Nodes offer this resource only while they have the hardware and its device plugin runs.",
            _fixes(waiting, resource),
            excerpts=[*shown, largest.excerpt("allocatable")],
            runbook="insufficient-capacity",
        )
    free = _most_free(waiting, resource)
    headline = f"{title} cannot be scheduled: no node has enough {resource} free for its request."
    if asked:
        left = "no node has that much free" if free is None or free >= asked else _at_most(resource, free)
        headline = f"{title} cannot be scheduled: it requests {amount}, and {left}."
    scaling = waiting.cluster.events_of(waiting.pod, "TriggeredScaleUp", "NotTriggerScaleUp", "FailedScaleUp")[-1:]
    return waiting.finding(
        "insufficient-resources",
        headline,
        "The scheduler counts what pods request, not what they use."
        + _closed_nodes(waiting)
        + "".join(f" The autoscaler says: {sentence(event.message)}" for event in scaling),
        _fixes(waiting, resource),
        excerpts=[*shown, *(excerpt(*event.lines) for event in scaling)],
        first_check=_read_nodes(waiting, f"Under Allocated resources, little {resource} is left unrequested."),
        confidence="medium" if _cordon_may_hide_room(waiting) else "high",
        runbook="insufficient-capacity",
    )


def explain_count(waiting: WaitingPod, verdict: Verdict) -> Finding:
    things = "pods" if verdict.obstacle is Obstacle.POD_COUNT else "attached volumes"
    return waiting.finding(
        "node-count-limit",
        f"{waiting.workload.title} cannot be scheduled: the nodes that could take it have too many {things}.",
        f"On {counted(verdict.nodes, 'node')} the limit on {things} is reached, whatever CPU and memory are free."
        + _closed_nodes(waiting),
        [_ADD_NODE],
        first_check=_read_nodes(waiting, f"They hold as many {things} as they allow."),
        runbook="insufficient-capacity",
    )


def _room_is_cordoned(waiting: WaitingPod, nodes: list[Node], resource: str) -> Finding:
    return waiting.finding(
        "room-cordoned",
        f"{first_and_others(nodes)} {'is' if len(nodes) == 1 else 'are'} cordoned, "
        f"and no other node has enough {resource} free for {waiting.workload.title}.",
        "The pod would fit there. A cordoned node takes no new pods, and an unfinished drain or upgrade leaves it so.",
        [uncordon(waiting, nodes), _ADD_NODE],
        excerpts=[nodes[0].excerpt("unschedulable"), nodes[0].excerpt("allocatable")],
        first_check=_read_nodes(waiting, "The cordoned node is Ready, has room, and shows no maintenance under way."),
        blamed=culprit(nodes[0]),
        confidence="high" if nodes[0].requested else "medium",
    )


def _cordoned(waiting: WaitingPod) -> list[Node]:
    """Those that nothing but the cordon, and perhaps their size, closes to the pod."""
    well = (node for node in waiting.nodes if node.ready not in ("False", "Unknown") and not node.is_control_plane)
    return [node for node in well if node.unschedulable and not waiting.untolerated(node)]


def _has_room(waiting: WaitingPod, node: Node, short: str) -> bool:
    free = {name: _allocatable(node, name) - (quantity(node.requested.get(name)) or 0) for name in (short, *_COMPUTE)}
    return bool(_request(waiting.spec, short)) and all(_request(waiting.spec, name) <= free[name] for name in free)


def _cordon_may_hide_room(waiting: WaitingPod) -> bool:
    if waiting.sees_every_node:
        return any(not node.allocatable or not waiting.pod.detailed for node in _cordoned(waiting))
    return any(verdict.obstacle is Obstacle.CORDON for verdict in waiting.verdicts)


def _own_request(container: Container, resource: str) -> float:
    return quantity(container.requests.get(resource) or container.limits.get(resource)) or 0


def _request(spec: PodSpec, resource: str) -> float:
    """Init containers run one at a time, before the others."""
    together = sum(_own_request(container, resource) for container in spec.containers)
    return max([together, *(_own_request(container, resource) for container in spec.init_containers)])


def _hungriest(spec: PodSpec, resource: str) -> Container | None:
    return max(spec.all_containers, key=lambda container: _own_request(container, resource), default=None)


def _request_excerpts(waiting: WaitingPod, resource: str) -> list[str]:
    container = _hungriest(waiting.pod.spec, resource)
    return [waiting.pod.excerpt(container.lines("requests"))] if container and container.requests else []


def _allocatable(node: Node, resource: str) -> float:
    return quantity(node.allocatable.get(resource)) or 0


def _knows_sizes(waiting: WaitingPod) -> bool:
    nodes = waiting.open_nodes
    return bool(nodes and waiting.sees_every_node) and all(node.allocatable for node in nodes)


def _is_beyond_every_node(waiting: WaitingPod, resource: str) -> bool:
    asked = _request(waiting.spec, resource)
    return _knows_sizes(waiting) and all(_allocatable(node, resource) < asked for node in waiting.open_nodes)


def _most_free(waiting: WaitingPod, resource: str) -> float | None:
    taken = {node: quantity(node.requested.get(resource)) for node in waiting.open_nodes}
    if not _knows_sizes(waiting) or None in taken.values():
        return None
    return max(0, *(_allocatable(node, resource) - (amount or 0) for node, amount in taken.items()))


def _at_most(resource: str, free: float) -> str:
    return f"the emptiest node has only {format_quantity(resource, free)} free" if free else "every node is full"


def _closed_nodes(waiting: WaitingPod) -> str:
    closed = [node for node in waiting.nodes if node.unschedulable or node.ready in ("False", "Unknown")]
    if closed:
        return f" There is less room than usual, with {first_and_others(closed)} cordoned or not ready."
    count = sum(verdict.nodes for verdict in waiting.verdicts if verdict.obstacle is Obstacle.CORDON)
    return f" It passed over {counted(count, 'cordoned node')}, where there may be room." if count else ""


def _fixes(waiting: WaitingPod, resource: str) -> list[Action]:
    if resource not in _COMPUTE:
        return [_ADD_NODE]
    container = _hungriest(waiting.spec, resource)
    options = f"-c {shlex.quote(container.name)} " if container and container.name else ""
    command = kubectl.on(waiting.workload, "set resources", f"{options}--requests={resource}=<{resource}-request>")
    text = f"If it needs less than it asks for, lower its {resource} request."
    risk = "A pod that uses more than it requests is the first to be slowed or evicted."
    return [change_template(waiting.workload, text, command, risk, waiting.pod), _ADD_NODE]


def _read_nodes(waiting: WaitingPod, expected: str) -> Check:
    command = kubectl.kubectl(waiting.workload, "describe nodes", namespaced=False)
    return look("See what takes up the nodes.", command, expected)
