"""Pods and calls that the real API server refuses."""

import json

import pytest

from harness.control_plane import deployment, manifest, pod_template
from harness.processes import free_port, shell, wait_for
from tests.lab.advice import ask


def advice_on(cluster, *commands):
    cluster.wait_for_event("Error creating")
    return ask(cluster.capture(*commands))


def wait_until_pods_are_refused(cluster):
    """The API server learns of a new rule a moment after it has stored it."""
    pod = json.dumps(manifest("Pod", "trial", spec=pod_template("trial")["spec"]))
    wait_for(lambda: not cluster.kubectl("create", "-f", "-", "--dry-run=server", stdin=pod, check=False))


def limit(cluster, **hard):
    cluster.create(manifest("ResourceQuota", "team", spec={"hard": hard}))
    wait_for(lambda: cluster.get("quota", "team")["status"].get("used"))


@pytest.mark.parametrize(
    ("resource", "most", "commands"),
    [("pods", "1", ["get all,events,nodes -o json"]), ("memory", "100Mi", ["get deploy,rs,quota", "describe rs"])],
)
def test_a_quota_is_raised_by_enough_for_every_pod(cluster, resource, most, commands):
    limit(cluster, **{resource: most})
    cluster.create(deployment("web", 3))

    advice = advice_on(cluster, *commands)

    assert advice.diagnosis["culprit"] == {"kind": "ResourceQuota", "name": "team"}
    assert f"limits {resource} to {most}" in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    cluster.roll_out("web")


def test_a_limit_that_a_quota_requires_is_set(cluster):
    limit(cluster, **{"limits.cpu": "4"})
    cluster.create(deployment("web"))

    advice_on(cluster, "get events").apply(cluster.env, cpu_amount="500m")

    cluster.roll_out("web")


def test_a_limit_is_brought_within_the_limit_range(cluster):
    cluster.create(manifest("LimitRange", "sizes", spec={"limits": [{"type": "Container", "max": {"memory": "96Mi"}}]}))
    wait_until_pods_are_refused(cluster)
    cluster.create(deployment("web"))

    advice = advice_on(cluster, "describe deployments,replicasets")

    assert "memory limit of 128Mi" in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    cluster.roll_out("web")


def test_a_missing_service_account_is_created(cluster):
    cluster.create(deployment("web", serviceAccountName="runner"))

    advice = advice_on(cluster, "get deployments,replicasets -o yaml")

    assert "service account runner" in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    cluster.roll_out("web")


def test_pods_are_made_to_meet_the_restricted_level(cluster):
    cluster.kubectl("label", "namespace", cluster.namespace, "pod-security.kubernetes.io/enforce=restricted")
    wait_until_pods_are_refused(cluster)
    cluster.create(deployment("web"))

    advice = advice_on(cluster, "events")

    assert "restricted Pod Security level" in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    cluster.roll_out("web")


def test_a_webhook_that_is_down_stops_blocking_pods(cluster):
    webhook = {
        "name": "gate.lab.test",
        "clientConfig": {"url": f"https://127.0.0.1:{free_port()}"},
        "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}],
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
    }
    kind = "ValidatingWebhookConfiguration"
    cluster.create(manifest(kind, "gate", "admissionregistration.k8s.io/v1", webhooks=[webhook]))
    wait_until_pods_are_refused(cluster)
    cluster.create(deployment("web"))

    advice = advice_on(cluster, "get deployments", "get events")

    assert advice.diagnosis["headline"].startswith("Admission webhook gate.lab.test refuses connections")
    advice.apply(cluster.env, configuration_kind_and_name=f"{kind}/gate")
    cluster.roll_out("web")


def test_a_service_account_is_granted_the_right_that_it_lacks(cluster):
    call = f"kubectl get configmaps -n {cluster.namespace} --as=system:serviceaccount:{cluster.namespace}:default"
    refusal = shell(call, cluster.env).stdout

    advice = ask(f"$ kubectl logs deployment/web -n {cluster.namespace}\n{refusal}")

    assert advice.diagnosis["culprit"] == {"kind": "ServiceAccount", "name": "default"}
    advice.apply(cluster.env)
    wait_for(lambda: shell(call, cluster.env).returncode == 0)
