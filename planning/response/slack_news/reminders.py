"""Says once that an incident's stakeholder update is overdue."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from incidents.models import Incident
from planning.core.updates import UPDATE_EVERY
from planning.models import MessageKind, TimelineCursor, UpdateReminder
from planning.notify.outbox import queue_message
from planning.response.update_due import update_due_at

_BATCH = 100


def watch_for_overdue_updates(incidents: Iterable[Incident]) -> None:
    """Notes the earliest that each could be due, which costs no query for each incident of a storm."""
    reminders = [
        UpdateReminder(incident=incident, check_at=incident.created_at + UPDATE_EVERY[incident.priority])
        for incident in incidents
        if incident.priority in UPDATE_EVERY
    ]
    UpdateReminder.objects.bulk_create(
        reminders, update_conflicts=True, unique_fields=["incident"], update_fields=["check_at"]
    )


def remind_of_overdue_updates() -> int:
    """Returns how many incidents were looked at."""
    due = UpdateReminder.objects.filter(check_at__lte=timezone.now())
    if not due.exists():
        return 0
    with transaction.atomic():
        # Its lock keeps out other workers, and whoever is noting a change.
        cursor = TimelineCursor.objects.select_for_update().first()
        if cursor is None:
            return 0
        reminders = list(due.select_related("incident__assignee")[:_BATCH])
        for reminder in reminders:
            _check(reminder, cursor)
    return len(reminders)


def _check(reminder: UpdateReminder, cursor: TimelineCursor) -> None:
    incident, due = reminder.incident, update_due_at(reminder.incident)
    reminder.check_at = due if due and due > timezone.now() else None
    # What fell due before Slack was switched on is history.
    if due and not reminder.check_at and due != reminder.told_for and due > cursor.started_at:
        reminder.told_for = due
        text = f"A stakeholder update was due at {due:%H:%M} UTC. {incident.assignee or 'Nobody'} leads."
        queue_message(incident, MessageKind.OVERDUE, text, link=incident.get_absolute_url())
    reminder.save()
