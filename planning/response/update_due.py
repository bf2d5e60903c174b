"""When an incident's next stakeholder update is due."""

from datetime import datetime

from django.db.models import Q

from incidents.models import EntryKind, Incident, Status
from planning.core.updates import UPDATE_EVERY
from planning.models import MessageState

_TOLD = Q(kind=EntryKind.UPDATE, data__event__in=("sent", "copied"))
_RAISED = Q(kind=EntryKind.CHANGE, data__has_key="raised_from", origin=None)
_REOPENED = Q(kind=EntryKind.CHANGE, data__has_key="reopened", origin=None)


def update_due_at(incident: Incident) -> datetime | None:
    """Counted from the last update that went out, or from when the incident was opened, raised or reopened.

    None if it is resolved, or its priority promises no time. A time in the past means that the update is overdue.
    """
    interval = UPDATE_EVERY.get(incident.priority)
    if interval is None or incident.status == Status.RESOLVED:
        return None
    entries = incident.timeline.filter(_TOLD | _RAISED | _REOPENED).exclude(outgoing__state=MessageState.FAILED)
    latest = entries.values_list("at", flat=True).last()
    return (latest or incident.created_at) + interval
