"""Pods whose nodes are all cordoned or tainted."""

import shlex
from collections import Counter
from collections.abc import Sequence

from planning.core.answers import Action
from planning.core.detections import Depth
from planning.readers.kubernetes import kubectl
from planning.readers.kubernetes.checks.scheduling.verdicts import Obstacle, Verdict
from planning.readers.kubernetes.checks.scheduling.waiting import CORDON_TAINT, WaitingPod
from planning.readers.kubernetes.checks.steps import counted, first_and_others, look
from planning.readers.kubernetes.findings import Finding, culprit
from planning.readers.kubernetes.objects.nodes import Node, Taint

_MOST_NODES_NAMED = 10
_ROLE_TAINT = "node-role.kubernetes.io/"
# Kubernetes sets these itself, on nodes that are unwell or still starting.
_HEALTH_TAINTS = ("node.kubernetes.io/", "node.cloudprovider.kubernetes.io/", "node.cilium.io/")
_LIST_TAINTS = "get nodes -o 'custom-columns=NAME:.metadata.name,CORDONED:.spec.unschedulable,TAINTS:.spec.taints'"


def explain(waiting: WaitingPod, verdict: Verdict) -> Finding | None:
    if waiting.nodes and not waiting.open_nodes and (waiting.sees_every_node or not waiting.nodes[0].is_control_plane):
        return _from_nodes(waiting)
    if any(node.detailed for node in waiting.open_nodes) and waiting.sees_every_node:
        # A node has been opened since the scheduler spoke.
        return None
    verdict = max(waiting.verdicts or [verdict], key=_weight)
    if verdict.obstacle is Obstacle.CORDON or verdict.subject.startswith(CORDON_TAINT):
        return _cordoned(waiting, [node for node in waiting.nodes if node.unschedulable], verdict.nodes)
    key, _, value = verdict.subject.partition(":")
    return _tainted(waiting, Taint.model_validate({"key": key.strip(), "value": value.strip()}), [])


def _weight(verdict: Verdict) -> tuple[bool, int, Obstacle]:
    return not verdict.subject.startswith(_ROLE_TAINT), verdict.nodes, verdict.obstacle


def _from_nodes(waiting: WaitingPod) -> Finding:
    """A node that is merely cordoned is the nearest to taking the pod."""
    if cordoned := [node for node in waiting.nodes if node.unschedulable and not waiting.untolerated(node)]:
        return _cordoned(waiting, cordoned, len(cordoned))
    firsts = {node: waiting.untolerated(node)[0] for node in waiting.nodes}
    counts = Counter(taint.key for taint in firsts.values())
    key = max(counts, key=lambda key: (key.startswith(_HEALTH_TAINTS), counts[key]))
    nodes = [node for node, taint in firsts.items() if taint.key == key]
    return _tainted(waiting, firsts[nodes[0]], nodes)


def uncordon(waiting: WaitingPod, nodes: Sequence[Node]) -> Action:
    workload = waiting.workload
    names = shlex.join(node.name for node in nodes[:_MOST_NODES_NAMED]) or "<node>"
    return Action(
        action="If no maintenance is under way on them, uncordon the nodes.",
        command=kubectl.kubectl(workload, f"uncordon {names}", namespaced=False),
        risk="Pods will start on a node that someone may have meant to empty.",
        undo="Cordon them again.",
        undo_command=kubectl.kubectl(workload, f"cordon {names}", namespaced=False),
    )


def _cordoned(waiting: WaitingPod, nodes: Sequence[Node], count: int) -> Finding:
    workload = waiting.workload
    subject = first_and_others(nodes) if nodes else counted(count, "node")
    return waiting.finding(
        "nodes-cordoned",
        f"{subject} {'is' if (len(nodes) or count) == 1 else 'are'} cordoned, which leaves {workload.title} "
        "no node to run on.",
        "A cordoned node keeps its pods and takes no new ones. An unfinished drain or upgrade leaves it so.",
        [uncordon(waiting, nodes)],
        excerpts=[node.excerpt("unschedulable") for node in nodes[:2]],
        first_check=look(
            "See which nodes are cordoned.",
            kubectl.kubectl(workload, "get nodes", namespaced=False),
            "Their status includes SchedulingDisabled.",
        ),
        blamed=culprit(nodes[0]) if nodes else None,
    )


def _tainted(waiting: WaitingPod, taint: Taint, nodes: Sequence[Node]) -> Finding:
    workload = waiting.workload
    listing = kubectl.kubectl(workload, _LIST_TAINTS, namespaced=False)
    first_check = look("List the nodes' taints.", listing, "Each node has one that the pod does not tolerate.")
    shown = [node.excerpt("taints") for node in nodes[:1]]
    if taint.key.startswith(_HEALTH_TAINTS):
        repair = Action(
            action="Repair or replace the nodes. The taint goes by itself once a node is well.",
            risk="Restarting a node stops the pods that still run on it.",
            undo="Nothing to undo.",
        )
        return waiting.finding(
            "nodes-unwell",
            f"{workload.title} cannot be scheduled, because the nodes that could take it are tainted {taint.key}.",
            "Kubernetes sets this taint on a node that is not fit for new pods. Tolerating it would only hide that.",
            [repair],
            excerpts=shown,
            first_check=look(
                "Read the nodes' conditions.",
                kubectl.kubectl(workload, "describe nodes", namespaced=False),
                "One says what is wrong.",
            ),
            confidence="medium",
            depth=Depth.FAILURE,
            runbook="node-not-ready",
        )
    name = f"the taint {taint.key}{f'={taint.value}' if taint.value else ''}" if taint.key else "a taint"
    where = first_and_others(nodes) if nodes else "the nodes that could take it"
    return waiting.finding(
        "taint-not-tolerated",
        f"{workload.title} cannot be scheduled: it has no toleration for {name} on {where}.",
        "A taint keeps off every new pod that does not tolerate it, and no untainted node is open to this one.",
        [_tolerate(waiting, taint), *([_untaint(taint, nodes)] if nodes else [])],
        excerpts=shown,
        first_check=first_check,
        confidence="high" if taint.key else "medium",
    )


def _tolerate(waiting: WaitingPod, taint: Taint) -> Action:
    added = {"key": taint.key or "<taint-key>"}
    added |= {"operator": "Equal", "value": taint.value} if taint.value else {"operator": "Exists"}
    added |= {"effect": taint.effect} if taint.effect else {}
    # A patch replaces the whole list. Those that Kubernetes adds to every pod do not belong in a template.
    own = (each for each in waiting.spec.tolerations if not each.key.startswith(_HEALTH_TAINTS))
    kept = [each.model_dump(exclude_defaults=True) for each in own]
    risk = "It will run on nodes that may be reserved for other work."
    if not any(each.detailed for each in (waiting.pod, waiting.workload)):
        risk += " Its present tolerations are not shown, and this replaces them."
    return waiting.change("Let the workload tolerate the taint.", {"tolerations": [*kept, added]}, risk)


def _untaint(taint: Taint, nodes: Sequence[Node]) -> Action:
    names = shlex.join(node.name for node in nodes[:_MOST_NODES_NAMED])
    written = f"{taint.key}={taint.value}:{taint.effect}" if taint.value else f"{taint.key}:{taint.effect}"
    return Action(
        action="Or, if the taint is a mistake, remove it.",
        command=kubectl.kubectl(nodes[0], f"taint nodes {names} {shlex.quote(f'{written}-')}"),
        risk="Any pod may then be placed on these nodes.",
        undo="Taint them again.",
        undo_command=kubectl.kubectl(nodes[0], f"taint nodes {names} {shlex.quote(written)}"),
    )
