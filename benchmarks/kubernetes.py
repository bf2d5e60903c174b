"""Reads a namespace of 1,000 pods from a real API server, then times an alert's webhook to a named culprit there."""

import argparse
import json
import ssl
import statistics
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import httpx2

from benchmarks.rig import ignore_own_settings
from harness.control_plane import Cluster, ControlPlane, deployment, node, service
from harness.kubelet import Kubelet
from harness.processes import Site, wait_for
from harness.sites import embedded

REPLICAS = 20
READ_TARGET, ALERT_TARGET = 3, 5
# They bring a pod to about 10 kB, as in a real cluster.
VARIABLES = [{"name": f"SETTING_{number}", "value": "x" * 40} for number in range(50)]


def fill(cluster: Cluster, pods: int) -> int:
    """Healthy Deployments with Services, and one that cannot be scheduled. Gives the size of the pods, in bytes."""
    names = [f"app-{number}" for number in range(pods // REPLICAS)]
    container = {"env": VARIABLES, "resources": {"requests": {"cpu": "10m"}}}
    cluster.create(*(node(f"big-{number}", {}) for number in range(pods // 100 + 1)))
    cluster.create(*(deployment(name, REPLICAS, container) for name in names), *map(service, names))
    plane = cluster.control_plane
    headers = {"Authorization": f"Bearer {plane.admin_token}", "Content-Type": "application/merge-patch+json"}
    address = f"{plane.url}/api/v1/namespaces/{cluster.namespace}/pods"
    with httpx2.Client(headers=headers, verify=ssl.create_default_context(cafile=plane.ca_file), timeout=120) as client:
        while len(scheduled := client.get(address, params={"fieldSelector": "spec.nodeName!="}).json()["items"]) < pods:
            time.sleep(3)
        for number, pod in enumerate(scheduled):
            client.patch(f"{address}/{pod['metadata']['name']}/status", content=_running(number)).raise_for_status()
        size = len(client.get(address).content)
    wait_for(lambda: all(each["status"].get("readyReplicas") == REPLICAS for each in cluster.get("deployments")), 300)
    cluster.create(deployment("web", nodeSelector={"disk": "ssd"}))
    cluster.wait_for_event("node affinity/selector")
    return size


def _running(number: int) -> str:
    container = {"name": "app", "ready": True, "restartCount": 0, "image": "", "imageID": "", "state": {"running": {}}}
    status = {"phase": "Running", "podIP": f"10.244.{number // 250}.{number % 250 + 1}"}
    ready = {"conditions": [{"type": "Ready", "status": "True"}], "containerStatuses": [container]}
    return json.dumps({"status": status | ready})


def time_alerts(site: Site, namespace: str, count: int) -> Iterator[tuple[float, float]]:
    """Seconds that the evidence step took, and seconds from sending the webhook to seeing the outcome."""
    site.get("/incidents")
    for number in range(count):
        started = time.perf_counter()
        site.post("/intake/alertmanager", _webhook(namespace, number))
        incident = site.get("/incidents")["items"][0]["id"]
        result = site.outcome_of(site.get(f"/incidents/{incident}/runs")["items"][0]["id"], 180)
        seconds = time.perf_counter() - started
        diagnosis, (source,) = result["results"]["DIAGNOSE"], result["evidence"]["sources"]
        gaps = [fact["text"] for fact in source["facts"] if fact["kind"] == "omission"]
        if gaps or "disk=ssd" not in diagnosis["headline"]:
            raise SystemExit(f"The culprit was not named from a whole read: {diagnosis} {source['error']} {gaps}")
        yield site.get(f"/runs/{result['id']}/steps")["items"][0]["seconds"], seconds
        site.post(f"/incidents/{incident}/resolve")


def _webhook(namespace: str, number: int) -> dict[str, Any]:
    labels = {"alertname": "KubeDeploymentReplicasMismatch", "namespace": namespace, "deployment": "web"}
    alert = {"labels": labels | {"severity": "critical"}, "status": "firing", "fingerprint": f"f{number}"}
    alerts = [alert | {"startsAt": datetime.now(UTC).isoformat()}]
    return {"groupKey": f"group-{number}", "status": "firing", "alerts": alerts}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pods", type=int, default=1000, help=f"A multiple of {REPLICAS}.")
    parser.add_argument("--alerts", type=int, default=5)
    options = parser.parse_args()
    ignore_own_settings()
    with tempfile.TemporaryDirectory() as directory, ControlPlane(directory) as plane:
        # It goes with its control plane, so it is not tidied away first.
        cluster = Cluster(plane).__enter__()
        size = fill(cluster, options.pods // REPLICAS * REPLICAS)
        with Kubelet(cluster), embedded(**plane.sitrep_environment, SITREP_EVIDENCE_TIMEOUT="120") as site:
            reads, alerts = zip(*time_alerts(site, cluster.namespace, options.alerts), strict=True)
    print(f"{options.pods:,} pods, {size / 1e6:.1f} MB as JSON")
    for what, times, target in (("Read and check", reads, READ_TARGET), ("Webhook to culprit", alerts, ALERT_TARGET)):
        print(f"{what}: median {statistics.median(times):.2f} s, first {times[0]:.2f} s (target {target} s)")


if __name__ == "__main__":
    main()
