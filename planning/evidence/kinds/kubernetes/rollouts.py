"""Turns the revisions of Deployments, StatefulSets and DaemonSets into changes."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from planning.core.facts import Fact
from planning.evidence.fetch import Fetch
from planning.evidence.kinds.kubernetes.objects import ApiObject
from planning.evidence.kinds.kubernetes.resources import PODS, REVISIONS
from planning.evidence.kinds.kubernetes.state import State
from planning.evidence.releases import Release, release_facts
from planning.readers.kubernetes.objects.shown import Key

NEAR = timedelta(days=7)
_REVISION = "deployment.kubernetes.io/revision"
_RESTARTED = "kubectl.kubernetes.io/restartedAt"
_PARTS = {
    "resources": "resource limits or requests",
    "command": "command",
    "args": "arguments",
    "envFrom": "sources of variables",
    "ports": "ports",
    "livenessProbe": "liveness probe",
    "readinessProbe": "readiness probe",
    "startupProbe": "startup probe",
    "volumeMounts": "volume mounts",
}


class Revision(NamedTuple):
    number: int
    template: ApiObject
    source: ApiObject


def rollout_facts(fetch: Fetch, state: State, workloads: Collection[Key]) -> list[Fact]:
    """Of these workloads, or with none of all that were read. Nothing if their history could not be read."""
    if not all(each.is_complete for each in state.listings.values() if each.resource in REVISIONS):
        return []
    histories: dict[Key, list[Revision]] = defaultdict(list)
    for each in state.objects(*REVISIONS):
        if each.owner and (key := Key(each.owner[0], each.namespace, each.owner[1])) in (workloads or [key]):
            histories[key].append(_revision(each))
    releases = [release for key, history in histories.items() for release in _releases(key, history, state)]
    near = [release for release in releases if abs(release.at - fetch.started_at) <= NEAR]
    if_none = f"Kubernetes records no rollout of {fetch.service} within {NEAR.days} days of the incident's start."
    return release_facts(fetch, near, if_none=if_none) if histories else []


def _revision(of: ApiObject) -> Revision:
    number = str(of.get("revision") or of.at("metadata.annotations", {}).get(_REVISION, ""))
    template = ApiObject(of.at("spec.template") or of.at("data.spec.template", {}))
    return Revision(int(number) if number.isdecimal() else 0, template, of)


def _releases(workload: Key, history: list[Revision], state: State) -> Iterator[Release]:
    history.sort(key=lambda revision: revision.number)
    for place, revision in enumerate(history):
        earlier = history[:place]
        is_rollback = _was_used_before(revision, earlier)
        at = _rollback_time(revision, earlier, state) if is_rollback else revision.source.created
        changes = _changes(earlier[-1].template, revision.template) if earlier else []
        what = "; ".join(["rolled back"] * is_rollback + changes) or ("its template changed" if earlier else "")
        title = f"{workload.kind} {workload.name}, revision {revision.number}"
        if at:
            yield Release(_version(revision, earlier), f"{title}: {what}" if what else title, at)


def _was_used_before(revision: Revision, earlier: Sequence[Revision]) -> bool:
    """A rollback gives an old object a new number, so the object's age is not the rollout's."""
    created = revision.source.created
    is_marked = f"{_REVISION}-history" in revision.source.at("metadata.annotations", {})
    return is_marked or any(created and other.source.created and other.source.created > created for other in earlier)


def _rollback_time(revision: Revision, earlier: Sequence[Revision], state: State) -> datetime | None:
    """When it made its first pod. None if it made none, as when its old pods had never stopped serving."""
    name, since = revision.source.name, max(filter(None, (each.source.created for each in earlier)), default=None)
    pods = (
        pod
        for pod in state.objects(PODS)
        if pod.owner == ("ReplicaSet", name) or name.endswith(pod.labels.get("controller-revision-hash", "/"))
    )
    return min((pod.created for pod in pods if pod.created and since and pod.created >= since), default=None)


def _version(revision: Revision, earlier: Sequence[Revision]) -> str:
    before = {each.get("image") for each in earlier[-1].template.each("spec.containers")} if earlier else set()
    images = (str(each.get("image")) for each in revision.template.each("spec.containers"))
    new = next((image for image in images if image not in before), "")
    return new.rpartition("/")[2].partition("@")[0] or f"revision {revision.number}"


def _changes(old: ApiObject, new: ApiObject) -> list[str]:
    """Variables are named, and their values never given."""
    before = {each["name"]: each for each in old.each("spec.containers")}
    changes = [
        text for each in new.each("spec.containers") for text in _container_changes(before.get(each["name"]), each)
    ]
    restarts = {template.at("metadata.annotations", {}).get(_RESTARTED) for template in (old, new)}
    return changes or ["restarted"] * (len(restarts) > 1)


def _container_changes(old: ApiObject | None, new: ApiObject) -> Iterator[str]:
    if old is None:
        yield f"added the container {new['name']}"
        return
    if old.get("image") != new.get("image"):
        yield f"image {old.get('image')} became {new.get('image')}"
    was, now = ({variable["name"]: variable for variable in each.each("env")} for each in (old, new))
    if names := sorted(name for name in was.keys() | now.keys() if was.get(name) != now.get(name)):
        yield f"changed the environment variable{'s' * (len(names) > 1)} {', '.join(names)}"
    yield from (f"changed the {words}" for part, words in _PARTS.items() if old.get(part) != new.get(part))
