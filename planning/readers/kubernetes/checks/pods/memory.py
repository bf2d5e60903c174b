"""Containers that the kernel kills for passing their memory limit."""

import re
import shlex
from collections.abc import Iterator

from planning.core.answers import Action, Check
from planning.readers.kubernetes import kubectl
from planning.readers.kubernetes.checks.pods.suspects import Suspect, suspects
from planning.readers.kubernetes.checks.pods.troubled import RECENT_SECONDS
from planning.readers.kubernetes.cluster import Cluster
from planning.readers.kubernetes.findings import Finding
from planning.readers.kubernetes.objects.pods import Pod
from planning.readers.kubernetes.objects.workloads import ReplicaSet
from planning.readers.kubernetes.quantities import MIB, format_quantity, quantity

_KILLED_AT_START = re.compile(r"OOM-killed|memory limit too low|[Mm]inimum memory limit|unable to set memory limit")
_HEAP = re.compile(r"-Xmx(\d{1,6})([mMgG])\b")
_SMALLEST_USEFUL_LIMIT = 128 * MIB
_MOST_PICKED_PODS = 3


def check(cluster: Cluster) -> Iterator[Finding]:
    is_picked = len(cluster.all(Pod)) <= _MOST_PICKED_PODS
    for suspect in suspects(cluster):
        messages = suspect.messages("Failed", "FailedCreatePodSandBox")
        if at_start := next((each for each in messages if _KILLED_AT_START.search(each.text)), None):
            if _has_lowest_limit(suspect):
                yield _killed(suspect, "is OOM-killed before it can start", at_start.excerpt)
        elif _was_killed(suspect) and _still_matters(suspect, is_picked=is_picked):
            yield _killed(suspect, "is OOM-killed" if suspect.is_down else "was OOM-killed", suspect.state_excerpt())


def _was_killed(suspect: Suspect) -> bool:
    return "OOMKilled" in (suspect.reason, suspect.last_exit and suspect.last_exit.reason)


def _still_matters(suspect: Suspect, *, is_picked: bool) -> bool:
    if suspect.is_down:
        return True
    # Without a table or events, nothing tells when the output was taken.
    if (
        is_picked
        and suspect.pod.seconds_since_restart is None
        and not suspect.events("Started")
        and suspect.restarts > 2
    ):
        return True
    up = suspect.seconds_up
    return up is None or up <= RECENT_SECONDS * (8 if suspect.restarts > 2 else 1)


def _has_lowest_limit(suspect: Suspect) -> bool:
    containers = suspect.cluster.spec_of(suspect.pod).all_containers
    lowest = min(containers, key=lambda each: quantity(each.limits.get("memory")) or float("inf"), default=None)
    return lowest is None or suspect.container.name in ("", lowest.name)


def _killed(suspect: Suspect, how: str, shown: str) -> Finding:
    limit = suspect.container.limits.get("memory", "")
    has_none = not limit and suspect.pod.detailed
    why = f"its memory limit of {limit} is too low for it" if limit else "it runs out of memory"
    texts = [*suspect.container.command, *suspect.container.args, *(each.value or "" for each in suspect.container.env)]
    heap = next(filter(None, map(_HEAP.search, texts)), None)
    heap_bytes = quantity(f"{heap[1]}{heap[2].upper()}i") or 0 if heap else 0
    detail = "The kernel kills it at the limit. If it ran for long before that, it may be leaking."
    if has_none:
        why, detail = (
            "its node runs out of memory",
            "It has no memory limit, so the kernel chose it when the node ran out.",
        )
    elif heap and heap_bytes >= (quantity(limit) or float("inf")):
        detail = f"The JVM's heap may grow to {heap[0]}, which does not fit in the limit."
    elif (earlier := _earlier_limit(suspect)) > (quantity(limit) or float("inf")):
        detail += f" An earlier revision allowed it {format_quantity('memory', earlier)}."
    usage = Check(
        check="Watch its memory over a few minutes.",
        command=kubectl.kubectl(suspect.pod, "top pods --containers"),
        expected="It levels off below the limit. If it keeps rising, it leaks.",
    )
    return suspect.finding(
        fault="oom-killed",
        category="memory",
        confidence="medium" if has_none else "high",
        headline=f"{suspect.title} {how}: {why}.",
        detail=detail,
        excerpts=(shown, suspect.spec_excerpt("limits")),
        actions=(_more_memory(suspect, max(quantity(limit) or 0, heap_bytes * 0.75), reserve=has_none),),
        checks=(usage, *suspect.read_revisions("If one had a higher memory limit, that is a value known to work.")),
        avoid=("More replicas do not help a container that needs more memory than its limit.",),
        runbook="host-out-of-memory" if has_none else "container-oom-killed",
    )


def _earlier_limit(suspect: Suspect) -> float:
    """The highest that any shown revision gave the container."""
    revisions = (each for each in suspect.cluster.owned_by(suspect.workload) if isinstance(each, ReplicaSet))
    containers = (each.template.container(suspect.container.name) for each in revisions)
    return max((quantity(each.limits.get("memory")) or 0 for each in containers if each), default=0)


def _more_memory(suspect: Suspect, limit: float, *, reserve: bool) -> Action:
    raised = (
        format_quantity("memory", max(2 * limit, _earlier_limit(suspect), _SMALLEST_USEFUL_LIMIT))
        if limit
        else "<memory>"
    )
    container = f"-c {shlex.quote(suspect.container.name)} " if suspect.container.name else ""
    command = kubectl.on(
        suspect.workload, "set resources", f"{container}--{'requests' if reserve else 'limits'}=memory={raised}"
    )
    text = (
        "Request the memory that it needs." if reserve else f"Raise the memory limit{f' to {raised}' if limit else ''}."
    )
    return suspect.run(text, command, "The node and any quota must have room for it.")
