"""Prometheus's HTTP API, over one fetch's window. Each request fails by itself, and before the source's deadline."""

import asyncio
import math
import shlex
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeVar

import httpx2
from django.conf import settings

from planning.evidence.connection import SourceConnection, shown_address
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.prometheus.promql import LARGEST, any_of
from planning.evidence.quoting import quoted

T = TypeVar("T")
Labels = dict[str, str]

_STEPS = 120
# An alert's expression may be one that only the server's own limits would stop.
_MAX_SERIES = 5000


class Metric(NamedTuple):
    labels: Labels
    values: tuple[float | None, ...]

    @property
    def known(self) -> list[float]:
        return [value for value in self.values if value is not None]


class Answer(NamedTuple):
    metrics: list[Metric]
    warning: str


class Api:
    """Every method raises UnusableSource. `what` names the request in its message."""

    def __init__(self, fetch: Fetch) -> None:
        self.fetch = fetch
        earliest, self.end = fetch.window
        self.step = math.ceil((self.end - earliest).total_seconds() / _STEPS)
        # Counted back from the end, so that the last point is the newest sample.
        self.start = self.end - timedelta(seconds=self.step * _STEPS)
        first = math.ceil(self.start.timestamp())
        self._span = {"start": first, "end": first + self.step * _STEPS}
        # What is left of the source's time is for handing in the answers that did come.
        self._seconds = settings.EVIDENCE_TIMEOUT - min(1, settings.EVIDENCE_TIMEOUT / 4)
        self._deadline = asyncio.get_running_loop().time() + self._seconds

    @property
    def rate_window(self) -> str:
        """At least a step long, so that nothing falls between two points."""
        return "5m" if self.step <= 300 else f"{self.step}s"

    async def over_time(self, promql: str, what: str) -> Answer:
        form = {"query": promql, **self._span, "step": self.step, "limit": _MAX_SERIES}
        return await self._ask("POST", "query_range", form, what, self._answer)

    async def labels_at(self, promql: str, moment: datetime, what: str) -> list[Labels]:
        form = {"query": promql, "time": math.ceil(moment.timestamp()), "limit": _MAX_SERIES}
        return await self._ask("POST", "query", form, what, lambda body: list(map(_labels, body["data"]["result"])))

    async def existing(self, metrics: Iterable[str], matchers: str = "") -> set[str]:
        """Which of these metrics have series that match. It reads only the index."""
        wanted = set(metrics)
        selector = ", ".join(filter(None, (f"__name__=~{quoted(any_of(wanted))}", matchers)))
        form, what = {"match[]": f"{{{selector}}}", **self._span}, "the search for metrics"
        return await self._ask(
            "GET", "label/__name__/values", form, what, lambda body: wanted & set(body["data"] or ())
        )

    def range_command(self, promql: str) -> str:
        span = [f"--{name}={value}" for name, value in self._span.items()]
        return self._command(["range", *span, f"--step={self.step}s"], promql)

    def instant_command(self, promql: str) -> str:
        """As a range of one point, since `promtool query instant` takes no headers."""
        end = self._span["end"]
        return self._command(["range", f"--start={end}", f"--end={end}", "--step=1s"], promql)

    def _command(self, options: list[str], promql: str) -> str:
        source = self.fetch.source
        headers = [shlex.join(["--header", f"{name}=<value>"]) for name in source.headers]
        if source.secret:
            headers.append(f'--header "Authorization: {"Basic" if source.username else "Bearer"} $TOKEN"')
        return " ".join(["promtool query", *options, *headers, "--", shlex.join([shown_address(source.url), promql])])

    async def _ask(self, method: str, path: str, form: dict[str, Any], what: str, read: Callable[[Any], T]) -> T:
        # One for each request, so that an answer past the cap on size costs only itself.
        connection = SourceConnection(self.fetch.source)
        try:
            async with connection.client, asyncio.timeout_at(self._deadline):
                response = await self._send(connection.client, method, path, form)
                return await asyncio.to_thread(_read, connection, response, what, read)
        except TimeoutError:
            late = f"Prometheus did not answer {what} within {self._seconds:g} seconds (SITREP_EVIDENCE_TIMEOUT)."
            raise UnusableSource(late) from None
        except (UnusableSource, httpx2.HTTPError, ValueError) as error:
            raise UnusableSource(connection.explain(error)) from None

    async def _send(self, client: httpx2.AsyncClient, method: str, path: str, form: dict[str, Any]) -> httpx2.Response:
        address = httpx2.URL(self.fetch.source.url)
        address = address.copy_with(path=f"{address.path.rstrip('/')}/api/v1/{path}")
        if method == "GET":
            return await client.get(address.copy_merge_params(form))
        return await client.post(address, data=form | {"timeout": settings.EVIDENCE_TIMEOUT})

    def _answer(self, body: dict[str, Any]) -> Answer:
        return Answer(list(map(self._metric, body["data"]["result"])), str(body.get("warnings") or ""))

    def _metric(self, series: dict[str, Any]) -> Metric:
        # A native histogram has no `values`, and a ratio of zeros is NaN.
        points = {self._place(float(at)): float(value) for at, value in series.get("values", ())}
        usable = {n: value for n, value in points.items() if abs(value) < LARGEST}
        return Metric(_labels(series), tuple(usable.get(n) for n in range(_STEPS + 1)))

    def _place(self, at: float) -> int:
        """Rounded up, since the query frontends of Thanos and Mimir move each point back to a multiple of the step."""
        return math.ceil((round(at) - self._span["start"]) / self.step)


def _labels(series: dict[str, Any]) -> Labels:
    return {str(name): str(value) for name, value in series["metric"].items()}


def _read(connection: SourceConnection, response: httpx2.Response, what: str, read: Callable[[Any], T]) -> T:
    try:
        body = response.json()
    except (ValueError, RecursionError):
        body = None
    if isinstance(body, dict) and "errorType" in body:
        raise UnusableSource(f"Prometheus refused {what}: {str(body.get('error')).rstrip('.')}.")
    if not response.is_success:
        raise UnusableSource(connection.status_problem(response))
    if not isinstance(body, dict) or body.get("status") != "success":
        raise UnusableSource("The answer is not from Prometheus's query API. Check the address.")
    try:
        return read(body)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise UnusableSource("The answer is not a list of series, as Prometheus gives.") from None
