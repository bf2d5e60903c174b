"""Sites that are already serving, a model that takes 200 ms a call, and a run to give them."""

import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from harness.processes import Site
from harness.services import Production, production_site

ROOT = Path(__file__).parents[1]
CALL_SECONDS = 0.2
REPORT = """\
Auth pods have been restarting every five minutes since 02:10 UTC, and logins fail while they do.
NAME                    READY   STATUS      RESTARTS   AGE
auth-7d9f8b6c5d-2xk4p   0/1     OOMKilled   7          41m
auth-7d9f8b6c5d-9qz7m   1/1     Running     6          41m
Last State: Terminated, Reason: OOMKilled, Exit Code: 137
Limits: memory: 512Mi
Memory climbs steadily from 300Mi to the limit. Traffic is at its usual level for the hour.
"""


@contextmanager
def scripted_model(delay: float = CALL_SECONDS, follow: Sequence[str] = ()) -> Iterator[str]:
    """The URL of a model server in a process of its own."""
    command = [sys.executable, "-m", "harness.scripted_model", "--delay", str(delay), "--follow", *follow]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.kill()


@contextmanager
def embedded(**environment: str) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as directory, Site(directory, **environment) as site:
        yield site.serve()


@contextmanager
def production(workers: int = 1, **environment: str) -> Iterator[Production]:
    with production_site(**environment) as site:
        site.serve()
        for _ in range(workers):
            site.start_worker()
        yield site


def rows(site: Site, sql: str) -> list[Any]:
    if isinstance(site, Production):
        return list(site.query(sql))
    with closing(sqlite3.connect(site.data_dir / "sitrep.sqlite3")) as database:
        return database.execute(sql).fetchall()


def new_incident(site: Site, priority: str = "P2") -> int:
    return int(site.post("/incidents", {"title": "Logins fail", "service": "auth", "priority": priority})["id"])


def start_run(site: Site, incident: int, **options: str) -> int:
    return int(site.post(f"/incidents/{incident}/runs", {"report": REPORT, **options})["id"])
