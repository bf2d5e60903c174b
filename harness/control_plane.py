"""A real Kubernetes control plane on loopback ports. Its nodes are only objects, so tests play the kubelet's part."""

import json
import os
import secrets
import subprocess
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import count
from pathlib import Path

from harness.processes import free_port, require_program, transcript, wait_for

PROGRAMS = ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl", "openssl")
# Without the node lifecycle controller, a node with no kubelet stays as the test left it.
CONTROLLERS = (
    "deployment,replicaset,statefulset,daemonset,job,cronjob,serviceaccount,garbagecollector,resourcequota,namespace,"
    "endpoint,endpointslice,persistentvolume-binder,pvc-protection,pv-protection,disruption,horizontalpodautoscaling"
)
CONTROL_NODE, WORKERS = "control-1", ("node-1", "node-2")
CONTROL_PLANE_ROLE = "node-role.kubernetes.io/control-plane"
RBAC_MANIFEST = Path(__file__).parents[1] / "deploy/kubernetes-rbac.yaml"
SITREP_ACCOUNT = "system:serviceaccount:sitrep:sitrep"
AUDIT_POLICY = {
    "apiVersion": "audit.k8s.io/v1",
    "kind": "Policy",
    "rules": [{"level": "Metadata", "users": [SITREP_ACCOUNT]}],
}
NODE_INFO = {
    **dict.fromkeys(["machineID", "systemUUID", "bootID", "kernelVersion", "osImage", "kubeProxyVersion"], ""),
    "architecture": "amd64",
    "operatingSystem": "linux",
    "kubeletVersion": "v1.34.3",
    "containerRuntimeVersion": "containerd://2.1.0",
}


class ControlPlane:
    def __init__(self, directory):
        self.programs = {name: require_program(name) for name in PROGRAMS}
        self.directory = Path(directory)
        self.env = {"KUBECONFIG": str(self.directory / "kubeconfig"), "KUBECACHEDIR": str(self.directory / "cache")}
        self.processes = {}
        self.namespaces = count(1)
        self.ca_file = self.directory / "certs/apiserver.crt"

    def __enter__(self):
        try:
            self._start_api_server()
            options = [f"--kubeconfig={self.env['KUBECONFIG']}", "--secure-port=0", "--leader-elect=false"]
            pace = ["--pvclaimbinder-sync-period=1s", "--kube-api-qps=200", "--kube-api-burst=400"]
            self._start("kube-controller-manager", *options, *pace, f"--controllers={CONTROLLERS}")
            self._start("kube-scheduler", *options)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        for process in reversed(self.processes.values()):
            process.kill()
            process.wait()

    def kubectl(self, *arguments, stdin=None, check=True):
        command = [self.programs["kubectl"], *map(str, arguments)]
        done = subprocess.run(command, input=stdin, env=os.environ | self.env, text=True, capture_output=True)
        assert done.returncode == 0 or not check, f"{arguments}\n{done.stderr}"
        return done.stdout

    @cached_property
    def token_file(self):
        """That of the account which the shipped manifest makes."""
        self.kubectl("apply", "-f", RBAC_MANIFEST)
        path = self.directory / "sitrep.token"
        path.write_text(self.kubectl("-n", "sitrep", "create", "token", "sitrep", "--duration=24h"))
        asking = ("auth", "can-i", "list", "nodes", f"--as={SITREP_ACCOUNT}")
        wait_for(lambda: self.kubectl(*asking, check=False).startswith("yes"))
        return path

    @property
    def sitrep_environment(self):
        files = {"SITREP_KUBERNETES_TOKEN_FILE": str(self.token_file), "SITREP_KUBERNETES_CA_FILE": str(self.ca_file)}
        return {"SITREP_KUBERNETES_URL": self.url, **files}

    def audited(self):
        """Every request that the account has made, refused or not."""
        return [json.loads(line) for line in (self.directory / "audit.log").read_text().split("\n")[:-1]]

    def _start_api_server(self):
        etcd, port, token = f"http://127.0.0.1:{free_port()}", free_port(), secrets.token_hex()
        key = [self.programs["openssl"], "genrsa", "-out", "accounts.key", "2048"]
        subprocess.run(key, cwd=self.directory, check=True, capture_output=True)
        (self.directory / "tokens.csv").write_text(f"{token},admin,1,system:masters\n")
        (self.directory / "audit.json").write_text(json.dumps(AUDIT_POLICY))
        self.url, self.admin_token = f"https://127.0.0.1:{port}", token
        self._write_kubeconfig(token)
        peers = f"--listen-peer-urls=http://127.0.0.1:{free_port()}"
        self._start("etcd", f"--listen-client-urls={etcd}", f"--advertise-client-urls={etcd}", peers)
        self._start(
            "kube-apiserver",
            *(f"--etcd-servers={etcd}", f"--secure-port={port}", "--cert-dir=certs"),
            *("--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none"),
            *("--token-auth-file=tokens.csv", "--authorization-mode=RBAC", "--service-cluster-ip-range=10.96.0.0/20"),
            *("--service-account-key-file=accounts.key", "--service-account-signing-key-file=accounts.key"),
            *("--service-account-issuer=https://lab.test", "--disable-admission-plugins=TaintNodesByCondition"),
            *("--audit-policy-file=audit.json", "--audit-log-path=audit.log"),
        )
        wait_for(self._is_ready, 180)

    def _write_kubeconfig(self, token):
        server = {"server": self.url, "certificate-authority": "certs/apiserver.crt"}
        config = {
            "clusters": [{"name": "lab", "cluster": server}],
            "users": [{"name": "admin", "user": {"token": token}}],
            "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "admin"}}],
            "current-context": "lab",
        }
        Path(self.env["KUBECONFIG"]).write_text(json.dumps({"apiVersion": "v1", "kind": "Config", **config}))

    def _start(self, name, *arguments):
        with (self.directory / f"{name}.log").open("wb") as log:
            command = [self.programs[name], *arguments]
            self.processes[name] = subprocess.Popen(command, cwd=self.directory, stdout=log, stderr=log)

    def _is_ready(self):
        for name, process in self.processes.items():
            assert process.poll() is None, (self.directory / f"{name}.log").read_text()[-2000:]
        return self.kubectl("get", "--raw=/readyz", check=False) == "ok"


class Cluster:
    """One test's view: a namespace of its own, a tainted control-plane node, and two workers of 4 CPUs and 8Gi."""

    def __init__(self, control_plane):
        self.control_plane = control_plane
        # For `transcript` and `Advice.apply`. Its default namespace is another, so commands must name this one.
        self.env = control_plane.env
        self.namespace = f"shop-{next(control_plane.namespaces)}"
        self._addresses = (f"10.244.1.{number}" for number in count(2))

    def __enter__(self):
        taint = {"key": CONTROL_PLANE_ROLE, "effect": "NoSchedule"}
        self.create(
            manifest("Namespace", self.namespace),
            node(CONTROL_NODE, {CONTROL_PLANE_ROLE: ""}, taints=[taint]),
            *(node(name, {"disk": "hdd"}) for name in WORKERS),
        )
        wait_for(lambda: self.get("serviceaccounts"))
        return self

    def __exit__(self, *error):
        self.kubectl("delete", "namespace", self.namespace, "--wait=false")
        shared = "validatingwebhookconfigurations,nodes,persistentvolumes,storageclasses"
        self.kubectl("delete", f"pods,persistentvolumeclaims,{shared}", "--all", "--force", "--wait=false")
        wait_for(lambda: not self.get("persistentvolumes"))

    def kubectl(self, *arguments, **options):
        return self.control_plane.kubectl("-n", self.namespace, *arguments, **options)

    def create(self, *objects):
        self.kubectl("create", "-f", "-", stdin=json.dumps({"apiVersion": "v1", "kind": "List", "items": objects}))

    def get(self, *arguments):
        """One object if it is named, or else a list."""
        found = json.loads(self.kubectl("get", *arguments, "-o", "json"))
        return found.get("items", found)

    def capture(self, *commands):
        """A transcript of kubectl commands, such as "get pods", in this namespace."""
        return transcript(*(f"kubectl {command} -n {self.namespace}" for command in commands), env=self.env)

    def pods(self, app=None):
        pods = self.get("pods", *(["-l", f"app={app}"] if app else []))
        return [pod for pod in pods if "deletionTimestamp" not in pod["metadata"]]

    def scheduled_pods(self, app=None):
        return [pod for pod in self.pods(app) if pod["spec"].get("nodeName")]

    def wait_for_event(self, text):
        wait_for(lambda: any(text in event.get("message", "") for event in self.get("events")))

    def stage(self, pod, phase="Running", *, ready=False, **container):
        """Report a pod's status as its kubelet would. `container` holds fields such as `state` and `restartCount`."""
        running = {"state": {"running": {"startedAt": now()}}, "restartCount": 0, "ready": ready, "imageID": ""}
        statuses = [{"name": c["name"], "image": c["image"], **running, **container} for c in pod["spec"]["containers"]]
        conditions = [{"type": kind, "status": str(ready)} for kind in ("Ready", "ContainersReady")]
        status = {"phase": phase, "startTime": now(), "conditions": conditions, "containerStatuses": statuses}
        status["podIP"] = pod["status"].get("podIP") or next(self._addresses)
        self.set_status("pod", pod["metadata"]["name"], status, check=False)

    def set_status(self, kind, name, status, check=True):
        self.kubectl("patch", kind, name, "--subresource=status", "-p", json.dumps({"status": status}), check=check)

    def warn(self, pod, reason, message, times=5):
        """Record a warning about a pod's first container, as its kubelet would every ten seconds."""
        about = {key: pod["metadata"][key] for key in ("name", "namespace", "uid")} | {"kind": "Pod"}
        about["fieldPath"] = f"spec.containers{{{pod['spec']['containers'][0]['name']}}}"
        event = manifest("Event", f"{about['name']}.{secrets.token_hex(8)}", involvedObject=about, type="Warning")
        seen = {
            "count": times,
            "firstTimestamp": now(10 * times),
            "lastTimestamp": now(),
            "source": {"component": "kubelet"},
        }
        self.create(event | seen | {"reason": reason, "message": message})

    def roll_out(self, name):
        """Start each of a Deployment's newest pods once it has a node, until the rollout is complete."""
        wait_for(lambda: self._start_newest_pods(name))

    def _start_newest_pods(self, name):
        found = self.get("deployments,replicasets,pods", "-l", f"app={name}")
        workload, *sets = (item for item in found if item["kind"] != "Pod")
        status, wanted = workload["status"], workload["spec"]["replicas"]
        if not sets or status.get("observedGeneration") != workload["metadata"]["generation"]:
            return False
        newest = max(sets, key=lambda item: int(item["metadata"]["annotations"]["deployment.kubernetes.io/revision"]))
        for pod in (item for item in found if item["kind"] == "Pod" and item["spec"].get("nodeName")):
            is_newest = pod["metadata"]["ownerReferences"][0]["uid"] == newest["metadata"]["uid"]
            if is_newest and not any(c["ready"] for c in pod["status"].get("containerStatuses", ())):
                self.stage(pod, ready=True)
        return all(status.get(field, 0) == wanted for field in ("replicas", "updatedReplicas", "availableReplicas"))


def now(seconds_ago=0):
    return (datetime.now(UTC) - timedelta(seconds=seconds_ago)).strftime("%Y-%m-%dT%H:%M:%SZ")


def manifest(kind, name, api="v1", labels=None, **fields):
    return {"apiVersion": api, "kind": kind, "metadata": {"name": name, "labels": labels or {}}, **fields}


def node(name, labels, **spec):
    room = {"cpu": "4", "memory": "8Gi", "pods": "110", "ephemeral-storage": "50Gi"}
    conditions = [
        {"type": "MemoryPressure", "status": "False", "reason": "KubeletHasSufficientMemory"},
        {"type": "DiskPressure", "status": "False", "reason": "KubeletHasNoDiskPressure"},
        {"type": "PIDPressure", "status": "False", "reason": "KubeletHasSufficientPID"},
        {"type": "Ready", "status": "True", "reason": "KubeletReady", "message": "kubelet is posting ready status"},
    ]
    status = {"capacity": room, "allocatable": room, "conditions": conditions, "nodeInfo": NODE_INFO}
    labels = {"kubernetes.io/hostname": name, "kubernetes.io/os": "linux", **labels}
    return manifest("Node", name, labels=labels, spec=spec, status=status)


def pod_template(name, container=None, **spec):
    """With no grace period, as no kubelet is there to confirm that a deleted pod has stopped."""
    resources = {"requests": {"cpu": "100m", "memory": "64Mi"}, "limits": {"memory": "128Mi"}}
    usual = {"name": "app", "image": f"registry.test/{name}:1.0", "ports": [{"containerPort": 8080}]}
    containers = [usual | {"resources": resources} | (container or {})]
    spec = {"containers": containers, "terminationGracePeriodSeconds": 0, **spec}
    return {"metadata": {"labels": {"app": name}}, "spec": spec}


def deployment(name, replicas=1, container=None, **pod_spec):
    template = pod_template(name, container, **pod_spec)
    spec = {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template}
    return manifest("Deployment", name, "apps/v1", {"app": name}, spec=spec)


def service(name, port=80, target_port=8080, selector=None):
    spec = {"selector": selector or {"app": name}, "ports": [{"port": port, "targetPort": target_port}]}
    return manifest("Service", name, spec=spec)
