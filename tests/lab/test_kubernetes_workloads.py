"""Workloads under the real controllers. What a kubelet would report of their containers is staged."""

from harness.control_plane import deployment, manifest, now, service
from harness.processes import shell, wait_for
from tests.lab.advice import ask
from tests.planning.readers.pasting import read

WEB = {"kind": "Deployment", "name": "web"}
AS_JSON = "get all,events,nodes -o json"


def first_pod(cluster):
    return wait_for(lambda: cluster.scheduled_pods("web"))[0]


def container_after_rollout(cluster):
    cluster.roll_out("web")
    (pod,) = cluster.pods("web")
    return pod["spec"]["containers"][0]


def test_a_deployment_that_was_scaled_to_zero_serves_again(cluster):
    cluster.create(deployment("web", 0), service("web"))

    advice = ask(cluster.capture("get all -o wide"))

    assert advice.diagnosis["culprit"] == WEB
    advice.apply(cluster.env)
    cluster.roll_out("web")
    wait_for(lambda: cluster.get("endpoints", "web").get("subsets"))


def test_a_paused_rollout_is_resumed(cluster):
    cluster.create(deployment("web"))
    cluster.roll_out("web")
    cluster.kubectl("rollout", "pause", "deployment/web")
    cluster.kubectl("set", "image", "deployment/web", "app=registry.test/web:1.1")
    wait_for(lambda: not cluster.get("deployment", "web")["status"].get("updatedReplicas"))

    ask(cluster.capture("describe deployment web")).apply(cluster.env)

    assert container_after_rollout(cluster)["image"].endswith(":1.1")


def test_a_budget_stops_blocking_a_drain(cluster):
    budget = {"minAvailable": 1, "selector": {"matchLabels": {"app": "web"}}}
    cluster.create(deployment("web"), manifest("PodDisruptionBudget", "web", "policy/v1", spec=budget))
    cluster.roll_out("web")
    wait_for(lambda: cluster.get("pdb", "web")["status"]["currentHealthy"])
    drain = f"kubectl drain {first_pod(cluster)['spec']['nodeName']} --timeout=2s"
    assert shell(drain, cluster.env).returncode != 0

    advice = ask(cluster.capture("get nodes", "get pdb", "get pods -o wide"))

    assert advice.diagnosis["culprit"] == {"kind": "PodDisruptionBudget", "name": "web"}
    advice.apply(cluster.env)
    wait_for(lambda: shell(drain, cluster.env).returncode == 0)


def test_a_container_that_is_killed_for_memory_gets_a_higher_limit(cluster):
    cluster.create(deployment("web"))
    killed = {"terminated": {"reason": "OOMKilled", "exitCode": 137, "startedAt": now(), "finishedAt": now()}}
    cluster.stage(
        first_pod(cluster), state={"waiting": {"reason": "CrashLoopBackOff"}}, lastState=killed, restartCount=4
    )

    advice = ask(cluster.capture("get pods", "describe pods"))

    assert (advice.diagnosis["culprit"], advice.diagnosis["category"]) == (WEB, "memory")
    advice.apply(cluster.env)
    assert int(container_after_rollout(cluster)["resources"]["limits"]["memory"].removesuffix("Mi")) > 128


def test_a_probe_is_pointed_at_the_containers_port(cluster):
    cluster.create(deployment("web", container={"readinessProbe": {"httpGet": {"path": "/ready", "port": 8081}}}))
    pod = first_pod(cluster)
    cluster.stage(pod)
    refused = 'Get "http://10.244.1.2:8081/ready": dial tcp 10.244.1.2:8081: connect: connection refused'
    cluster.warn(pod, "Unhealthy", f"Readiness probe failed: {refused}", times=60)

    advice = ask(cluster.capture(AS_JSON))

    assert advice.diagnosis["culprit"] == WEB
    advice.apply(cluster.env)
    assert container_after_rollout(cluster)["readinessProbe"]["httpGet"]["port"] == 8080


def test_a_release_of_an_image_that_does_not_exist_is_taken_back(cluster):
    cluster.create(deployment("web"))
    cluster.roll_out("web")
    image = "registry.test/web:1.1"
    cluster.kubectl("set", "image", "deployment/web", f"app={image}")
    (pod,) = wait_for(
        lambda: [p for p in cluster.scheduled_pods("web") if p["spec"]["containers"][0]["image"] == image]
    )
    cluster.stage(pod, "Pending", state={"waiting": {"reason": "ImagePullBackOff"}})
    cluster.warn(pod, "Failed", f'Failed to pull image "{image}": failed to resolve reference: {image}: not found')

    advice = ask(cluster.capture("get deployments,replicasets,pods,events -o yaml"))

    assert advice.diagnosis["culprit"] == WEB and image in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    assert container_after_rollout(cluster)["image"] == "registry.test/web:1.0"


def test_a_key_that_a_config_map_lacks_is_added(cluster):
    variable = {"name": "REGION", "valueFrom": {"configMapKeyRef": {"name": "settings", "key": "region"}}}
    cluster.create(manifest("ConfigMap", "settings", data={"mode": "live"}), deployment("web", 1, {"env": [variable]}))
    pod, message = first_pod(cluster), f"couldn't find key region in ConfigMap {cluster.namespace}/settings"
    cluster.stage(pod, "Pending", state={"waiting": {"reason": "CreateContainerConfigError", "message": message}})
    cluster.warn(pod, "Failed", f"Error: {message}")

    advice = ask(cluster.capture("get pods", "describe pods"))

    assert "region" in advice.diagnosis["headline"] and "settings" in advice.diagnosis["headline"]
    advice.apply(cluster.env, value="north")
    assert cluster.get("configmap", "settings")["data"] == {"mode": "live", "region": "north"}


def test_a_healthy_cluster_is_not_blamed_for_its_bumpy_start(cluster):
    cluster.create(deployment("web", 2, serviceAccountName="web"), service("web"))
    cluster.wait_for_event("Error creating")
    cluster.create(
        manifest("ServiceAccount", "web"), manifest("ResourceQuota", "team", spec={"hard": {"services": "1"}})
    )
    cluster.warn(first_pod(cluster), "Unhealthy", "Readiness probe failed: connect: connection refused", times=2)
    cluster.roll_out("web")
    kinds = "all,endpoints,resourcequotas,nodes"

    for commands in ([AS_JSON], [f"get {kinds},events -o yaml"], [f"get {kinds}", "get events"], [f"describe {kinds}"]):
        reading = read(cluster.capture(*commands))
        assert (reading.detections, bool(reading.healthy)) == ([], True), commands
