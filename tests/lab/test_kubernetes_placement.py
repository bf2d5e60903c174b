"""Pods that the real scheduler cannot place, and claims that the real controller cannot bind."""

import pytest

from harness.control_plane import WORKERS, deployment, manifest, pod_template
from harness.processes import wait_for
from tests.lab.advice import ask

DESCRIBED = ("get pods -o wide", "get deployments", "describe pods", "describe nodes")
AS_YAML = ("get deployments,pods,nodes -o yaml",)
AS_JSON = ("get all,events,nodes -o json",)
EVENTS = ("get events",)
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
MOUNTING = {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]}


def advice_on(cluster, commands):
    cluster.wait_for_event("nodes are available")
    return ask(cluster.capture(*commands))


def beside(kind, app):
    term = {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": "kubernetes.io/hostname"}
    return {"affinity": {kind: {REQUIRED: [term]}}}


ZONE_B = {"nodeSelectorTerms": [{"matchExpressions": [{"key": "zone", "operator": "In", "values": ["b"]}]}]}
SPREAD = {"maxSkew": 1, "topologyKey": "zone", "whenUnsatisfiable": "DoNotSchedule", "labelSelector": {}}
RULES = {
    "asks for disk=ssd": ({"nodeSelector": {"disk": "ssd"}}, DESCRIBED),
    "node affinity, zone in (b)": ({"affinity": {"nodeAffinity": {REQUIRED: ZONE_B}}}, AS_YAML),
    "beside a pod labelled app=cache": (beside("podAffinity", "cache"), AS_JSON),
    "topology spread constraint": ({"topologySpreadConstraints": [SPREAD]}, EVENTS),
}


@pytest.mark.parametrize("said", RULES)
def test_a_rule_that_no_node_meets_is_lifted(cluster, said):
    spec, commands = RULES[said]
    cluster.create(deployment("web", **spec))

    advice = advice_on(cluster, commands)

    assert advice.diagnosis["culprit"] == {"kind": "Deployment", "name": "web"}
    assert said in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    cluster.roll_out("web")


def test_a_request_larger_than_any_node_is_lowered(cluster):
    cluster.create(deployment("web", container={"resources": {"requests": {"cpu": "16"}}}))

    advice = advice_on(cluster, DESCRIBED)

    assert "requests 16 CPU for each pod, but the largest node offers only 4" in advice.diagnosis["headline"]
    advice.apply(cluster.env, cpu_request="500m")
    cluster.roll_out("web")


def test_a_release_that_asks_for_too_much_is_rolled_back(cluster):
    cluster.create(deployment("web"))
    cluster.roll_out("web")
    cluster.kubectl("set", "resources", "deployment/web", "--requests=memory=64Gi", "--limits=memory=64Gi")

    advice = advice_on(cluster, AS_JSON)

    assert "64Gi of memory" in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    cluster.roll_out("web")


def test_cordoned_workers_are_uncordoned(cluster):
    cluster.kubectl("cordon", *WORKERS)
    cluster.create(deployment("web"))

    advice = advice_on(cluster, ("get nodes", "get pods", "get events"))

    assert advice.diagnosis["culprit"] == {"kind": "Node", "name": WORKERS[0]}
    advice.apply(cluster.env)
    cluster.roll_out("web")


def test_the_workers_taint_is_tolerated_and_the_control_planes_is_not(cluster):
    cluster.kubectl("taint", "nodes", *WORKERS, "team=data:NoSchedule")
    cluster.create(deployment("web"))

    advice = advice_on(cluster, DESCRIBED)

    assert "taint team=data" in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    cluster.roll_out("web")
    assert cluster.pods("web")[0]["spec"]["nodeName"] in WORKERS


def test_a_rollout_that_its_own_anti_affinity_blocks_goes_on(cluster):
    cluster.create(deployment("web", len(WORKERS), **beside("podAntiAffinity", "web")))
    cluster.roll_out("web")
    cluster.kubectl("set", "image", "deployment/web", "app=registry.test/web:1.1")

    advice = advice_on(cluster, AS_YAML)

    assert "anti-affinity" in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    cluster.roll_out("web")


def test_a_stateful_sets_stuck_pod_is_replaced_along_with_its_template(cluster):
    template = pod_template("queue", nodeSelector={"disk": "ssd"})
    spec = {"selector": {"matchLabels": {"app": "queue"}}, "template": template}
    cluster.create(manifest("StatefulSet", "queue", "apps/v1", spec=spec))

    advice = advice_on(cluster, AS_JSON)

    assert advice.diagnosis["culprit"] == {"kind": "StatefulSet", "name": "queue"}
    advice.apply(cluster.env)
    wait_for(lambda: cluster.scheduled_pods("queue"))


CLAIMS = {
    "asks for 5Gi": ({"resources": {"requests": {"storage": "5Gi"}}}, {}, ("get pods,pvc,pv -o yaml",)),
    "storage class fats": ({"storageClassName": "fats"}, {}, ("get pvc,pv,sc", "describe pods", "describe pvc")),
    "does not match the free volume": ({"accessModes": ["ReadWriteMany"]}, {}, ("describe pods,pvc,pv",)),
    "Released": ({}, {"claimRef": {"namespace": "old", "name": "data", "uid": "1"}}, ("get pods,pvc,pv -o json",)),
}


@pytest.mark.parametrize("said", CLAIMS)
def test_a_claim_that_fits_no_volume_gets_bound(cluster, said):
    asked, offered, commands = CLAIMS[said]
    once, size = {"accessModes": ["ReadWriteOnce"]}, {"storage": "1Gi"}
    disk = {**once, "capacity": size, "hostPath": {"path": "/mnt/disk"}, **offered}
    cluster.create(
        manifest("PersistentVolume", "disk", spec=disk),
        manifest("PersistentVolumeClaim", "data", spec={**once, "resources": {"requests": size}, **asked}),
        deployment("db", **MOUNTING),
    )
    wait_for(lambda: cluster.get("pv", "disk")["status"]["phase"] == ("Released" if offered else "Available"))

    advice = advice_on(cluster, commands)

    assert advice.diagnosis["culprit"] == {"kind": "PersistentVolumeClaim", "name": "data"}
    assert said in advice.diagnosis["headline"] and "Deployment db" in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    wait_for(lambda: cluster.get("pvc", "data")["status"]["phase"] == "Bound")
