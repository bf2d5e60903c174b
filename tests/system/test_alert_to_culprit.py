"""A broken Deployment, through a real API server, Prometheus and Alertmanager to its fix, as the guide says."""

import json
import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from textwrap import dedent

import pytest
import yaml
from playwright.sync_api import expect

from harness.control_plane import Cluster, ControlPlane, deployment, service
from harness.kubelet import Kubelet
from harness.processes import shell, wait_for
from harness.sites import ROOT
from tests.system.alerting import start_alertmanager, start_prometheus
from tests.system.dashboard import expect_result, open_incident

GUIDE = (ROOT / "docs/evidence/kubernetes.md").read_text()


class StateMetrics(BaseHTTPRequestHandler):
    """The one metric of kube-state-metrics that the rule uses, from the real Deployments."""

    def do_GET(self):
        cluster = self.server.cluster
        self.send_response(200)
        self.send_header("Content-Type", "text/plain; version=0.0.4")
        self.end_headers()
        for each in cluster.get("deployments"):
            labels = f'namespace="{cluster.namespace}",deployment="{each["metadata"]["name"]}"'
            count = each["status"].get("unavailableReplicas", 0)
            self.wfile.write(f"kube_deployment_status_replicas_unavailable{{{labels}}} {count}\n".encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def cluster(tmp_path_factory):
    with ControlPlane(tmp_path_factory.mktemp("control-plane")) as plane, Cluster(plane) as own, Kubelet(own):
        yield own


@pytest.fixture
def state_metrics(cluster):
    with ThreadingHTTPServer(("127.0.0.1", 0), StateMetrics) as server:
        server.cluster = cluster
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


def from_the_guide(language):
    return dedent(re.search(rf"```{language}\n(.*?) *```", GUIDE, re.DOTALL)[1])


def connect_as_the_guide_says(site, cluster):
    shutil.copytree(ROOT / "deploy", site.directory / "clone/deploy")
    done = shell(f"set -e; cd {site.directory}/clone\n{from_the_guide('sh')}env", cluster.env)
    assert done.returncode == 0, done.stdout
    site.environment |= dict(re.findall(r"^(SITREP_KUBERNETES_\w+)=(.*)", done.stdout, re.MULTILINE))
    site.environment["SITREP_EVIDENCE_TIMEOUT"] = "120"


def test_an_alert_names_the_culprit_and_check_again_shows_it_gone_after_the_fix(site, cluster, state_metrics, page):
    connect_as_the_guide_says(site, cluster)
    cluster.create(deployment("web"), service("web"))
    cluster.roll_out("web")
    doctor = site.run("doctor").stdout
    assert "It has the rights that it needs in every namespace." in doctor, doctor
    rules = yaml.safe_load(from_the_guide("yaml"))
    del rules["groups"][0]["rules"][0]["for"]
    site.serve()

    selector = {"spec": {"template": {"spec": {"nodeSelector": {"disk": "ssd"}}}}}
    cluster.kubectl("patch", "deployment/web", "-p", json.dumps(selector))
    cluster.wait_for_event("node affinity/selector")
    start_prometheus(site, start_alertmanager(site), state_metrics, rules, job="kube-state-metrics", seconds=3)
    [incident] = wait_for(lambda: site.get("/incidents")["items"], 120)
    [run] = site.get(f"/incidents/{incident['id']}/runs")["items"]
    result = site.outcome_of(run["id"])

    diagnosis = result["results"]["DIAGNOSE"]
    assert (result["outcome"], result["advisor"], result["usage"]["calls"]) == ("RECOMMENDATION_READY", "runbooks", 0)
    assert (diagnosis["culprit"], diagnosis["confidence"]) == ({"kind": "Deployment", "name": "web"}, "high")
    assert "disk=ssd" in diagnosis["headline"] and diagnosis["other_problems"] == []
    open_incident(page, site, incident["id"])
    expect(page.locator("main")).to_contain_text(diagnosis["headline"])
    expect_result(page, "disk")
    ours = page.locator("#recheck li", has_text=diagnosis["headline"])
    page.get_by_role("button", name="Check again").click()
    expect(ours).to_contain_text("Still there")
    expect(page.locator("#recheck p", has_text="Read the namespace")).to_contain_text("2 pods, 1 not ready")

    fixed = shell(result["results"]["MITIGATE"]["actions"][0]["command"], cluster.env)
    assert fixed.returncode == 0, fixed.stdout
    cluster.roll_out("web")
    page.get_by_role("button", name="Check again").click()

    expect(ours).to_contain_text("Gone")
    assert site.get(f"/incidents/{incident['id']}")["status"] == "in_progress"
    requests = cluster.control_plane.audited()
    assert {each["verb"] for each in requests} == {"get", "list"}
    assert not [each for each in requests if re.search("secrets|configmaps", each["requestURI"])]
    assert not [each for each in requests if each.get("responseStatus", {}).get("code") == 403]
