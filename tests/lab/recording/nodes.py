"""Stages what the kubelets and the node lifecycle controller would keep up on the nodes."""

from harness.control_plane import CONTROL_NODE, WORKERS, manifest, now

ADDRESSES = {name: f"10.0.1.{number}" for number, name in enumerate((CONTROL_NODE, *WORKERS), start=10)}
_NODES, _LEASES = "/api/v1/nodes", "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
_CORDON = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}


def report(cluster):
    for node in _nodes(cluster):
        name = node["metadata"]["name"]
        times = {"lastHeartbeatTime": now(), "lastTransitionTime": node["metadata"]["creationTimestamp"]}
        status = {
            "conditions": [condition | times for condition in node["status"]["conditions"]],
            "addresses": [{"type": "InternalIP", "address": ADDRESSES[name]}, {"type": "Hostname", "address": name}],
            "nodeInfo": {"osImage": "Debian GNU/Linux 12 (bookworm)", "kernelVersion": "6.1.0-28-amd64"},
        }
        cluster.patch(f"{_NODES}/{name}/status", {"status": status})
        held = {"holderIdentity": name, "leaseDurationSeconds": 40, "renewTime": now().replace("Z", ".000000Z")}
        cluster.api.delete(f"{_LEASES}/{name}")
        cluster.api.post(_LEASES, json=manifest("Lease", name, "coordination.k8s.io/v1", spec=held)).raise_for_status()


def taint_the_cordoned(cluster):
    for node in _nodes(cluster):
        taints = node["spec"].get("taints", [])
        wanted = [one for one in taints if one != _CORDON] + [_CORDON] * node["spec"].get("unschedulable", False)
        if wanted != taints:
            cluster.patch(f"{_NODES}/{node['metadata']['name']}", {"spec": {"taints": wanted}})


def _nodes(cluster):
    return cluster.api.get(_NODES).raise_for_status().json()["items"]
