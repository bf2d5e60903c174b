"""An OpenAI-compatible server that says what it is told to, and remembers what it was asked.

    with ScriptedModel() as model:
        model.script("review", {"feedback": "Add an update.", "ready": False}, Http.error(500))

Replies are queued by the name of the request's schema. An empty queue gives a sound default.
It also runs alone: `python -m harness.scripted_model --port 8080 --delay 0.2`.
"""

from harness.scripted_model.replies import (
    Disconnect,
    Drip,
    Hang,
    Http,
    Json,
    asking,
    completion,
    default_reply,
    following_changes,
    offered_ids,
    offered_tools,
    plan,
    role_of,
    schema_of,
    text_of,
)
from harness.scripted_model.server import ScriptedModel

__all__ = [
    "Disconnect",
    "Drip",
    "Hang",
    "Http",
    "Json",
    "ScriptedModel",
    "asking",
    "completion",
    "default_reply",
    "following_changes",
    "offered_ids",
    "offered_tools",
    "plan",
    "role_of",
    "schema_of",
    "text_of",
]
