"""Adds, changes and finds follow-ups. Each write has its line on the incident's timeline."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db import transaction
from django.db.models import F, QuerySet

from incidents.changes import Conflict, lock_incident, record
from incidents.inputs import InvalidInput, parse_text
from incidents.models import EntryKind, FollowUp, FollowUpState, Incident
from incidents.text import clean_line

MAX_FOLLOW_UPS = 200

_NAMES = {"due_on": "date"}
# Trackers on a company's own network often have a name with no dot in it.
_ADDRESS = URLValidator(("http", "https"), regex=r"(?i)^https?://[\w.:\[\]-]+(?:[/?#]\S*)?\Z")


def parse_task(value: str) -> str:
    return parse_text(clean_line(value), "follow-up", 500)


def parse_due_on(value: object) -> date | None:
    if not (text := clean_line(str(value))):
        return None
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = date.min
    if not 2000 <= day.year < 3000:
        raise InvalidInput(f"{text[:40]!r} is not a date such as 2026-03-01.")
    return day


def parse_state(value: str) -> str:
    if (state := clean_line(value).lower()) not in FollowUpState.values:
        raise InvalidInput(f"Unknown state {value[:40]!r}. Use {', '.join(FollowUpState.values)}.")
    return state


def parse_link(value: str) -> str:
    link = parse_text(clean_line(value), "link", 500, required=False)
    try:
        if link:
            _ADDRESS(link)
    except ValidationError:
        raise InvalidInput("The link must be an http:// or https:// address, with no space or password.") from None
    return link


@transaction.atomic
def add_follow_up(
    incident_id: int, *, text: str, owner: User | None = None, due_on: date | None = None, link: str = "", actor: str
) -> FollowUp:
    """One that is already open with the same details is returned, and not added again."""
    incident, details = lock_incident(incident_id), {"owner": owner, "due_on": due_on, "link": link}
    if same := incident.follow_ups.filter(state=FollowUpState.OPEN, text=text, **details).first():
        return same
    if incident.follow_ups.count() >= MAX_FOLLOW_UPS:
        raise InvalidInput(f"This incident already has {MAX_FOLLOW_UPS} follow-ups, which is the limit.")
    follow_up = incident.follow_ups.create(text=text, created_by=actor, **details)
    _record(incident, follow_up, "added", [name for name, value in details.items() if value], actor)
    return follow_up


@transaction.atomic
def change_follow_up(
    follow_up: FollowUp, changes: Mapping[str, Any], *, actor: str, seen: Mapping[str, Any] | None = None
) -> FollowUp:
    """`seen` holds the fields' values as the person saw them: if one has moved since, raise Conflict."""
    incident = lock_incident(follow_up.incident_id)
    follow_up = FollowUp.objects.get(pk=follow_up.pk)
    changes = {name: value for name, value in changes.items() if getattr(follow_up, name) != value}
    if moved := [name for name, value in (seen or {}).items() if name in changes and getattr(follow_up, name) != value]:
        raise Conflict(f"Someone else has changed this follow-up. {_details(follow_up, moved)}.")
    for name, value in changes.items():
        setattr(follow_up, name, value)
    if changes:
        follow_up.save(update_fields=list(changes))
        verb = {FollowUpState.OPEN.value: "reopened"}.get(follow_up.state, follow_up.state)
        others = [name for name in changes if name not in ("state", "text")]
        _record(incident, follow_up, verb if "state" in changes else "changed", others, actor)
    return follow_up


def find_follow_ups(*, state: str = "", owner: str = "") -> QuerySet[FollowUp]:
    """Of real incidents, in any state unless one is given. Open ones come soonest first, and others newest first."""
    found = FollowUp.objects.filter(incident__practice=False).select_related("owner", "incident")
    found = found.defer("incident__description", "incident__cause", "incident__fix")
    found = found.filter(owner__username__iexact=clean_line(owner)) if owner else found
    found = found.filter(state=state) if state else found
    return found.order_by(*((F("due_on").asc(nulls_last=True), "id") if state == FollowUpState.OPEN else ("-id",)))


def _record(incident: Incident, follow_up: FollowUp, verb: str, fields: list[str], actor: str) -> None:
    text = f"Follow-up {verb}: {follow_up.text}\n{_details(follow_up, fields)}".strip()
    data = {"event": "follow_up", "follow_up": str(follow_up.pk), "state": follow_up.state}
    record(incident, EntryKind.CHANGE, text, actor=actor, data=data)


def _details(follow_up: FollowUp, fields: list[str]) -> str:
    return ", ".join(f"{_NAMES.get(name, name).capitalize()}: {getattr(follow_up, name) or 'none'}" for name in fields)
