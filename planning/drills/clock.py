"""A drill's clock, and the events that it brings.

Nothing waits for an event. Whichever request first finds it due delivers it, so a restart loses none.
"""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from incidents.changes import Conflict, lock_incident, record
from incidents.models import EntryKind, TimelineEntry
from planning.drills.available import kept_scenario
from planning.drills.scenarios.scenario import Event
from planning.models import Drill

MAX_ENTRIES = 500
UPDATE_REQUEST = "update request"
# A red herring has the sender of any other news, so that nothing marks it out.
_SENDERS = {
    "alert": "Monitoring",
    "complaint": "Support",
    "note": "Colleague",
    "red_herring": "Colleague",
    "update_request": "Stakeholder",
}


def lock_drill(drill: Drill) -> Drill:
    """The drill as it is now, with the events that are due. Take it first, inside a transaction."""
    incident = lock_incident(drill.pk)
    drill = Drill.objects.select_related("drill_class").get(pk=drill.pk)
    drill.incident = incident
    if due := _due_events(drill):
        for event in due:
            record_event(drill, event.kind, event.text, event.after_seconds, _SENDERS[event.kind])
        drill.events_delivered += len(due)
        drill.save(update_fields=["events_delivered"])
    return drill


def lock_running(drill: Drill) -> Drill:
    drill = lock_drill(drill)
    refuse_unless_running(drill)
    return drill


def refuse_unless_running(drill: Drill) -> None:
    if drill.ended_at:
        raise Conflict("This drill has ended.")
    if drill.paused_at:
        raise Conflict("This drill is paused.")


def refuse_if_full(drill: Drill) -> None:
    if TimelineEntry.objects.filter(incident=drill.pk).count() >= MAX_ENTRIES:
        raise Conflict(f"This drill's timeline has {MAX_ENTRIES} entries, which is the limit. Finish the drill.")


def deliver_due_events(drill: Drill) -> Drill:
    """It locks and writes nothing unless one is due."""
    if not _due_events(drill):
        return drill
    with transaction.atomic():
        return lock_drill(drill)


def record_event(drill: Drill, kind: str, text: str, second: int, sender: str) -> None:
    asks = kind == "update_request"
    entry_kind = EntryKind.ALERT if kind == "alert" else EntryKind.NOTE
    data = {"drill": UPDATE_REQUEST if asks else "event", "second": str(second)}
    record(drill.incident, entry_kind, text, actor=sender, fact=not asks, data=data)


def delivered_events(drill: Drill) -> QuerySet[TimelineEntry]:
    """The opening alert is the first."""
    return TimelineEntry.objects.filter(incident=drill.pk, data__drill__in=("event", UPDATE_REQUEST))


def second_of(event: TimelineEntry) -> int:
    return int(event.data.get("second", 0))


@transaction.atomic
def set_paused(drill: Drill, paused: bool, *, actor: str) -> Drill:
    drill, now = lock_drill(drill), timezone.now()
    if drill.ended_at or paused == bool(drill.paused_at):
        return drill
    if drill.paused_at:
        reading = (drill.paused_at - drill.started_at).total_seconds() - sum(length for _, length in drill.pauses)
        drill.pauses.append([reading, (now - drill.paused_at).total_seconds()])
    drill.paused_at = now if paused else None
    drill.save(update_fields=["paused_at", "pauses"])
    record(drill.incident, EntryKind.CHANGE, "The clock was paused" if paused else "The clock runs again", actor=actor)
    return drill


def set_own_pause(drill: Drill, paused: bool) -> Drill:
    if drill.drill_class_id:
        raise Conflict("In a class, only the facilitator can stop and start the clock.")
    if paused:
        refuse_if_full(drill)
    return set_paused(drill, paused, actor=drill.owner_name)


def _due_events(drill: Drill) -> list[Event]:
    if drill.ended_at:
        return []
    events = sorted(kept_scenario(drill.scenario_id).events, key=lambda event: event.after_seconds)
    return [event for event in events[drill.events_delivered :] if event.after_seconds <= drill.seconds]
