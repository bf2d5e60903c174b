"""Who has seen an incident, who leads it, and what they believe its cause to be.

Each act is a timeline entry, whose data tells it apart:

| Act | Kind | Data |
| --- | --- | --- |
| Acknowledging | change | `event: acknowledged` |
| A new lead, by any route | change | `field: assignee`, and the names as `value` and `previous` |
| A handover's note, after that | note | `event: handover`, `from`, `to`, and its mentions, the new lead among them |
| A stated cause, by any route | change | `field: stated_cause` |
| Confirming a diagnosis | change | the same, with `confirmed` (the run's id), `category` and `runbook` |

`seen` is the value as the person saw it. If another has replaced it since, the act raises Conflict.
"""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.text import capfirst

from incidents.changes import Conflict, lock_incident, record
from incidents.inputs import MAX_STATED_CAUSE_CHARACTERS, parse_stated_cause, parse_text
from incidents.models import EntryKind, Incident, Status
from incidents.text import clean_line, shorten
from planning.core.redaction import redact
from planning.core.stated_cause import statement_in
from planning.engine.announcements import latest_diagnosis
from planning.models import Run
from planning.response.changes import apply_changes
from planning.response.mentions import mention_data


@transaction.atomic
def acknowledge(incident_id: int, *, actor: str) -> Incident:
    """The first one counts, and none does once the incident is resolved."""
    incident = lock_incident(incident_id)
    if incident.acknowledged_at is None and incident.status != Status.RESOLVED:
        incident.acknowledged_at, incident.acknowledged_by = timezone.now(), actor
        incident.save(update_fields=["acknowledged_at", "acknowledged_by"])
        record(incident, EntryKind.CHANGE, "Acknowledged", actor=actor, data={"event": "acknowledged"})
    return incident


@transaction.atomic
def take_lead(incident_id: int, user: User, *, seen: str | None = None) -> Incident:
    """Whoever takes the lead has also acknowledged the incident."""
    return _change_lead(acknowledge(incident_id, actor=user.username), user, user.username, seen)


@transaction.atomic
def hand_over(incident_id: int, to: User, note: str, *, actor: str, seen: str | None = None) -> Incident:
    note = parse_text(note, "handover note", required=False)
    incident = acknowledge(incident_id, actor=actor)
    text = f"Handed over to {to.username}" + (f": {note}" if note else ".")
    last = incident.timeline.filter(kind=EntryKind.NOTE, data__event="handover").last()
    if incident.assignee == to and (not note or (last and (last.actor, last.text) == (actor, text))):
        return incident
    data = {"event": "handover", "from": str(incident.assignee or ""), "to": to.username}
    incident = _change_lead(incident, to, actor, seen)
    record(incident, EntryKind.NOTE, text, actor=actor, data=data | mention_data(note, also=[to]))
    return incident


def _change_lead(incident: Incident, user: User, actor: str, seen: str | None) -> Incident:
    if incident.assignee not in (None, user) and seen not in (None, str(incident.assignee)):
        raise Conflict(f"{incident.assignee} has just become the lead. Do it again if you still mean to.")
    return apply_changes(incident.pk, {"assignee": user}, actor=actor)


@transaction.atomic
def state_cause(incident_id: int, text: str, *, actor: str, seen: str | None = None) -> Incident:
    """An empty text withdraws the cause."""
    return _state(lock_incident(incident_id), parse_stated_cause(text), actor, seen, {})


@transaction.atomic
def confirm_diagnosis(run: Run, *, actor: str, seen: str | None = None) -> Incident:
    incident, diagnosis = lock_incident(run.incident_id or 0), latest_diagnosis(run.records())
    if not run.ended:
        raise Conflict(f"Run {run.pk} has not ended, and may still change its diagnosis.")
    if diagnosis is None or (diagnosis.category == "unknown" and not diagnosis.runbook):
        raise Conflict(f"Run {run.pk} named no cause to confirm. State your own.")
    if statement_in(run.facts):
        raise Conflict(f"Run {run.pk} worked from a stated cause, and has no diagnosis of its own to confirm.")
    # Once it is confirmed, it is no longer a possibility.
    words = clean_line(diagnosis.headline or diagnosis.cause)
    words = capfirst(words.removeprefix("Possibly ")) if words.startswith("Possibly ") else words
    text = shorten(words, MAX_STATED_CAUSE_CHARACTERS)
    data = {"confirmed": str(run.pk), "category": diagnosis.category, "runbook": diagnosis.runbook}
    return _state(incident, text, actor, seen, data)


def _state(incident: Incident, text: str, actor: str, seen: str | None, data: dict[str, str]) -> Incident:
    stated = incident.stated_cause
    if stated not in ("", text) and seen not in (None, stated) and incident.stated_by != actor:
        raise Conflict(f'{incident.stated_by} has just stated the cause: "{redact(stated)}" Save again to replace it.')
    return apply_changes(incident.pk, {"stated_cause": text}, actor=actor, data=data)
