"""What the app posts next in a channel: an incident's message, a reply in its thread, or a summary."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction

from incidents.changes import record
from incidents.models import EntryKind, Incident
from planning.models import MessageKind, OutgoingMessage, SlackThread
from planning.notify.delivery import Post, waiting_messages
from planning.notify.slack import slack_message
from planning.notify.storms import is_storm, summary_post
from planning.notify.webhook_posts import full_text
from sitrep.slack.client import Refused, call
from sitrep.slack.incident_message import incident_message

# A reply in a thread reaches only those who follow it, so these also show in the channel.
_ALSO_IN_CHANNEL = (MessageKind.RAISED, MessageKind.REOPENED, MessageKind.OVERDUE, MessageKind.UPDATE)
_AWAITED_BY_A_PERSON = (MessageKind.UPDATE, MessageKind.PRIVATE)
_CHANNEL_UNUSABLE = ("channel_not_found", "not_in_channel", "is_archived", "restricted_action")
_MESSAGE_GONE = ("message_not_found", "thread_not_found", "cant_update_message", "edit_window_closed")


def next_app_post(waiting: Sequence[OutgoingMessage]) -> Post:
    post = _choose(waiting)
    return replace(post, send=partial(_send_or_move, post))


def _choose(waiting: Sequence[OutgoingMessage]) -> Post:
    """What a person waits for, then incidents that have no message yet, then replies, and last rewrites."""
    found = SlackThread.objects.filter(incident__in={message.incident_id for message in waiting})
    threads = {thread.incident_id: thread for thread in found}
    news = [message for message in waiting if message.kind != MessageKind.REFRESH]
    unposted = [message for message in news if message.incident_id not in threads]
    if awaited := next((message for message in news if message.kind in _AWAITED_BY_A_PERSON), None):
        return _post_of(awaited, threads.get(awaited.incident_id))
    if is_storm(unposted):
        return summary_post(unposted, lambda text: _post(unposted[0].channel, text))
    if unposted:
        return _post_of(min(unposted, key=lambda message: message.incident.priority), None)
    if news:
        return _post_of(news[0], threads[news[0].incident_id])
    if threadless := [message for message in waiting if message.incident_id not in threads]:
        return Post(threadless, lambda: True, rest_seconds=0)
    same = [message for message in waiting if message.incident_id == waiting[0].incident_id]
    return Post(same, partial(_rewrite, threads[waiting[0].incident_id]))


def _post_of(message: OutgoingMessage, thread: SlackThread | None) -> Post:
    if message.kind == MessageKind.PRIVATE:
        return Post([message], partial(_post_privately, message))
    if thread is None:
        return Post([message], partial(_start_thread, message))
    if message.kind == MessageKind.OPENED:
        return Post([message], lambda: True, rest_seconds=0)
    return Post([message], partial(_reply, message, thread))


def _post(channel: str, text: str, **more: Any) -> None:
    call("chat.postMessage", channel=channel, **slack_message(text), **more)


def _post_privately(message: OutgoingMessage) -> None:
    call("chat.postEphemeral", channel=message.channel, user=message.recipient, **slack_message(message.text))


def _start_thread(message: OutgoingMessage) -> bool:
    """The incident's message says that it has opened. Any other news then follows as a reply."""
    content = incident_message(message.incident)
    posted = call("chat.postMessage", channel=message.channel, **content)
    fields = {"channel": message.channel, "channel_id": posted["channel"], "ts": posted["ts"]}
    SlackThread.objects.get_or_create(incident=message.incident, defaults={**fields, "shown": _digest(content)})
    return message.kind == MessageKind.OPENED


def _reply(message: OutgoingMessage, thread: SlackThread) -> None:
    is_broadcast = message.kind in _ALSO_IN_CHANNEL
    text = full_text(message) if is_broadcast or message.kind == MessageKind.ADVICE else message.text
    _post(thread.channel_id, text, thread_ts=thread.ts, reply_broadcast=is_broadcast)


def _rewrite(thread: SlackThread) -> None:
    content = incident_message(thread.incident)
    if _digest(content) != thread.shown:
        call("chat.update", channel=thread.channel_id, ts=thread.ts, text=content["text"], blocks=content["blocks"])
        SlackThread.objects.filter(pk=thread.pk).update(shown=_digest(content))


def _digest(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()


def _send_or_move(post: Post) -> bool | None:
    first = post.messages[0]
    try:
        return post.send()
    except Refused as refusal:
        if first.kind == MessageKind.PRIVATE:
            raise
        if refusal.code in _CHANNEL_UNUSABLE and first.channel != settings.SLACK_CHANNEL:
            for incident in {message.incident for message in post.messages}:
                _move_to_default_channel(incident, f"{first.channel} cannot be posted in. {refusal}")
            return False
        # Someone has deleted the incident's message, so its next news starts a new one.
        if refusal.code in _MESSAGE_GONE and SlackThread.objects.filter(incident=first.incident).delete()[0]:
            return False
        raise


@transaction.atomic
def _move_to_default_channel(incident: Incident, reason: str) -> None:
    record(incident, EntryKind.NOTIFICATION, f"{reason} Messages go to {settings.SLACK_CHANNEL} instead.")
    SlackThread.objects.filter(incident=incident).delete()
    waiting = waiting_messages().filter(incident=incident).exclude(kind=MessageKind.PRIVATE)
    waiting.update(channel=settings.SLACK_CHANNEL)
