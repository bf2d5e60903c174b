"""Requests to an API server. Each is a GET with a time limit of its own, so a slow one costs only its own answer."""

import asyncio
import json
import re
import shlex
import time
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

import httpx2
from django.conf import settings

from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.connection import http_client
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.kubernetes.account import with_account
from planning.evidence.kinds.kubernetes.listing import Listing, Row
from planning.evidence.kinds.kubernetes.objects import ApiObject
from planning.evidence.kinds.kubernetes.resources import EVENTS, Resource

PAGE_SIZE, MAX_OBJECTS = 500, 3_000
# An event comes as a row alone, a small part of an object's size.
EVENTS_PER_OBJECT = 4
# A pod is 5 to 15 kB, so the usual limit on an answer would end near 1,000 of them.
MAX_LIST_BYTES, MAX_BYTES = 40_000_000, 120_000_000
MAX_PICKED_ONE_BY_ONE = 10
FORBIDDEN = "the account has no right to"
NAMESPACE_NAME = re.compile(r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?")
OBJECT_NAME = re.compile(r"[a-z0-9][a-z0-9.:-]{0,252}")

# Shares of the time that a source has. What follows the last request is left for the checks.
_FOR_A_LIST, _FOR_AN_EXTRA, _FOR_ALL = 0.5, 0.15, 0.75
_AS_TABLE = {"Accept": "application/json;as=Table;v=v1;g=meta.k8s.io"}


class Unanswered(Exception):
    """One request failed, and others may not. The message ends a sentence."""

    def __init__(self, reason: str, status: int = 0) -> None:
        super().__init__(reason)
        self.status = status


class Api:
    def __init__(self, fetch: Fetch, client: httpx2.AsyncClient) -> None:
        # With the token that is really sent, so that `safe` masks it.
        self.fetch = fetch
        self._client = client
        self._deadline = time.monotonic() + settings.EVIDENCE_TIMEOUT * _FOR_ALL

    def kubectl(self, arguments: str, namespace: str = "") -> str:
        """What a person would type. The options come first, where a long list of names cannot hide them."""
        context = self.fetch.source.settings.get("context")
        options = [f"--context={shlex.quote(context)}"] if context else []
        return " ".join(["kubectl", *options, *(["-n", namespace] if namespace else []), arguments])

    async def listing(self, resource: Resource, namespace: str = "", *, where: str = "") -> Listing:
        """`where` is a field selector. With no namespace, all are searched."""
        listing, rows, size = Listing(resource, namespace), list[Row](), 0
        scale = EVENTS_PER_OBJECT if resource is EVENTS else 1
        query = {"limit": str(PAGE_SIZE * scale), "includeObject": "None" if resource is EVENTS else "Object"}
        query |= {"fieldSelector": where} if where else {}
        while len(rows) < MAX_OBJECTS * scale and size < MAX_LIST_BYTES:
            try:
                body = await self._get(resource.path(namespace), query, _FOR_A_LIST, _AS_TABLE)
                page, query["continue"] = await asyncio.to_thread(_read_page, body, resource)
            except Unanswered as error:
                return replace(listing, rows=rows, is_cut=True) if rows else replace(listing, problem=str(error))
            rows += page
            size += len(body)
            if not query["continue"]:
                return replace(listing, rows=rows)
        return replace(listing, rows=rows, is_cut=True)

    async def picked(self, resource: Resource, names: Collection[str], namespace: str = "") -> Listing:
        """Those of the named objects that exist. A few are asked for by name, since a whole list can be huge."""
        selectors = [f"metadata.name={name}" for name in sorted(names) if OBJECT_NAME.fullmatch(name)]
        selectors = selectors if len(selectors) <= MAX_PICKED_ONE_BY_ONE else [""]
        found = await gather_or_cancel(self.listing(resource, namespace, where=where) for where in selectors)
        rows = [row for listing in found for row in listing.rows if row.object.name in names]
        problem = next((listing.problem for listing in found if listing.problem), "")
        is_cut = any(listing.is_cut for listing in found)
        return Listing(resource, namespace, () if problem else rows, problem, is_cut, is_picked=True)

    async def extra(self, path: str, query: dict[str, str]) -> bytes:
        """What the API server fetches from a kubelet or a metrics server, either of which may hang."""
        return await self._get(path, query, _FOR_AN_EXTRA, {})

    async def _get(self, path: str, query: dict[str, str], share: float, headers: dict[str, str]) -> bytes:
        address = f"{self.fetch.source.url.rstrip('/')}/{path}"
        try:
            async with asyncio.timeout(min(settings.EVIDENCE_TIMEOUT * share, self._deadline - time.monotonic())):
                response = await self._client.get(address, params=query, headers=headers)
        except TimeoutError:
            raise Unanswered("no answer came in time (SITREP_EVIDENCE_TIMEOUT)") from None
        if response.status_code == 401 or response.is_redirect:
            response.raise_for_status()
        if not response.is_success:
            raise Unanswered(self._refusal(response, path), response.status_code)
        return response.content

    def _refusal(self, response: httpx2.Response, path: str) -> str:
        message = ""
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            message = self.fetch.safe_line(response.json()["message"], 300).rstrip(".")
        if response.status_code == 403 and "system:anonymous" in message:
            raise UnusableSource("The API server takes Sitrep for an anonymous user. Give the source a token.")
        if response.status_code == 403 and " cannot " in message:
            return f"{FORBIDDEN} {'get pods/log' if path.endswith('/log') else 'list them'}"
        return f"the server answered HTTP {response.status_code}{f': {message}' if message else ''}"


@asynccontextmanager
async def connect(fetch: Fetch) -> AsyncIterator[Api]:
    fetch = replace(fetch, source=await asyncio.to_thread(with_account, fetch.source))
    try:
        async with http_client(fetch.source, max_bytes=MAX_BYTES, advise=_advise) as client:
            yield Api(fetch, client)
    except UnusableSource as error:
        raise UnusableSource(fetch.safe(str(error))) from None


def _advise(response: httpx2.Response) -> str:
    return "Its token is wrong, or has expired." if response.status_code == 401 else ""


def _read_page(body: bytes, resource: Resource) -> tuple[list[Row], str]:
    """Its rows, and the token for the next page."""
    try:
        page = json.loads(body)
        columns = [column["name"].upper() for column in page["columnDefinitions"]]
        return [_row(row, columns, resource) for row in page["rows"] or ()], page["metadata"].get("continue", "")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unanswered("the answer is not a Kubernetes API server's. Check the address") from None


def _row(row: dict[str, Any], columns: list[str], resource: Resource) -> Row:
    cells = ("<none>" if cell is None else str(cell) for cell in row["cells"])
    found = ApiObject(row.get("object") or {}, kind=resource.kind, apiVersion=resource.api_version)
    # It can be half of an object's size.
    found.get("metadata", {}).pop("managedFields", None)
    return Row(dict(zip(columns, cells, strict=True)), found)
