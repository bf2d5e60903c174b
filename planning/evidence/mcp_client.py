"""Calls one tool on an MCP server, after confirming that the server lists it.

The SDK is slow to import, so it is imported only where it is used, and first by `prepare`, off the event loop.
"""

import asyncio
from abc import abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

from django.conf import settings

from planning.core.evidence import SourceReport
from planning.evidence.connection import http_client
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.source_kind import Remark, SourceKind
from planning.models.sources import EvidenceSource

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import CallToolResult

_MAX_PAGES = 50
_SSE_ONLY = (
    "This address speaks only MCP's older SSE transport, and Sitrep needs Streamable HTTP. "
    "Start the server with that transport, and give its address, which usually ends in /mcp."
)


class McpKind(SourceKind):
    @abstractmethod
    def tool_name(self, source: EvidenceSource) -> str: ...

    def prepare(self, fetch: Fetch) -> None:
        import_module("mcp.client.streamable_http")

    async def probe(self, fetch: Fetch) -> SourceReport:
        if fetch.service:
            return await self.read(fetch)
        async with connect(fetch.source) as client:
            await confirm_tool(client, self.tool_name(fetch.source))
        return fetch.report()

    def probe_remark(self, fetch: Fetch, report: SourceReport) -> Remark:
        if fetch.service:
            return super().probe_remark(fetch, report)
        return Remark("It offers the tool, which was not called since no service is known yet.")


@asynccontextmanager
async def connect(source: EvidenceSource) -> AsyncIterator["Client"]:
    """Whatever fails inside leaves as UnusableSource, and not wrapped in the SDK's exception groups."""
    from mcp import Client
    from mcp.client.streamable_http import streamable_http_client

    client = None
    try:
        async with http_client(source) as http:
            transport = streamable_http_client(source.url, http_client=http, max_sse_event_size=None)
            # Our own checks name the field that is wrong, and a server's schema could be slow to apply.
            async with Client(transport, validate_tool_results=False) as client:
                yield client
    except UnusableSource:
        if client is None and await _speaks_only_sse(source):
            raise UnusableSource(_SSE_ONLY) from None
        raise


async def _speaks_only_sse(source: EvidenceSource) -> bool:
    """Such a server refuses the first POST, and answers a GET with an event that says where to post."""
    with suppress(UnusableSource, TimeoutError):
        async with (
            asyncio.timeout(settings.EVIDENCE_TIMEOUT / 4),
            http_client(source, max_bytes=100_000) as http,
            http.stream("GET", source.url, headers={"Accept": "text/event-stream"}) as response,
        ):
            async for line in response.aiter_lines():
                if line.startswith("event:"):
                    return line.removeprefix("event:").strip() == "endpoint"
    return False


async def confirm_tool(client: "Client", tool: str) -> None:
    offered: list[str] = []
    cursor = None
    for _ in range(_MAX_PAGES):
        page = await client.list_tools(cursor=cursor)
        offered += (listed.name for listed in page.tools)
        if tool in offered:
            return
        if page.next_cursor in (None, cursor):
            break
        cursor = page.next_cursor
    raise UnusableSource(f"The server has no tool named {tool}. It offers: {', '.join(offered[:20]) or 'none'}.")


async def call_tool(client: "Client", tool: str, arguments: dict[str, Any]) -> "CallToolResult":
    await confirm_tool(client, tool)
    result = await client.call_tool(tool, arguments)
    if result.is_error:
        reason = " ".join(texts_of(result)).removeprefix(f"Error executing tool {tool}").lstrip(": ")
        raise UnusableSource(f"The tool {tool} returned an error: {reason or 'it gave no reason.'}")
    return result


def texts_of(result: "CallToolResult") -> list[str]:
    from mcp.types import EmbeddedResource, TextContent, TextResourceContents

    parts = (block.resource if isinstance(block, EmbeddedResource) else block for block in result.content)
    return [part.text for part in parts if isinstance(part, TextContent | TextResourceContents)]
