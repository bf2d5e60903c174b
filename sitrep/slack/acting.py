"""Acts on saved events, in order. An event is marked as done in the transaction of its effect, so it counts once."""

import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from incidents.changes import Conflict, lock_incident
from incidents.inputs import InvalidInput
from incidents.models import Incident, Status
from planning.engine.start import Busy, start_recommendation
from planning.engine.work import DATABASE_TROUBLE
from planning.models import MessageKind
from planning.notify.delivery import KEPT_FOR
from planning.notify.outbox import queue_message
from planning.response.changes import apply_changes
from planning.response.notes import add_note
from planning.response.people import acknowledge
from sitrep.slack.linking import NotAllowed, responder_for
from sitrep.slack.models import EventKind, SlackEvent

logger = logging.getLogger(__name__)

# Slack's last retry comes after five minutes, so a reaction can arrive that long before its reply.
_WAIT_FOR_REPLY = timedelta(minutes=7)
_LOOK_AGAIN = timedelta(seconds=5)
_BATCH = 50
_NOT_DONE = {
    EventKind.BUTTON: "Nothing was done.",
    EventKind.REPLY: "Your reply did not reach the timeline.",
    EventKind.REACTION: "That reply did not become a fact.",
}


def act_on_events() -> int:
    """Returns how many were due."""
    return next((count for count in range(_BATCH) if not _act_on_next()), _BATCH)


def _act_on_next() -> bool:
    due = SlackEvent.objects.filter(due_at__lte=timezone.now()).order_by("id")
    # Asked first, so that an idle site takes no lock.
    if not due.exists():
        return False
    with transaction.atomic():
        if event := due.select_for_update().first():
            event.due_at = None
            if reason := _refusal_of(event):
                _answer_privately(event, f"{_NOT_DONE[EventKind(event.kind)]} {reason}")
            event.save()
    return True


def forget_old_events() -> None:
    """Those on a timeline stay, so that a later reaction finds its reply."""
    SlackEvent.objects.filter(received_at__lt=timezone.now() - KEPT_FOR, due_at=None, entry=None).delete()


def _refusal_of(event: SlackEvent) -> str:
    act = {EventKind.BUTTON: _press, EventKind.REPLY: _note, EventKind.REACTION: _make_fact}[EventKind(event.kind)]
    try:
        with transaction.atomic():
            act(event)
    except (NotAllowed, InvalidInput, Conflict, Busy) as refusal:
        return str(refusal)
    except DATABASE_TROUBLE:
        raise
    except Exception as error:
        logger.exception("Slack event %s could not be acted on", event.pk)
        return f"An internal error ({type(error).__name__}) stopped it. The worker's log has more."
    return ""


def _answer_privately(event: SlackEvent, text: str) -> None:
    if event.incident is None:
        return
    same = event.incident.outgoing_messages.filter(recipient=event.slack_user, text=text)
    # Someone who only talks in the thread hears this once, and not after every line.
    if event.kind != EventKind.REPLY or not same.exists():
        queue_message(event.incident, MessageKind.PRIVATE, text, channel=event.channel_id, recipient=event.slack_user)


def _press(event: SlackEvent) -> None:
    actor, incident = responder_for(event.slack_user).username, _unresolved(event.incident_id or 0)
    match event.text:
        case "acknowledge":
            acknowledge(incident.pk, actor=actor)
        case "run":
            report = f"{actor} started this run from Slack."
            start_recommendation(incident, report, actor=actor, automatic=True, clicked=True)
        case "resolve":
            apply_changes(incident.pk, {"status": Status.RESOLVED}, actor=actor)


def _unresolved(incident_id: int) -> Incident:
    incident = lock_incident(incident_id)
    if incident.pk != incident_id:
        raise Conflict(f"#{incident_id} has been merged into #{incident.pk}.")
    if incident.status == Status.RESOLVED:
        raise Conflict(f"#{incident_id} is already resolved.")
    return incident


def _note(event: SlackEvent) -> None:
    earlier = _about_same_message(event, EventKind.REPLY).exclude(entry=None).last()
    # Slack also reports a message as changed when it adds a link's preview.
    if event.incident and not (earlier and earlier.text == event.text):
        text = f"{event.text}\n(edited in Slack)" if earlier else event.text
        event.entry = add_note(event.incident, text, actor=responder_for(event.slack_user).username, fact=False)


def _make_fact(event: SlackEvent) -> None:
    reply = _about_same_message(event, EventKind.REPLY).last()
    if reply is None or reply.due_at or reply.incident is None:
        if timezone.now() - event.received_at < _WAIT_FOR_REPLY:
            event.due_at = timezone.now() + _LOOK_AGAIN
        return
    event.incident, event.text = reply.incident, reply.text
    actor = responder_for(event.slack_user).username
    if not _about_same_message(event, EventKind.REPLY).filter(text=reply.text).exclude(entry=None).exists():
        raise NotAllowed("It is not on the timeline, since its writer is not a linked responder. Write it yourself.")
    if not _about_same_message(event, EventKind.REACTION).filter(text=reply.text).exclude(entry=None).exists():
        event.entry = add_note(reply.incident, reply.text, actor=actor, fact=True)


def _about_same_message(event: SlackEvent, kind: EventKind) -> QuerySet[SlackEvent]:
    return SlackEvent.objects.filter(kind=kind, channel_id=event.channel_id, ts=event.ts).order_by("id")
