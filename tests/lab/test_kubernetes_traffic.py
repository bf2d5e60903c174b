"""Services, addresses, routes and policies that are wrong on a real control plane. Its endpoints show the cure."""

import pytest

from harness.control_plane import deployment, manifest, service
from harness.processes import shell, wait_for
from tests.lab.advice import ask
from tests.planning.readers.pasting import read

AS_JSON, DESCRIBED = ["get all -o json"], ["get pods,services", "describe deployments,pods,services"]
READY_ON_8080 = {"readinessProbe": {"tcpSocket": {"port": 8080}}}


def run(cluster, name, **container):
    cluster.create(deployment(name, container=READY_ON_8080 | container))
    cluster.roll_out(name)


def calling(address):
    return [{"name": "CART_ADDR", "value": address}]


def served_ports(cluster, name):
    """The ports on which the control plane has put ready pods behind a Service."""
    subsets = [
        each
        for found in cluster.get("endpoints")
        if found["metadata"]["name"] == name
        for each in found.get("subsets", ())
    ]
    return [(port["port"], port["protocol"]) for each in subsets if each.get("addresses") for port in each["ports"]]


def wait_until_served(cluster, name):
    wait_for(lambda: served_ports(cluster, name) == [(8080, "TCP")])


def udp(broken):
    broken["spec"]["ports"][0]["protocol"] = "UDP"
    return broken


@pytest.mark.parametrize(
    ("broken", "said", "commands"),
    [
        (service("cart", target_port=8081), "sends traffic to port 8081, but its pods listen on 8080", DESCRIBED),
        (service("cart", target_port="http"), "port named http", AS_JSON),
        (service("cart", selector={"app": "carts"}), "selects app=carts", DESCRIBED),
        (service("cart", selector={"app": "cart", "track": "blue"}), "selects track=blue", ["get deploy,svc -o wide"]),
        (udp(service("cart")), "protocol UDP", DESCRIBED),
    ],
)
def test_a_service_is_made_to_reach_its_pods(cluster, broken, said, commands):
    cluster.create(broken)
    run(cluster, "cart")

    advice = ask(cluster.capture(*commands))

    assert advice.diagnosis["culprit"] == {"kind": "Service", "name": "cart"}
    assert said in advice.diagnosis["headline"]
    advice.apply(cluster.env)
    wait_until_served(cluster, "cart")


@pytest.mark.parametrize(("address", "commands"), [("carts:80", DESCRIBED), ("cart:81", AS_JSON)])
def test_a_wrong_address_is_pointed_at_the_service(cluster, address, commands):
    cluster.create(service("cart"))
    run(cluster, "cart")
    run(cluster, "web", env=calling(address))

    advice = ask(cluster.capture(*commands))

    assert advice.diagnosis["culprit"] == {"kind": "Deployment", "name": "web"}
    advice.apply(cluster.env)
    cluster.roll_out("web")
    wait_for(lambda: [pod["spec"]["containers"][0]["env"] for pod in cluster.pods("web")] == [calling("cart:80")])


def test_a_deleted_service_is_created_again(cluster):
    run(cluster, "cart")
    run(cluster, "web", env=calling("cart:80"))

    ask(cluster.capture("get services", "describe deployments")).apply(cluster.env)

    wait_until_served(cluster, "cart")


@pytest.mark.parametrize(("name", "port"), [("carts", 80), ("cart", 8080)])
def test_an_ingress_is_given_a_backend_that_exists(cluster, name, port):
    backend = {"service": {"name": name, "port": {"number": port}}}
    rule = {"host": "shop.test", "http": {"paths": [{"path": "/", "pathType": "Prefix", "backend": backend}]}}
    cluster.create(service("cart"), manifest("Ingress", "front", "networking.k8s.io/v1", spec={"rules": [rule]}))
    run(cluster, "cart")

    advice = ask(cluster.capture("get services", "describe ingress"))

    assert advice.diagnosis["culprit"] == {"kind": "Ingress", "name": "front"}
    advice.apply(cluster.env)
    wait_for(lambda: "cart:80 (10.244." in cluster.kubectl("describe", "ingress"))


@pytest.mark.parametrize("direction", ["Ingress", "Egress"])
def test_a_policy_that_blocks_a_call_gets_an_exception_that_can_be_undone(cluster, direction):
    """No network plugin runs here, so this shows only that the API takes the policy, and that it allows the call."""
    spec = {"podSelector": {}, "policyTypes": [direction], "egress": [{"ports": [{"port": 53, "protocol": "UDP"}]}]}
    cluster.create(service("cart"), manifest("NetworkPolicy", "deny", "networking.k8s.io/v1", spec=spec))
    run(cluster, "cart")
    run(cluster, "web", env=calling("cart:80"))
    commands = ("get deployments", "describe deployments,services,networkpolicies")

    advice = ask(cluster.capture(*commands))

    assert advice.diagnosis["culprit"] == {"kind": "NetworkPolicy", "name": "deny"}
    advice.apply(cluster.env)
    assert read(cluster.capture(*commands)).detections == []
    assert shell(advice.actions[0]["undo_command"], cluster.env).returncode == 0
    assert len(cluster.get("networkpolicies")) == 1
