"""What Slack sends when a person does something. Sending the same one again is a retry."""

import hashlib
import hmac
import json
import time
import uuid
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from harness.slack.messages import Posted

SIGNING_SECRET = "stub-signing-secret"


@dataclass(frozen=True)
class Event:
    # As Socket Mode names it.
    type: str
    payload: dict[str, Any]

    @property
    def ts(self) -> str:
        return str(self.payload["event"]["ts"])

    def as_request(self, secret: str = SIGNING_SECRET, age: float = 0) -> tuple[bytes, dict[str, str]]:
        """The body and the headers."""
        if self.type == "events_api":
            body, content_type = json.dumps(self.payload), "application/json"
        else:
            form = self.payload if self.type == "slash_commands" else {"payload": json.dumps(self.payload)}
            body, content_type = urlencode(form), "application/x-www-form-urlencoded"
        sent_at = str(int(time.time() - age))
        signature = hmac.new(secret.encode(), f"v0:{sent_at}:{body}".encode(), hashlib.sha256).hexdigest()
        signed = {"X-Slack-Request-Timestamp": sent_at, "X-Slack-Signature": f"v0={signature}"}
        return body.encode(), {"Content-Type": content_type, **signed}

    def send_to(self, site_url: str) -> dict[str, Any]:
        """Over HTTP. Returns what it is acknowledged with, and raises OSError if it is not."""
        with urlopen(Request(f"{site_url}/slack/events", *self.as_request()), timeout=30) as response:
            return dict(json.loads(response.read() or "{}"))


def command(user: str, text: str) -> Event:
    who = {"team_id": "T1", "channel_id": "CGENERAL", "user_id": user, "user_name": user.lower()}
    return Event("slash_commands", {**who, "command": "/sitrep", "text": text, "trigger_id": uuid.uuid4().hex})


def press(post: Posted, user: str, button: str) -> Event:
    action = {"type": "button", "block_id": "b", "action_id": button, "value": post.buttons[button], "action_ts": _ts()}
    who = {"team": {"id": "T1"}, "user": {"id": user, "team_id": "T1"}, "channel": {"id": post.channel}}
    return Event("interactive", {"type": "block_actions", **who, "actions": [action]})


def reply(post: Posted, user: str, text: str, **more: Any) -> Event:
    message = {"type": "message", "channel": post.channel, "user": user, "text": text}
    return _event({**message, "ts": _ts(), "thread_ts": post.ts, **more})


def edit(of: Event, text: str) -> Event:
    message = of.payload["event"]
    changed = {"type": "message", "subtype": "message_changed", "channel": message["channel"], "ts": _ts()}
    return _event({**changed, "message": {**message, "text": text}, "previous_message": message})


def reaction(to: Event, user: str, name: str = "pushpin") -> Event:
    item = {"type": "message", "channel": to.payload["event"]["channel"], "ts": to.ts}
    return _event({"type": "reaction_added", "user": user, "reaction": name, "item": item, "event_ts": _ts()})


def _event(event: dict[str, Any]) -> Event:
    return Event(
        "events_api", {"type": "event_callback", "team_id": "T1", "event_id": uuid.uuid4().hex, "event": event}
    )


def _ts() -> str:
    return f"{time.time():.6f}"
