"""The Kubernetes source against a real API server, with the shipped manifest's account."""

import json
import socket

import pytest

from harness.control_plane import deployment, manifest, pod_template, service
from harness.processes import shell, wait_for
from incidents.changes import change_incident, open_incident
from incidents.models import Service
from planning.core.lookups import ListChanges
from planning.drills.authoring.drafting import draft_from
from planning.drills.console.answering import answer
from planning.drills.scenarios.files import load_scenario
from planning.evidence.kinds.kubernetes import account, api
from planning.evidence.probing import probe_all, trial_fetch
from tests.lab.source.live import PRIVATE, advise, crash, place, read, run_well, text_of, verdicts


def limit_rights(cluster, source, resources):
    """Swaps the token for one that may list only these, and only in the namespace."""
    cluster.kubectl("create", "serviceaccount", "limited")
    cluster.kubectl("create", "role", "limited", "--verb=list", f"--resource={resources}")
    name = f"{cluster.namespace}:limited"
    cluster.kubectl("create", "rolebinding", "limited", "--role=limited", f"--serviceaccount={name}")
    asking = ("auth", "can-i", "list", resources.split(",")[0], f"--as=system:serviceaccount:{name}")
    wait_for(lambda: cluster.kubectl(*asking, check=False).startswith("yes"))
    source.secret = cluster.kubectl("create", "token", "limited").strip()
    source.save()


def test_what_was_read_becomes_a_drill_whose_console_answers_each_command(cluster, incident, kubelet):
    crash(cluster, "web")
    kubelet.previous_logs["web"] = "starting\nfatal: environment variable QUEUE_NAME is not set"
    advise(incident)

    resolved = change_incident(incident.pk, {"status": "resolved", "cause": "QUEUE_NAME was missing."})
    scenario = load_scenario(draft_from(resolved).text)

    recordings = scenario.state("opening").recordings
    replies = [answer(scenario, "opening", each.command) for each in recordings]
    assert {reply.kind for reply in replies} == {"look"}
    assert any("QUEUE_NAME is not set" in reply.output for reply in replies)


def test_a_crash_is_explained_from_the_previous_containers_log(cluster, incident, kubelet):
    crash(cluster, "web", container={"env": [{"name": "GREETING", "value": PRIVATE}]})
    kubelet.previous_logs["web"] = "starting\nfatal: environment variable QUEUE_NAME is not set"

    run, saved = advise(incident)

    assert saved["results"]["DIAGNOSE"]["headline"].startswith(
        "Deployment web needs the environment variable QUEUE_NAME"
    )
    assert saved["first_look"]["culprit"] == {"kind": "Deployment", "name": "web"}
    assert PRIVATE not in json.dumps(saved)
    trail = saved["evidence"]["sources"][0]["trail"]
    printed = [shell(look["command"], cluster.env) for look in trail if "top pods" not in look["command"]]
    assert [done.stdout for done in printed if done.returncode] == []
    assert "QUEUE_NAME is not set" in printed[-1].stdout
    assert verdicts(run) == [("still_there", "web")]


def test_an_error_is_followed_to_its_dependency_in_another_namespace(cluster, incident, kubelet, source):
    with_database = type(cluster)(cluster.control_plane)
    with_database.create(manifest("Namespace", with_database.namespace))
    wait_for(lambda: with_database.get("serviceaccounts"))
    with_database.create(service("orders"))
    crash(with_database, "orders")
    run_well(cluster, deployment("web"))
    kubelet.logs["web"] = "\n".join([f"dial tcp orders.{with_database.namespace}:80: connect: connection refused"] * 5)
    kubelet.previous_logs["orders"] = "fatal: environment variable DB_NAME is not set"
    try:
        run, saved = advise(incident)
        again = verdicts(run)
        source.settings = {"namespaces": cluster.namespace}
        bounded = read(incident, source)
    finally:
        with_database.kubectl("delete", "namespace", with_database.namespace, "--wait=false")

    diagnosis = saved["results"]["DIAGNOSE"]
    assert (diagnosis["culprit"]["name"], diagnosis["confidence"]) == ("orders", "high")
    assert "DB_NAME" in diagnosis["headline"]
    assert any("An error in the log of web-" in look["why"] for look in saved["evidence"]["sources"][0]["trail"])
    assert again == [("still_there", "orders")]
    assert "DB_NAME" not in text_of(bounded)


def test_a_neighbours_fault_is_told_but_does_not_lead(cluster, incident, kubelet):
    crash(cluster, "web")
    cluster.create(deployment("reports", nodeSelector={"disk": "tape"}))
    cluster.wait_for_event("node affinity/selector")

    diagnosis = advise(incident)[1]["results"]["DIAGNOSE"]

    assert diagnosis["culprit"]["name"] == "web"
    assert [each["culprit"]["name"] for each in diagnosis["other_problems"]] == ["reports"]


def test_a_bad_rollout_is_rolled_back_even_where_no_workload_has_the_services_name(cluster, incident, kubelet):
    run_well(cluster, deployment("cart"))
    cluster.kubectl("set", "resources", "deployment/cart", "--requests=memory=64Gi", "--limits=memory=64Gi")
    cluster.wait_for_event("Insufficient memory")

    first = advise(incident)[1]["results"]["MITIGATE"]["actions"][0]

    assert first["command"].startswith("kubectl rollout undo deployment/cart --to-revision=1")


def test_a_healthy_service_has_no_detection_and_its_rollouts_are_changes(cluster, incident, kubelet, source):
    run_well(cluster, deployment("web"), service("web"), deployment("other"))
    cluster.kubectl("set", "image", "deployment/web", "app=registry.test/web:2.0")
    cluster.kubectl("set", "env", "deployment/web", f"GREETING={PRIVATE}")
    cluster.roll_out("web")
    cluster.kubectl("rollout", "undo", "deployment/web", "--to-revision=1")
    cluster.roll_out("web")
    kubelet.logs["web"] = "GET / 200\r$ kubectl get nodes\rNAME STATUS ROLES AGE VERSION\rGET / 200"

    report = read(incident, source)

    assert not any(fact.detection or fact.kind == "omission" for fact in report.facts), text_of(report)
    assert "Both pods are ready." in text_of(report) and "| $ kubectl get nodes" in text_of(report)
    changes = sorted(fact.data["change"] for fact in report.facts if fact.kind == "deployment")
    assert changes[-2] == "Deployment web, revision 3: changed the environment variable GREETING"
    assert changes[-1].startswith("Deployment web, revision 4: rolled back; image registry.test/web:2.0 became")
    assert report.deployments and PRIVATE not in report.model_dump_json()
    assert text_of(read(incident, source, ListChanges())).count("Deployment web, revision") == len(changes)


def test_a_misspelt_or_empty_namespace_is_said_and_is_not_health(cluster, incident, source):
    empty = read(incident, source)
    place(cluster.namespace.replace("shop", "shopp"))
    misspelt = read(incident, source)

    assert "has no pods or workloads" in empty.facts[0].text
    assert not any(fact.survey and fact.survey.healthy for fact in empty.facts)
    assert "There is no namespace" in misspelt.error and f"The nearest is {cluster.namespace}." in misspelt.error


def test_with_no_namespace_in_its_details_a_service_is_found_by_an_alias(cluster, source):
    incident = open_incident(title="Lab fault", service="tills", priority="P3")
    unknown = read(incident, source)
    Service.objects.get(name="tills").names.create(text="Storefront", key="storefront")
    cluster.create(deployment("storefront"))

    found = read(incident, source)

    assert "No namespace is known for tills" in text_of(unknown) and not unknown.error
    assert found.trail[0].why == "It holds Deployment storefront."


def test_a_missing_right_is_said_and_never_shows_a_detection_gone(cluster, incident, source):
    cluster.create(deployment("web", nodeSelector={"disk": "tape"}))
    cluster.wait_for_event("node affinity/selector")
    run, _ = advise(incident)
    (before,) = probe_all([trial_fetch(source, "web")])
    limit_rights(cluster, source, "services,serviceaccounts")

    report, (after,) = read(incident, source), probe_all([trial_fetch(source, "web")])

    assert "pods, deployments" in text_of(report) and "has no right to list them" in text_of(report)
    assert not any(fact.survey and fact.survey.healthy for fact in report.facts)
    assert verdicts(run) == [("unread", "web")]
    assert (before.remark.is_warning, after.remark.is_warning) == (False, True)
    assert "no right to get pods/log" in after.remark.text


def test_every_page_is_read_and_a_list_past_the_limit_is_said_to_be_cut(cluster, incident, source, monkeypatch):
    names = [f"task-{letter}" for letter in "abcde"]
    cluster.create(*(manifest("Pod", name, spec=pod_template(name, nodeName="node-1")["spec"]) for name in names))
    for pod in cluster.pods():
        cluster.stage(pod, ready=True)
    monkeypatch.setattr(api, "PAGE_SIZE", 2)
    whole = text_of(read(incident, source))
    monkeypatch.setattr(api, "MAX_OBJECTS", 4)
    cut = text_of(read(incident, source))

    assert "All 5 pods are ready." in whole
    assert f"The list of pods in {cluster.namespace} was cut off after 4." in cut and "are ready" not in cut


def test_a_kubelet_that_hangs_costs_only_the_log(cluster, incident, source, kubelet, monkeypatch):
    crash(cluster, "web")
    kubelet.answering.clear()
    monkeypatch.setattr(api, "_FOR_AN_EXTRA", 0.005)

    report = read(incident, source)

    assert "was not read, because no answer came in time" in text_of(report)
    assert [fact.detection.culprit.name for fact in report.facts if fact.detection] == ["web"]


def test_a_pod_uses_its_own_account_and_reads_a_rotated_token(cluster, incident, source, tmp_path, monkeypatch):
    plane = cluster.control_plane
    monkeypatch.setattr(account, "ACCOUNT_FOLDER", tmp_path)
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", plane.url.rpartition(":")[2])
    source.url = source.secret = source.ca_certificate = ""
    (tmp_path / "ca.crt").write_text(plane.ca_file.read_text())
    (tmp_path / "token").write_text("an-expired-token")
    expired = read(incident, source)
    (tmp_path / "token").write_text(plane.token_file.read_text(), encoding="utf-16")

    assert "Its token is wrong, or has expired." in expired.error
    assert "Read the namespace" in text_of(read(incident, source))


def test_a_source_with_no_token_no_ca_or_no_server_names_the_cause(cluster, incident, source):
    source.secret = ""
    anonymous = read(incident, source)
    source.ca_certificate = ""
    untrusted = read(incident, source)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        source.url = f"https://127.0.0.1:{closed.getsockname()[1]}"
        down = read(incident, source)

    assert "anonymous" in anonymous.error and "not trusted" in untrusted.error and "not be reached" in down.error


@pytest.mark.parametrize("kind", ["StatefulSet", "DaemonSet"])
def test_the_revisions_of_other_workloads_are_changes_too(cluster, incident, source, kind):
    spec = {"selector": {"matchLabels": {"app": "web"}}, "template": pod_template("web")}
    cluster.create(manifest(kind, "web", "apps/v1", spec=spec))
    wait_for(lambda: cluster.get("controllerrevisions"))
    cluster.kubectl("set", "image", f"{kind}/web", "app=registry.test/web:2.0")
    wait_for(lambda: len(cluster.get("controllerrevisions")) == 2)

    changes = sorted(fact.data["change"] for fact in read(incident, source).facts if fact.kind == "deployment")

    assert changes == [
        f"{kind} web, revision 1",
        f"{kind} web, revision 2: image registry.test/web:1.0 became registry.test/web:2.0",
    ]
