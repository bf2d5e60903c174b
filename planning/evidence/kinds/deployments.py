"""Recent deployments, from an MCP server's `getRecentDeployments`."""

import json
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from django.conf import settings

from incidents.inputs import InvalidInput
from incidents.text import clean_line
from incidents.times import parse_time
from planning.core.evidence import SourceReport
from planning.core.lookups import CallTool, ListChanges, Lookup
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.mcp_client import McpKind, call_tool, connect, texts_of
from planning.evidence.mcp_command import inspector_command
from planning.evidence.releases import Release, release_facts
from planning.models.sources import EvidenceSource, Timing

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import CallToolResult

TOOL = "getRecentDeployments"


class Deployments(McpKind):
    name = "deployments"
    label = "Deployments over MCP"
    reports_deployments = True
    reserved_name = "deployments"
    built_in_settings = "SITREP_DEPLOYMENTS_MCP_URL and its _TOKEN"

    async def read(self, fetch: Fetch) -> SourceReport:
        async with connect(fetch.source) as client:
            return await ask_for_deployments(client, fetch)

    def lookups(self, source: EvidenceSource) -> dict[type[Lookup], str]:
        # By its name too, since another source's first look would make this service's changes a repeat.
        return {ListChanges: "", CallTool: ""} if source.timing == Timing.ON_REQUEST else {ListChanges: ""}

    def command(self, fetch: Fetch) -> str:
        return inspector_command(fetch.source, TOOL, {"service": fetch.service})

    def tool_name(self, source: EvidenceSource) -> str:
        return TOOL

    def describe(self, source: EvidenceSource) -> str:
        return "Recent deployments of the service."

    def built_in_source(self) -> EvidenceSource | None:
        url, secret = settings.DEPLOYMENTS_MCP_URL, settings.DEPLOYMENTS_MCP_TOKEN
        if not url:
            return None
        return EvidenceSource(name=self.reserved_name, kind=self.name, url=url, stored_secret=secret, required=True)

    def report_missing(self, name: str) -> SourceReport:
        error = "SITREP_DEPLOYMENTS_MCP_URL is not set for the worker."
        return SourceReport(name=name, required=True, deployments=True, error=error)


KIND = Deployments()


async def ask_for_deployments(client: "Client", fetch: Fetch) -> SourceReport:
    answer = _answer(await call_tool(client, TOOL, {"service": fetch.service}))
    service, status = (_field(answer, name, "The answer") for name in ("service", "status"))
    if service.casefold() != fetch.service.casefold():
        raise UnusableSource(f'The answer is about the service "{service}", not "{fetch.service}".')
    if status.casefold() != "available":
        raise UnusableSource(f'The answer has the status "{status}", not "available".')
    if not isinstance(listed := answer.get("deployments"), list):
        raise UnusableSource("The answer has no list of deployments.")
    releases = [_release(item, f"Deployment {number}") for number, item in enumerate(listed, start=1)]
    sample = answer.get("sample") is True
    if_none = f"There were no recent deployments of {fetch.service}."
    return fetch.report(facts=release_facts(fetch, releases, if_none=if_none, sample=sample), sample=sample)


def _answer(result: "CallToolResult") -> dict[str, Any]:
    # A tool that returns JSON as a string has it in its text, and only a wrapper in its structured content.
    if isinstance(result.structured_content, dict) and "service" in result.structured_content:
        return result.structured_content
    for text in texts_of(result):
        with suppress(ValueError, RecursionError):
            if isinstance(answer := json.loads(text.removeprefix("\ufeff")), dict):
                return answer
    raise UnusableSource("The answer is not a JSON object with a service, a status and deployments.")


def _release(item: object, name: str) -> Release:
    version, deployed_at, change = (_field(item, field, name) for field in ("version", "deployedAt", "change"))
    try:
        return Release(version, change, parse_time(deployed_at))
    except InvalidInput as error:
        raise UnusableSource(f"{name} has a bad deployedAt: {error}") from None


def _field(item: object, field: str, name: str) -> str:
    value = item.get(field) if isinstance(item, dict) else None
    text = clean_line(str(value)) if type(value) in (str, int, float) else ""
    if not text:
        raise UnusableSource(f"{name} has a blank or missing {field}.")
    return text
