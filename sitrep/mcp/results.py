"""The parts of the API's answers that are worth an assistant's context."""

from collections.abc import Iterator
from typing import Any

from sitrep.mcp.client import Json

_OF_A_MATCH = ("id", "title", "service", "priority", "status", "created_at", "category", "cause")
_OF_A_RUN = (
    *("id", "incident", "outcome", "error", "advisor", "advisor_note", "first_look"),
    *("results", "missing_information", "findings", "warnings", "trail"),
)


def match(incident: Json) -> Json:
    return {name: incident[name] for name in _OF_A_MATCH}


def advice(saved: Json) -> Json:
    """Of the facts, which can fill a whole window, only those that the results cite."""
    cited = set(_citations(saved["results"]))
    return {name: saved[name] for name in _OF_A_RUN} | {
        "evidence": {name: saved["evidence"][name] for name in ("status", "reason")},
        "cited_facts": {fact["id"]: fact["text"] for fact in saved["facts"] if fact["id"] in cited},
    }


def _citations(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value.get("cites", ())
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _citations(each)
