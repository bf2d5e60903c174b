"""Records the demo incident's output on a real control plane: python -m tests.lab.record_demo

No container runs in the lab, so the pods' ready status is staged. All the rest is what Kubernetes itself did.
"""

import os
import tempfile
from pathlib import Path

import django

CAPTURE = Path(__file__).parents[2] / "sitrep" / "operations" / "demo_capture.txt"
REPORT = "The cart page has shown an error since the manifests were applied. Every pod looks fine."


def record():
    from harness.control_plane import Cluster, ControlPlane, deployment, service

    ready = {"readinessProbe": {"tcpSocket": {"port": 8080}}}
    calls = {"env": [{"name": "CART_ADDR", "value": "cart:80"}, {"name": "CATALOG_ADDR", "value": "catalog:80"}]}
    with tempfile.TemporaryDirectory() as directory, ControlPlane(directory) as plane, Cluster(plane) as cluster:
        cluster.create(service("web"), service("catalog"), service("cart", target_port=8081))
        for name, container in {"web": ready | calls, "catalog": ready, "cart": ready}.items():
            cluster.create(deployment(name, replicas=2, container=container))
            cluster.roll_out(name)
        return cluster.capture("get pods,services", "describe deployments", "describe services")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "sitrep.settings"
    django.setup()
    CAPTURE.write_text(f"{REPORT}\n\n{record()}")
