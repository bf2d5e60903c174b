"""What people add to an incident's facts."""

from django.db import transaction

from incidents.changes import lock_incident, record
from incidents.inputs import parse_text
from incidents.models import EntryKind, Incident, TimelineEntry
from planning.models import Run
from planning.response.mentions import mention_data


def add_note(incident: Incident, text: str, *, actor: str, fact: bool) -> TimelineEntry:
    text = parse_text(text, "note")
    return record(
        incident, EntryKind.NOTE, text, actor=actor, fact=fact, data={} if incident.practice else mention_data(text)
    )


@transaction.atomic
def add_message_to_facts(message: Run, *, actor: str) -> None:
    """Only what the person wrote. A reply is the advisor's inference, and never becomes a fact."""
    incident = lock_incident(message.incident_id or 0)
    if message.pk not in messages_in_facts(incident):
        record(incident, EntryKind.NOTE, message.report, actor=actor, fact=True, data={"message": str(message.pk)})


def messages_in_facts(incident: Incident) -> set[int]:
    notes = incident.timeline.filter(kind=EntryKind.NOTE, data__has_key="message")
    return {int(data["message"]) for data in notes.values_list("data", flat=True)}
