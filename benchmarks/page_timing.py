"""Times requests through the whole WSGI stack, on the database that Django was set up with."""

import math
import re
import statistics
import time
from collections.abc import Callable
from functools import partial

from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.seeding import RARE_WORD, seed
from harness.sites import REPORT
from incidents.models import Incident
from incidents.similar import similar_incidents
from sitrep.accounts.roles import set_role

_TURN = 5

PAGES = {
    "List": "/",
    "List, a deep page": "/?before=500",
    "List, three filters": "/?status=resolved&priority=P3&service=SHIPPING",
    "List, unresolved P1": "/?status=unresolved&priority=P1",
    "Search, rare word": f"/?q={RARE_WORD}",
    "Search, 1 in 130": "/?q=carrier",
    "Search, common word": "/?q=europe",
    "Search, common, filtered": "/?q=seen&status=triaging&priority=P1",
    "Search, absent word": "/?q=xylophone",
    "Search, common and absent": "/?q=seen+xylophone",
    "Search, inside a name": "/?q=CrashLoop",
    "Incident": "/incidents/1",
    "Insights, 30 days": "/insights",
    "Insights, all time": "/insights?period=all",
}


def measure(sizes: list[int], repeats: int) -> None:
    """The sizes take turns, a few requests at a time, so that other load on the machine falls on them alike."""
    seed(1)
    client = Client(headers={"Host": "localhost"})
    responder = User.objects.create_user("responder")
    set_role(responder, "responder", actor="benchmark")
    client.force_login(responder)
    databases = [_copy_at(size) for size in sizes]
    print(f"{connection.vendor:28}" + "".join(f"{size:>30,}" for size in sizes) + "  growth of the median")
    for name, work in _work(client).items():
        times: dict[str, list[float]] = {database: [] for database in databases}
        queries = {}
        for _ in range(math.ceil(repeats / _TURN)):
            for database in databases:
                _switch_to(database)
                queries[database] = _count_queries(work)
                times[database] += [_milliseconds(work) for _ in range(_TURN)]
        medians = [statistics.median(times[database]) for database in databases]
        cells = (
            f"{median:10.1f} /{_p95(times[database]):6.1f} ms, {queries[database]:2} sql"
            for median, database in zip(medians, databases, strict=True)
        )
        print(f"{name:28}{''.join(cells)}  {medians[-1] / medians[0]:.2f}x", flush=True)


def _copy_at(size: int) -> str:
    """Grows the database to this size, and returns the name of a copy."""
    seed(size)
    name = connection.settings_dict["NAME"]
    copy = f"{name}_{size}"
    sqlite = connection.vendor == "sqlite"
    connection.cursor().execute(f"VACUUM INTO '{copy}'" if sqlite else f"CREATE DATABASE {copy} TEMPLATE {name}")
    return copy


def _switch_to(database: str) -> None:
    connection.close()
    connection.settings_dict["NAME"] = database
    connection.ensure_connection()


def _work(client: Client) -> dict[str, Callable[[], object]]:
    (seen,) = re.findall(r'id="seen"[^>]* value="(\w+)"', _get(client, "/incidents/1"))
    incident = Incident.objects.get(pk=1)
    return {
        **{name: partial(_get, client, path) for name, path in PAGES.items()},
        "Unchanged poll": partial(_get, client, f"/incidents/1/poll?seen={seen}", 204),
        "Similar incidents": partial(similar_incidents, incident, REPORT),
        "Similar, 2 MB report": partial(similar_incidents, incident, REPORT * (2_000_000 // len(REPORT))),
    }


def _get(client: Client, path: str, status: int = 200) -> str:
    response = client.get(path)
    if response.status_code != status:
        raise RuntimeError(f"{path} answered {response.status_code}.")
    return response.content.decode()


def _count_queries(work: Callable[[], object]) -> int:
    """This also warms the new connection."""
    with CaptureQueriesContext(connection) as captured:
        work()
    queries = [query["sql"] for query in captured]
    if writes := [sql for sql in queries if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE"))]:
        raise RuntimeError(f"A read wrote to the database: {writes[0]}")
    return len(queries)


def _milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def _p95(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.95 * len(times)) - 1]
