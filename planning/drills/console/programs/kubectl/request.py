"""A kubectl command, taken apart so that its spellings are equal."""

from dataclasses import dataclass

from planning.drills.console.lines import Words
from planning.drills.console.options import Options, parse_options
from planning.drills.console.programs.kubectl.kinds import NODES, PODS, Kind, kind_named, kinds_named

_VALUED = (
    "n,namespace l,selector o,output c,containers,container L,label-columns field-selector sort-by tail since"
    " since-time replicas revision to-revision type types for limits requests context kubeconfig timeout"
    " request-timeout grace-period e,env"
)
_FLAGS = "A,all-namespaces w,watch f,follow"
# They change nothing that a recording could show.
_WITHOUT_EFFECT = ("context", "kubeconfig", "timeout", "request-timeout", "watch", "follow", "record", "wait")
_WITH_SUBCOMMAND = ("rollout", "set", "config", "auth")
_IMPLIED_KINDS = {"logs": PODS, "exec": PODS, "cordon": NODES, "uncordon": NODES, "drain": NODES}


@dataclass(frozen=True)
class Request:
    verb: str
    # A name is empty where every object of the kind is meant.
    targets: tuple[tuple[Kind, str], ...]
    # Such as app=image:tag.
    assignments: tuple[str, ...]
    # Empty for all namespaces.
    namespace: str
    options: Options
    # The command after --, which is run in a pod.
    inner: Words = ()

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(dict.fromkeys(kind for kind, _ in self.targets))


def read_request(words: Words, default_namespace: str) -> Request:
    end = words.index("--") if "--" in words and "exec" in words else len(words)
    words, inner = words[:end], words[end + 1 :]
    # -p is --patch to one verb, and --previous to another.
    valued, flags = (f"{_VALUED} p,patch", _FLAGS) if "patch" in words else (_VALUED, f"{_FLAGS} p,previous")
    options = parse_options(words[1:], valued=valued, flags=flags)
    namespace = "" if "all-namespaces" in options else options["namespace"] or default_namespace
    length = 2 if options.words and options.words[0] in _WITH_SUBCOMMAND else 1
    verb, rest = " ".join(options.words[:length]).lower(), options.words[length:]
    verb = "logs" if verb == "log" else verb
    assignments = tuple(word for word in rest if "=" in word or word.endswith("-"))
    given = {name: values for name, values in options.given.items() if name not in _WITHOUT_EFFECT}
    kept = Options(given={name: values for name, values in given.items() if "namespace" not in name})
    return Request(
        verb, _targets(verb, [word for word in rest if word not in assignments]), assignments, namespace, kept, inner
    )


def _targets(verb: str, words: list[str]) -> tuple[tuple[Kind, str], ...]:
    if not words:
        return ((_IMPLIED_KINDS[verb], ""),) if verb in _IMPLIED_KINDS else ()
    if "/" in words[0]:
        pairs = [word.partition("/") for word in words if "/" in word]
        return tuple(dict.fromkeys((kind_named(kind), name) for kind, _, name in pairs))
    if verb in _IMPLIED_KINDS:
        return ((_IMPLIED_KINDS[verb], words[0]),)
    return tuple((kind, name) for kind in kinds_named(words[0])[:30] for name in [*dict.fromkeys(words[1:30])] or [""])
