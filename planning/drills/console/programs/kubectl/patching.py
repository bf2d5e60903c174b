"""Applies a patch to a copy of a recorded object, to learn which fields it would change."""

from collections.abc import Iterator
from typing import Any

from planning.drills.console.outcomes import NotRecorded
from planning.drills.console.paths import as_text

_LIST_KEYS = ("name", "port", "containerPort")
# They differ between revisions, whatever else does.
_INCIDENTAL = ("pod-template-hash", "kubectl.kubernetes.io/restartedAt")


def merged(old: Any, patch: Any) -> Any:
    """A strategic merge: the items of a list are matched by their name or port."""
    if isinstance(patch, dict):
        old = old if isinstance(old, dict) else {}
        return old | {key: merged(old.get(key), value) for key, value in patch.items()}
    if isinstance(patch, list) and isinstance(old, list) and patch and all(map(_key, old + patch)):
        return list(merged({_key(item): item for item in old}, {_key(item): item for item in patch}).values())
    return patch


def with_operations(document: dict[str, Any], operations: list[Any]) -> dict[str, Any]:
    """A JSON patch. It changes the document that it is given."""
    try:
        for operation in operations:
            *parents, last = (part.replace("~1", "/") for part in operation["path"].split("/")[1:])
            parent: Any = document
            for part in parents:
                parent = parent[int(part) if isinstance(parent, list) else part]
            _operate(parent, last, operation)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise NotRecorded("That patch does not fit the object. It may add, replace or remove at a path.") from None
    return document


def differences(old: Any, new: Any) -> dict[str, str]:
    before, after = dict(_leaves(old, "")), dict(_leaves(new, ""))
    return {path: after.get(path, "") for path in before.keys() | after.keys() if before.get(path) != after.get(path)}


def _operate(parent: Any, last: str, operation: dict[str, Any]) -> None:
    key = last if not isinstance(parent, list) else len(parent) if last == "-" else int(last)
    if operation["op"] == "remove":
        del parent[key]
    elif operation["op"] == "add" and isinstance(parent, list):
        parent.insert(int(key), operation["value"])
    elif operation["op"] in ("add", "replace"):
        parent[key] = operation["value"]
    else:
        raise ValueError


def _key(item: Any) -> str:
    return next((f"{key}={item[key]}" for key in _LIST_KEYS if key in item), "") if isinstance(item, dict) else ""


def _leaves(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if key not in _INCIDENTAL:
                yield from _leaves(inner, f"{path}.{key}")
    # A field that is false, or TCP, is as good as unset.
    elif value is not None and value is not False and value != "TCP":
        yield path, as_text(value)
