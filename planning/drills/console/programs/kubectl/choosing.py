"""Which objects a command means: by name, by the start of a name, by labels or by fields."""

import re
from dataclasses import replace

from planning.drills.console.outcomes import NotRecorded
from planning.drills.console.paths import as_text, values_at
from planning.drills.console.programs.kubectl.cluster import Cluster, Item
from planning.drills.console.programs.kubectl.kinds import EVENTS, PODS, Kind
from planning.drills.console.programs.kubectl.request import Request

_REQUIREMENT = re.compile(r"(!?)([\w./-]+)(?:\s*(==?|!=)\s*([\w./-]*)|\s+(in|notin)\s*\(([^)]*)\))?")


class Missing(Exception):
    """The recording shows that there is no such object. The message is kubectl's."""


def chosen(request: Request, cluster: Cluster) -> list[Item]:
    items = [item for kind, name in request.targets for item in _named(kind, name, request, cluster)]
    if selector := ",".join(request.options.all("selector")):
        items = [item for item in items if _meets(selector, cluster.labels(item))]
    if selector := request.options["field-selector"]:
        keys = [requirement[2] for requirement in _REQUIREMENT.finditer(selector)][:10]
        items = [item for item in items if _meets(selector, {key: field_of(item, key, cluster) for key in keys})]
    return list(dict.fromkeys(items))


def pods_meant(request: Request, cluster: Cluster) -> list[Item]:
    """By their own name or labels, or by their workload's name."""
    if request.targets[0][0] != PODS:
        request = replace(request, targets=((PODS, f"{chosen(request, cluster)[0].name}-"),))
    return chosen(request, cluster)


def field_of(item: Item, path: str, cluster: Cluster) -> str:
    path = path.strip("{}").lstrip(".")
    if item.kind != EVENTS:
        return (
            item.name
            if path == "metadata.name"
            else " ".join(map(as_text, values_at(cluster.document(item), f".{path}")))
        )
    listing = cluster.listing(EVENTS, item.namespace)
    row = listing.rows[item] if listing else {}
    kind, _, name = row.get("OBJECT", "").partition("/")
    fields = {"type": row.get("TYPE", ""), "reason": row.get("REASON", ""), "involvedObject.name": name}
    if path not in (fields := fields | {"involvedObject.kind": kind}):
        raise NotRecorded(f"Events can be chosen by {', '.join(fields)}.")
    return fields[path]


def _named(kind: Kind, name: str, request: Request, cluster: Cluster) -> list[Item]:
    items, is_listed = cluster.items(kind, request.namespace), cluster.listing(kind, request.namespace)
    if not name and not is_listed:
        raise NotRecorded(f"No list of {kind.plural[:40]} was recorded there.")
    if not name:
        return items
    by_start = kind == PODS or request.verb == "describe"
    found = [item for item in items if item.name == name] or [
        one for one in items if by_start and one.name.startswith(name)
    ]
    if not found and is_listed:
        raise Missing(f'Error from server (NotFound): {f"{kind.plural}.{kind.group}".rstrip(".")} "{name}" not found')
    if not found:
        raise NotRecorded
    return found


def _meets(selector: str, values: dict[str, str]) -> bool:
    for negated, key, sign, value, operator, listed in _REQUIREMENT.findall(selector):
        wanted = [value] if sign else [one.strip() for one in listed.split(",")]
        # An event's table has the kind in small letters.
        wanted = [one.lower() for one in wanted] if key == "involvedObject.kind" else wanted
        holds = values.get(key) in wanted if sign or operator else key in values
        if holds == bool(negated or sign == "!=" or operator == "notin"):
            return False
    return True
