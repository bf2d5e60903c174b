"""What the incoming webhook posts next."""

from collections.abc import Sequence

from planning.models import MessageKind, OutgoingMessage
from planning.notify.delivery import Post
from planning.notify.slack import post_to_slack
from planning.notify.storms import is_storm, summary_post
from planning.outgoing.address import site_address
from planning.outgoing.attempt import Attempt


def next_webhook_post(waiting: Sequence[OutgoingMessage]) -> Post:
    """The oldest. In a storm, a person's update goes first and whole, and the rest go as one summary."""
    updates = [message for message in waiting if message.kind == MessageKind.UPDATE]
    if is_storm(waiting) and not updates:
        return summary_post(waiting, _send)
    message = updates[0] if is_storm(waiting) else waiting[0]
    return Post([message], lambda: _send(full_text(message)))


def full_text(message: OutgoingMessage) -> str:
    return "\n".join(filter(None, (message.heading, message.text, message.link and site_address() + message.link)))


def _send(text: str) -> None:
    post_to_slack(text, Attempt())
