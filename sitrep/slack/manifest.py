"""The app's manifest, which Slack makes an app from."""

from typing import Any

from django.urls import reverse

# The two histories are for replies in threads. `chat:write.public` reaches a channel before the app is invited.
SCOPES = ("channels:history", "chat:write", "chat:write.public", "commands", "groups:history", "reactions:read")


def manifest(public_url: str = "") -> dict[str, Any]:
    """For HTTP if given an address that Slack can reach, and otherwise for Socket Mode."""
    address = public_url + reverse("slack-events")
    request_url = {"request_url": address} if public_url else {}
    command = {
        "command": "/sitrep",
        "description": "Open an incident",
        "usage_hint": "P2 checkout Cards are being declined",
        "should_escape": True,
        **({"url": address} if public_url else {}),
    }
    return {
        "display_information": {"name": "Sitrep", "description": "One message for each incident, kept current."},
        "features": {"bot_user": {"display_name": "Sitrep", "always_online": True}, "slash_commands": [command]},
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "event_subscriptions": {
                "bot_events": ["message.channels", "message.groups", "reaction_added"],
                **request_url,
            },
            "interactivity": {"is_enabled": True, **request_url},
            "socket_mode_enabled": not public_url,
            "token_rotation_enabled": False,
        },
    }
