"""Every write to an incident, each with its line on the timeline."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from incidents.categories import category_words
from incidents.links import notice_service
from incidents.models import Alert, EntryKind, Incident, Status, TimelineEntry
from incidents.raw_sql import rows_where

# Advice rests on these, so changing one makes it out of date.
_ADVICE_FIELDS = frozenset({"title", "service", "priority", "description", "stated_cause"})
_LONG_FIELDS = frozenset({"description", "cause", "fix", "stated_cause"})


class Conflict(Exception):
    """The thing to change is no longer as the person saw it. The message says how."""


@transaction.atomic(savepoint=False)
def open_incident(
    *,
    title: str,
    service: str,
    priority: str,
    description: str = "",
    status: str = Status.OPEN,
    started_at: datetime | None = None,
    actor: str = "",
    practice: bool = False,
) -> Incident:
    incident = Incident.objects.create(
        title=title,
        service=service,
        priority=priority,
        description=description,
        status=status,
        started_at=started_at or timezone.now(),
        practice=practice,
    )
    incident.timeline.create(kind=EntryKind.CHANGE, text=f"Opened as {priority}", actor=actor)
    notice_service(incident)
    return incident


def lock_incident(incident_id: int) -> Incident:
    """The one lock for an incident and all of its runs. Take it first, inside a transaction.

    If the incident has been merged, this locks and returns the one that it went into.
    """
    for incident in rows_where(Incident, "id = %s", incident_id, lock=True):
        return lock_incident(incident.merged_into_id) if incident.merged_into_id else incident
    raise Incident.DoesNotExist


@transaction.atomic
def change_incident(
    incident_id: int,
    changes: Mapping[str, Any],
    *,
    actor: str = "",
    seen: Mapping[str, Any] | None = None,
    outdates_advice: bool = True,
    data: Mapping[str, str] | None = None,
) -> Incident:
    """Set fields. `seen` holds their values as the person saw them: if one has moved since, raise Conflict.

    Each change's timeline entry has `data`, the `field`, and the new `value` and the `previous` one unless
    those are long texts. A rise in priority also has `raised_from`, and leaving Resolved has `reopened`.
    """
    incident = lock_incident(incident_id)
    # Whoever closes a duplicate does not mean to close the incident that it went into.
    if incident.pk != incident_id:
        raise Conflict(f"#{incident_id} has been merged into #{incident.pk}. Make the change there.")
    changes = {field: value for field, value in changes.items() if getattr(incident, field) != value}
    moved = [field for field, value in (seen or {}).items() if field in changes and getattr(incident, field) != value]
    if moved:
        news = (f'Someone else has changed the {_name(field)} to "{_shown(incident, field)}".' for field in moved)
        raise Conflict(" ".join(news))
    for field, value in changes.items():
        text, details = _set_field(incident, field, value)
        fact = outdates_advice and field in _ADVICE_FIELDS
        record(incident, EntryKind.CHANGE, text, actor=actor, fact=fact, data={**(data or {}), **details})
    if "stated_cause" in changes:
        incident.stated_by = actor if incident.stated_cause else ""
    if "status" in changes:
        incident.resolved_at = timezone.now() if incident.status == Status.RESOLVED else None
    if changes.get("status") == Status.RESOLVED and (firing := Alert.objects.shown_on(incident).firing().count()):
        record(incident, EntryKind.ALERT, f"Resolved with {firing:,} of its alerts still firing.", actor=actor)
    incident.save(update_fields=[*changes, "resolved_at", "stated_by", "extra_words"])
    if "service" in changes:
        notice_service(incident)
    return incident


def record(
    incident: Incident,
    kind: EntryKind,
    text: str,
    *,
    actor: str = "",
    link: str = "",
    fact: bool = False,
    data: Mapping[str, str] | None = None,
) -> TimelineEntry:
    with transaction.atomic(savepoint=False):
        return touch(incident).timeline.create(
            kind=kind, text=text, actor=actor, link=link, is_fact=fact, data=dict(data or {})
        )


def touch(incident: Incident) -> Incident:
    """Make open pages fetch the incident again. Returns it, or the one that it has been merged into."""
    if Incident.with_practice.filter(pk=incident.pk, merged_into=None).update(revision=F("revision") + 1):
        return incident
    return touch(Incident.with_practice.get(pk=incident.pk).survivor())


def _set_field(incident: Incident, field: str, value: Any) -> tuple[str, dict[str, str]]:
    """Returns the text and the data of the change's entry. A text that is replaced stays readable in it."""
    previous, before, name = getattr(incident, field), _shown(incident, field), _name(field).capitalize()
    setattr(incident, field, value)
    if field not in _LONG_FIELDS:
        data = {"field": field, "value": str(value or ""), "previous": str(previous or "")}
        if field == "priority" and value < previous:
            data["raised_from"] = previous
        if field == "status" and previous == Status.RESOLVED:
            data["reopened"] = "yes"
        return f"{name} changed from {before} to {_shown(incident, field)}", data
    now = "Description edited" if field == "description" else f"{name}: {value}" if value else f"{name} removed"
    return now + (f"\nIt was: {previous}" if previous else ""), {"field": field}


def _name(field: str) -> str:
    return "lead" if field == "assignee" else field.replace("_", " ")


def _shown(incident: Incident, field: str) -> str:
    if field == "status":
        return incident.get_status_display()
    value = str(getattr(incident, field) or "none")
    return category_words(value) if field == "category" else value
