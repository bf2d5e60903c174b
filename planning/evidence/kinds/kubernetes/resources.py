"""The only kinds that are ever requested. Secrets and ConfigMaps are not among them."""

from typing import NamedTuple

from planning.readers.kubernetes.objects.kinds import CLUSTER_WIDE, kind_named


class Resource(NamedTuple):
    kind: str
    plural: str
    api_version: str = "v1"

    @property
    def namespaced(self) -> bool:
        return self.kind not in CLUSTER_WIDE

    def path(self, namespace: str) -> str:
        root = "apis" if "/" in self.api_version else "api"
        place = f"namespaces/{namespace}/" if namespace else ""
        return f"{root}/{self.api_version}/{place}{self.plural}"


PODS = Resource("Pod", "pods")
EVENTS = Resource("Event", "events")
DEPLOYMENTS = Resource("Deployment", "deployments", "apps/v1")
STATEFUL_SETS = Resource("StatefulSet", "statefulsets", "apps/v1")
DAEMON_SETS = Resource("DaemonSet", "daemonsets", "apps/v1")
REPLICA_SETS = Resource("ReplicaSet", "replicasets", "apps/v1")
CONTROLLER_REVISIONS = Resource("ControllerRevision", "controllerrevisions", "apps/v1")
JOBS = Resource("Job", "jobs", "batch/v1")
CRON_JOBS = Resource("CronJob", "cronjobs", "batch/v1")
SERVICES = Resource("Service", "services")
INGRESSES = Resource("Ingress", "ingresses", "networking.k8s.io/v1")
CLAIMS = Resource("PersistentVolumeClaim", "persistentvolumeclaims")
NAMESPACES = Resource("Namespace", "namespaces")
NODES = Resource("Node", "nodes")
VOLUMES = Resource("PersistentVolume", "persistentvolumes")
STORAGE_CLASSES = Resource("StorageClass", "storageclasses", "storage.k8s.io/v1")
INGRESS_CLASSES = Resource("IngressClass", "ingressclasses", "networking.k8s.io/v1")

ROLLED_OUT = (DEPLOYMENTS, STATEFUL_SETS, DAEMON_SETS)
REVISIONS = (REPLICA_SETS, CONTROLLER_REVISIONS)
WORKLOADS = (PODS, *ROLLED_OUT, JOBS, CRON_JOBS)
OF_A_NAMESPACE = (
    *WORKLOADS,
    *REVISIONS,
    Resource("HorizontalPodAutoscaler", "horizontalpodautoscalers", "autoscaling/v2"),
    Resource("PodDisruptionBudget", "poddisruptionbudgets", "policy/v1"),
    SERVICES,
    Resource("Endpoints", "endpoints"),
    INGRESSES,
    Resource("NetworkPolicy", "networkpolicies", "networking.k8s.io/v1"),
    CLAIMS,
    Resource("ResourceQuota", "resourcequotas"),
    Resource("LimitRange", "limitranges"),
    Resource("ServiceAccount", "serviceaccounts"),
    EVENTS,
)
OF_THE_CLUSTER = (NAMESPACES, NODES, VOLUMES, STORAGE_CLASSES, INGRESS_CLASSES)


def resource_named(name: str) -> Resource | None:
    """By any name that kubectl knows it by, such as "deploy"."""
    kind = kind_named(name)
    return next((each for each in (*OF_A_NAMESPACE, *OF_THE_CLUSTER) if each.kind == kind), None)
