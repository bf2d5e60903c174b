"""What is recorded in the cluster. Every scenario gets the same list, so that the list gives nothing away."""

import re
import textwrap
from concurrent.futures import ThreadPoolExecutor

from planning.drills.console.programs.kubectl.kinds import kind_named

_IN_FULL = "pods,deployments,replicasets,services,endpoints,ingresses,configmaps,nodes"
_CHANGING = "pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes"
_STEADY = (
    "namespaces,configmaps,secrets,serviceaccounts,statefulsets,daemonsets,jobs,cronjobs,horizontalpodautoscalers,"
    "poddisruptionbudgets,networkpolicies,resourcequotas,limitranges,persistentvolumeclaims,persistentvolumes"
)
_YAML, _DESCRIBE = f"get {_IN_FULL} -n shop -o yaml", f"describe {_IN_FULL} -n shop"
STEADY_LOOKS = (f"get {_STEADY} -A", "version", "config current-context", "top pods")


def side_by_side(show, commands):
    with ThreadPoolExecutor(5) as pool:
        return dict(zip(commands, pool.map(show, commands), strict=True))


def looks(show):
    """`show` runs a kubectl command. Each object gets a recording of its own, so that a later state repeats few."""
    tables = [f"get {_CHANGING} -A{options}" for options in ("", " -o wide --show-labels")]
    shows = side_by_side(show, [*tables, "get events -A --sort-by=.lastTimestamp", _YAML, _DESCRIBE])
    items = shows.pop(_YAML).partition("\nitems:\n")[2].rpartition("kind: List")[0]
    objects = [textwrap.dedent(f"  {item}") for item in re.split(r"(?m)^- ", items)[1:]]
    described = re.split(r"(?m)^(?=Name: )", re.sub(r"(?m)^Warning: .*\n", "", shows.pop(_DESCRIBE)))[1:]
    for text, description in zip(objects, described, strict=True):
        kind, name = kind_named(re.search(r"(?m)^kind: (.+)", text)[1]), re.search(r"(?m)^  name: (.+)", text)[1]
        assert description.split()[1] == name
        target = f"{kind.singular} {name}{' -n shop' * kind.namespaced}"
        # The ConfigMap of every namespace holds the lab's own certificate authority, which is of no use in a drill.
        if name != "kube-root-ca.crt":
            shows |= {f"get {target} -o yaml": text, f"describe {target}": description}
    return shows


def rollout_looks(name, revisions):
    history = f"rollout history deployment/{name} -n shop"
    status = f"rollout status deployment/{name} -n shop --watch=false"
    return [history, status, *(f"{history} --revision={number}" for number in revisions)]
