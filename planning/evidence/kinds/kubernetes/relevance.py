"""Tells the service's own troubles from those of its neighbours in the namespace."""

from collections.abc import Collection, Iterable

from planning.core.detections import Depth, Detection
from planning.readers.kubernetes.cluster import Cluster
from planning.readers.kubernetes.objects.network import Service
from planning.readers.kubernetes.objects.pods import Pod, Volume
from planning.readers.kubernetes.objects.shown import KubeObject
from planning.readers.kubernetes.objects.workloads import Workload
from planning.readers.kubernetes.traffic.hosts import stem
from planning.readers.kubernetes.traffic.services import backends
from planning.readers.kubernetes.traffic.settings import settings_of

NAMING_LABELS = ("app", "app.kubernetes.io/name", "k8s-app")
# A fault in anything else, such as a node or a quota, can reach every workload.
_OF_ONE_WORKLOAD = frozenset(
    {
        "Pod",
        "Deployment",
        "ReplicaSet",
        "StatefulSet",
        "DaemonSet",
        "Job",
        "CronJob",
        "Service",
        "PersistentVolumeClaim",
    }
)


def workloads_named(cluster: Cluster, names: Collection[str]) -> list[KubeObject]:
    """By their own name, their pods' label, or the name of their Service. "cart" also finds "cart-service"."""
    stems = set(map(stem, names))

    def is_named(each: KubeObject) -> bool:
        labels = (each.labels or {}).get
        return stem(each.name) in stems or any(labels(key) in names for key in NAMING_LABELS)

    named = [cluster.top_owner(each) for each in (*cluster.all(Workload), *cluster.all(Pod)) if is_named(each)]
    behind = (each for service in cluster.all(Service) if is_named(service) for each in backends(cluster, service))
    return list(dict.fromkeys([*named, *behind]))


def connected_names(cluster: Cluster, workloads: Iterable[KubeObject]) -> set[str]:
    """Of these workloads and all that their settings lead to, with their pods, Services and claims."""
    names: set[str] = set()
    waiting, seen = list(workloads), set[KubeObject]()
    while waiting:
        if (workload := waiting.pop()) in seen:
            continue
        seen.add(workload)
        pods = cluster.pods_of(workload)
        called = [service for each in settings_of(cluster, workload) if (service := each.service(cluster))]
        serving = (service for pod in pods for service in cluster.services_of(pod))
        names.update(each.name for each in (workload, *cluster.owned_by(workload), *pods, *called, *serving))
        names.update(volume.claim for each in (workload, *pods) for volume in _volumes(cluster, each))
        waiting += (backend for service in called for backend in backends(cluster, service))
    return names


def is_connected(detection: Detection, names: Collection[str]) -> bool:
    culprit, victims = detection.culprit, (title.rpartition(" ")[2] for title in detection.victims)
    if not culprit or culprit.kind not in _OF_ONE_WORKLOAD:
        return True
    return culprit.name in names or any(victim in names for victim in victims)


def own_first(detections: Iterable[Detection], names: Collection[str], service: str) -> list[Detection]:
    """A neighbour's fault is still told, but can no longer outrank the service's own."""
    own, others = [], []
    for detection in detections:
        if is_connected(detection, names):
            own.append(detection)
        else:
            detail = f"{detection.detail} Nothing that was read connects it to {service}.".strip()
            doubt = {"depth": max(detection.depth, Depth.SYMPTOM), "confidence": "low", "detail": detail}
            others.append(detection.model_copy(update=doubt))
    return own + others


def _volumes(cluster: Cluster, of: KubeObject) -> tuple[Volume, ...]:
    return of.spec.volumes if isinstance(of, Pod) else cluster.spec_of(of).volumes
