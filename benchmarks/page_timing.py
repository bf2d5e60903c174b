"""Times requests through the whole WSGI stack, on the database that Django was set up with."""

import math
import re
import statistics
import time
from collections.abc import Callable
from functools import partial

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.rig import REPORT
from benchmarks.seeding import RARE_WORD, seed
from incidents.models import Incident
from incidents.similar import similar_incidents
from tests.people import user_with_role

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
    "Incident": "/incidents/1",
    "Insights, 30 days": "/insights",
    "Insights, all time": "/insights?period=all",
}


def measure(sizes: list[int], repeats: int) -> None:
    columns = []
    for size in sizes:
        seed(size)
        client = Client(headers={"Host": "localhost"})
        client.force_login(user_with_role("responder", f"responder-{size}"))
        columns.append({name: _time(work, repeats) for name, work in _work(client).items()})
    print(f"{connection.vendor:28}" + "".join(f"{size:>30,}" for size in sizes) + "  growth of the median")
    for name in columns[0]:
        figures = [column[name] for column in columns]
        cells = "".join(f"{median:10.1f} /{p95:6.1f} ms, {queries:2} sql" for median, p95, queries in figures)
        print(f"{name:28}{cells}  {figures[-1][0] / figures[0][0]:.2f}x")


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


def _time(work: Callable[[], object], repeats: int) -> tuple[float, float, int]:
    """The median and the 95th percentile in milliseconds, and the number of queries."""
    with CaptureQueriesContext(connection) as captured:
        work()
    queries = [query["sql"] for query in captured]
    if writes := [sql for sql in queries if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE"))]:
        raise RuntimeError(f"A read wrote to the database: {writes[0]}")
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times), sorted(times)[math.ceil(0.95 * repeats) - 1], len(queries)
