import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planning.readers.kubernetes.checks.scheduling import unschedulable
from planning.readers.kubernetes.reader import read_cluster
from tests.planning.readers.kubernetes.staging import (
    POD,
    deployment,
    events,
    faults,
    listed,
    node,
    pending_pod,
    running_pod,
    table,
)
from tests.planning.readers.pasting import leading, paste_of

ROLE = "node-role.kubernetes.io/control-plane"
CONTROL = node("control-1", {ROLE: ""}, taints=[{"key": ROLE, "effect": "NoSchedule"}])
GPU_TAINT = {"key": "gpu", "value": "yes", "effect": "NoSchedule"}
LABELS = "node(s) didn't match Pod's node affinity/selector"


def verdict(reasons):
    return (
        f"0/3 nodes are available: 1 node(s) had untolerated taint {{{ROLE}: }}, {reasons}. "
        "preemption: 0/3 nodes are available: 3 Insufficient example.com/other."
    )


def failure(reasons, age="30s"):
    return f"{age}|Warning|FailedScheduling|pod/{POD}|{verdict(reasons)}"


REASONS = [
    ("2 Insufficient memory", "insufficient-resources", "memory"),
    ("2 Insufficient nvidia.com/gpu", "insufficient-resources", "nvidia.com/gpu"),
    (f"1 Insufficient cpu, 1 {LABELS}", "insufficient-resources", "cpu"),
    ("2 Too many pods", "node-count-limit", "too many pods"),
    ("2 node(s) exceed max volume count", "node-count-limit", "attached volumes"),
    (f"2 {LABELS}", "node-selector", "node selector or affinity"),
    ("2 node(s) didn't match node selector", "node-selector", "node selector"),
    ("2 node(s) were unschedulable", "nodes-cordoned", "2 nodes are cordoned"),
    ("2 node(s) had untolerated taint {gpu: yes}", "taint-not-tolerated", "gpu=yes"),
    ("2 node(s) had taint {gpu: }, that the pod didn't tolerate", "taint-not-tolerated", "taint gpu on"),
    ("2 node(s) had untolerated taint {node.kubernetes.io/unreachable: }", "nodes-unwell", "unreachable"),
    ("2 node(s) didn't have free ports for the requested pod ports", "host-port-taken", "host port"),
    ("2 node(s) didn't match pod affinity rules", "pod-affinity", "pod affinity"),
    ("2 node(s) didn't match pod anti-affinity rules", "pod-anti-affinity", "its required pod anti-affinity"),
    ("2 node(s) didn't satisfy existing pods anti-affinity rules", "pod-anti-affinity", "pods that already run"),
    ("2 node(s) didn't match pod topology spread constraints", "topology-spread", "would be broken"),
    ("2 node(s) had volume node affinity conflict", "volume-node-affinity", "its volume"),
]


@pytest.mark.parametrize(("reasons", "fault", "said"), REASONS)
def test_an_event_alone_gives_the_reason_of_the_nodes_that_came_nearest(reasons, fault, said):
    found = leading(events(failure(reasons)))

    assert (found.fault, found.culprit.name) == (fault, "web")
    assert said in found.headline


def test_a_request_beyond_every_node_is_told_from_a_full_cluster():
    def asking(cpu):
        pod = pending_pod(verdict("2 Insufficient cpu"), {"resources": {"requests": {"cpu": cpu}}})
        return leading(listed(pod, CONTROL, node("node-1"), node("node-2")))

    assert "requests 16 CPU for each pod, but the largest node offers only 4" in asking("16").headline
    assert asking("3").fault == "insufficient-resources"


def test_only_the_label_that_no_node_has_is_removed_from_a_selector():
    pod = pending_pod(verdict(f"2 {LABELS}"), nodeSelector={"disk": "sdd", "zone": "a"})

    found = leading(listed(pod, CONTROL, node("node-1", {"disk": "ssd", "zone": "a"}), node("node-2")))

    assert "asks for disk=sdd, which no worker node has" in found.headline and "disk=ssd" in found.detail
    assert '"nodeSelector":{"disk":null}' in found.actions[0].command


@pytest.mark.parametrize(
    ("closed", "fault", "command"),
    [
        ({"unschedulable": True}, "nodes-cordoned", "kubectl uncordon node-1"),
        ({"taints": [GPU_TAINT]}, "taint-not-tolerated", '[{"key":"old","operator":"Exists"},{"key":"gpu"'),
    ],
)
def test_when_the_selected_node_is_closed_the_selector_is_not_blamed(closed, fault, command):
    spec = {"nodeSelector": {"disk": "ssd"}, "tolerations": [{"key": "old", "operator": "Exists"}]}
    pod = pending_pod(verdict(f"1 {LABELS}, 1 node(s) were unschedulable"), **spec)

    found = leading(listed(pod, CONTROL, node("node-1", {"disk": "ssd"}, **closed), node("node-2")))

    assert found.fault == fault and command in found.actions[0].command


def test_the_nodes_name_a_taint_that_the_scheduler_does_not():
    pod = pending_pod("0/2 nodes are available: 2 node(s) had untolerated taint(s).")

    assert "gpu=yes on Node node-1" in leading(listed(pod, CONTROL, node("node-1", taints=[GPU_TAINT]))).headline


def test_the_control_planes_taint_counts_when_there_is_no_other_node():
    pod = pending_pod("0/1 nodes are available: 1 node(s) had untolerated taint(s).")

    assert ROLE in leading(listed(pod, CONTROL)).headline


def test_with_no_verdict_the_pod_is_compared_with_the_nodes():
    pod = pending_pod("", {"resources": {"requests": {"memory": "64Gi"}}})

    assert leading(listed(pod, node("node-1"))).fault == "request-too-large"


@pytest.mark.parametrize(("replicas", "command"), [(2, "--replicas=1"), (1, '"maxUnavailable":1')])
def test_a_workload_that_repels_itself_is_not_given_a_template_that_could_never_roll_out(replicas, command):
    pod = pending_pod(verdict("2 node(s) didn't match pod anti-affinity rules"))

    assert command in leading(listed(deployment(replicas), pod, running_pod())).actions[0].command


@pytest.mark.parametrize(
    ("spec", "fault", "culprit"),
    [
        ({"schedulerName": "batch"}, "unknown-scheduler", "web"),
        ({"schedulingGates": [{"name": "example.com/wait"}]}, "scheduling-gate", "web"),
        ({}, "no-scheduler", "kube-scheduler"),
    ],
)
def test_a_pod_with_no_verdict_has_not_been_looked_at(spec, fault, culprit):
    found = leading(listed(pending_pod(**spec)))

    assert (found.fault, found.culprit.name, found.confidence) == (fault, culprit, "medium")


@pytest.mark.parametrize(
    "text",
    [
        events(failure("2 Insufficient cpu", "5m"), f"1m|Normal|Scheduled|pod/{POD}|Successfully assigned it"),
        listed(running_pod(POD)) + events(failure("2 Insufficient cpu")),
        table("get nodes", "NAME|STATUS|ROLES|AGE|VERSION", "node-1|Ready,SchedulingDisabled|<none>|9d|v1.34.3"),
    ],
)
def test_a_wait_that_is_over_or_a_cordon_that_holds_nothing_up_is_no_fault(text):
    assert faults(text) == []


@settings(max_examples=40)
@given(st.lists(st.sampled_from([reasons for reasons, *_ in REASONS]), max_size=3), st.integers(1, 250))
def test_any_verdict_cut_anywhere_gives_at_most_one_finding(reasons, length):
    pod = pending_pod(verdict(", ".join(reasons))[:length])
    cluster = read_cluster(paste_of(listed(pod, CONTROL, node("node-1", taints=[GPU_TAINT]), node("node-2"))))

    assert len(list(unschedulable.check(cluster))) <= 1


FULL_OR_CORDONED = "1 Insufficient cpu, 1 node(s) were unschedulable"


@pytest.mark.parametrize(
    ("requests", "cordoned", "fault"),
    [
        ({"cpu": "3"}, {}, "room-cordoned"),
        ({"cpu": "16"}, {}, "request-too-large"),
        ({"cpu": "3", "memory": "9Gi"}, {}, "insufficient-resources"),
        ({"cpu": "3"}, {"taints": [GPU_TAINT]}, "insufficient-resources"),
    ],
)
def test_a_cordon_is_blamed_for_a_full_cluster_only_if_the_pod_would_fit_there(requests, cordoned, fault):
    pod = pending_pod(verdict(FULL_OR_CORDONED), {"resources": {"requests": requests}})

    found = leading(listed(pod, CONTROL, node("node-1"), node("node-2", unschedulable=True, **cordoned)))

    assert found.fault == fault
    assert ("uncordon node-2" in found.actions[0].command) == (fault == "room-cordoned")


def test_a_cordoned_node_that_was_not_shown_leaves_a_lack_of_room_in_doubt():
    found = leading(events(failure(FULL_OR_CORDONED)))

    assert (found.fault, found.confidence) == ("insufficient-resources", "medium")
    assert "1 cordoned node" in found.detail
