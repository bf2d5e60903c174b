"""What needs no real cluster. tests/lab/source has the rest."""

import json
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml

from incidents.models import Service
from planning.core.facts import Fact, FactKind
from planning.evidence.fetch_all import fetch_all
from planning.evidence.kinds.kubernetes.objects import ApiObject
from planning.evidence.kinds.kubernetes.resources import OF_A_NAMESPACE, OF_THE_CLUSTER
from planning.evidence.kinds.kubernetes.scope import scope_of
from planning.evidence.probing import trial_fetch
from planning.models.sources import EvidenceSource
from planning.outgoing.attempt import Attempt
from tests.support.sources import add_source, only_report, save_source, texts

NO_ROWS = {"columnDefinitions": [], "rows": None, "metadata": {}}


class Server(ThreadingHTTPServer):
    request_queue_size = 50


class Answers(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.partition("?")[0]
        status, body = self.server.answers.get(path, self.server.usual)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(incident):
    Service.objects.update(namespace="shop")
    with Server(("127.0.0.1", 0), Answers) as stub:
        namespace = {"metadata": {"name": "shop"}}
        stub.usual, stub.answers = (200, NO_ROWS), {"/api/v1/namespaces": table(namespace, Name="shop", Age="9d")}
        stub.url = f"http://127.0.0.1:{stub.server_port}"
        threading.Thread(target=stub.serve_forever, args=[0.02], daemon=True).start()
        yield stub
        stub.shutdown()


def table(found, **cells):
    rows = [{"cells": list(cells.values()), "object": found}]
    return 200, NO_ROWS | {"columnDefinitions": [{"name": name} for name in cells], "rows": rows}


def alert(**subject):
    return Fact(kind=FactKind.ALERT, text="Firing", data={f"subject.{name}": value for name, value in subject.items()})


def test_the_manifest_grants_exactly_what_is_requested():
    documents = yaml.safe_load_all((Path(__file__).parents[3] / "deploy/kubernetes-rbac.yaml").read_text())
    rules = [rule for document in documents for rule in document.get("rules", ())]
    granted = {(*rule["apiGroups"], name, *rule["verbs"]) for rule in rules for name in rule["resources"]}
    listed = {(each.api_version.rpartition("/")[0], each.plural, "list") for each in (*OF_A_NAMESPACE, *OF_THE_CLUSTER)}
    assert granted == listed | {("", "pods/log", "get"), ("metrics.k8s.io", "pods", "list")}


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((200, b"<html>Sign in</html>"), "not a Kubernetes API server's"),
        ((200, b"[" * 100_000), "not a Kubernetes API server's"),
        ((200, {"rows": 7, "columnDefinitions": []}), "not a Kubernetes API server's"),
        ((503, {"message": "etcd is down, said plain-words-token"}), "HTTP 503: etcd is down, said [redacted]"),
        ((302, b""), "HTTP 302"),
    ],
    ids=["a web page", "deep nesting", "wrong types", "an outage", "a redirect"],
)
def test_a_bad_answer_fails_the_source_and_names_the_cause(incident, server, settings, tmp_path, answer, cause):
    (tmp_path / "token").write_text("plain-words-token\r\n")
    settings.KUBERNETES_URL, settings.KUBERNETES_TOKEN_FILE = server.url, str(tmp_path / "token")
    server.usual, server.answers = answer, {}

    report = only_report(incident)

    assert (report.name, report.facts) == ("default-cluster", ()) and cause in report.error


def test_a_missing_token_file_is_named(incident, server, settings, tmp_path):
    settings.KUBERNETES_URL, settings.KUBERNETES_TOKEN_FILE = server.url, str(tmp_path / "gone")
    assert "SITREP_KUBERNETES_TOKEN_FILE cannot be read" in only_report(incident).error


def test_a_metrics_servers_figures_reach_the_checks(incident, server):
    container = {"name": "app", "image": "auth:1", "resources": {"limits": {"memory": "100Mi", "cpu": "1"}}}
    status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
    pod = {"metadata": {"name": "auth", "namespace": "shop"}, "spec": {"containers": [container]}, "status": status}
    used = {"name": "app", "usage": {"cpu": "1200345n", "memory": "101376Ki"}}
    server.answers |= {
        "/api/v1/namespaces/shop/pods": table(pod, Name="auth", Ready="1/1", Status="Running", Restarts=0, Age="2d"),
        "/apis/metrics.k8s.io/v1beta1/namespaces/shop/pods": (200, {"items": [pod | {"containers": [used]}]}),
    }
    add_source(server.url, "kubernetes", "prod")

    (found,) = [fact for fact in only_report(incident).facts if fact.detection]

    assert found.detection.category == "memory" and "99Mi" in found.text


def test_the_details_namespace_comes_before_an_alerts_and_an_alerts_pod_names_its_workload(incident, server):
    fetch = trial_fetch(add_source(server.url, "kubernetes", "prod"), "AUTH")
    scope = scope_of(replace(fetch, facts=[alert(namespace="Staging", pod="login-7d9f8b6c5d-2xk4p")]))
    assert (list(scope.named), scope.names) == (["shop", "staging"], ("auth", "login"))


def test_a_cluster_is_skipped_when_the_alerts_are_from_another(incident, server):
    sources = [add_source(server.url, "kubernetes", name, settings={"cluster": name}) for name in ("eu", "us")]
    fetches = [replace(trial_fetch(source, "auth"), facts=[alert(cluster="EU")]) for source in sources]
    own, other = fetch_all(fetches, Attempt())
    assert any("Read the namespace shop" in text for text in texts(own))
    assert texts(other) == ["The cluster us was not read, as the alerts are from eu."]


@pytest.mark.parametrize(
    ("name", "value", "is_kept"),
    [
        ("DB_HOST", "orders", True),
        ("CACHE", "redis:6379", True),
        ("UPSTREAM", "http://cart:80/v1", True),
        ("JAVA_OPTS", "-Xmx512m", True),
        ("JAVA_OPTS", "-Xmx512m -Dsigning=plum", False),
        ("SIGNING", "plum tree seventeen", False),
        ("PIN", "4711", False),
    ],
)
def test_only_the_values_that_checks_compare_are_shown(name, value, is_kept):
    applied = {"kubectl.kubernetes.io/last-applied-configuration": value}
    spec = {"containers": [{"name": "app", "env": [{"name": name, "value": value}]}]}
    pod = ApiObject(metadata={"annotations": applied}, spec=spec)
    assert (value in pod.as_yaml(with_addresses=True)) == is_kept
    assert value not in pod.as_yaml(with_addresses=False)


def test_the_admin_saves_a_cluster_and_names_a_mistake(admin):
    fields = {"kind": "kubernetes", "name": "prod", "kubernetes-context": "prod-eu"}
    assert "cannot be the name of a namespace" in save_source(admin, **fields, **{"kubernetes-namespaces": "shop data"})
    save_source(admin, **fields, **{"kubernetes-namespaces": "shop, Data"})
    assert EvidenceSource.objects.get().settings == {"namespaces": "shop, Data", "cluster": "", "context": "prod-eu"}
