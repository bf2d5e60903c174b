"""Says what was read and what was not, since what was not read must never pass for healthy."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from planning.core.detections import Detection
from planning.core.lookups import Look
from planning.evidence.kinds.kubernetes.api import FORBIDDEN, Api
from planning.evidence.kinds.kubernetes.listing import Listing
from planning.evidence.kinds.kubernetes.resources import CRON_JOBS, EVENTS, PODS, ROLLED_OUT
from planning.evidence.kinds.kubernetes.state import State

# Among the parts that a report has read. A workload's name follows the first.
LOGS_OF, USAGE = "logs:", "usage"


def gaps(state: State) -> Iterator[str]:
    unread: dict[tuple[str, str], list[str]] = defaultdict(list)
    for listing in state.listings.values():
        if listing.problem:
            unread[listing.namespace, listing.problem].append(listing.resource.plural)
        elif listing.is_cut:
            yield f"The list of {_place(listing)} was cut off after {len(listing.rows):,}. The rest were not checked."
    for (namespace, problem), kinds in unread.items():
        advice = " Apply Sitrep's RBAC manifest." if problem.startswith(FORBIDDEN) else ""
        yield f"Not checked{f' in {namespace}' if namespace else ''}: {', '.join(kinds)}, because {problem}.{advice}"
    for namespace in filter(state.is_empty, state.namespaces):
        yield f"The namespace {namespace} has no pods or workloads. Check that it is the right one."
    for log in state.logs:
        if log.problem:
            yield f"{log.title} was not read, because {log.problem}."
        elif log.is_cut:
            yield f"{log.title} was cut off by its size, so its newest lines were not read."


def shows_health(state: State) -> bool:
    """Whether "all are ready" could be true of what was read."""
    pods = [listing for listing in state.listings.values() if listing.resource is PODS]
    is_whole = not any(listing.is_cut for listing in state.listings.values())
    return is_whole and all(each.is_complete for each in pods) and not any(map(state.is_empty, state.namespaces))


def parts_behind(detection: Detection, state: State) -> list[str]:
    """Those that it may rest on, which must be read again to show it gone."""
    shown = "\n".join(detection.excerpts)
    logs = [log for log in state.logs if log.lines and (detection.basis != "state" or "--timestamps" in shown)]
    quoted = [log for log in logs if log.pod.name in shown or any(line in shown for line in log.lines)]
    lists = [listing.part for listing in state.listings.values() if listing.rows]
    return [*lists, *sorted({LOGS_OF + log.workload for log in quoted or logs}), *[USAGE] * ("CPU(cores)" in shown)]


def parts_read_in_full(state: State) -> tuple[str, ...]:
    empty = set(filter(state.is_empty, state.namespaces))
    lists = [each.part for each in state.listings.values() if each.is_complete and each.namespace not in empty]
    logged = state.logged - {log.workload for log in state.logs if log.problem or log.is_cut}
    has_usage = not any(isinstance(usage, str) for usage in state.usage.values())
    return (*lists, *(LOGS_OF + name for name in sorted(logged)), *[USAGE] * has_usage)


def inconclusive(state: State, titles: Iterable[str]) -> dict[str, str]:
    """Those of these workloads that would show no fault even if it were not mended, each with the reason."""
    kinds = {each.kind: each for each in (*ROLLED_OUT, CRON_JOBS)}
    found = {}
    for title in titles:
        kind, _, name = title.partition(" ")
        listings = [each for each in state.listings.values() if each.resource is kinds.get(kind)]
        same = [each for listing in listings for each in listing.objects if each.name == name]
        if listings and all(listing.is_complete for listing in listings) and not same:
            found[title] = f"{title} is no longer in {' or '.join(state.namespaces)}, so it can show no fault."
        elif any(each.wants_no_pod for each in same):
            found[title] = f"{title} is set to run no pod, so it can show no fault."
        elif any(each.is_down or each.is_rolling_out for each in same):
            found[title] = f"Not all the pods of {title} are ready, so it is too early to tell."
    return found


def summary(state: State, namespace: str) -> str:
    listings = [each for each in state.listings.values() if each.namespace == namespace and each.rows]
    return f"Read the namespace {namespace}: {'; '.join(map(count_of, listings)) or 'nothing'}."


def count_of(listing: Listing) -> str:
    count, resource = len(listing.rows), listing.resource
    text = f"{count:,} {resource.kind.lower() if count == 1 else resource.plural}"
    if resource is PODS and (down := sum(each.is_down for each in listing.objects)):
        return f"{text}, {down:,} not ready"
    if resource is EVENTS and (warnings := sum(row.cells["TYPE"] == "Warning" for row in listing.rows)):
        return f"{text}, {warnings:,} of type Warning"
    return text


def trail(api: Api, state: State) -> Iterator[Look]:
    for namespace, why in (*state.namespaces.items(), ("", "The namespace uses them.")):
        listings = [each for each in state.listings.values() if each.namespace == namespace]
        yield from (listing_look(api, each, why) for each in listings if each.rows or each.problem)
        if empty := [each.resource.plural for each in listings if not (each.rows or each.problem or each.is_picked)]:
            command = api.kubectl(f"get {','.join(empty)}", namespace)
            yield api.fetch.look(f"Other kinds in {namespace or 'the cluster'}", "There are none.", command, why=why)
        if (usage := state.usage.get(namespace)) is not None:
            found = f"Not read: {usage}." if isinstance(usage, str) else f"{len(usage):,} containers."
            command = api.kubectl("top pods --containers", namespace)
            yield api.fetch.look(f"CPU and memory use in {namespace}", found, command, why=why)
    yield from (log.look(api) for log in state.logs)


def listing_look(api: Api, listing: Listing, why: str = "") -> Look:
    found = f"{count_of(listing)}{', and more that were cut off' if listing.is_cut else ''}."
    found = f"Not read: {listing.problem}." if listing.problem else found
    command = api.kubectl(listing.arguments, listing.namespace)
    return api.fetch.look(f"The {_place(listing)}", found, command, why=why, failed=bool(listing.problem))


def _place(listing: Listing) -> str:
    return f"{listing.resource.plural} in {listing.namespace}" if listing.namespace else listing.resource.plural
