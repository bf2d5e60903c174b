"""Which dependency or node could explain why several services are slow. It shows coincidence, never a cause."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from planning.core.answers import Action, Check, Culprit
from planning.core.detections import Depth, Detection

_HARMLESS = {"risk": "None to the system.", "undo": "Nothing to undo."}


@dataclass(frozen=True)
class Slowdown:
    service: str
    slow: Collection[str]
    # Measured both before and since, and no slower. Any other service is unknown.
    steady: Collection[str]
    depends_on: Mapping[str, Collection[str]]
    # Where each service has pods, if that is known.
    nodes: Mapping[str, set[str]]

    def beneath(self, service: str) -> set[str]:
        """What its slowness could come from. None passes through a service that is steady."""
        found: set[str] = set()
        waiting = [service]
        while waiting:
            nearest = set(self.depends_on.get(waiting.pop(), ())) - found - set(self.steady)
            found |= nearest
            waiting += nearest
        return found

    @property
    def deepest(self) -> list[str]:
        """The slow ones, from the service down, that depend on nothing slow. Those in a cycle never do."""
        chain = ({self.service} | self.beneath(self.service)).intersection(self.slow)
        return sorted(each for each in chain if (self.beneath(each) - {each}).isdisjoint(self.slow))

    @property
    def shared_node(self) -> str:
        """The one node that all the slow ones use, unless it is the only node, or a steady one runs only there."""
        common = set.intersection(*(self.nodes.get(each, set()) for each in self.slow))
        is_cleared = any(self.nodes.get(each) == common for each in self.steady)
        others = {node for nodes in self.nodes.values() for node in nodes} - common
        return min(common) if len(common) == 1 and others and not is_cleared else ""

    def comes_from(self, suspect: str) -> bool:
        return all(each == suspect or suspect in self.beneath(each) for each in self.slow)


def explain(slowdown: Slowdown) -> Detection | str:
    """A suspect, or a sentence on why there is none."""
    deepest, node = slowdown.deepest, slowdown.shared_node
    if node and not (len(deepest) == 1 and slowdown.comes_from(deepest[0])):
        return _node(slowdown, node)
    if deepest == [slowdown.service]:
        return f"Nothing that {slowdown.service} depends on was seen to be slow.{_doubts(slowdown, slowdown.service)}"
    if len(deepest) == 1:
        return _dependency(slowdown, deepest[0])
    if deepest:
        return f"{listed(deepest)} are each the deepest of their branch, so latency alone cannot pick one."
    return "They depend on one another in a cycle, so none is the deepest."


def listed(names: Collection[str]) -> str:
    *first, last = sorted(names)
    return f"{', '.join(first)} and {last}" if first else last


def _doubts(slowdown: Slowdown, suspect: str) -> str:
    unknown, node = slowdown.beneath(suspect) - {suspect}, slowdown.shared_node
    deeper = f" The cause may lie deeper, in {listed(unknown)}, whose latency is unknown." if unknown else ""
    return deeper + (f" The slow services also share the node {node}." if node else "")


def _dependency(slowdown: Slowdown, name: str) -> Detection:
    callers = [each for each in sorted(slowdown.slow) if each != name and name in slowdown.beneath(each)]
    return Detection(
        fault="slow-dependency",
        basis="timing",
        depth=Depth.SYMPTOM,
        confidence="medium" if slowdown.comes_from(name) and not _doubts(slowdown, name) else "low",
        category="dependency_outage",
        culprit=Culprit(kind="service", name=name),
        headline=f"{slowdown.service} may be slow because of {name}, the deepest slow service that it depends on.",
        detail=f"Only the timing and the recorded dependencies connect them.{_doubts(slowdown, name)}",
        victims=tuple(callers),
        actions=(Action(action=f"Look into {name} first, with the team that owns it.", **_HARMLESS),),
        checks=(
            Check(
                check=f"Open a slow request's trace, or the timings in the logs of {slowdown.service}.",
                expected=f"If {name} is the cause, most of the time is spent waiting for it.",
            ),
        ),
        avoid=(f"Do not restart or scale {slowdown.service} for this alone: it would still wait for {name}.",),
    )


def _node(slowdown: Slowdown, node: str) -> Detection:
    return Detection(
        fault="slow-on-one-node",
        basis="timing",
        depth=Depth.SYMPTOM,
        confidence="low",
        category="unknown",
        culprit=Culprit(kind="Node", name=node),
        headline=f"Possibly the node {node}, the only one on which all the slow services have a pod.",
        detail="No one slow dependency explains them all. Only their placement points to the node.",
        victims=tuple(sorted(slowdown.slow)),
        actions=(Action(action=f"Check the node {node} before changing any of the services.", **_HARMLESS),),
        checks=(
            Check(
                check=f"Read the conditions, load and events of {node}.",
                command="kubectl describe node <node>",
                expected="If the node is the cause, it shows pressure, or a pod that takes most of its CPU or memory.",
            ),
        ),
        values={"node": node},
    ).filled({})
