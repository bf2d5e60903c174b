"""Accepts messages for Slack. One that has been committed is posted, or the timeline says why not."""

from typing import Any

from django.conf import settings

from incidents.models import Incident, TimelineEntry
from incidents.services.lookup import find_service
from incidents.text import shorten
from planning.core.redaction import redact
from planning.models import MessageKind, MessageState, OutgoingMessage, Run, SlackThread
from planning.notify.delivery import explain_delay

WEBHOOK = ""


def slack_is_on() -> bool:
    return bool(settings.SLACK_WEBHOOK_URL or settings.SLACK_BOT_TOKEN)


def reaches_slack(incident: Incident) -> bool:
    return slack_is_on() and not incident.practice


def queue_message(incident: Incident, kind: MessageKind, text: str, **fields: Any) -> None:
    if reaches_slack(incident):
        new_message(incident, kind, text, **fields).save()


def queue_update(entry: TimelineEntry, text: str) -> None:
    """`entry` records that a person sent it, and `delivery_of` then says what became of it."""
    if reaches_slack(entry.incident):
        update = new_message(entry.incident, MessageKind.UPDATE, text, entry=entry)
        update.save()
        explain_delay(update)


def new_message(incident: Incident, kind: MessageKind, text: str = "", **fields: Any) -> OutgoingMessage:
    if "channel" not in fields:
        fields["channel"] = channel_of(incident)
    heading = shorten(redact(f"{incident.priority} {incident}"), 300)
    return OutgoingMessage(incident=incident, kind=kind, heading=heading, text=text, **fields)


def channel_of(incident: Incident) -> str:
    """The channel where the app has begun on the incident, or else its service's, or else the default."""
    if not settings.SLACK_BOT_TOKEN:
        return WEBHOOK
    if channel := thread_channel(incident):
        return channel
    service = find_service(incident.service)
    return (service and service.slack_channel) or settings.SLACK_CHANNEL


def thread_channel(incident: Incident) -> str:
    """The channel that has the incident's thread, or is about to."""
    # In this order, since a thread is saved before the message that started it stops waiting.
    waiting = incident.outgoing_messages.filter(state=MessageState.SENDING).exclude(kind=MessageKind.PRIVATE)
    thread = SlackThread.objects.filter(incident=incident)
    return waiting.values_list("channel", flat=True).first() or thread.values_list("channel", flat=True).first() or ""


def delivery_of(entry: TimelineEntry) -> tuple[str, str]:
    """The state and the error of the update whose sending this records. Both are empty if it went some other way."""
    if message := OutgoingMessage.objects.filter(entry=entry).values_list("state", "error").first():
        return message
    # An entry from an earlier release names the run that posted it.
    post = entry.data.get("post")
    if post and (run := Run.objects.filter(pk=post).values_list("outcome", "error").first()):
        states = {"": MessageState.SENDING, "COMPLETED": MessageState.SENT}
        return states.get(run[0], MessageState.FAILED), run[1]
    return "", ""
