"""What alerts put on a timeline. A firing is a fact that runs can cite; the rest is only shown."""

from collections import Counter
from collections.abc import Mapping, Sequence

from incidents.changes import record
from incidents.models import Alert, EntryKind, Incident
from planning.core.wording import utc

# Of one delivery. A storm must not push everything else out of a run's facts.
_MAX_ENTRIES = 10


def record_firing(incident: Incident, alerts: Sequence[Alert], note: str = "") -> None:
    alerts = _each_name_first(alerts)
    for alert in alerts[:_MAX_ENTRIES]:
        if alert.is_test:
            text = "This is a test of the contact point. It works, and nothing is wrong."
        else:
            text = "\n".join(filter(None, (f"Alert: {alert.headline}", alert.details, note)))
        record(incident, EntryKind.ALERT, text, actor=alert.sender, fact=not alert.is_test, data=_fact_data(alert))
    if rest := alerts[_MAX_ENTRIES:]:
        text = f"More alerts: {_tally(rest)}"
        record(incident, EntryKind.ALERT, text, actor=rest[0].sender, fact=True, data={"quiet": "a count"})


def _fact_data(alert: Alert) -> dict[str, str]:
    """`planning.core.facts.SavedFact` says what runs read of it."""
    return {
        **dict(alert.links),
        **{f"subject.{name}": value for name, value in alert.subject.items()},
        **({"runbook_url": alert.runbook_url} if alert.runbook_url else {}),
        "alert": str(alert.pk),
        "alertname": alert.name,
        "priority": str(alert.priority),
        "place": alert.place,
        "started": alert.started_at.isoformat(timespec="seconds"),
    }


def record_moves(incident: Incident, alerts: Sequence[Alert]) -> None:
    for alert in alerts[:_MAX_ENTRIES]:
        ending = f"Alert ended: {alert}, at {utc(alert.ended_at)}. {alert.summary}".strip() if alert.ended_at else ""
        text = ending or f"Alert acknowledged: {alert}"
        record(incident, EntryKind.ALERT, text, actor=alert.sender)
    if rest := alerts[_MAX_ENTRIES:]:
        record(incident, EntryKind.ALERT, f"More alerts ended: {_tally(rest)}", actor=rest[0].sender)


def record_spread(incident: Incident, places: Mapping[str, int], sender: str) -> None:
    for name, count in list(places.items())[:_MAX_ENTRIES]:
        text = f"{name} is spreading: it has now fired for {count:,} places."
        record(incident, EntryKind.ALERT, text, actor=sender, fact=True, data={"quiet": "a count"})


def record_hidden(incident: Incident, hidden: int, sender: str) -> None:
    text = f"{sender} left out {hidden:,} more of this group's alerts. They may still be firing."
    record(incident, EntryKind.ALERT, text, actor=sender)


def _each_name_first(alerts: Sequence[Alert]) -> list[Alert]:
    """So that many of one alert do not hide the one of another."""
    firsts = {alert.name: alert for alert in reversed(alerts)}
    return sorted(alerts, key=lambda alert: firsts[alert.name] is not alert)


def _tally(alerts: Sequence[Alert]) -> str:
    counts = Counter(alert.name for alert in alerts).most_common()
    others = sum(count for _, count in counts[5:])
    return ", ".join([f"{count} of {name}" for name, count in counts[:5]] + [f"{others} others"] * bool(others))
