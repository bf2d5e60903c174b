"""Reads an incident's alerts. A known one becomes a detection, and an unknown one a list of checks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from planning.core.answers import MissingInformation
from planning.core.facts import Fact, FactKind
from planning.core.placeholders import fill
from planning.readers.alerts.known import KnownAlert, KnownAlerts
from planning.readers.blocks import MAX_EXCERPT_WIDTH
from planning.readers.reader import Observations

_SUBJECT = "subject."
_MAX_OTHERS = 5
# For each kind of subject, the likeliest first: what to ask for, and the command that only reads it.
_CHECKS = {
    "pod": (
        "The pod's state and log",
        "kubectl -n <namespace> describe pod <pod>; kubectl -n <namespace> logs <pod> --tail=100",
    ),
    "deployment": ("The Deployment's state", "kubectl -n <namespace> describe deployment <deployment>"),
    "namespace": ("The namespace's pods and events", "kubectl -n <namespace> get pods,events"),
    "node": ("The node's conditions", "kubectl describe node <node>"),
    "url": ("What the address answers", "curl -sv -o /dev/null --max-time 10 <url>"),
    "host": ("The state of the host", "uptime; free -m; df -h; systemctl --failed; journalctl -p err --since -1h"),
}


@dataclass
class AlertObservations(Observations):
    # The alerts that are known by name or no longer fire. Other readers and the word matcher skip them.
    judged: list[Fact] = field(default_factory=list)
    # Those of them that the word matcher reads all the same, so that a release or a metric can join in naming a cause.
    symptoms: list[Fact] = field(default_factory=list)

    def explain(self, title: str) -> bool:
        """Whether an incident's title only repeats a judged alert."""
        names = (fact.data["alertname"] for fact in self.judged if "alertname" in fact.data)
        return any(title == name or title.startswith(f"{name}: ") for name in names)


def read_alerts(facts: Sequence[Fact], known_alerts: KnownAlerts) -> AlertObservations:
    alerts = [fact for fact in facts if fact.kind is FactKind.ALERT and "alertname" in fact.data]
    seen = AlertObservations(judged=[fact for fact in facts if fact.kind is FactKind.ALERT and "quiet" in fact.data])
    firing = sorted((fact for fact in alerts if "quiet" not in fact.data), key=lambda fact: fact.data["priority"])
    alike: dict[str, tuple[KnownAlert, list[Fact]]] = {}
    for fact in firing:
        if known := known_alerts.find(fact.data["alertname"], values_of(fact)):
            alike.setdefault(known.headline, (known, []))[1].append(fact)
        elif not seen.wanted:
            seen.wanted += _checks(fact)
    for known, same in alike.values():
        _add_detection(seen, known, same)
    seen.values = values_of(firing[0]) if firing else {}
    if seen.values.keys() & {"namespace", "pod"}:
        seen.technologies.add("kubernetes")
    return seen


def values_of(alert: Fact) -> dict[str, str]:
    return {name.removeprefix(_SUBJECT): value for name, value in alert.data.items() if name.startswith(_SUBJECT)}


def _add_detection(seen: AlertObservations, known: KnownAlert, same: Sequence[Fact]) -> None:
    """One for the alert, however many places it fires in. The newest firing is the likeliest to be there still."""
    detection = known.detection(values_of(same[-1]))
    places = dict.fromkeys(filter(None, (fact.data.get("place") for fact in reversed(same))))
    others = list(places)[1 : 1 + _MAX_OTHERS]
    detail = f"{detection.detail} The alert also fires for {', '.join(others)}." if others else detection.detail
    excerpt = same[-1].text.partition("\n")[0][:MAX_EXCERPT_WIDTH]
    told = {"detail": detail, "excerpts": (excerpt,)}
    seen.detections.append(detection.model_copy(update=told).filled({}))
    seen.technologies |= {known.technology} - {""}
    seen.judged += same
    if known.depth == "symptom" and known.runbook:
        seen.symptoms += same


def _checks(alert: Fact) -> Iterator[MissingInformation]:
    values: Mapping[str, str] = values_of(alert)
    yield MissingInformation(
        field=what_it_measures(alert.data["alertname"]),
        reason="This alert is not a standard one. Open its source to see the expression, and whether the value "
        "jumped or crept. A runbook of yours that names the alert is followed the next time.",
    )
    if kind := next((name for name in _CHECKS if name in values), None):
        subject, command = _CHECKS[kind]
        where = f" on {values['host']}" if kind == "host" else ""
        yield MissingInformation(field=subject, reason=f"Paste what this prints{where}: {fill(command, values)}")


def what_it_measures(name: str) -> str:
    """What is asked for about an unknown alert. A source that charts the alert answers it."""
    return f"What {name} measures"
