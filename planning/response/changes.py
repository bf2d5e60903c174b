"""A person's change to an incident, with what it means for the incident's runs."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from incidents.changes import change_incident
from incidents.models import Incident, Status
from planning.engine.control import cancel_advice
from planning.response.updates import draft_all_clear


@transaction.atomic
def apply_changes(
    incident_id: int,
    changes: Mapping[str, Any],
    *,
    actor: str,
    seen: Mapping[str, Any] | None = None,
    data: Mapping[str, str] | None = None,
) -> Incident:
    incident = change_incident(incident_id, changes, actor=actor, seen=seen, data=data)
    if changes.get("status") == Status.RESOLVED:
        cancel_advice(incident, f"Cancelled, since {actor} resolved the incident.")
    if incident.status == Status.RESOLVED and changes.keys() & {"status", "category", "cause", "fix"}:
        draft_all_clear(incident)
    return incident
