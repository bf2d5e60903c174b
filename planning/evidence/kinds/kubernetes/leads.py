"""Follows leads with no model: from a detection to its logs, and from an error to the dependency that it names."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.kinds.kubernetes.api import Api
from planning.evidence.kinds.kubernetes.logs import Log, logs_to_read, read_log
from planning.evidence.kinds.kubernetes.relevance import connected_names, is_connected, workloads_named
from planning.evidence.kinds.kubernetes.resources import PODS
from planning.evidence.kinds.kubernetes.scope import MAX_NAMESPACES, Scope
from planning.evidence.kinds.kubernetes.state import State, read_namespaces
from planning.evidence.kinds.kubernetes.transcript import typed_cluster
from planning.readers.blocks import number_lines
from planning.readers.kubernetes.cluster import Cluster
from planning.readers.kubernetes.logs.scanning import errors_in
from planning.readers.kubernetes.objects.pods import Pod
from planning.readers.kubernetes.objects.shown import Key, KubeObject
from planning.readers.kubernetes.objects.workloads import Workload
from planning.readers.kubernetes.reader import ranked_findings
from planning.readers.kubernetes.traffic.hosts import is_optional, service_at, service_name
from planning.readers.kubernetes.traffic.services import backends

# The suspects, what their errors name, and what the errors of those name.
MAX_HOPS = 3
MAX_WORKLOADS_IN_A_HOP = 6


@dataclass(frozen=True)
class Call:
    """An error in a log that names a host."""

    caller: Log
    host: str

    @property
    def why(self) -> str:
        return f"An error in the log of {self.caller.pod.name} names {self.host}."


@dataclass
class Leads:
    api: Api
    scope: Scope
    state: State
    cluster: Cluster = field(init=False)
    # The service's own workloads. Empty if none has its name.
    own: list[KubeObject] = field(default_factory=list)
    # The workloads and Services that errors named.
    called: list[KubeObject] = field(default_factory=list)
    _visited: set[Key] = field(default_factory=set)

    @property
    def focus(self) -> set[str]:
        found = (each.name for each in (*self.own, *self.called))
        return {*self.scope.names, *self.scope.dependencies, *self.scope.blamed, *found}

    def connected(self) -> set[str]:
        """The names of all that is the service's, or that it is known to call."""
        own = self.own or [self.cluster.top_owner(each) for cls in (Workload, Pod) for each in self.cluster.all(cls)]
        declared = workloads_named(self.cluster, self.scope.dependencies)
        return {*self.scope.names, *connected_names(self.cluster, [*own, *declared, *self.called])}

    async def follow(self) -> None:
        wanted = await asyncio.to_thread(self._suspects)
        for hop in range(1, MAX_HOPS + 1):
            logs = await gather_or_cancel(read_log(self.api, log) for log in self._logs_of(wanted))
            self.state.logs += logs
            if hop == MAX_HOPS or not (calls := await asyncio.to_thread(_calls_in, logs)):
                return
            if elsewhere := self._other_namespaces(calls):
                await read_namespaces(self.api, self.state, elsewhere, self.scope.nodes)
                await asyncio.to_thread(self._assemble)
            wanted = await asyncio.to_thread(self._called, calls)

    def _assemble(self) -> None:
        self.cluster = typed_cluster(self.api, self.state, self.focus)

    def _suspects(self) -> list[tuple[KubeObject, str]]:
        self._assemble()
        self.own = workloads_named(self.cluster, self.scope.names)
        names, findings = self.connected(), ranked_findings(self.cluster)
        near, far = (
            [
                (each.about, each.detection.headline)
                for each in findings
                if each.about and is_connected(each.detection, names) == side
            ]
            for side in (True, False)
        )
        own = [(each, "A pod can be ready and still fail its requests.") for each in self.own]
        blamed = [
            (each, "An earlier detection blames it.") for each in workloads_named(self.cluster, self.scope.blamed)
        ]
        # A few findings must not use up the hop before the service's own log is read.
        leading = blamed if self.api.fetch.rechecking else near
        return [*leading[: MAX_WORKLOADS_IN_A_HOP // 2], *own, *blamed, *near, *far]

    def _logs_of(self, wanted: Sequence[tuple[KubeObject, str]]) -> Iterator[Log]:
        """One pod's for each workload, the worst off."""
        fetched = {(pod.namespace, pod.name): pod for pod in self.state.objects(PODS)}
        room = len(self._visited) + MAX_WORKLOADS_IN_A_HOP
        for about, why in wanted:
            key = self.cluster.top_owner(about).key
            if key in self._visited or len(self._visited) >= room or not isinstance(about, Workload | Pod):
                continue
            self._visited.add(key)
            pods = [fetched[pod.key[1:]] for pod in self.cluster.pods_of(about) if pod.key[1:] in fetched]
            pods.sort(key=lambda pod: (not pod.is_down, not pod.is_troubled))
            logs = next(filter(None, (list(logs_to_read(pod, why)) for pod in pods)), [])
            if logs or (pods and not any(pod.is_down for pod in pods)):
                self.state.logged.add(key.name)
            yield from (replace(log, workload=key.name) for log in logs)

    def _other_namespaces(self, calls: Sequence[Call]) -> dict[str, str]:
        existing, found = {each.name for each in self.state.existing.objects}, {}
        for call in calls:
            name = service_name(self.cluster, call.caller.pod.namespace, call.host)
            # The readers know only the namespaces that were read, so they take "db.data" for an outside host.
            namespace = name.namespace if name else call.host.partition(".")[2]
            is_there = namespace in existing or bool(name and not self.state.existing.is_complete)
            if is_there and namespace not in self.state.namespaces and self.scope.allows(namespace):
                found[namespace] = call.why
        return dict(list(found.items())[: max(MAX_NAMESPACES - len(self.state.namespaces), 0)])

    def _called(self, calls: Sequence[Call]) -> list[tuple[KubeObject, str]]:
        names, found = self.connected(), []
        for call in calls:
            if service := service_at(self.cluster, call.caller.pod.namespace, call.host):
                behind = backends(self.cluster, service)
                found += [(each, call.why) for each in behind]
                if call.caller.pod.name in names:
                    self.called += [service, *behind]
        return found


def _calls_in(logs: Sequence[Log]) -> list[Call]:
    return [
        Call(log, error.host)
        for log in logs
        for error in errors_in(number_lines(["\n".join(log.lines)])[0])
        if error.host and not is_optional(error.host, error.port)
    ]
