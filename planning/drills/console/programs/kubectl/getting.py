"""kubectl get, in each of its forms of output."""

import json
import re
import textwrap
from itertools import groupby
from typing import Any

from planning.drills.console.outcomes import NotRecorded
from planning.drills.console.paths import as_text, values_at
from planning.drills.console.programs.kubectl.choosing import chosen, field_of
from planning.drills.console.programs.kubectl.cluster import Cluster, Item
from planning.drills.console.programs.kubectl.kinds import EVENTS
from planning.drills.console.programs.kubectl.request import Request
from planning.drills.console.programs.kubectl.tables import Row, print_table

_RANGE = re.compile(r"\{range ([^}]*)\}((?:(?!\{range ).)*?)\{end\}|\{([^}]*)\}", re.DOTALL)
_SECONDS = {"s": 1, "m": 60, "h": 3_600, "d": 86_400}
MAX_PATHS = 20


def get(request: Request, cluster: Cluster) -> str:
    request.options.allow_only("output selector field-selector sort-by show-labels no-headers label-columns")
    items = _in_order(chosen(request, cluster), request.options["sort-by"], cluster)
    form, _, template = request.options["output"].partition("=")
    is_one = len(items) == len(request.targets) == 1 and bool(request.targets[0][1])
    if max(template.count("{"), template.count(",")) > MAX_PATHS:
        raise NotRecorded(f"A template may have at most {MAX_PATHS} paths.")
    if form == "yaml":
        return cluster.text("yaml", items[0]) if is_one else _yaml_list([cluster.text("yaml", item) for item in items])
    if form in ("json", "jsonpath"):
        documents = [cluster.document(item) for item in items]
        whole = documents[0] if is_one else {"apiVersion": "v1", "items": documents, "kind": "List"}
        return json.dumps(whole, indent=4) if form == "json" else _filled(template, whole).rstrip("\n")
    if not items:
        return nothing_found(request)
    if form == "name":
        return "\n".join(map(str, items))
    if form not in ("", "wide", "custom-columns"):
        raise NotRecorded("The console knows -o wide, yaml, json, name, jsonpath and custom-columns.")
    tables = [
        [_custom_row(item, template, cluster) if template else _row(item, request, cluster) for item in of_kind]
        for _, of_kind in groupby(items, key=lambda item: item.kind)
    ]
    return "\n\n".join(print_table(rows, headers="no-headers" not in request.options) for rows in tables)


def nothing_found(request: Request) -> str:
    is_within = request.namespace and any(kind.namespaced for kind in request.kinds)
    return f"No resources found in {request.namespace} namespace." if is_within else "No resources found"


def _in_order(items: list[Item], path: str, cluster: Cluster) -> list[Item]:
    if not path:
        return items
    if any(item.kind == EVENTS for item in items):
        return sorted(items, key=lambda item: -_seconds_since(item, cluster))
    return sorted(
        items, key=lambda item: re.sub(r"\d+", lambda digits: digits[0].zfill(12), field_of(item, path, cluster))
    )


def _seconds_since(event: Item, cluster: Cluster) -> int:
    """When it was last seen is the only one of an event's times that a table has."""
    listing = cluster.listing(EVENTS, event.namespace)
    age = listing.rows.get(event, {}).get("LAST SEEN", "").partition(" ")[0] if listing else ""
    return sum(int(count) * _SECONDS[unit] for count, unit in re.findall(r"(\d{1,9})([smhd])", age))


def _row(item: Item, request: Request, cluster: Cluster) -> Row:
    listing = cluster.listing(item.kind, request.namespace, wide=request.options["output"] == "wide")
    if not listing or item not in listing.rows:
        raise NotRecorded
    row = {"NAMESPACE": item.namespace} if item.namespace and not request.namespace else {}
    row |= {column: cell for column, cell in listing.rows[item].items() if column != "LABELS"}
    if "NAME" in row:
        row["NAME"] = str(item) if len(request.kinds) > 1 else item.name
    for key in filter(None, ",".join(request.options.all("label-columns")).split(",")):
        row[key.rpartition("/")[2].upper()] = cluster.labels(item).get(key, "")
    if "show-labels" in request.options:
        row["LABELS"] = ",".join(map("=".join, cluster.labels(item).items())) or "<none>"
    return row


def _custom_row(item: Item, columns: str, cluster: Cluster) -> Row:
    document, pairs = cluster.document(item), (column.partition(":") for column in columns.split(","))
    paths = {title: f".{path.strip('{}').removeprefix('.')}" for title, _, path in pairs}
    return {title: ",".join(map(as_text, values_at(document, path))) or "<none>" for title, path in paths.items()}


def _yaml_list(texts: list[str]) -> str:
    items = "".join(f"\n- {textwrap.indent(text, '  ')[2:]}" for text in texts) or " []"
    return f'apiVersion: v1\nitems:{items}\nkind: List\nmetadata:\n  resourceVersion: ""'


def _filled(template: str, document: Any) -> str:
    def value(part: re.Match[str]) -> str:
        if part[3] is None:
            return "".join(_filled(part[2], item) for item in values_at(document, part[1]))
        if part[3].startswith(('"', "'")):
            return part[3][1:-1].replace("\\n", "\n").replace("\\t", "\t")
        return " ".join(map(as_text, values_at(document, part[3])))

    return _RANGE.sub(value, template)
