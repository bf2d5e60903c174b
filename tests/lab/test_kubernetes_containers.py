"""Fixes to containers, applied to the real API. What a kubelet would report is staged."""

import pytest

from harness.control_plane import deployment, manifest
from harness.processes import wait_for
from tests.lab.advice import ask

CRASH_LOOP = {"waiting": {"reason": "CrashLoopBackOff"}}
NOT_CREATED = {"state": {"waiting": {"reason": "CreateContainerConfigError"}}}
EVERYTHING = ("get pods,secrets", "describe pods")


def exited(code, message):
    last = {"terminated": {"exitCode": code, "reason": "Error", "message": message}}
    return {"state": CRASH_LOOP, "lastState": last, "restartCount": 4}


@pytest.mark.parametrize(
    ("container", "status", "warning", "fixed"),
    [
        (
            {"readinessProbe": {"httpGet": {"port": 8080}}, "livenessProbe": {"grpc": {"port": 8080}}},
            {},
            ("Unhealthy", "Readiness probe failed: net/http: HTTP/1.x transport connection broken"),
            lambda own: own["readinessProbe"]["grpc"]["port"] == 8080,
        ),
        (
            {"envFrom": [{"secretRef": {"name": "order-db"}}]},
            NOT_CREATED,
            ("Failed", 'Error: secret "order-db" not found'),
            lambda own: own["envFrom"] == [{"secretRef": {"name": "orders-db"}}],
        ),
        (
            {"command": ["serve"]},
            exited(128, 'exec: "serve": executable file not found in $PATH'),
            None,
            lambda own: "command" not in own,
        ),
        (
            {"securityContext": {"readOnlyRootFilesystem": True}},
            exited(1, "mkdir /tmp/cache: read-only file system"),
            None,
            lambda own: own["volumeMounts"][0]["mountPath"] == "/tmp",
        ),
    ],
    ids=["probe protocol", "misspelt secret", "missing program", "read-only root"],
)
def test_a_containers_setting_is_corrected(cluster, container, status, warning, fixed):
    cluster.create(manifest("Secret", "orders-db"), deployment("web", container=container))
    (pod,) = wait_for(lambda: cluster.scheduled_pods("web"))
    cluster.stage(pod, **status)
    if warning:
        cluster.warn(pod, *warning)

    advice = ask(cluster.capture(*EVERYTHING))

    assert advice.diagnosis["culprit"] == {"kind": "Deployment", "name": "web"}
    advice.apply(cluster.env)
    assert fixed(cluster.get("deployment", "web")["spec"]["template"]["spec"]["containers"][0])
