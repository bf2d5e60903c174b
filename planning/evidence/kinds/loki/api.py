"""Loki's query API, a page of lines at a time."""

import asyncio
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import httpx2
from django.conf import settings

from planning.evidence.connection import http_client
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.log_patterns import Entry, Sample

PAGE = 1000

_MAX_BYTES = 16_000_000
_EPOCH = datetime.fromtimestamp(0, UTC)


async def read_optional_page(fetch: Fetch, query: str, start: datetime, end: datetime) -> Sample | None:
    """None if it fails or is slow, which must not cost the lines that matter most."""
    try:
        async with asyncio.timeout(settings.EVIDENCE_TIMEOUT / 3):
            return await read_page(fetch, query, start, end, "forward")
    except (UnusableSource, TimeoutError):
        return None


async def read_page(
    fetch: Fetch, query: str, start: datetime, end: datetime, way: Literal["forward", "backward"], limit: int = PAGE
) -> Sample:
    if start >= end:
        return Sample([], 0, is_whole=True)
    times = {name: (at - _EPOCH) // timedelta(microseconds=1) * 1000 for name, at in (("start", start), ("end", end))}
    data = await get(fetch, "query_range", {"query": query, "direction": way, "limit": limit, **times})
    entries = await asyncio.to_thread(_entries, data)
    if is_full := len(entries) >= limit:
        start, end = (start, entries[-1].at) if way == "forward" else (entries[0].at, end)
    return Sample(entries, (end - start).total_seconds(), is_whole=not is_full)


async def get(fetch: Fetch, path: str, parameters: dict[str, Any]) -> Any:
    async with http_client(fetch.source, max_bytes=_MAX_BYTES, advise=_advice) as client:
        address = httpx2.URL(fetch.source.url)
        address = address.copy_with(path=f"{address.path.rstrip('/')}/loki/api/v1/{path}")
        response = (await client.get(address, params=parameters)).raise_for_status()
    try:
        body = await asyncio.to_thread(response.json)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or body.get("status") != "success":
        raise UnusableSource("The answer is not from Loki's query API. Check the address.")
    return body.get("data")


def _advice(response: httpx2.Response) -> str:
    said = response.text.strip()
    if "no org id" in said:
        return "Loki wants a tenant: add the header X-Scope-OrgID."
    if response.status_code in (400, 429, 500, 504) and said and not said.startswith("<"):
        return f"Loki says: {said.rstrip('.')}."
    return ""


def _entries(data: Any) -> list[Entry]:
    """Loki groups lines by stream, so they are merged by time."""
    try:
        if data["resultType"] != "streams":
            raise UnusableSource("The answer is numbers, not log lines. The selector must be no metric query.")
        rows = [(int(row[0]), row[1], _stream(each["stream"])) for each in data["result"] for row in each["values"]]
        rows.sort(key=lambda row: row[0])
        return [Entry(_EPOCH + timedelta(microseconds=at // 1000), str(line), stream) for at, line, stream in rows]
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise UnusableSource("The answer is not streams of log lines, as Loki gives.") from None


def _stream(labels: dict[str, str]) -> str:
    # Loki guesses a level for each line, which would part a trace's first line from its frames.
    return str(sorted(pair for pair in labels.items() if pair[0] not in ("detected_level", "level")))
