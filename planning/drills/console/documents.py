"""Reads the JSON or YAML of a recording or a patch, which anyone may have written."""

import json
from functools import lru_cache
from typing import Any

import yaml

from planning.drills.console.outcomes import NotRecorded

MAX_NESTING = 40

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_document(text: str) -> Any:
    """A fresh copy, which the caller may change."""
    return json.loads(_as_json(text))


@lru_cache(maxsize=512)
def _as_json(text: str) -> str:
    depth = 0
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING or isinstance(event, yaml.AliasEvent):
                raise NotRecorded(f"The console reads no YAML aliases, and at most {MAX_NESTING} levels of nesting.")
        return json.dumps(yaml.load(text, Loader=_LOADER), default=str)
    except (yaml.YAMLError, ValueError, TypeError):
        raise NotRecorded("That is neither JSON nor YAML.") from None
