"""Posts waiting messages, one channel's turn at a time. Any number of workers can do so at once."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from incidents.changes import record, touch
from incidents.models import EntryKind, Status
from planning.core.faults import Fault, FaultKind
from planning.models import MessageKind, MessageState, OutgoingMessage, SlackChannel
from planning.notify.slack import TIMEOUT_SECONDS

logger = logging.getLogger(__name__)

# Slack allows about one post a second in a channel.
PACE_SECONDS = 1
LEASE = timedelta(seconds=TIMEOUT_SECONDS + 5)
# Slack may have posted a message that timed out, so trying for ever could repeat it for ever.
MAX_TIMEOUTS = 3
RETRY_FOR = timedelta(days=1)
# An update goes stale, and its sender is waiting to hear whether to send it some other way.
UPDATE_RETRY_FOR = timedelta(minutes=2)
KEPT_FOR = timedelta(days=30)
_MAX_BATCH = 1000
_LONGEST_BACKOFF_SECONDS = 30
_LONGEST_RETRY_AFTER_SECONDS = 3600


@dataclass(frozen=True)
class Post:
    """One call to Slack, on behalf of `messages`."""

    messages: Sequence[OutgoingMessage]
    # Raises Fault. It returns False if the messages need another call.
    send: Callable[[], bool | None]
    rest_seconds: float = PACE_SECONDS


# Given a channel's waiting messages, oldest first.
ChoosePost = Callable[[Sequence[OutgoingMessage]], Post]


def waiting_messages() -> QuerySet[OutgoingMessage]:
    return OutgoingMessage.objects.filter(state=MessageState.SENDING)


def deliver_due(choose: ChoosePost) -> int:
    """Give a turn to each channel that has messages and is free. Returns how many had one."""
    names = waiting_messages().order_by().values_list("channel", flat=True).distinct()
    return sum(_take_turn(name, choose) for name in list(names))


def explain_delay(update: OutgoingMessage) -> None:
    """A new update gets no turn while its channel rests after a fault, so its sender is told now."""
    now = timezone.now()
    channel = SlackChannel.objects.filter(name=update.channel, faults__gt=0, free_at__gt=now).first()
    if channel is None:
        return
    rest = channel.free_at - now
    reason = "Slack did not take an earlier message"
    if rest > UPDATE_RETRY_FOR:
        _give_up(update, f"{reason}, and asked for no more until {channel.free_at:%H:%M} UTC.")
    else:
        _note_delay(update, f"{reason}.")


def forget_old_messages() -> None:
    """Updates stay, since their page shows what became of them."""
    old = OutgoingMessage.objects.filter(created_at__lt=timezone.now() - KEPT_FOR, entry=None)
    old.exclude(state=MessageState.SENDING).delete()


def _take_turn(name: str, choose: ChoosePost) -> bool:
    channel = _claim(name)
    if channel is None:
        return False
    # Read under the lease, so that no other worker has posted them since.
    in_order = waiting_messages().filter(channel=name).order_by("created_at", "id")
    waiting = _without_outdated_updates(list(in_order.select_related("incident")[:_MAX_BATCH]))
    post = choose(waiting) if waiting else Post([], lambda: True, rest_seconds=0)
    try:
        is_done = _send(post)
    except Fault as fault:
        logger.warning("Posting to %s: %s", channel, fault)
        _save_fault(channel, post, fault)
    else:
        with transaction.atomic():
            _save_sent(post.messages if is_done else [])
            _release(channel, post.rest_seconds, faults=0)
    return True


def _without_outdated_updates(waiting: list[OutgoingMessage]) -> list[OutgoingMessage]:
    """One that was held up must not say that a resolved incident goes on, or that a reopened one is over."""
    outdated = list(filter(_is_outdated, waiting))
    for message in outdated:
        _give_up(message, "The incident was resolved or reopened while the update waited.")
    return [message for message in waiting if message not in outdated]


def _is_outdated(message: OutgoingMessage) -> bool:
    if not (message.entry and (message.error or _has_waited_too_long(message))):
        return False
    return ("all_clear" in message.entry.data) != (message.entry.incident.status == Status.RESOLVED)


def _send(post: Post) -> bool:
    try:
        return post.send() is not False
    except (Fault, OperationalError, InterfaceError):
        raise
    except Exception as error:
        # As a final fault, so that one bad message cannot block its channel.
        logger.exception("Posting to Slack crashed")
        raise Fault(f"An internal error ({type(error).__name__}) stopped it. The worker's log has more.") from None


def _claim(name: str) -> SlackChannel | None:
    channel, _ = SlackChannel.objects.get_or_create(name=name)
    unchanged, now = SlackChannel.objects.filter(pk=channel.pk, free_at=channel.free_at), timezone.now()
    if channel.free_at > now or not unchanged.update(free_at=now + LEASE):
        return None
    channel.free_at = now + LEASE
    return channel


def _release(channel: SlackChannel, seconds: float, faults: int) -> None:
    still_ours = SlackChannel.objects.filter(pk=channel.pk, free_at=channel.free_at)
    still_ours.update(free_at=timezone.now() + timedelta(seconds=seconds), faults=faults)


def _rows(messages: Sequence[OutgoingMessage]) -> QuerySet[OutgoingMessage]:
    return waiting_messages().filter(pk__in=[message.pk for message in messages])


def _save_sent(messages: Sequence[OutgoingMessage]) -> None:
    for update in (message for message in messages if message.kind == MessageKind.UPDATE):
        if _rows([update]).update(state=MessageState.SENT, error=""):
            actor = update.entry.actor if update.entry else ""
            record(update.incident, EntryKind.NOTIFICATION, "The update was posted to Slack.", actor=actor)
    _rows(messages).filter(kind=MessageKind.REFRESH).delete()
    _rows(messages).update(state=MessageState.SENT, error="")


def _save_fault(channel: SlackChannel, post: Post, fault: Fault) -> None:
    affected, is_final = _rows(post.messages), fault.kind == FaultKind.PERMANENT
    if fault.kind == FaultKind.TIMEOUT:
        affected.update(timeouts=F("timeouts") + 1)
    if not is_final:
        # The updates that wait behind it are held up for the same reason, and their senders should know.
        affected |= waiting_messages().filter(channel=channel.name, kind=MessageKind.UPDATE)
    backoff = min(PACE_SECONDS * 2 ** min(channel.faults, 10), _LONGEST_BACKOFF_SECONDS)
    rest = max(backoff, min(fault.retry_after or 0, _LONGEST_RETRY_AFTER_SECONDS))
    for message in affected.select_related("incident"):
        if is_final or _has_waited_too_long(message, more_seconds=rest):
            _give_up(message, str(fault))
        elif message.error != str(fault):
            _note_delay(message, str(fault))
    _release(channel, rest, faults=0 if is_final else channel.faults + 1)


def _has_waited_too_long(message: OutgoingMessage, *, more_seconds: float = 0) -> bool:
    patience = UPDATE_RETRY_FOR if message.kind in (MessageKind.UPDATE, MessageKind.PRIVATE) else RETRY_FOR
    waited = timezone.now() - message.created_at + timedelta(seconds=more_seconds)
    return message.timeouts >= MAX_TIMEOUTS or waited > patience


@transaction.atomic
def _note_delay(message: OutgoingMessage, reason: str) -> None:
    if _rows([message]).update(error=reason) and message.kind == MessageKind.UPDATE:
        touch(message.incident)


@transaction.atomic
def _give_up(message: OutgoingMessage, reason: str) -> None:
    is_news = message.kind not in (MessageKind.REFRESH, MessageKind.PRIVATE)
    if _rows([message]).update(state=MessageState.FAILED, error=reason) and is_news:
        record(message.incident, EntryKind.NOTIFICATION, f"A Slack message was not delivered. {reason}")
