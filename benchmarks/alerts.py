"""Sends alerts to a real `sitrep serve`, and counts what it stored: python -m benchmarks.alerts --help"""

import argparse
import http.client
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psycopg

SITREP = str(Path(sys.executable).with_name("sitrep"))
COUNT_WHEN_READY = """
import time
while Run.objects.filter(ended_at=None).exists():
    time.sleep(0.2)
waits = [(run.ended_at - run.created_at).total_seconds() for run in Run.objects.exclude(outcome="FAILED")]
print(Alert.objects.count(), Incident.objects.count(), len(waits), max(waits, default=0))
"""
TARGET_MS = 100
HEADINGS = ("Alerts are", "Stored", "Incidents", "Runs", "Per second", "p50 ms", "p95 ms", "Max ms", "Slowest run s")


@dataclass(frozen=True)
class Load:
    name: str
    severity: str
    alerts_per_incident: int


class Result(NamedTuple):
    alerts: float
    incidents: float
    runs: float
    per_second: float
    p50_ms: float
    p95_ms: float
    max_ms: float
    slowest_run_seconds: float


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


def send(port: int, token: str, schedule: list[tuple[float | None, bytes]]) -> list[float]:
    """One sender's waits. A paced request is timed from when it was due, so that falling behind counts."""
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    waits = []
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        for due, body in schedule:
            started = due or time.perf_counter()
            time.sleep(max(started - time.perf_counter(), 0))
            connection.request("POST", "/api/v1/intake/alertmanager", body, headers)
            response = connection.getresponse()
            answer = response.read()
            waits.append(time.perf_counter() - started)
            if response.status != 202:
                raise RuntimeError(f"An alert got {response.status}: {answer[:200]!r}")
    return waits


@contextmanager
def scratch_database(server_url: str) -> Iterator[str]:
    if not server_url:
        yield ""
        return
    name = f"sitrep_alerts_{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def serving(environment: dict[str, str]) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [SITREP, "serve", "--port", str(port)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            if not (server.stdout and server.stdout.readline()):
                raise RuntimeError("The server did not start.")
            yield port
        finally:
            server.terminate()


def measure(load: Load, options: argparse.Namespace, environment: dict[str, str]) -> Result:
    def sitrep(*arguments: str) -> str:
        return subprocess.check_output([SITREP, *arguments], env=environment, text=True).splitlines()[-1]

    token = sitrep("token", "benchmark")
    with serving(environment) as port, ThreadPoolExecutor(options.senders) as senders:
        # An empty delivery loads the code, and stores nothing.
        send(port, token, [(None, b'{"alerts": []}')])
        # The server spends its first second or two loading the runbooks.
        time.sleep(3)
        bodies = [alert_body(number, load) for number in range(options.alerts)]
        began = time.perf_counter()
        schedule = [(began + n / options.rate if options.rate else None, body) for n, body in enumerate(bodies)]
        shares = [senders.submit(send, port, token, schedule[n :: options.senders]) for n in range(options.senders)]
        waits = [wait * 1000 for share in shares for wait in share.result()]
        rate = options.alerts / (time.perf_counter() - began)
        alerts, incidents, runs, slowest_run = map(float, sitrep("shell", "-c", COUNT_WHEN_READY).split())
    if alerts != options.alerts:
        raise RuntimeError(f"Only {alerts:.0f} of {options.alerts} alerts were stored.")
    times = (statistics.median(waits), statistics.quantiles(waits, n=20)[-1], max(waits))
    return Result(alerts, incidents, runs, rate, *times, slowest_run)


def measure_afresh(load: Load, options: argparse.Namespace) -> Result:
    own_settings = ("SITREP_", "OPENAI_", "CELERY_", "REDIS_URL", "DATABASE_URL")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(own_settings)}
    with tempfile.TemporaryDirectory() as data, scratch_database(options.postgres) as database:
        own = {"SITREP_DATA_DIR": data, "DATABASE_URL": database, "SITREP_LOG_LEVEL": "warning"}
        return measure(load, options, inherited | own)


def table_row(load: Load, results: Sequence[Result]) -> str:
    """Each figure is the median of the repeats. The 95th percentile also has its range and its score."""
    *whole, slowest_run = (statistics.median(column) for column in zip(*results, strict=True))
    cells = dict(zip(HEADINGS, (load.name, *(f"{figure:.0f}" for figure in whole), f"{slowest_run:.1f}"), strict=True))
    if len(p95s := [result.p95_ms for result in results]) > 1:
        met = sum(p95 < TARGET_MS for p95 in p95s)
        cells["p95 ms"] += f" ({min(p95s):.0f} to {max(p95s):.0f}; {met} of {len(p95s)} under {TARGET_MS})"
    return f"| {' | '.join(cells.values())} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--alerts", type=int, default=1000)
    parser.add_argument("--senders", type=int, default=20)
    parser.add_argument("--rate", type=float, default=0, help="Alerts a second in all. By default, flat out.")
    parser.add_argument("--load", choices=LOADS, action="append", help="By default, each in turn.")
    parser.add_argument("--postgres", default="", metavar="URL", help="A server on which to make a scratch database.")
    parser.add_argument("--repeats", type=int, default=1, help="Each is on a new server and an empty database.")
    options = parser.parse_args()
    print(f"| {' | '.join(HEADINGS)} |\n{'| --- ' * len(HEADINGS)}|")
    loads = [LOADS[name] for name in options.load or LOADS]
    # The loads take turns, so that a slow spell of the machine falls on all of them alike.
    repeats = [[measure_afresh(load, options) for load in loads] for _ in range(options.repeats)]
    for load, results in zip(loads, zip(*repeats, strict=True), strict=True):
        print(table_row(load, results))


if __name__ == "__main__":
    main()
