"""A message as Slack would hold it."""

import html
import time
from dataclasses import dataclass, field
from typing import Any

_TEXT_LIMITS = {"section": 3000, "header": 150}


@dataclass
class Posted:
    # A channel's id, or "webhook".
    channel: str
    ts: str
    # As it was posted, and then as each edit left it.
    versions: list[dict[str, Any]]
    at: float = field(default_factory=time.monotonic)

    @property
    def body(self) -> dict[str, Any]:
        return self.versions[-1]

    @property
    def text(self) -> str:
        """What a person reads, without the link."""
        texts = (block["text"] for block in self.body["blocks"] if "text" in block)
        return html.unescape("\n".join(text["text"] for text in texts if text["type"] == "plain_text"))

    @property
    def buttons(self) -> dict[str, str]:
        """Each one's value, by its action."""
        rows = (block["elements"] for block in self.body["blocks"] if block["type"] == "actions")
        return {button["action_id"]: button["value"] for row in rows for button in row}

    @property
    def thread_ts(self) -> str:
        return str(self.versions[0].get("thread_ts", ""))

    @property
    def only_for(self) -> str:
        return str(self.versions[0].get("user", ""))


def fits_slacks_limits(body: dict[str, Any]) -> bool:
    blocks = body.get("blocks", [])
    texts = [(block["text"]["text"], _TEXT_LIMITS[block["type"]]) for block in blocks if "text" in block]
    return len(blocks) <= 50 and all(0 < len(text) <= limit for text, limit in texts)
