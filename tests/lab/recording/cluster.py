"""A small shop on a real control plane, which can be put back to an earlier moment to play another branch."""

import tempfile
import time
from contextlib import contextmanager
from datetime import timedelta

from harness.control_plane import deployment, manifest, service
from harness.processes import shell
from tests.lab.recording import kubelet, nodes
from tests.lab.recording.cluster_looks import STEADY_LOOKS, looks, rollout_looks, side_by_side
from tests.lab.recording.direct_cluster import DirectCluster, JsonControlPlane

ADDRESSES = {"payments": "10.96.4.31", "cart": "10.96.4.22", "web": "10.96.4.13"}


@contextmanager
def shop_cluster():
    with tempfile.TemporaryDirectory() as directory, JsonControlPlane(directory) as plane:
        yield Shop(DirectCluster(plane).__enter__())


def _workload(name):
    probe = {"httpGet": {"path": "/healthz", "port": 8080}}
    requests = {"cpu": "1500m" if name == "payments" else "400m", "memory": "256Mi"}
    container = {
        "image": f"registry.example.com/shop/{name}:{kubelet.PUBLISHED[name][0]}",
        "resources": {"requests": requests, "limits": {"memory": "512Mi"}},
        "readinessProbe": probe,
        "envFrom": [{"configMapRef": {"name": "shop-settings"}}],
    }
    if name == "web":
        container["env"] = [{"name": f"{one.upper()}_ADDR", "value": f"{one}:80"} for one in ("cart", "payments")]
    workload, front = deployment(name, 2, container), service(name)
    workload["metadata"]["annotations"] = {"kubernetes.io/change-cause": f"release {kubelet.PUBLISHED[name][0]}"}
    workload["spec"]["strategy"] = {"type": "RollingUpdate" if name == "web" else "Recreate"}
    front["spec"]["clusterIP"] = ADDRESSES[name]
    return workload, front


class Shop:
    def __init__(self, cluster):
        self.cluster, self.kubectl = cluster, cluster.kubectl
        backend = {"service": {"name": "web", "port": {"number": 80}}}
        rule = {
            "host": "shop.example.com",
            "http": {"paths": [{"path": "/", "pathType": "Prefix", "backend": backend}]},
        }
        cluster.create(
            manifest("ConfigMap", "shop-settings", data={"LOG_LEVEL": "info", "CURRENCY": "EUR"}),
            manifest("Ingress", "shop", "networking.k8s.io/v1", spec={"rules": [rule]}),
        )
        cluster.create(*(part for name in ADDRESSES for part in _workload(name)))
        self.settle()
        cluster.let_pass(timedelta(days=23))
        for name in ADDRESSES:
            version = kubelet.PUBLISHED[name][1]
            self.kubectl("set", "image", f"deployment/{name}", f"app=registry.example.com/shop/{name}:{version}")
            self.kubectl(
                "annotate", "--overwrite", f"deployment/{name}", f"kubernetes.io/change-cause=release {version}"
            )
            self.settle()
        assert self._recovered(), "The shop was broken before its fault."
        self.let_events_expire(timedelta(days=4, hours=7))
        self.sound = cluster.snapshot()
        self.steady = side_by_side(self._show, STEADY_LOOKS)
        self.rollouts = {}

    def record(self, cause, branches):
        self.cluster.restore(self.sound)
        cause(self)
        self._let_the_fault_stand()
        self.logged = {}
        opening, broken, takes = self._result("", looking=True), self.cluster.snapshot(), []
        logged = self.logged
        for number, branch in enumerate(branches):
            self.logged = dict(logged)
            if number:
                self.cluster.restore(broken)
            takes.append([opening, *map(self._apply, branch)])
        return takes

    def let_events_expire(self, span):
        self.cluster.let_pass(span)
        self.cluster.delete_all("events")

    def settle(self):
        """Start pods as they get a node, until the controllers have had nothing to do for a while."""
        last, quiet = None, 0
        while quiet < 3:
            nodes.taint_the_cordoned(self.cluster)
            found = [item for kind in ("deployments", "replicasets", "pods") for item in self.cluster.get(kind)]
            for pod in (item for item in found if "nodeName" in item["spec"]):
                if "containerStatuses" not in pod["status"]:
                    kubelet.report(self.cluster, pod)
            versions = [item["metadata"]["resourceVersion"] for item in found]
            last, quiet = versions, quiet + 1 if versions == last else 0
            time.sleep(1)

    def _let_the_fault_stand(self):
        """For as long as an alert waits before it fires."""
        self.cluster.let_pass(timedelta(minutes=5, seconds=30))
        self.cluster.delete_all("events", fields="source=kubelet")
        nodes.report(self.cluster)
        for pod in self.cluster.get("pods"):
            if kubelet.fate(pod) != "ready":
                kubelet.report(self.cluster, pod)
        self.settle()

    def _apply(self, step):
        output = shell(step["command"], self.cluster.env, timeout=300).stdout
        self.settle()
        return self._result(output, looking=bool(step["after"]))

    def _result(self, output, *, looking):
        return {"output": output, "shows": self._shows() if looking else {}, "recovered": self._recovered()}

    def _shows(self):
        # The API server complains of Services that were put back through etcd.
        self.cluster.delete_all("events", fields="reason=ClusterIPNotAllocated")
        rollouts = {
            command: text for one in self.cluster.get("deployments") for command, text in self._rollout(one).items()
        }
        shows, serving = looks(self._show) | rollouts | self.steady, self._serving()
        for pod in (pods := self.cluster.get("pods")):
            name = pod["metadata"]["name"]
            logs = kubelet.logs(pod, serving, ADDRESSES, self.logged.get(name, ""))
            shows |= {f"logs {name} -n shop{options}": text for options, text in logs.items()}
            self.logged[name] = logs[""]
        for (host, port), text in kubelet.health_checks(pods, serving).items():
            shows[f"exec deployment/web -n shop -- curl -sSi http://{host}:{port}/healthz"] = text
        return {f"kubectl {command}": text for command, text in shows.items()}

    def _rollout(self, workload):
        """It is asked for again only if the Deployment has changed."""
        name, state = workload["metadata"]["name"], repr([workload["spec"], workload["status"]])
        own = [one["metadata"] for one in self.cluster.get("replicasets") if one["metadata"]["labels"]["app"] == name]
        if state not in self.rollouts:
            revisions = sorted(one["annotations"]["deployment.kubernetes.io/revision"] for one in own)
            self.rollouts[state] = side_by_side(self._show, rollout_looks(name, revisions))
        return self.rollouts[state]

    def _show(self, command):
        return shell(f"kubectl {command}", self.cluster.env, timeout=300).stdout

    def _serving(self):
        return dict.fromkeys(ADDRESSES, 0) | {
            found["metadata"]["name"]: sum(
                len(subset.get("addresses", ()))
                for subset in found.get("subsets", ())
                if subset["ports"][0]["port"] == 8080
            )
            for found in self.cluster.get("endpoints")
        }

    def _recovered(self):
        return all(count >= 2 for count in self._serving().values())
