"""What the Tab key offers. It knows the recorded looks and each program's usual words, and nothing of the actions."""

import re
from collections.abc import Iterable

from planning.drills.console.filters import FILTERS
from planning.drills.console.help import programs
from planning.drills.console.lines import Words
from planning.drills.console.programs import curl, files, folders, redis_cli, services
from planning.drills.console.programs.kubectl.cluster import Cluster
from planning.drills.console.programs.kubectl.kinds import kind_named
from planning.drills.console.programs.kubectl.request import read_request
from planning.drills.console.programs.psql.database import Database
from planning.drills.console.recorded import Recorded, readable, recorded_from
from planning.drills.scenarios.scenario import MAX_COMMAND, Scenario

MAX_OFFERS = 40

_KUBECTL = {
    "": "get describe logs events rollout set patch scale delete cordon uncordon drain top",
    "rollout": "history status undo restart",
    "set": "image resources env",
}
_SYSTEMCTL = ("status", "start", "stop", "restart", "reload")


def complete(scenario: Scenario, state: str, line: str) -> list[str]:
    """Whole lines: the typed one, with its last word finished."""
    if len(line) > MAX_COMMAND:
        return []
    recorded, begun = recorded_from(scenario.recordings_in(state)), re.split(r"[\s|]", line)[-1]
    before = line.removesuffix(begun)
    offered = FILTERS if before.rstrip().endswith("|") else _next_words(before, begun, recorded)
    return sorted({before + word for word in offered if word.startswith(begun)})[:MAX_OFFERS]


def _next_words(before: str, begun: str, recorded: Recorded) -> Iterable[str]:
    if re.search(r"\b(?:from|join) $", before, re.IGNORECASE):
        return filter(None, recorded.index(Database).tables)
    if begun.startswith("/"):
        return [*recorded.index(files.contents), *recorded.index(folders.listings)]
    if not before.strip() or before.split() in (["sudo"], ["help"]):
        return ["help", *programs(recorded)]
    words = pipelines[-1].stages[-1] if (pipelines := readable(before)) else ("",)
    match words:
        case ("kubectl", *_):
            return _kubectl_words(words, begun, recorded.index(Cluster))
        case ("systemctl",):
            return _SYSTEMCTL
        case ("systemctl" | "journalctl", _, *_):
            return recorded.index(services.statuses)
        case ("curl", *_):
            return [request.url for request in recorded.index(curl.responses)]
        case ("redis-cli", "info"):
            return redis_cli.INFO_SECTIONS
    following = (entry.words[len(words) :][:1] for entry in recorded.listed if entry.words[: len(words)] == words)
    return [word for found in following for word in found if re.fullmatch(r"[\w./:=-]+", word)]


def _kubectl_words(words: Words, begun: str, cluster: Cluster) -> Iterable[str]:
    request = read_request(words, cluster.namespace)
    if words[-1] in ("-n", "--namespace", "-o", "--output"):
        return [cluster.namespace] if "n" in words[-1][:3] else ["wide", "yaml", "json", "name"]
    if request.verb in _KUBECTL:
        return _KUBECTL[request.verb].split()
    if "/" in begun:
        prefix = begun.partition("/")[0]
        return [f"{prefix}/{item.name}" for item in cluster.items(kind_named(prefix), request.namespace)]
    if request.kinds:
        return [item.name for item in cluster.items(request.kinds[0], request.namespace)]
    return [kind.plural for kind in cluster.listings]
