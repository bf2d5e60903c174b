"""Prints what was read as kubectl would, so that it takes the same way to a detection as pasted output does.

Every object has its row. Only those that may matter also have their manifest, which keeps a large namespace quick.
"""

from collections import Counter
from collections.abc import Collection, Iterator

from planning.evidence.kinds.kubernetes.api import Api
from planning.evidence.kinds.kubernetes.listing import Listing, Row, table
from planning.evidence.kinds.kubernetes.objects import ApiObject
from planning.evidence.kinds.kubernetes.resources import CONTROLLER_REVISIONS, EVENTS, PODS
from planning.evidence.kinds.kubernetes.state import State
from planning.library.signatures import shipped_signatures
from planning.readers.blocks import number_lines, split_blocks
from planning.readers.kubernetes.cluster import Cluster
from planning.readers.kubernetes.quantities import seconds
from planning.readers.kubernetes.reader import read_cluster
from planning.readers.reader import Paste

MAX_MANIFESTS_OF_A_KIND = 40
MAX_MANIFESTS_OF_AN_OWNER = 3
MAX_EVENTS = 400
# These are many, and while they are well their rows or their owners' templates say enough.
_PLAIN_WHEN_WELL = ("Pod", "ReplicaSet", "Job", "Endpoints", "ServiceAccount")


def state_text(api: Api, state: State, focus: Collection[str]) -> str:
    """`focus` has the names of the workloads that matter most. The text is redacted."""
    if (key := frozenset(focus)) not in state.printed:
        state.printed[key] = _printed(api, state, focus)
    return state.printed[key]


def _printed(api: Api, state: State, focus: Collection[str]) -> str:
    listings = [each for each in state.listings.values() if not each.problem and (each.rows or not each.is_picked)]
    of_objects = [each for each in listings if each.resource not in (EVENTS, CONTROLLER_REVISIONS)]
    in_full = [each for listing in of_objects for each in _worth_a_manifest(listing, focus)]
    pods = {f"pod/{each.name}" for each in in_full if each["kind"] == PODS.kind}
    blocks = [
        *(_table(api, listing) for listing in of_objects),
        *(_manifest(api, each) for each in in_full),
        *(_table(api, _newest_events(listing, pods)) for listing in listings if listing.resource is EVENTS),
        *_usage(api, state),
    ]
    return api.fetch.safe("\n".join(blocks))


def typed_cluster(api: Api, state: State, focus: Collection[str]) -> Cluster:
    (lines,) = number_lines([state_text(api, state, focus)])
    return read_cluster(Paste(list(split_blocks(0, lines)), shipped_signatures(), api.fetch.now))


def logs_text(api: Api, state: State) -> str:
    return "\n".join(line for log in state.logs if log.lines for line in (f"$ {log.command(api)}", *log.lines))


def _table(api: Api, listing: Listing) -> str:
    # The pipe tells the readers that this list proves no object absent.
    cut = f" | head -n {len(listing.rows) + 1}" if listing.is_cut else ""
    return f"$ {api.kubectl(listing.arguments, listing.namespace)}{cut}\n{listing.as_table()}"


def _manifest(api: Api, of: ApiObject) -> str:
    command = api.kubectl(f"get {of['kind'].lower()} {of.name} -o yaml", of.namespace)
    return f"$ {command}\n{of.as_yaml(with_addresses=True)}"


def _worth_a_manifest(listing: Listing, focus: Collection[str]) -> list[ApiObject]:
    prefixes = tuple(f"{name}-" for name in focus)

    def is_in_focus(each: ApiObject) -> bool:
        return f"{each.name}-".startswith(prefixes)

    newest_first = sorted(listing.objects, key=lambda each: each.at("metadata.creationTimestamp", ""), reverse=True)
    # A failing revision is compared with those before it.
    ailing = {each.owner for each in newest_first if each.owner and each.is_down}
    chosen: list[ApiObject] = []
    taken: Counter[object] = Counter()
    for each in sorted(newest_first, key=lambda each: (not is_in_focus(each), not each.is_down, not each.is_troubled)):
        is_bare_pod = listing.resource is PODS and not each.owner
        is_plain = each["kind"] in _PLAIN_WHEN_WELL and not (is_bare_pod or each.is_troubled or each.owner in ailing)
        if is_plain and (not is_in_focus(each) or each["kind"] == "Endpoints"):
            continue
        taken[each.owner] += 1
        if not each.owner or taken[each.owner] <= MAX_MANIFESTS_OF_AN_OWNER:
            chosen.append(each)
    return chosen[:MAX_MANIFESTS_OF_A_KIND]


def _newest_events(listing: Listing, pods: Collection[str]) -> Listing:
    """Every warning before any other event. Of a pod that has only its row, only the warnings."""

    def is_wanted(row: Row) -> bool:
        return row.cells["OBJECT"] in pods or not row.cells["OBJECT"].startswith("pod/")

    rows = [row for row in listing.rows if is_wanted(row) or row.cells["TYPE"] == "Warning"]
    rows.sort(key=lambda row: (not is_wanted(row), row.cells["TYPE"] != "Warning", event_age(row)))
    return Listing(EVENTS, listing.namespace, [_narrowed(row) for row in rows[:MAX_EVENTS]])


def _narrowed(event: Row) -> Row:
    """Without the host of its source, which pushes the message out of an excerpt's view."""
    return event._replace(cells=event.cells | {"SOURCE": event.cells.get("SOURCE", "").partition(",")[0] or "unknown"})


def event_age(row: Row) -> int:
    return seconds(row.cells["LAST SEEN"]) or 0


def _usage(api: Api, state: State) -> Iterator[str]:
    for namespace, rows in state.usage.items():
        if rows and not isinstance(rows, str):
            header = ("POD", "NAME", "CPU(cores)", "MEMORY(bytes)")
            yield f"$ {api.kubectl('top pods --containers', namespace)}\n{table([header, *rows])}"
