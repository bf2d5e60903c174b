"""One post that stands for many messages."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from incidents.text import shorten
from planning.models import MessageKind, OutgoingMessage
from planning.notify.delivery import Post
from planning.outgoing.address import site_address

# More incidents than this waiting in one channel are a storm.
STORM = 5
# After a summary, so that the next has more to gather and the channel stays readable.
REST_SECONDS = 10
_MAX_LINES = 25
_WORDS = {MessageKind.LEAD: "new lead", MessageKind.OVERDUE: "update overdue", MessageKind.ADVICE: "run ended"}


def is_storm(messages: Sequence[OutgoingMessage]) -> bool:
    """Many incidents, or many times as many messages about a few."""
    return len({message.incident_id for message in messages}) > STORM or len(messages) > 4 * STORM


def summary_post(messages: Sequence[OutgoingMessage], send: Callable[[str], object]) -> Post:
    def send_summary() -> None:
        send(summary_of(messages))

    return Post(messages, send_summary, REST_SECONDS)


def summary_of(messages: Sequence[OutgoingMessage]) -> str:
    """Names every incident: the most urgent with what happened to them, and the rest by number."""
    by_incident: dict[int, list[OutgoingMessage]] = defaultdict(list)
    for message in messages:
        by_incident[message.incident_id].append(message)
    groups = sorted(by_incident.values(), key=lambda group: (group[-1].incident.priority, group[-1].incident_id))
    lines = [f"Too much at once to post separately. Incidents with news: {len(groups):,}."]
    lines += map(_line, groups[:_MAX_LINES])
    if rest := groups[_MAX_LINES:]:
        lines.append(f"And {len(rest):,} more: " + ", ".join(f"#{group[0].incident_id}" for group in rest))
    return "\n".join([*lines, f"{site_address()}/"])


def _line(group: Sequence[OutgoingMessage]) -> str:
    # From the end, so that what happened last is said last.
    newest_first = dict.fromkeys(_WORDS.get(MessageKind(message.kind), message.kind) for message in reversed(group))
    return f"{shorten(group[-1].heading, 100)} ({', '.join(reversed(newest_first))})"
