"""Any MCP tool that an admin has allow-listed. Each line of its answer becomes a fact."""

import asyncio
import json
from typing import TYPE_CHECKING, Any

from django import forms
from django.conf import settings
from django.forms.fields import InvalidJSONInput

from incidents.text import clean_json, clean_text
from planning.core.condensing import condense
from planning.core.evidence import SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import CallTool, Lookup
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.json_lines import lines_of
from planning.evidence.mcp_client import McpKind, call_tool, connect, texts_of
from planning.evidence.mcp_command import inspector_command
from planning.evidence.placeholders import PLACEHOLDERS, fill_json, refuse_unknown_placeholders
from planning.models.sources import EvidenceSource

if TYPE_CHECKING:
    from mcp.types import CallToolResult

# One tool may fill this share of a call's window.
_SHARE = 1 / 6
_MAX_ARGUMENTS = 10_000


class ArgumentsField(forms.JSONField):
    def to_python(self, value: Any) -> Any:
        text = clean_text(value or "").strip()
        if len(text) > _MAX_ARGUMENTS or text.count("[") + text.count("{") > 200:
            raise forms.ValidationError(f"The limit is {_MAX_ARGUMENTS:,} characters and 200 brackets.")
        try:
            arguments = json.loads(text or "{}", parse_constant=str)
        except ValueError as error:
            raise forms.ValidationError(f"This is not valid JSON: {error}.") from None
        if not isinstance(arguments, dict):
            raise forms.ValidationError('Give a JSON object, such as {"service": "{service}"}.')
        refuse_unknown_placeholders(text)
        return clean_json(arguments)

    def bound_data(self, data: Any, initial: Any) -> Any:
        # Shown again exactly as it was typed.
        return InvalidJSONInput(data or "")

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.to_python(data) != (initial or {}))
        except forms.ValidationError:
            return True


class Tool(McpKind):
    name = "tool"
    label = "Another MCP tool"
    fields = {
        "tool": forms.CharField(
            max_length=128,
            widget=forms.TextInput({"class": "vTextField"}),
            help_text="The one tool that Sitrep may call. Choose one that only reads.",
            error_messages={"required": "Name the tool to call."},
        ),
        "arguments": ArgumentsField(
            required=False,
            initial=dict,
            widget=forms.Textarea({"rows": 4, "class": "vLargeTextField"}),
            help_text=f"A JSON object. Its strings may hold {PLACEHOLDERS}.",
        ),
    }

    async def read(self, fetch: Fetch) -> SourceReport:
        async with connect(fetch.source) as client:
            result = await call_tool(client, fetch.source.tool, fill_json(fetch.source.arguments, fetch.values))
        # Megabytes of log take a while to condense, and model calls share this loop.
        return fetch.report(facts=await asyncio.to_thread(_facts, fetch, result))

    def lookups(self, source: EvidenceSource) -> dict[type[Lookup], str]:
        return {CallTool: ""}

    def subject(self, fetch: Fetch) -> str:
        return CallTool(source=fetch.source.name).what

    def command(self, fetch: Fetch) -> str:
        return inspector_command(fetch.source, fetch.source.tool, fill_json(fetch.source.arguments, fetch.values))

    def tool_name(self, source: EvidenceSource) -> str:
        return source.tool

    def describe(self, source: EvidenceSource) -> str:
        return f"The tool {source.tool}."

    def takes_search(self, source: EvidenceSource) -> bool:
        return "{search}" in json.dumps(source.arguments).lower()


KIND = Tool()


def _facts(fetch: Fetch, result: "CallToolResult") -> list[Fact]:
    if result.content and not (texts_of(result) or result.structured_content):
        raise UnusableSource(f"The tool {fetch.source.tool} returned no text, and Sitrep reads nothing else.")
    text = fetch.safe("\n".join(_lines(result)))
    tokens = int((settings.CONTEXT_TOKENS - settings.OUTPUT_TOKENS) * _SHARE)
    facts = condense(text, tokens, kind=FactKind.EVIDENCE, source=fetch.source.name)
    dated = [fact.model_copy(update={"at": fetch.now}) for fact in facts]
    return dated or [fetch.fact(FactKind.EVIDENCE, f"No data: {fetch.source.name} returned nothing.")]


def _lines(result: "CallToolResult") -> list[str]:
    """Its text, then whatever its structured content adds. Most servers say the same in both."""
    texts = texts_of(result)
    lines = [line for text in texts for line in lines_of(text, one_of_many=len(texts) > 1)]
    structured = result.structured_content
    # The SDKs wrap whatever is not an object.
    if isinstance(structured, dict) and set(structured) == {"result"}:
        structured = structured["result"]
    if structured is None or structured == {}:
        return lines
    said = set(lines)
    if isinstance(structured, list):
        # They also send each item of a list as a text of its own.
        structured = [item for item in structured if not said.issuperset(lines_of(item))]
    return lines + [line for line in lines_of(structured) if line not in said]
