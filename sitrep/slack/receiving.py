"""Saves the presses, replies and reactions that concern an incident. The rest of a channel's talk is never stored."""

from collections.abc import Mapping
from typing import Any

from incidents.models import Incident
from planning.models import SlackThread
from sitrep.slack.markup import plain_text
from sitrep.slack.models import EventKind, SlackEvent

FACT_REACTION = "pushpin"
_WRITTEN_BY_A_PERSON = (None, "thread_broadcast", "file_share")

Payload = Mapping[str, Any]


def save_press(body: Payload) -> None:
    action, user = body["actions"][0], body["user"]["id"]
    fields = {"incident_id": int(action["value"]), "channel_id": body["channel"]["id"], "text": action["action_id"]}
    # A message may be newer than the backup that this site was restored from.
    if Incident.objects.filter(pk=fields["incident_id"]).exists():
        _save(f"{user}:{action['action_ts']}", EventKind.BUTTON, user, **fields)


def save_reply(body: Payload) -> None:
    event = body["event"]
    message = event["message"] if event.get("subtype") == "message_changed" else event
    if message.get("bot_id") or message.get("subtype") not in _WRITTEN_BY_A_PERSON or "user" not in message:
        return
    thread = SlackThread.objects.filter(channel_id=event["channel"], ts=message.get("thread_ts", "")).first()
    if thread and (text := plain_text(message.get("text", "")).strip()):
        fields = {"incident_id": thread.incident_id, "channel_id": thread.channel_id, "ts": message["ts"]}
        _save(body["event_id"], EventKind.REPLY, message["user"], text=text, **fields)


def save_reaction(body: Payload) -> None:
    event, item = body["event"], body["event"]["item"]
    if event["reaction"] == FACT_REACTION and SlackThread.objects.filter(channel_id=item.get("channel", "")).exists():
        _save(body["event_id"], EventKind.REACTION, event["user"], channel_id=item["channel"], ts=item["ts"])


def _save(key: str, kind: EventKind, slack_user: str, **fields: Any) -> None:
    SlackEvent.objects.get_or_create(key=key, defaults={"kind": kind, "slack_user": slack_user, **fields})
