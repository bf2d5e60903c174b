"""Standard alerts, through one real Alertmanager into one server. Each test has a cluster label of its own."""

import json
import re
import sqlite3
import urllib.request
from contextlib import closing, suppress
from datetime import UTC, datetime
from http.cookiejar import CookieJar

import pytest

from harness.processes import Site, wait_for
from tests.sitrep.intake.samples import NODE_EXPORTER, STATE_METRICS
from tests.system.alerting import start_alertmanager

IN_SHOP = STATE_METRICS | {"namespace": "shop"}


class Team:
    def __init__(self, site):
        self.site, self.alertmanager = site, start_alertmanager(site)
        site.serve()
        self.browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor(CookieJar()))
        self.browser.open(site.sign_in_link())

    def send(self, *alerts, **fields):
        body = json.dumps([{"labels": {"severity": "page"} | labels, **fields} for labels in alerts]).encode()
        request = urllib.request.Request(
            f"http://{self.alertmanager}/api/v2/alerts", body, {"Content-Type": "application/json"}
        )

        def accepted():
            with suppress(OSError), urllib.request.urlopen(request, timeout=10):
                return True

        wait_for(accepted)

    def incidents(self, service, count=1):
        """Newest first, once there are that many."""

        def found():
            items = [item for item in self.site.get("/incidents")["items"] if item["service"] == service]
            return len(items) >= count and items

        return wait_for(found)

    def runs(self, incident):
        return self.site.get(f"/incidents/{incident['id']}/runs")["items"]

    def advice(self, service):
        [incident] = self.incidents(service)
        result = self.site.outcome_of(self.runs(incident)[0]["id"])
        assert (incident["priority"], result["outcome"]) == ("P2", "RECOMMENDATION_READY"), result["findings"]
        return result["results"]

    def page(self, path):
        return self.browser.open(self.site.url + path).read().decode()

    def wait_to_see(self, text, path):
        wait_for(lambda: text in self.page(path))

    def heard_days_ago(self, incident):
        [database] = self.site.data_dir.glob("*.sqlite3")
        change = "UPDATE incidents_alert SET heard_at = datetime(heard_at, '-3 days') WHERE incident_id = ?"
        with closing(sqlite3.connect(database, timeout=30)) as connection, connection:
            connection.execute(change, [incident["id"]])


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("alerts")) as site:
        yield Team(site)


def now():
    return datetime.now(UTC).isoformat()


def test_a_standard_alert_gets_advice_about_its_subject(team):
    team.send(
        IN_SHOP | {"alertname": "KubeHpaMaxedOut", "horizontalpodautoscaler": "checkout"},
        NODE_EXPORTER | {"alertname": "NodeRAIDDegraded", "instance": "store-1:9100", "device": "md2"},
        {"alertname": "RedisOutOfSystemMemory", "job": "redis-exporter", "instance": "cache-2:9121"},
        {"alertname": "InstanceDown", "job": "node", "instance": "web-8:9100"},
    )
    scaling, raid, redis, down = map(team.advice, ("checkout", "store-1", "redis", "web-8"))

    assert scaling["MITIGATE"]["actions"][0]["command"].startswith("kubectl -n shop patch hpa checkout ")
    assert raid["DIAGNOSE"]["headline"] == "The RAID array md2 on store-1 has a failed or missing drive."
    assert "maxmemory" not in str(redis["MITIGATE"]["actions"])
    assert (down["DIAGNOSE"]["confidence"], down["DIAGNOSE"]["category"]) == ("low", "unknown")
    assert down["MITIGATE"]["actions"][0]["command"].startswith("ping -c 3 web-8")
    assert not re.search("obs-|observability|/unknown", str([scaling, raid, redis, down]))


def test_three_crashing_apps_are_three_incidents_and_a_heartbeat_is_none(team):
    apps = ("cart", "search", "mailer")
    crash = IN_SHOP | {"alertname": "KubePodCrashLooping", "cluster": "crashes", "container": "app"}
    team.send({"alertname": "Watchdog", "severity": "none", "cluster": "crashes"})
    team.send(*(crash | {"pod": f"{app}-7f9c6d5b8-{end}"} for app in apps for end in ("k2x4w", "b8n5q")))

    assert [len(team.incidents(app)) for app in apps] == [1, 1, 1]
    team.wait_to_see("Watchdog from crashes", "/status")
    assert "Watchdog" not in str(team.site.get("/incidents"))


def test_in_pagerdutys_format_the_service_is_still_the_subject(team):
    team.send(IN_SHOP | {"alertname": "KubeDeploymentReplicasMismatch", "deployment": "ledger", "via": "pager"})

    assert "kubectl -n shop describe deployment ledger" in team.advice("ledger")["VERIFY"]["checks"][0]["command"]


def test_an_alert_that_spreads_days_later_is_news(team):
    def hosts(numbers):
        return [{"alertname": "HostDown", "cluster": "spread", "instance": f"rack-{n}:9100"} for n in numbers]

    team.send(*hosts([0]))
    team.advice("rack-0")
    [incident] = team.incidents("rack-0")
    team.heard_days_ago(incident)
    team.wait_to_see("1 stale", f"/incidents/{incident['id']}/evidence")

    team.send(*hosts(range(1, 41)))

    team.wait_to_see("41 of 41 active", f"/incidents/{incident['id']}/evidence")
    assert len(team.runs(incident)) > 1


def test_an_alert_that_outlives_its_incident_stays_in_sight(team):
    slow, failing = ({"alertname": name, "service": "refunds", "cluster": "sight"} for name in ("Slow", "Failing"))
    team.send(slow)
    [first] = team.incidents("refunds")
    assert "1 alert is still firing" in team.page(f"/incidents/{first['id']}/resolve")
    team.site.request("PATCH", f"/incidents/{first['id']}", {"status": "resolved"})

    team.send(failing)
    later, _ = team.incidents("refunds", 2)
    team.send(failing, endsAt=now())

    team.wait_to_see("1 of 2 active", f"/incidents/{later['id']}/evidence")
