"""The logs of containers."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from planning.core.lookups import Look
from planning.evidence.kinds.kubernetes.api import Api, Unanswered
from planning.evidence.kinds.kubernetes.objects import ApiObject
from planning.evidence.kinds.kubernetes.resources import PODS
from planning.readers.blocks import opens_a_block
from planning.readers.kubernetes.traffic.listening import MESH_PROXIES

TAIL_LINES = 200
MAX_CONTAINERS = 2
# What a container that is well logged long ago says nothing of now.
RECENT_MINUTES = 15
_MAX_BYTES = 1_000_000
_MAX_LINE = 2_000


@dataclass(frozen=True)
class Log:
    pod: ApiObject
    container: str
    previous: bool = False
    only_recent: bool = False
    tail: int = TAIL_LINES
    why: str = ""
    # The name of the pod's workload, where a lead was followed to it.
    workload: str = ""
    # Redacted.
    lines: tuple[str, ...] = ()
    # Whether the size limit cut off its newest lines.
    is_cut: bool = False
    problem: str = ""

    @property
    def title(self) -> str:
        return f"The {'previous ' if self.previous else ''}log of {self.pod.name}/{self.container}"

    def command(self, api: Api) -> str:
        options = " --previous" * self.previous + f" --since={RECENT_MINUTES}m" * self.only_recent
        arguments = f"logs {self.pod.name} -c {self.container}{options} --tail={self.tail} --timestamps"
        return api.kubectl(arguments, self.pod.namespace)

    def look(self, api: Api) -> Look:
        found = f"{len(self.lines)} lines. The last: {self.lines[-1]}" if self.lines else "It is empty."
        found = f"Not read: {self.problem}." if self.problem else found
        return api.fetch.look(self.title, found, self.command(api), why=self.why, failed=bool(self.problem))

    def cleaned(self, api: Api, body: bytes) -> Self:
        lines = api.fetch.safe(body.decode(errors="replace")).rstrip().split("\n")[-self.tail :]
        # Anyone may be able to write to a log, so no line of one may pass for a command and its output.
        kept = (f"| {line}" if opens_a_block(line) else line for line in lines if line.strip())
        return replace(self, lines=tuple(line[:_MAX_LINE] for line in kept), is_cut=len(body) >= _MAX_BYTES)


def logs_to_read(pod: ApiObject, why: str) -> Iterator[Log]:
    """Those of its failing containers, or else of its main one. A container that never started has none."""
    statuses = [*pod.each("status.initContainerStatuses"), *pod.each("status.containerStatuses")]
    started = [each for each in statuses if "waiting" not in each.at("state", {}) or each.at("lastState.terminated")]
    started = [each for each in started if each.at("state.terminated.exitCode") != 0 or each.get("restartCount")]
    failing = [each for each in started if not each.get("ready") or each.get("restartCount")]
    main = [each for each in started if each["name"] not in MESH_PROXIES][:1]
    for status in (failing or main)[:MAX_CONTAINERS]:
        if status.at("lastState.terminated"):
            yield Log(pod, status["name"], previous=True, why=why)
        if "waiting" not in status.at("state", {}):
            yield Log(pod, status["name"], only_recent=bool(status.get("ready")), why=why)


async def read_log(api: Api, log: Log) -> Log:
    query = {"container": log.container, "tailLines": str(log.tail), "limitBytes": str(_MAX_BYTES)}
    query |= {"timestamps": "true"} | ({"previous": "true"} if log.previous else {})
    query |= {"sinceSeconds": str(RECENT_MINUTES * 60)} if log.only_recent else {}
    try:
        body = await api.extra(f"{PODS.path(log.pod.namespace)}/{log.pod.name}/log", query)
    except Unanswered as error:
        return replace(log, problem=str(error))
    # The kubelet answers 200 with this when the container's files have been cleaned up.
    if body.startswith(b"unable to retrieve container logs"):
        return replace(log, problem="the node no longer has it")
    return await asyncio.to_thread(log.cleaned, api, body)
