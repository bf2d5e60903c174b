"""An object as the API server sent it."""

import math
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import yaml

from planning.core.redaction import MASK
from planning.readers.kubernetes.parsing import notation
from planning.readers.kubernetes.parsing.records import KEPT_ANNOTATIONS

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_MAX_TEXT = 1_000
# They are long and no check reads them, or they may hold credentials.
_LEFT_OUT = frozenset(
    {"managedFields", "images", "httpHeaders", "lifecycle", "parameters", "volumeAttributes", "resourceVersion"}
)
# The checks compare addresses, ports, database users and heap sizes. No other variable's value is read.
_TELLING_NAME = re.compile(r"(?:^|_)(?:HOST(?:NAME)?|ADDR(?:ESS)?|SERVER|ENDPOINT|PORT|USER(?:NAME)?)$", re.IGNORECASE)
_TELLING_VALUE = re.compile(r"^$|^(?:jdbc:)?\w{2,20}://|^[a-z0-9.-]{0,200}:\d{2,5}(?:$|[,/])")
_HEAP = re.compile(r"-Xmx\d{1,6}[mMgG]\b")


class ApiObject(dict[str, Any]):
    def at(self, path: str, default: Any = None) -> Any:
        found: Any = self
        for key in path.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        return default if found is None else found

    def each(self, path: str) -> list["ApiObject"]:
        return [ApiObject(item) for item in self.at(path, ()) if isinstance(item, dict)]

    @property
    def name(self) -> str:
        return str(self.at("metadata.name", ""))

    @property
    def namespace(self) -> str:
        return str(self.at("metadata.namespace", ""))

    @property
    def labels(self) -> dict[str, str]:
        return dict(self.at("metadata.labels", {}))

    @property
    def created(self) -> datetime | None:
        return notation.time(self.at("metadata.creationTimestamp", ""))

    @property
    def owner(self) -> tuple[str, str] | None:
        """Its kind and name."""
        return next(((each["kind"], each["name"]) for each in self.each("metadata.ownerReferences")), None)

    @property
    def is_down(self) -> bool:
        """A quick guess, which only decides what is read in full. The checks judge."""
        if self.get("kind") == "Pod":
            is_ready = any(
                (each["type"], each["status"]) == ("Ready", "True") for each in self.each("status.conditions")
            )
            return self.at("status.phase") != "Succeeded" and not is_ready
        if self.get("kind") == "Endpoints":
            return not any(each.get("addresses") for each in self.each("subsets"))
        is_short = self.at("status.readyReplicas", 0) < self.at("spec.replicas", 0)
        has_failed = self.at("status.numberUnavailable") or self.at("status.failed")
        return bool(is_short or has_failed or self.at("status.phase") in ("Pending", "Lost"))

    @property
    def is_troubled(self) -> bool:
        has_restarted = any(each.get("restartCount") for each in self.each("status.containerStatuses"))
        return self.is_down or has_restarted or bool(self.at("metadata.deletionTimestamp"))

    @property
    def is_rolling_out(self) -> bool:
        """A Deployment's old pods can all be ready while its new ones are not."""
        is_unseen = self.at("status.observedGeneration", math.inf) < self.at("metadata.generation", 0)
        return bool(is_unseen or self.at("status.unavailableReplicas"))

    @property
    def wants_no_pod(self) -> bool:
        counts = (self.at("spec.replicas"), self.at("status.desiredNumberScheduled"))
        return 0 in counts or bool(self.at("spec.suspend"))

    def as_yaml(self, *, with_addresses: bool) -> str:
        """As `kubectl get -o yaml` prints it, with every variable's value masked, or all but those that checks read."""
        return str(yaml.dump(_shown(self, with_addresses), Dumper=_DUMPER, width=10**6, allow_unicode=True)).rstrip()


def _shown(value: Any, with_addresses: bool) -> Any:
    if isinstance(value, dict):
        return dict(_shown_fields(value, with_addresses))
    if isinstance(value, list):
        return [_shown(item, with_addresses) for item in value]
    # On one line, a text cannot pass for a command and its output.
    return " ".join(value[:_MAX_TEXT].split()) if isinstance(value, str) else value


def _shown_fields(fields: dict[str, Any], with_addresses: bool) -> Iterator[tuple[str, Any]]:
    for key, value in fields.items():
        if key == "annotations":
            if kept := {name: text for name, text in value.items() if name in KEPT_ANNOTATIONS}:
                yield key, _shown(kept, with_addresses)
        elif key == "env" and isinstance(value, list):
            yield key, [_shown(_masked(variable, with_addresses), with_addresses) for variable in value]
        elif key not in _LEFT_OUT:
            yield key, _shown(value, with_addresses)


def _masked(variable: dict[str, Any], with_addresses: bool) -> dict[str, Any]:
    value = variable.get("value")
    if value is None or (with_addresses and (_TELLING_NAME.search(variable["name"]) or _TELLING_VALUE.search(value))):
        return variable
    # A JVM's other options can hold anything.
    heap = _HEAP.search(value) if with_addresses else None
    return variable | {"value": f"{heap[0]} {MASK}" if heap else MASK}
