"""Paths into JSON, as jq and kubectl's JSONPath write them: `.items[*].spec.containers[0].image`."""

import json
import re
from collections.abc import Iterator
from typing import Any

from planning.drills.console.outcomes import NotRecorded

_STEP = re.compile(
    r"""\.?\[(?:(?P<every>\*?)|(?P<index>-?\d{1,9})|['"](?P<quoted>[^'"]*)['"]"""
    r"""|\?\(@(?P<of>[.\w]+)\s*==\s*['"](?P<equals>[^'"]*)['"]\))\]"""
    r"""|\.\.(?P<anywhere>\w+)|\.(?P<key>(?:\\\.|[\w/-])*)"""
)


def values_at(document: Any, path: str) -> list[Any]:
    path, found, place = path.strip().removeprefix("$").removeprefix("@"), [document], 0
    if path.count("..") > 1:
        raise NotRecorded("A path may have .. only once.")
    while place < len(path):
        if not (step := _STEP.match(path, place)):
            raise NotRecorded("The console reads only plain paths, such as .items[*].metadata.name")
        found, place = [inner for value in found for inner in _step(value, step)], step.end()
    return found


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def _step(value: Any, step: re.Match[str]) -> list[Any]:
    if step["every"] is not None:
        return _children(value)
    if step["index"]:
        return value[int(step["index"]) :][:1] if isinstance(value, list) else []
    if step["of"]:
        return [item for item in _children(value) if step["equals"] in map(as_text, values_at(item, step["of"]))]
    if step["anywhere"]:
        return list(_anywhere(value, step["anywhere"]))
    if not (key := step["quoted"] or (step["key"] or "").replace("\\", "")):
        return [value]
    return [value[key]] if isinstance(value, dict) and key in value else []


def _children(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []


def _anywhere(value: Any, key: str) -> Iterator[Any]:
    if isinstance(value, dict) and key in value:
        yield value[key]
    for child in _children(value):
        yield from _anywhere(child, key)
