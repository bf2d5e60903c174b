"""A real server, under many senders at once and under clients that are in no hurry."""

import http.client
import json
import shutil
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.sitrep.intake.samples import alert
from tests.system.processes import wait_for


def body(number, service="orders", **labels):
    alerts = [alert(f"pod-{number}", service=service, **labels)]
    return {"groupKey": service, "groupLabels": {"service": service}, "alerts": alerts}


def count_alerts(database):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute("SELECT COUNT(*) FROM incidents_alert").fetchone()[0]


def test_twenty_senders_lose_no_alert_and_each_incident_gets_one_run(site):
    site.serve().get("/incidents")
    bodies = [body(number, f"service-{number % 5}", severity="critical") for number in range(200)]

    with ThreadPoolExecutor(20) as senders:
        answers = list(senders.map(lambda sent: site.post("/intake/alertmanager", sent), bodies))

    runs = [run for answer in answers for run in answer["runs"]]
    assert (count_alerts(site.data_dir / "sitrep.sqlite3"), site.get("/incidents")["count"], len(runs)) == (200, 5, 5)
    assert "FAILED" not in {site.outcome_of(run)["outcome"] for run in runs}


def test_incidents_can_be_read_while_every_sender_waits_for_the_database(site):
    site.serve().get("/incidents")
    senders = [http.client.HTTPConnection("127.0.0.1", site.port, timeout=30) for _ in range(30)]

    with closing(sqlite3.connect(site.data_dir / "sitrep.sqlite3", isolation_level=None)) as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")
        for number, sender in enumerate(senders):
            headers = {"Authorization": f"Bearer {site.token}", "Content-Type": "application/json"}
            sender.request("POST", "/api/v1/intake/alertmanager", json.dumps(body(number)), headers)
        assert site.get("/incidents")["count"] == 0

    assert [sender.getresponse().status for sender in senders] == [202] * 30
    assert count_alerts(site.data_dir / "sitrep.sqlite3") == 30


def test_a_lone_alert_soon_reaches_the_database_file_itself(site, tmp_path):
    site.serve().post("/intake/alertmanager", body(1))

    def is_in_a_copy_without_the_log():
        try:
            return count_alerts(shutil.copy(site.data_dir / "sitrep.sqlite3", tmp_path / "copy.sqlite3"))
        except sqlite3.DatabaseError:
            return 0

    assert wait_for(is_in_a_copy_without_the_log, 20) == 1


def exchange(site, request):
    with socket.socket() as client:
        # So that an answer does not fit, and the rest must follow after its thread has moved on.
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        client.settimeout(30)
        client.connect(("127.0.0.1", site.port))
        client.sendall(request.encode())
        return client.makefile("rb").read()


def test_a_request_that_is_not_http_gets_400(site):
    assert b" 400 " in exchange(site.serve(), "what is this\r\n\r\n").splitlines()[0]


def test_webhooks_and_pages_on_one_connection_are_answered_whole_and_in_order(site):
    headers = f"HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {site.serve().token}\r\n"
    sent = json.dumps(body(1))
    webhook = f"POST /api/v1/intake/alertmanager {headers}Content-Length: {len(sent)}\r\n\r\n{sent}"
    page = f"GET /api/v1/openapi.json {headers}\r\n"

    received = exchange(site, f"{webhook}{page}{webhook}GET /healthz {headers}Connection: close\r\n\r\n")

    first, schema, repeat, health = (
        json.loads(answer.partition(b"\r\n\r\n")[2]) for answer in received.split(b"HTTP/1.1 ")[1:]
    )
    assert (first["new_alerts"], schema["info"]["title"], repeat["new_alerts"]) == (1, "Sitrep", 0)
    assert health == {"status": "ok"}
