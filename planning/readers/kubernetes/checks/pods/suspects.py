"""A container that may be in trouble, with what the checks on it all need."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from planning.core.answers import Action, Check
from planning.core.detections import Detection
from planning.readers.blocks import Line, excerpt
from planning.readers.kubernetes import kubectl
from planning.readers.kubernetes.checks.pods.troubled import troubled_pods
from planning.readers.kubernetes.checks.steps import change_template
from planning.readers.kubernetes.cluster import Cluster
from planning.readers.kubernetes.findings import Finding, culprit, wanted
from planning.readers.kubernetes.objects.activity import Event, Log
from planning.readers.kubernetes.objects.containers import Container, ContainerStatus, StateDetail
from planning.readers.kubernetes.objects.pods import Pod
from planning.readers.kubernetes.objects.shown import KubeObject
from planning.readers.kubernetes.objects.workloads import Workload

CRASHED = ("CrashLoopBackOff", "Error", "OOMKilled", "RunContainerError", "StartError", "ContainerCannotRun")

_NAMED_CONTAINER = re.compile(r"(?:[Cc]ontainer:? |container=)\"?([a-z0-9-]{1,63})\"? (?:failed|in pod|pod=)")


class Message(NamedTuple):
    """Something that the kubelet said, in an event or in a container's state."""

    text: str
    excerpt: str


@dataclass(frozen=True)
class Suspect:
    """One container of a pod. If the output shows no container, it has no fields but perhaps its name."""

    cluster: Cluster
    pod: Pod
    container: Container

    @cached_property
    def workload(self) -> KubeObject:
        """What has to be changed to fix it."""
        return self.cluster.top_owner(self.pod)

    @cached_property
    def status(self) -> ContainerStatus | None:
        return self.pod.status_of(self.container.name)

    @cached_property
    def is_init(self) -> bool:
        if not self.container.name:
            return self.pod.status.startswith("Init:")
        return any(each.name == self.container.name for each in self.cluster.spec_of(self.pod).init_containers)

    @property
    def owner(self) -> str:
        """The workload, for the middle of a sentence."""
        return self.workload.title if self.workload.name else "the pod"

    @property
    def title(self) -> str:
        """For the start of a sentence. The container is named only where that tells something."""
        if self.is_init or (self.container.name and len(self.cluster.spec_of(self.pod).containers) > 1):
            return " ".join(
                f"{'Init container' if self.is_init else 'Container'} {self.container.name} of {self.owner}".split()
            )
        return self.workload.title if self.workload.name else "The pod"

    @property
    def name(self) -> str:
        """The container's, for a command."""
        return self.container.name or "<container>"

    @property
    def reason(self) -> str:
        """Why it is not running."""
        if self.status:
            state = self.status.waiting or self.status.terminated
            return state.reason if state else ""
        return self.pod.status.removeprefix("Init:")

    @property
    def last_exit(self) -> StateDetail | None:
        return self.status.last_exit if self.status else None

    @property
    def restarts(self) -> int:
        return self.status.restart_count if self.status else self.pod.restarts

    @property
    def is_down(self) -> bool:
        if self.pod.ready or (self.status and self.status.ready):
            return False
        return not (self.is_init and self.status and self.status.terminated and self.status.terminated.exit_code == 0)

    @property
    def seconds_up(self) -> float | None:
        """Since it was last restarted."""
        if self.pod.seconds_since_restart is not None:
            return self.pod.seconds_since_restart
        if started := self.events("Started"):
            return started[-1].age
        since = self.status.running.started_at if self.status and self.status.running else None
        return self.cluster.now.timestamp() - since.timestamp() if since else None

    @property
    def logs(self) -> list[Log]:
        """The one from before the last restart comes first."""
        spec = self.cluster.spec_of(self.pod)
        unnamed = self.container.name if len(spec.containers) <= 1 or self.is_down else None
        own = [
            log
            for log in self.cluster.logs_of(self.pod)
            if (log.container or unnamed) == self.container.name or not self.container.name
        ]
        return sorted(own, key=lambda log: not log.previous)

    def events(self, *reasons: str) -> list[Event]:
        own = self.cluster.events_of(self.pod, *reasons)
        return [event for event in own if _container_of(event) in ("", self.container.name) or not self.container.name]

    def messages(self, *reasons: str) -> list[Message]:
        """Why it cannot start: its state's own message, then its warnings, the newest first."""
        found = []
        if self.status and self.is_down:
            for field in ("waiting", "terminated", "last_terminated"):
                if (state := getattr(self.status, field)) and state.message:
                    lines = [*self.status.origin.heading, *state.lines("reason", "message")]
                    found.append(Message(state.message[:2000], self.pod.excerpt(lines)))
        if self.is_down and not (self.status and self.status.running):
            events = [event for event in reversed(self.events(*reasons)) if event.is_warning and self._stands(event)]
            found += [Message(event.message, excerpt(*event.lines)) for event in events]
        return found

    def _stands(self, event: Event) -> bool:
        """Whether nothing shows that the pod has got past this warning."""
        if self.pod.view != "mention":
            is_past_setup = (
                self.reason not in ("", "Pending", "ContainerCreating", "PodInitializing") and "/" not in self.reason
            )
            return event.reason in ("Failed", "InspectFailed", "ErrImageNeverPull") or not is_past_setup
        later = (each for each in self.events("Started", "Killing") if (each.age or 0) <= (event.age or 0))
        return not any(later)

    def state_excerpt(self) -> str:
        if not self.status:
            warnings = [event for event in self.events() if event.is_warning]
            return self.pod.excerpt("status") or (excerpt(*warnings[-1].lines) if warnings else "")
        lines = list(self.status.lines("restart_count"))
        for state in filter(None, (self.status.waiting, self.status.last_exit)):
            lines += state.lines("reason", "exit_code")
        return self.pod.excerpt(lines)

    def spec_excerpt(self, *fields: str) -> str:
        if not any(self.container.shows(field) for field in fields):
            return ""
        holders = (self.pod, *self.cluster.owners(self.pod))
        holder = next((each for each in holders if _holds(each, self.container)), self.pod)
        return holder.excerpt(self.container.lines(*fields))

    def change(self, text: str, change: dict[str, Any], risk: str) -> Action:
        command = kubectl.patch_container(self.workload, self.name, change, init=self.is_init)
        return self.run(text, command, risk)

    def run(self, text: str, command: str, risk: str) -> Action:
        """A command that changes the pod template."""
        return change_template(self.workload, text, command, risk, stuck=self.pod if self.is_down else None)

    def logs_command(self) -> str:
        options = f"-c {shlex.quote(self.container.name)}" if self.container.name else "--all-containers"
        has_previous = self.restarts and not (self.status and self.status.terminated)
        return kubectl.on(self.pod, "logs", f"{options}{' --previous' if has_previous else ''} --tail=100")

    def read_logs(self, expected: str) -> Check:
        return Check(check="Read the container's log.", command=self.logs_command(), expected=expected)

    def describe(self, expected: str) -> Check:
        command = kubectl.on(self.pod, "describe")
        return Check(check="Read the pod's state and events.", command=command, expected=expected)

    def read_revisions(self, expected: str) -> tuple[Check, ...]:
        """A check of the Deployment's earlier pod templates, if it is one's."""
        if self.workload.kind != "Deployment":
            return ()
        command = kubectl.kubectl(self.workload, f"describe replicasets {shlex.quote(self.workload.name)}")
        return (Check(check="Compare it with its earlier revisions.", command=command, expected=expected),)

    def finding(self, *, checks: Sequence[Check] = (), judged: Sequence[Line] = (), **detection: Any) -> Finding:
        """Blames the workload unless told otherwise, and asks for the first check's output if it is in doubt."""
        detection.setdefault("culprit", culprit(self.workload))
        found = Detection(checks=(*checks, kubectl.check_recovered(self.workload)), **detection)
        asked = [
            wanted(f"More on {self.owner}", check.check.rstrip("."), check.command)
            for check in checks[:2]
            if check.command and found.confidence != "high"
        ]
        return Finding(found, about=self.pod, understood=judged, wanted=asked)


def suspects(cluster: Cluster) -> Sequence[Suspect]:
    return cluster.derived(_all_suspects)


def _all_suspects(cluster: Cluster) -> list[Suspect]:
    found: list[Suspect] = []
    for pod in troubled_pods(cluster):
        containers = cluster.spec_of(pod).all_containers
        if not containers:
            named = next(filter(None, map(_container_of, cluster.events_of(pod))), "")
            containers = tuple(Container(name=each.name) for each in pod.statuses) or (Container(name=named),)
        elif not pod.statuses and not pod.init_statuses and len(containers) > 1:
            # Nothing says which container it is, unless an event does.
            named_in_events = {_container_of(event) for event in cluster.events_of(pod) if event.is_warning}
            containers = tuple(each for each in containers if each.name in named_in_events) or (Container(),)
        found += [Suspect(cluster, pod, container) for container in containers]
    return found


def _container_of(event: Event) -> str:
    if event.container or event.reason not in ("Killing", "BackOff", "Started"):
        return event.container
    if event.reason == "Started":
        return event.message.rpartition(" ")[2] if event.message.startswith("Started container ") else ""
    return match[1] if (match := _NAMED_CONTAINER.search(event.message)) else ""


def _holds(holder: KubeObject, container: Container) -> bool:
    spec = holder.spec if isinstance(holder, Pod) else holder.template if isinstance(holder, Workload) else None
    return spec is not None and any(each is container for each in spec.all_containers)
