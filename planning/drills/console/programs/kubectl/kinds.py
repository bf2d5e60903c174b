"""The kinds of object, by every name that kubectl knows them by."""

from dataclasses import dataclass

# The plural, the group, and then the short names.
_NAMESPACED = """
    pods - po; services - svc; endpoints - ep; configmaps - cm; secrets -; serviceaccounts - sa; events - ev;
    resourcequotas - quota; limitranges - limits; persistentvolumeclaims - pvc; deployments apps deploy;
    replicasets apps rs; statefulsets apps sts; daemonsets apps ds; jobs batch; cronjobs batch cj;
    horizontalpodautoscalers autoscaling hpa; poddisruptionbudgets policy pdb; ingresses networking.k8s.io ing;
    networkpolicies networking.k8s.io netpol; endpointslices discovery.k8s.io
"""
_CLUSTER_WIDE = "nodes - no; namespaces - ns; persistentvolumes - pv; storageclasses storage.k8s.io sc"
_SINGULARS = {
    "endpoints": "endpoints",
    "ingresses": "ingress",
    "networkpolicies": "networkpolicy",
    "storageclasses": "storageclass",
}


@dataclass(frozen=True)
class Kind:
    plural: str
    group: str = ""
    namespaced: bool = True

    @property
    def singular(self) -> str:
        return _SINGULARS.get(self.plural, self.plural.removesuffix("s"))

    @property
    def prefix(self) -> str:
        """As in deployment.apps/web."""
        return f"{self.singular}.{self.group}".rstrip(".")


def _by_name(listed: str, *, namespaced: bool) -> dict[str, Kind]:
    rows = [row.split() for row in listed.split(";")]
    kinds = {Kind(plural, group.strip("-"), namespaced): short for plural, group, *short in rows}
    return {name: kind for kind, short in kinds.items() for name in (kind.plural, kind.singular, *short)}


KINDS = _by_name(_NAMESPACED, namespaced=True) | _by_name(_CLUSTER_WIDE, namespaced=False)
PODS, EVENTS, NODES, REPLICA_SETS = (KINDS[name] for name in ("pods", "events", "nodes", "replicasets"))
_ALL = tuple(KINDS[name] for name in ("po", "svc", "ds", "deploy", "rs", "sts", "hpa", "cj", "job"))


def kind_named(name: str) -> Kind:
    """A kind that is not known, such as a custom one, keeps the name that it was given."""
    short = name.lower().partition(".")[0]
    return KINDS.get(short) or Kind(f"{short.removesuffix('s')}s")


def kinds_named(names: str) -> tuple[Kind, ...]:
    listed = (kind for name in names.split(",") if name for kind in (_ALL if name == "all" else [kind_named(name)]))
    return tuple(dict.fromkeys(listed))
