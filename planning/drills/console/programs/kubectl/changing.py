"""kubectl's changes. Each is reduced to the fields that it alters, so `rollout undo` can equal `set image`."""

import re
from collections.abc import Callable
from typing import Any

from planning.drills.console.documents import read_document
from planning.drills.console.outcomes import Change, NotRecorded
from planning.drills.console.paths import as_text, values_at
from planning.drills.console.programs.kubectl.choosing import chosen
from planning.drills.console.programs.kubectl.cluster import Cluster, Item
from planning.drills.console.programs.kubectl.kinds import PODS, REPLICA_SETS
from planning.drills.console.programs.kubectl.patching import differences, merged, with_operations
from planning.drills.console.programs.kubectl.request import Request

Document = dict[str, Any]

_POD_SUFFIX = re.compile(r"(-[a-z0-9]{6,10})?-[a-z0-9]{5}$")
_REVISION = '.metadata.annotations["deployment.kubernetes.io/revision"]'
_OTHER_VERBS = ("delete", "drain", "rollout restart", "rollout pause", "rollout resume", "label", "annotate", "taint")


def is_change(request: Request) -> bool:
    return request.verb in (*_EDITS, *_OTHER_VERBS)


def change(request: Request, cluster: Cluster) -> Change:
    if "dry-run" in request.options:
        raise NotRecorded("No dry run was recorded.")
    is_listed = request.targets and all(cluster.listing(kind, request.namespace) for kind in request.kinds)
    items = chosen(request, cluster) if is_listed else []
    if request.verb in _EDITS and len(items) == 1 and ("yaml", items[0]) in cluster.texts:
        edit, done = _EDITS[request.verb]
        old, new = cluster.document(items[0]), edit(request, items[0], cluster)
        if not (fields := differences(old, new)):
            raise NotRecorded(f"That would leave the settings of {items[0]} as they are.")
        return Change(f"edit {items[0].namespace} {items[0]}", fields, f"{items[0]} {done}", differences(new, old))
    if request.verb == "delete" and request.kinds == (PODS,) and items:
        owners = sorted({_POD_SUFFIX.sub("", item.name) for item in items})
        printed = "\n".join(f'pod "{item.name}" deleted' for item in items)
        return Change(f"delete pods {request.namespace} {owners}", printed=printed)
    names = sorted(map(str, items)) or [f"{kind.prefix}/{name}" for kind, name in request.targets]
    values = {key: value for key, _, value in (word.partition("=") for word in request.assignments)}
    values |= {name: "".join(request.options[name].split()) for name in _TELLING_OPTIONS if name in request.options}
    return Change(f"{request.verb} {request.namespace} {names}", values)


def _in_containers(request: Request, item: Item, cluster: Cluster, patches: dict[str, Document]) -> Document:
    """`patches` are by the name of a container, or * for all."""
    document = cluster.document(item)
    names = [as_text(name) for name in values_at(document, ".spec.template.spec.containers[*].name")]
    for name in patches.keys() - {"*", *names}:
        raise NotRecorded(f"{item} has no container named {name[:80]}. It has {', '.join(names) or 'none'}.")
    containers = [{"name": name, **patches.get(name, patches.get("*", {}))} for name in names]
    return dict(merged(document, {"spec": {"template": {"spec": {"containers": containers}}}}))


def _pairs(texts: list[str]) -> dict[str, str]:
    return {key: value for key, _, value in (text.partition("=") for text in texts if text)}


def _set_image(request: Request, item: Item, cluster: Cluster) -> Document:
    images = _pairs(list(request.assignments))
    return _in_containers(request, item, cluster, {name: {"image": image} for name, image in images.items()})


def _set_resources(request: Request, item: Item, cluster: Cluster) -> Document:
    resources = {part: _pairs(request.options[part].split(",")) for part in ("limits", "requests")}
    return _in_containers(request, item, cluster, {request.options["container"] or "*": {"resources": resources}})


def _set_env(request: Request, item: Item, cluster: Cluster) -> Document:
    pairs = _pairs([*request.assignments, *request.options.all("env")])
    env = [{"name": name.removesuffix("-"), "value": value or None} for name, value in pairs.items()]
    return _in_containers(request, item, cluster, {request.options["container"] or "*": {"env": env} if env else {}})


def _scale(request: Request, item: Item, cluster: Cluster) -> Document:
    return dict(merged(cluster.document(item), {"spec": {"replicas": request.options["replicas"]}}))


def _cordon(request: Request, item: Item, cluster: Cluster) -> Document:
    return dict(merged(cluster.document(item), {"spec": {"unschedulable": request.verb == "cordon"}}))


def _patch(request: Request, item: Item, cluster: Cluster) -> Document:
    patch = read_document(request.options["patch"])
    if isinstance(patch, list):
        return with_operations(cluster.document(item), patch)
    if not isinstance(patch, dict):
        raise NotRecorded("Give the patch as JSON, after -p.")
    return dict(merged(cluster.document(item), patch))


def _undo(request: Request, item: Item, cluster: Cluster) -> Document:
    sets = [cluster.document(one) for one in cluster.items(REPLICA_SETS, item.namespace)]
    own = [one for one in sets if item.name in values_at(one, ".metadata.ownerReferences[*].name")]
    templates = {
        as_text(number): values_at(one, ".spec.template") for one in own for number in values_at(one, _REVISION)
    }
    earlier = sorted(templates, key=lambda number: number.zfill(9))[-2:-1]
    wanted = request.options["to-revision"].lstrip("0") or "".join(earlier)
    if not templates.get(wanted):
        raise NotRecorded(f"That revision of {item} was not recorded. See kubectl rollout history.")
    return with_operations(
        cluster.document(item), [{"op": "add", "path": "/spec/template", "value": templates[wanted][0]}]
    )


_TELLING_OPTIONS = ("replicas", "limits", "requests", "patch", "to-revision", "selector")
_EDITS: dict[str, tuple[Callable[[Request, Item, Cluster], Document], str]] = {
    "set image": (_set_image, "image updated"),
    "set resources": (_set_resources, "resource requirements updated"),
    "set env": (_set_env, "env updated"),
    "scale": (_scale, "scaled"),
    "cordon": (_cordon, "cordoned"),
    "uncordon": (_cordon, "uncordoned"),
    "patch": (_patch, "patched"),
    "rollout undo": (_undo, "rolled back"),
}
