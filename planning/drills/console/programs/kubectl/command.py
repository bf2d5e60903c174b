"""Sends a kubectl command to what can answer it."""

from dataclasses import replace

from planning.drills.console.lines import Words
from planning.drills.console.options import Options
from planning.drills.console.outcomes import NotRecorded, Outcome, Shown
from planning.drills.console.programs.kubectl.changing import change, is_change
from planning.drills.console.programs.kubectl.choosing import Missing, chosen, field_of, pods_meant
from planning.drills.console.programs.kubectl.cluster import Cluster, Item
from planning.drills.console.programs.kubectl.executing import NO_SHELL, execute
from planning.drills.console.programs.kubectl.getting import get, nothing_found
from planning.drills.console.programs.kubectl.kinds import EVENTS
from planning.drills.console.programs.kubectl.request import Request, read_request
from planning.drills.console.recorded import Recorded

_NO_FILES = (
    "The console has no editor or files. Read with -o yaml, and change with kubectl patch, set, scale or rollout."
)
_INSTEAD = dict.fromkeys(["run", "debug", "attach", "port-forward", "cp"], NO_SHELL)
_INSTEAD |= dict.fromkeys(["edit", "apply", "replace"], _NO_FILES)


def run(words: Words, recorded: Recorded) -> Outcome:
    cluster = recorded.index(Cluster)
    if not cluster.requests:
        raise NotRecorded
    request = read_request(words, cluster.namespace)
    subject = f"kubectl {request.verb} {','.join(kind.plural for kind in request.kinds)}".strip()
    try:
        if request.verb == "exec":
            return execute(request, cluster, recorded)
        return (
            change(request, cluster) if is_change(request) else Shown(_look(request, cluster), subject, _note(request))
        )
    except Missing as error:
        return Shown(str(error), subject)
    except NotRecorded:
        if (output := _recorded_alike(request, cluster)) is None:
            raise
        return Shown(output, subject)


def _look(request: Request, cluster: Cluster) -> str:
    if request.verb == "events":
        return get(_as_get(request), cluster)
    if request.verb == "get" and request.targets:
        return get(request, cluster)
    if request.verb == "describe" and request.targets:
        texts = [cluster.text("describe", item) for item in chosen(request, cluster)]
        return "\n\n\n".join(texts) or nothing_found(request)
    if request.verb == "logs":
        return _logs(request, cluster)
    if request.verb in ("config set-context", "config use-context"):
        raise NotRecorded(f"The console has one context. With no -n, it looks in the namespace {cluster.namespace}.")
    if request.verb.startswith("rollout"):
        # A deleted object's history is still among the recordings of an earlier state.
        chosen(request, cluster)
    raise NotRecorded(_INSTEAD.get(request.verb, ""))


def _note(request: Request) -> str:
    unapplied = {"since", "since-time"} & request.options.given.keys()
    return "All that was recorded is shown, however old." if unapplied else ""


def _recorded_alike(request: Request, cluster: Cluster) -> str | None:
    for other, output in reversed(cluster.requests):
        # A cluster with no metrics says the same, whatever is asked.
        if other == request or (other.verb == request.verb == "top" and output.startswith("error:")):
            return output
    return None


def _as_get(request: Request) -> Request:
    fields = [f"involvedObject.name={one.rpartition('/')[2]}" for one in request.options.all("for")]
    fields += [f"type in ({one.title()})" for one in request.options.all("types")]
    return replace(request, targets=((EVENTS, ""),), options=Options(given={"field-selector": [",".join(fields)]}))


def _logs(request: Request, cluster: Cluster) -> str:
    options, (_, name) = request.options, request.targets[0]
    options.allow_only("selector previous tail since since-time container all-containers all-pods timestamps prefix")
    if not name and "selector" not in options:
        raise NotRecorded("Name a pod, as in kubectl logs POD or kubectl logs deployment/NAME.")
    pods = pods_meant(request, cluster)
    if not name or "all-pods" in options:
        return "\n".join(line for pod in pods for line in _log_of(pod, options, cluster)) or nothing_found(request)
    logs = {pod: _log_of(pod, options, cluster) for pod in pods}
    pod = max(pods, key=lambda one: bool(logs[one]))
    return "\n".join([f"Found {len(pods)} pods, using pod/{pod.name}"] * (len(pods) > 1) + logs[pod])


def _log_of(pod: Item, options: Options, cluster: Cluster) -> list[str]:
    # A pod that never started has an empty log, and no earlier one.
    has_run = cluster.texts.get(("logs", pod)) != ""
    lines = cluster.text("logs --previous" if "previous" in options and has_run else "logs", pod).splitlines()
    count = len(lines) if options["tail"] == "-1" else options.number("tail", len(lines))
    container = field_of(pod, "spec.containers[0].name", cluster) if ("yaml", pod) in cluster.texts else ""
    prefix = f"[{f'pod/{pod.name}/{container}'.rstrip('/')}] " if "prefix" in options else ""
    return [prefix + line for line in lines[max(len(lines) - count, 0) :]]
