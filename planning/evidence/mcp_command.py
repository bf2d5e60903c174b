"""The command that repeats a call to an MCP tool, with the protocol's own Inspector."""

import json
import shlex
from collections.abc import Mapping
from typing import Any

from planning.evidence.connection import shown_address
from planning.models.sources import EvidenceSource


def inspector_command(source: EvidenceSource, tool: str, arguments: Mapping[str, Any]) -> str:
    words = ["npx", "@modelcontextprotocol/inspector", "--cli", shown_address(source.url), "--transport", "http"]
    words += ("--method", "tools/call", "--tool-name", tool)
    for name, value in arguments.items():
        # The Inspector refuses an empty value unless it is written as JSON.
        words += ("--tool-arg", f"{name}={value if isinstance(value, str) and value else json.dumps(value)}")
    for name in source.headers:
        words += ("--header", f"{name}: <value>")
    scheme = "Basic" if source.username else "Bearer"
    return shlex.join(words) + (f' --header "Authorization: {scheme} $TOKEN"' if source.secret else "")
