"""What the model can be told to say, and what it says by default."""

import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


@dataclass
class Http:
    """A whole HTTP response. A body that is not text or bytes is sent as JSON."""

    body: Any
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)

    @classmethod
    def error(
        cls, status: int, message: str = "Scripted error.", headers: dict[str, str] | None = None, **fields: Any
    ) -> "Http":
        return cls({"error": {"message": message, **fields}}, status, headers or {})


@dataclass
class Hang:
    """Says nothing until the client leaves, or until `release` is set; then gives `then`, or the default."""

    then: Any = None
    release: threading.Event = field(default_factory=threading.Event)


@dataclass
class Drip:
    """Sends a blank line every so often and never finishes, which defeats a read timeout."""

    interval: float = 0.05


class Disconnect:
    """Closes the connection without a reply."""


def completion(content: Any, finish_reason: str = "stop", usage: Json | None = None, **message: Any) -> Http:
    """A chat completion with exactly this content, and with no usage unless it is given."""
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content, **message},
    }
    body = {"id": "scripted", "object": "chat.completion", "created": 0, "model": "scripted", "choices": [choice]}
    return Http(body | ({"usage": usage} if usage else {}))


def plan(*specialists: str, **fields: Any) -> Json:
    steps = [{"specialist": name, "task": f"Do the {name.lower()} step."} for name in specialists]
    return {
        "goal": "Advise the responder.",
        "steps": steps,
        "rationale": "Scripted.",
        "missing_information": [],
    } | fields


def text_of(request: Json) -> str:
    return "\n".join(message["content"] for message in request["messages"])


def schema_of(request: Json) -> Json:
    return dict(request.get("response_format", {}).get("json_schema", {}).get("schema", {}))


def role_of(request: Json) -> str:
    if name := request.get("response_format", {}).get("json_schema", {}).get("name"):
        return str(name)
    named = re.search(r'JSON schema, named "([^"]+)"', text_of(request))
    return named[1] if named else ""


def offered_ids(request: Json) -> list[str]:
    return re.findall(r"^\[(F\d+)\]", text_of(request), re.MULTILINE)


_DEFAULTS: dict[str, Json] = {
    "plan": plan("DIAGNOSE", "MITIGATE", "VERIFY", "COMMUNICATE"),
    "review": {"feedback": "", "ready": True},
    "diagnose": {
        "cites": [],
        "cause": "The service may be running out of memory.",
        "category": "memory",
        "confidence": "medium",
        "alternatives": [],
        "unknowns": [],
    },
    "mitigate": {
        "actions": [
            {"action": "Raise the memory limit.", "risk": "Pods restart.", "undo": "Lower the limit.", "command": None}
        ],
        "avoid": [],
    },
    "verify": {
        "assessment": "An operator needs to run these checks.",
        "checks": [{"check": "Watch the restart count.", "command": "kubectl get pods", "expected": "It stays level."}],
    },
    "communicate": {
        "impact": "Some requests may fail.",
        "known": "Memory is the suspected cause.",
        "proposed": "We propose to raise the memory limit.",
        "next_update": "When we know more.",
    },
    "vote": {"reason": "Watching is the safest choice.", "action": "MONITOR", "confidence": 70},
    "message": {"text": "Look at the memory use first.", "cites": []},
    "triage": {"reason": "The event says little.", "service": "unknown", "priority": "P3"},
    "route": {"reason": "Nothing calls for another profile.", "profile": "default"},
    "query": {"queries": []},
    "connection": {"ok": True},
}
_DEFAULTS_BY_FIELD = {
    "cause": _DEFAULTS["diagnose"],
    "actions": _DEFAULTS["mitigate"],
    "checks": _DEFAULTS["verify"],
    "impact": _DEFAULTS["communicate"],
}
_ASSESSMENT: Json = {"cites": [], "summary": "This needs a closer look.", "recommendations": []}


def default_reply(request: Json) -> Json:
    """A reply that passes every guard. A team's own specialist is known by the fields that it is asked for."""
    fields = schema_of(request).get("properties", {})
    by_field = next((reply for name, reply in _DEFAULTS_BY_FIELD.items() if name in fields), _ASSESSMENT)
    reply = _DEFAULTS.get(role_of(request), by_field)
    return reply | ({"cites": offered_ids(request)[:1]} if "cites" in reply else {})


def offered_tools(request: Json) -> list[str]:
    lookups = schema_of(request).get("properties", {}).get("lookups")
    return list(lookups["items"]["properties"]["tool"]["enum"]) if lookups else []


def asking(*lookups: Json, **fields: Any) -> Callable[[Json], Json]:
    """The default reply, asking for these lookups."""
    return lambda request: default_reply(request) | fields | {"lookups": list(lookups)}


def following_changes(services: Sequence[str]) -> Callable[[Json], Json]:
    """Asks for each service's changes in turn. It goes by the request alone, so any number of runs can share it."""

    def reply(request: Json) -> Json:
        unseen = [name for name in services if f"Recent changes to {name}:" not in text_of(request)]
        return asking(*({"why": "A lead.", "tool": "changes", "service": name} for name in unseen[:1]))(request)

    return reply
