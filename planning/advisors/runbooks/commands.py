"""Chooses the command that fits the report's technology, and fills it with the report's names."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from planning.advisors.runbooks.ranking import Ranking
from planning.core.runbooks import Runbook

_PLACEHOLDER = re.compile(r"<([a-z-]+)>")
_TOOLS = {
    "kubernetes": r"\b(kubectl|kubeadm|kubelet)\b",
    "postgresql": r"\bpsql\b",
    "mysql": r"\bmysql\b",
    "mongodb": r"\bmongosh\b",
    "elasticsearch": r":9200\b",
    "redis": r"\bredis-cli\b",
    "kafka": r"\bkafka-",
    "rabbitmq": r"\brabbitmq",
    "nginx": r"\bnginx\b",
    "haproxy": r"\bhaproxy\b",
    "aws": r"^aws ",
    "jvm": r"\b(jcmd|jstat)\b",
    "docker": r"^docker ",
}
_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
# In prose, only a word with a digit or a joining mark is surely a name: "topic orders.v1", but not "topic is".
_NAME = r"[\"'`]?(?=[a-z]{1,40}(?:[\"'`]|\d|[_.-][a-z0-9]))([a-z][\w.-]{0,80}\w)"
_SUFFIX = r"[bcdfghjklmnpqrstvwxz2-9]"
_DOMAINS = "com|net|org|io|dev|app|cloud|co|internal|local|svc|corp|lan|example"
_NAMES = {
    "namespace": rf"(?:\bnamespace[=:/] ?[\"']?|\bns[=/]|\bkubectl\b.{{0,80}}? -n |--namespace )({_LABEL})"
    rf"|\bnamespace {_NAME}|\bin (?:the )?(?!(?:the|that|this|same|one|a|our|each|every|its)\b)({_LABEL}) namespace"
    rf"|\bin namespace ({_LABEL})",
    "pod": rf"\b({_LABEL}-[a-f0-9{_SUFFIX[1:-1]}]{{6,10}}-(?=[a-z]*\d|{_SUFFIX}{{5}})[a-z0-9]{{5}})\b"
    rf"|\bpod[/=][\"']?({_LABEL})|\bpod ({_LABEL}-\d+)\b",
    "workload": rf"\bdeploy(?:ment)?(?:\.apps)?/({_LABEL})",
    "node": rf"\b(ip-\d+-\d+-\d+-\d+[\w.-]*\w)|\bnode[ /=]{_NAME}",
    "host": rf"(?<![\w@./-])(?:https?://)?((?:{_LABEL}\.){{1,6}}(?:{_DOMAINS}))(?![\w-]|\.\w)",
    "path": r"(?<![\w/.:])(/(?:var|data|mnt|srv|opt|tmp|home)(?:/[\w.-]{0,60}\w){0,8})",
    "topic": rf"\btopic[ =:]+{_NAME}",
    "group": rf"\bgroup[ =:]+{_NAME}",
    "queue": rf"\bqueue[ =:]+{_NAME}",
    "table": rf"\b(?:table|relation)[ =:]+{_NAME}",
    "image": r"\bimage:? [\"']?([a-z0-9][\w./-]{0,200}:[\w.-]{0,100}\w)",
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in _NAMES.items()}
_SEARCHED_CHARACTERS = 30_000


@dataclass(frozen=True)
class Shell:
    technologies: frozenset[str]
    names: dict[str, str]

    def command(self, runbook: Runbook, choices: Sequence[str]) -> str | None:
        """A team knows what it runs, so all of its commands are offered. Of ours, the first that fits is."""
        return (self.first_fitting(choices) if runbook.shipped else self._fill("\n".join(choices))) or None

    def first_fitting(self, choices: Sequence[str]) -> str:
        return self._fill(next(filter(self._fits, choices), ""))

    def _fill(self, command: str) -> str:
        return _PLACEHOLDER.sub(lambda match: self.names.get(match[1], match[0]), command)

    def _fits(self, command: str) -> bool:
        return all(name in self.technologies for name, tool in _TOOLS.items() if re.search(tool, command))


def shell_for(ranking: Ranking, service: str) -> Shell:
    text = "\n".join(line.text for line in ranking.lines)[:_SEARCHED_CHARACTERS]
    names = {name: match[match.lastindex or 0] for name, p in _PATTERNS.items() if (match := p.search(text))}
    owner = re.fullmatch(r"(.+)-[a-z0-9]{6,10}-[a-z0-9]{5}", names.get("pod", ""))
    names = {"service": service, "workload": owner[1] if owner else service.lower(), **names}
    # kubectl describes every pod whose name starts with a word, and picks a pod of a deployment for logs and exec.
    names["pod-prefix"] = names.get("pod", names["workload"])
    names["pod-or-deployment"] = names.get("pod", f"deployment/{names['workload']}")
    return Shell(ranking.technologies, {name: value for name, value in names.items() if _is_inert(value)})


def _is_inert(value: str) -> bool:
    """Placeholders stand inside quotes and SQL too, so a name is used only if it needs no quoting at all."""
    return shlex.quote(value) == value and not re.search(r"(^|/)-", value)
