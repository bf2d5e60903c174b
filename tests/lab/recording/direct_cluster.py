"""The lab's cluster, read and staged over HTTP. A recording makes thousands of calls, and kubectl is slow to start."""

import base64
import json
import re
import ssl
import time
from datetime import datetime
from pathlib import Path

import httpx2

from harness.control_plane import Cluster, ControlPlane, deployment
from harness.processes import wait_for

_CONTROLLERS = ("kube-controller-manager", "kube-scheduler")
# As etcd names them.
_RESTORED = ("pods", "deployments", "replicasets", "services", "endpointslices", "events", "minions")
_AGED = (*_RESTORED, "namespaces", "configmaps", "serviceaccounts", "ingress")
_TIME = re.compile(r'(?<=")\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d')


class JsonControlPlane(ControlPlane):
    """It stores objects as JSON, in which their times can be edited."""

    def _start(self, name, *arguments):
        super()._start(name, *arguments, *["--storage-media-type=application/json"] * (name == "kube-apiserver"))


class DirectCluster(Cluster):
    def __init__(self, control_plane):
        super().__init__(control_plane)
        self.namespace = "shop"
        config = json.loads(Path(self.env["KUBECONFIG"]).read_text())
        self.api = httpx2.Client(
            base_url=config["clusters"][0]["cluster"]["server"],
            headers={"Authorization": f"Bearer {config['users'][0]['user']['token']}"},
            verify=ssl.create_default_context(cafile=control_plane.directory / "certs/apiserver.crt"),
            timeout=120,
            trust_env=False,
        )
        (etcd,) = (word.partition("=")[2] for word in control_plane.processes["etcd"].args if "listen-client" in word)
        self.etcd = httpx2.Client(base_url=f"{etcd}/v3/kv", timeout=120, trust_env=False)

    def get(self, kind, namespace=None):
        return self.api.get(self._path(kind, namespace)).raise_for_status().json()["items"]

    def create(self, *objects):
        if objects[0]["kind"] != "Event":
            return super().create(*objects)
        return self.api.post(self._path("events"), json=objects[0]).raise_for_status()

    def set_status(self, kind, name, status, check=True):
        strategic = {"Content-Type": "application/strategic-merge-patch+json"}
        self.api.patch(f"{self._path(f'{kind}s')}/{name}/status", json={"status": status}, headers=strategic)

    def patch(self, path, fields):
        merge = {"Content-Type": "application/merge-patch+json"}
        self.api.patch(path, json=fields, headers=merge).raise_for_status()

    def delete_all(self, kind, namespace=None, *, fields=""):
        options = {"gracePeriodSeconds": 0, "fieldSelector": fields}
        self.api.delete(self._path(kind, namespace), params=options).raise_for_status()

    def let_pass(self, span):
        """Moves every stored time back, so that objects are as old as they would be in life."""
        for key, value in self.snapshot(_AGED).items():
            text = base64.b64decode(value).decode()
            aged = _TIME.sub(lambda found: (datetime.fromisoformat(found[0]) - span).isoformat(), text)
            self.etcd.post("/put", json={"key": key, "value": base64.b64encode(aged.encode()).decode()})
        time.sleep(1)

    def snapshot(self, kinds=_RESTORED):
        stored = {}
        for kind in kinds:
            start, end = (base64.b64encode(f"/registry/{kind}{last}".encode()).decode() for last in "/0")
            found = self.etcd.post("/range", json={"key": start, "range_end": end}).raise_for_status().json()
            stored |= {pair["key"]: pair["value"] for pair in found.get("kvs", ())}
        return stored

    def restore(self, snapshot):
        """Through etcd, so that pods keep their names. The controllers are down meanwhile, or they would fight it."""
        processes = self.control_plane.processes
        for name in _CONTROLLERS:
            processes[name].kill()
            processes[name].wait()
        current = self.snapshot()
        for key in current.keys() - snapshot.keys():
            self.etcd.post("/deleterange", json={"key": key}).raise_for_status()
        for key, value in snapshot.items() - current.items():
            self.etcd.post("/put", json={"key": key, "value": value}).raise_for_status()
        for name in _CONTROLLERS:
            self.control_plane._start(name, *processes[name].args[1:])
        self._wait_for_controllers()

    def _wait_for_controllers(self):
        trial = deployment("trial", container={"resources": {}})
        self.api.post(self._path("deployments", "default"), json=trial).raise_for_status()
        wait_for(lambda: time.sleep(0.5) or any("nodeName" in pod["spec"] for pod in self.get("pods", "default")), 300)
        for kind in ("deployments", "replicasets", "pods", "events", "pods", "events"):
            self.delete_all(kind, "default")
            time.sleep(0.3)

    def _path(self, kind, namespace=None):
        group = "apis/apps" if kind in ("deployments", "replicasets") else "api"
        return f"/{group}/v1/namespaces/{namespace or self.namespace}/{kind}"
