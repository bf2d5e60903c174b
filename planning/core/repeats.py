"""Tells whether a proposed action is one that was tried, in other words or with its command spelled another way."""

import re
from typing import NamedTuple

from planning.core.shell import simple_commands

# Words that two wordings of one action need not share.
_FILLER = frozenset("a an and by for from in it its of on so that the then to with".split())  # noqa: SIM905
_SHARED_WORDS = 0.8

# The remedies that people have many words for, and the words that do not make one a different remedy.
_REMEDIES = {
    "rollback": re.compile(r"(?:roll (?:\S+ ){0,4}?back|rollback|revert|undo|go back)\b"),
    "restart": re.compile(r"(?:(?:do |perform )?(?:a )?(?:rolling |rollout )?restart|bounce|recycle)\b"),
}
_GENERAL = re.compile(
    r"v?\d\w*|all|again|affected|app|application|build|containers?|current|deploy(?:ment)?|earlier|good|instances?"
    r"|known|last|latest|most|new|now|pods?|previous|prior|recent|release|revision|rollout|service|stable|them|version"
    r"|workload|working|roll|back"
)
_CONDITION = re.compile(r"^if [^,]*, ")
_CLAUSE_END = re.compile(r"[,;:(]|\.(?:\s|$)| (?:because|if|since|so|which|while|at which) ")

_UNKNOWN = "PLACEHOLDER"
_PREFIXES = ("sudo", "time")
_SPELLINGS = {"k": "kubectl", "oc": "kubectl", "-n": "--namespace", "-l": "--selector", "-c": "--container"}
_KINDS = {"deploy": "deployment", "po": "pod", "sts": "statefulset", "ds": "daemonset", "svc": "service"}
_KINDS |= {f"{kind}{ending}": kind for kind in tuple(_KINDS.values()) for ending in ("", "s", ".apps", "s.apps")}
# These say where or how patiently to act, so leaving one out does not make another action.
_INCIDENTAL = frozenset({"--namespace", "--context", "--to-revision", "--timeout", "--record", "--wait"})
_TAKES_A_VALUE = _INCIDENTAL - {"--record", "--wait"} | {"--selector", "--container", "--replicas", "--limits"}
_ONLY_LOOKS = re.compile(r"(?:kubectl (?:get|describe|logs|top|wait|rollout (?:status|history))|grep|sleep|echo)\b")


class Wording(NamedTuple):
    text: str
    command: str


class _Call(NamedTuple):
    words: list[str]
    options: dict[str, str]


def is_a_repeat(proposed: Wording, tried: Wording, service: str = "") -> bool:
    if _share_their_words(proposed.text, tried.text):
        return True
    new, old = _calls(proposed), _calls(tried)
    if new and old:
        return all(any(_is_the_same(call, earlier) for earlier in old) for call in new)
    remedy = _plain_remedy(proposed.text, service)
    return bool(remedy) and remedy == _plain_remedy(tried.text, service)


def _share_their_words(proposed: str, tried: str) -> bool:
    new, old = _words(proposed), _words(tried)
    return bool(old) and len(new & old) >= _SHARED_WORDS * max(len(new), len(old))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold())) - _FILLER


def _plain_remedy(text: str, service: str) -> str:
    """Empty unless it is that remedy for the service itself: "Restart Redis" is not "Restart the pods"."""
    order = _CLAUSE_END.split(_CONDITION.sub("", text.casefold()), maxsplit=1)[0]
    for name, verb in _REMEDIES.items():
        if said := verb.match(order):
            rest = order if said[0].startswith("roll ") else order[said.end() :]
            return name if all(map(_GENERAL.fullmatch, _words(rest) - _words(service))) else ""
    return ""


def _calls(wording: Wording) -> list[_Call]:
    """Those that act. A look before or after does not make the action a new one."""
    line = wording.command or "\n".join(re.findall(r"`([^`\s]+ [^`]+)`", wording.text))
    calls = [call for call in map(_call, simple_commands(line)) if call.words and call.words[0] != _UNKNOWN]
    return [call for call in calls if not _ONLY_LOOKS.match(" ".join(call.words))] or calls


def _call(words: list[str]) -> _Call:
    words = [word for place, word in enumerate(words) if place or word not in _PREFIXES]
    if not words or _SPELLINGS.get(words[0], words[0]) != "kubectl":
        # Another program's options are not known, so their order has to agree too.
        return _Call([word.removesuffix(".service") for word in words], {})
    call, rest = _Call(["kubectl"], {}), iter(words[1:])
    for word in rest:
        if word == "--":
            call.words.extend(rest)
        elif word.startswith("-"):
            name, _, value = word.partition("=")
            name = _SPELLINGS.get(name, name)
            call.options[name] = value or (next(rest, "") if name in _TAKES_A_VALUE else "")
        else:
            call.words.extend(_KINDS.get(part, part) for part in word.split("/", 1))
    return call


def _is_the_same(one: _Call, other: _Call) -> bool:
    if len(one.words) != len(other.words) or (one.options.keys() ^ other.options.keys()) - _INCIDENTAL:
        return False
    values = ((one.options[name], other.options[name]) for name in one.options.keys() & other.options.keys())
    return all(_may_be(a, b) or _may_be(b, a) for a, b in (*zip(one.words, other.words, strict=True), *values))


def _may_be(template: str, word: str) -> bool:
    """A placeholder stands for whatever the person put in its place."""
    start, unknown, rest = template.partition(_UNKNOWN)
    return word.startswith(start) and word.endswith(rest.rpartition(_UNKNOWN)[2]) if unknown else word == template
