"""A real Prometheus fires a rule through a real Alertmanager, which is set up as the docs say."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from harness.processes import wait_for
from tests.system.alerting import start_alertmanager, start_prometheus
from tests.system.dashboard import open_incident, open_tab

# The alert tells only of the symptom, so the cause has to come from the metrics.
RULE = {
    "alert": "AuthUnavailable",
    "expr": "replicas_unavailable > 0",
    "labels": {"severity": "critical"},
    "annotations": {"summary": "Auth pods keep restarting"},
}
METRICS = """\
replicas_unavailable{{service="auth"}} {unavailable}
container_memory_working_set_bytes{{service="auth"}} 970e6
container_spec_memory_limit_bytes{{service="auth"}} 1000e6
"""
ADD_SOURCE = """
from planning.models.sources import EvidenceSource
source = EvidenceSource.objects.create(name="prometheus", kind="prometheus", url="http://{address}", required=True)
promql = "container_memory_working_set_bytes / container_spec_memory_limit_bytes"
source.queries.create(title="Memory in use", promql=promql, unit="ratio")
"""


class Exporter(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/plain; version=0.0.4")
        self.end_headers()
        self.wfile.write(METRICS.format(unavailable=self.server.unavailable).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def exporter():
    with ThreadingHTTPServer(("127.0.0.1", 0), Exporter) as server:
        server.unavailable = 2
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


def test_a_rule_fires_and_advice_that_cites_the_metric_is_ready_with_no_click(site, exporter):
    prometheus = start_prometheus(
        site, start_alertmanager(site), exporter, {"groups": [{"name": "auth", "rules": [RULE]}]}
    )
    added = site.run("shell", "-c", ADD_SOURCE.format(address=prometheus))
    assert added.returncode == 0, added.stderr
    site.serve()

    [incident] = wait_for(lambda: site.get("/incidents")["items"])
    [run] = site.get(f"/incidents/{incident['id']}/runs")["items"]
    result = site.outcome_of(run["id"])

    assert (incident["service"], incident["priority"]) == ("auth", "P1")
    assert (result["outcome"], result["evidence"]["status"]) == ("RECOMMENDATION_READY", "available")
    assert result["results"]["DIAGNOSE"]["category"] == "memory"
    cited = [fact for fact in result["facts"] if fact["id"] in result["results"]["DIAGNOSE"]["cites"]]
    assert any(fact["kind"] == "evidence" and "97%" in fact["text"] for fact in cited), result["facts"]

    exporter.unavailable = 0
    wait_for(lambda: site.run("shell", "-c", "print(Alert.objects.get().state)").stdout.endswith("resolved\n"), 120)
    assert [item["status"] for item in site.get("/incidents")["items"]] == ["in_progress"]


def test_the_rule_s_own_expression_is_charted_and_refreshed_with_no_query_written(site, exporter, page):
    prometheus = start_prometheus(
        site, start_alertmanager(site), exporter, {"groups": [{"name": "auth", "rules": [RULE]}]}
    )
    added = site.run("shell", "-c", ADD_SOURCE.format(address=prometheus).partition("promql =")[0])
    assert added.returncode == 0, added.stderr
    site.serve()
    [incident] = wait_for(lambda: site.get("/incidents")["items"])
    open_incident(page, site, incident["id"])
    open_tab(page, "Evidence")
    chart = page.locator("figure", has_text="The value behind AuthUnavailable").first
    expect(chart).to_contain_text("Threshold 0")
    expect(chart.locator("b")).to_have_text("2")

    exporter.unavailable = 7
    wait_for(lambda: b'"7"' in urlopen(f"http://{prometheus}/api/v1/query?query=replicas_unavailable").read())
    page.get_by_role("button", name="Refresh charts").click()
    expect(chart.locator("b")).to_have_text("7")
    expect(page.get_by_text("The advice has not seen these.")).to_be_visible()
