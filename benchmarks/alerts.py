"""100 alerts a second from 20 senders, while someone reads pages: python -m benchmarks.alerts [--short]"""

import argparse
import http.client
import json
import statistics
import time
import urllib.request
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, closing
from typing import NamedTuple

from benchmarks.rig import Floors, benchmark_options, cpu_seconds
from harness.processes import Site
from harness.sites import embedded, new_incident, production, rows, start_run
from harness.slack.stub import SlackStub

RATE = 100
SENDERS = 20
# A server that is this far behind at the end has not kept up.
LONGEST_LAG_SECONDS = 1
SLOWEST_PAGE_SECONDS = 1
MODES: dict[str, Callable[..., AbstractContextManager[Site]]] = {"embedded": embedded, "production": production}


class Load(NamedTuple):
    name: str
    severity: str
    alerts_per_incident: int


LOADS = {
    "quiet": Load("P3, an incident each, no runs", "warning", 1),
    "storm": Load("P1, 50 to an incident, automatic runs", "critical", 50),
    "worst": Load("P1, an incident and a run each", "critical", 1),
}


def alert_body(number: int, load: Load) -> bytes:
    service = f"service-{number // load.alerts_per_incident}"
    group = {"alertname": "HighErrorRatio", "service": service}
    alert = {
        "status": "firing",
        "labels": group | {"severity": load.severity, "env": "production", "pod": f"{service}-{number}"},
        "annotations": {"summary": "12% of requests fail", "description": "Pods are OOMKilled every five minutes."},
        "startsAt": "2026-03-10T14:02:11.123456789Z",
        "endsAt": "0001-01-01T00:00:00Z",
        "generatorURL": "https://prometheus.example.com/graph?g0.expr=error_ratio+%3E+0.05",
        "fingerprint": f"{number:016x}",
    }
    return json.dumps({"status": "firing", "groupKey": service, "groupLabels": group, "alerts": [alert]}).encode()


def send(site: Site, schedule: Sequence[tuple[float, bytes]]) -> list[float]:
    """The waits of one sender's accepted alerts. Each is timed from when it was due, so that falling behind counts."""
    headers = {"Authorization": f"Bearer {site.token}", "Content-Type": "application/json"}
    waits = []
    with closing(http.client.HTTPConnection("127.0.0.1", site.port, timeout=120)) as connection:
        for due, body in schedule:
            time.sleep(max(due - time.perf_counter(), 0))
            connection.request("POST", "/api/v1/intake/alertmanager", body, headers)
            response = connection.getresponse()
            response.read()
            if response.status == 202:
                waits.append(time.perf_counter() - due)
    return waits


def page_reader(site: Site) -> Callable[[], list[float]]:
    """Signs in. The function that it returns times the list of incidents, and an incident with advice."""
    incident = new_incident(site)
    site.outcome_of(start_run(site, incident))
    browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
    browser.open(site.sign_in_link()).close()

    def seconds_for(path: str) -> float:
        started = time.perf_counter()
        with browser.open(site.url + path, timeout=120) as page:
            if b"Sign out" not in page.read():
                raise RuntimeError(f"{path} did not answer with a signed-in page.")
        return time.perf_counter() - started

    return lambda: [seconds_for("/"), seconds_for(f"/incidents/{incident}")]


def start_sending(
    site: Site, pool: ThreadPoolExecutor, load: Load, count: int, rate: float
) -> list[Future[list[float]]]:
    began = time.perf_counter()
    schedule = [(began + number / rate, alert_body(number, load)) for number in range(count)]
    return [pool.submit(send, site, schedule[first::SENDERS]) for first in range(SENDERS)]


def measure(site: Site, load: Load, seconds: int, rate: float, floors: Floors) -> None:
    count, read_pages = round(seconds * rate), page_reader(site)
    # The first requests load code and templates.
    send(site, [(0, b'{"alerts": []}')])
    read_pages()
    pages, cpu, began = [], cpu_seconds(site.server), time.perf_counter()
    with ThreadPoolExecutor(SENDERS) as pool:
        senders = start_sending(site, pool, load, count, rate)
        while not all(sender.done() for sender in senders):
            pages += read_pages()
            time.sleep(0.5)
    waits, cpu = [wait for sender in senders for wait in sender.result()], cpu_seconds(site.server) - cpu
    ((stored,),) = rows(site, "SELECT count(*) FROM incidents_alert")
    last_waits = [wait for sender in senders for wait in sender.result()[-1:]]
    print(
        f"  {count} alerts in {time.perf_counter() - began:.1f} s: median {statistics.median(waits) * 1000:.0f} ms, "
        f"slowest {max(waits) * 1000:.0f} ms, {cpu / count * 1000:.1f} ms of the server's CPU each"
    )
    floors.at_most("Refused or not stored", count - min(len(waits), stored), 0)
    floors.at_most("Behind at the end", statistics.median(last_waits), LONGEST_LAG_SECONDS, " s")
    floors.at_most(f"Slowest of {len(pages)} pages", max(pages), SLOWEST_PAGE_SECONDS, " s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, default=RATE, help="Alerts a second in all.")
    parser.add_argument("--load", choices=LOADS, action="append", help="By default, quiet and storm.")
    parser.add_argument("--mode", choices=MODES, action="append", help="By default, both.")
    parser.add_argument("--slack", action="store_true", help="With a webhook, which a local stub answers.")
    options, floors = benchmark_options(parser, seconds=(30, 5)), Floors()
    for mode in options.mode or MODES:
        for load in (LOADS[name] for name in options.load or ("quiet", "storm")):
            print(f"{mode.capitalize()}: {load.name}")
            with SlackStub() as slack, MODES[mode](**(slack.webhook_environment() if options.slack else {})) as site:
                measure(site, load, options.seconds, options.rate, floors)
    floors.exit()


if __name__ == "__main__":
    main()
