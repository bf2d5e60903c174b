"""Turns what has happened to incidents into messages."""

from collections.abc import Iterable, Iterator, Sequence

from django.conf import settings
from django.db import transaction

from incidents.models import Incident, Status, TimelineEntry
from planning.models import MessageKind, OutgoingMessage
from planning.notify.outbox import new_message, thread_channel
from planning.response.slack_news.announcements import Announcement, announcement_of
from planning.response.slack_news.cursor import has_unread_entries, take_unread_entries
from planning.response.slack_news.reminders import watch_for_overdue_updates

ANNOUNCED_PRIORITIES = ("P1", "P2")


def announce_changes() -> int:
    """Returns how many entries were read."""
    # Asked first, so that an idle site takes no lock.
    if not has_unread_entries():
        return 0
    with transaction.atomic():
        entries = take_unread_entries()
        # Practice incidents are not among these.
        incidents = Incident.objects.in_bulk({*map(_subject_id, entries), *(entry.incident_id for entry in entries)})
        OutgoingMessage.objects.bulk_create(_messages(entries, incidents))
        watch_for_overdue_updates(incidents.values())
        if settings.SLACK_BOT_TOKEN:
            OutgoingMessage.objects.bulk_create(_refreshes(incidents.values()))
    return len(entries)


def _subject_id(entry: TimelineEntry) -> int:
    """A merge moves entries, but they stay news of the incident that they were written on."""
    return int(entry.data.get("merged") or entry.origin_id or entry.incident_id)


def _messages(entries: Sequence[TimelineEntry], incidents: dict[int, Incident]) -> Iterator[OutgoingMessage]:
    told: set[int] = set()
    for entry in entries:
        incident = incidents.get(_subject_id(entry))
        announcement = incident and (announcement_of(entry, incident) or _after_triage(entry))
        if incident and announcement and (incident.pk in told or _is_wanted(announcement, incident)):
            told.add(incident.pk)
            yield new_message(
                incident, announcement.kind, announcement.text, link=incident.get_absolute_url(), created_at=entry.at
            )


def _after_triage(entry: TimelineEntry) -> Announcement | None:
    """The app waits for an event's service, which decides its channel."""
    is_triaged = (entry.data.get("field"), entry.data.get("previous")) == ("status", Status.TRIAGING)
    return Announcement(MessageKind.OPENED, "Triaged.") if is_triaged and settings.SLACK_BOT_TOKEN else None


def _is_wanted(announcement: Announcement, incident: Incident) -> bool:
    """News of a P1 or P2, or of any incident that Slack has been told is open. The app tells of every one."""
    if (announcement.priority or incident.priority) in ANNOUNCED_PRIORITIES:
        return True
    if announcement.kind == MessageKind.OPENED:
        return incident.status != Status.TRIAGING and bool(settings.SLACK_BOT_TOKEN)
    announced = incident.outgoing_messages.filter(kind__in=(MessageKind.OPENED, MessageKind.RAISED))
    return announced.exists() or bool(settings.SLACK_BOT_TOKEN and thread_channel(incident))


def _refreshes(incidents: Iterable[Incident]) -> Iterator[OutgoingMessage]:
    for incident in incidents:
        if channel := thread_channel(incident):
            yield new_message(incident, MessageKind.REFRESH, channel=channel)
