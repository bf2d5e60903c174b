"""Slack's part in the chaos: replies come in and messages go out while everything else is killed."""

import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from harness.processes import wait_for
from harness.services import Production
from harness.sites import rows
from harness.slack.events import reply
from harness.slack.stub import SlackStub

_LINKED_RESPONDER = """
INSERT INTO slack_slackaccount (user_id, slack_user, slack_name, linked_at)
SELECT id, 'U1', '', now() FROM auth_user WHERE is_superuser
"""
_UNFINISHED = """
SELECT 1 FROM planning_outgoingmessage WHERE state != 'sent'
UNION ALL SELECT 1 FROM slack_slackevent WHERE due_at IS NOT NULL
UNION ALL SELECT 1 FROM incidents_timelineentry WHERE id > (SELECT last_entry_id FROM planning_timelinecursor)
"""


@dataclass(frozen=True)
class SlackReport:
    incidents_never_named: int
    unfinished: int
    replies_lost_or_repeated: int
    # Allowed, when a worker or the database dies between Slack's answer and its being saved.
    posted_twice: int


class SlackTraffic:
    def __init__(self, site: Production, slack: SlackStub) -> None:
        self._site, self._slack = site, slack
        self._said: list[str] = []
        site.query(_LINKED_RESPONDER)
        site.post("/incidents", {"title": "People talk here", "service": "chat", "priority": "P4"})
        self._thread = wait_for(lambda: slack.posts)[0]

    def say(self, text: str) -> None:
        """Reply in a thread, retrying as Slack does, and once more for an answer that went astray."""
        event = reply(self._thread, "U1", text)

        def accepted() -> bool:
            with suppress(OSError):
                event.send_to(self._site.url)
                return True
            return False

        for _ in range(2):
            wait_for(accepted)
        self._said.append(text)

    def audit(self, seconds: float) -> SlackReport:
        give_up_at = time.monotonic() + seconds
        while rows(self._site, _UNFINISHED) and time.monotonic() < give_up_at:
            time.sleep(0.5)
        named = {int(number) for text in self._slack.texts for number in re.findall(r"#(\d+)", text)}
        notes = Counter(
            text for (text,) in rows(self._site, "SELECT text FROM incidents_timelineentry WHERE kind = 'note'")
        )
        posts = Counter(str(post.versions[0]) for post in self._slack.posts)
        return SlackReport(
            incidents_never_named=len({pk for (pk,) in rows(self._site, "SELECT id FROM incidents_incident")} - named),
            unfinished=len(rows(self._site, _UNFINISHED)),
            replies_lost_or_repeated=sum(notes[text] != 1 for text in self._said),
            posted_twice=posts.total() - len(posts),
        )
