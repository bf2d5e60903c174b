"""Saves the versions of a postmortem."""

from django.db import transaction

from incidents.changes import Conflict, lock_incident, record
from incidents.inputs import parse_text
from incidents.models import EntryKind, Incident, PostmortemVersion

MAX_POSTMORTEM_CHARACTERS = 500_000


@transaction.atomic
def save_postmortem(incident_id: int, version: int, markdown: str, *, actor: str) -> PostmortemVersion:
    """`version` is the one that was edited, or 0 for the draft. Saving the text that stands changes nothing."""
    markdown = parse_text(markdown, "postmortem", MAX_POSTMORTEM_CHARACTERS) + "\n"
    incident = lock_incident(incident_id)
    latest = incident.postmortems.last()
    if latest and latest.markdown == markdown:
        return latest
    if latest and latest.number != version:
        raise Conflict(f"{latest.saved_by} has saved version {latest.number} since you began.")
    saved = incident.postmortems.create(number=latest.number + 1 if latest else 1, markdown=markdown, saved_by=actor)
    data = {"event": "postmortem", "version": str(saved.number)}
    record(incident, EntryKind.CHANGE, f"Postmortem saved: version {saved.number}", actor=actor, data=data)
    return saved


def move_postmortems(source: Incident, target: Incident) -> None:
    """For a merge, under both locks. The source's versions follow the target's, whose own text still stands."""
    own = target.postmortems.last()
    number = own.number if own else 0
    for pk in source.postmortems.values_list("pk", flat=True):
        number += 1
        PostmortemVersion.objects.filter(pk=pk).update(incident=target, number=number)
    if own and number > own.number:
        target.postmortems.create(number=number + 1, markdown=own.markdown, saved_by=own.saved_by)
