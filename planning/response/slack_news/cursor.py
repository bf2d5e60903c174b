"""Hands out each new timeline entry once."""

import time

from django.db.models import Max, Q, QuerySet

from incidents.models import TimelineEntry
from planning.models import TimelineCursor

_BATCH = 500
# On PostgreSQL a lower id can commit after a higher one. Most ids that stay missing were rolled back.
_WAIT_FOR_MISSING_SECONDS = 600
_MAX_MISSING = 2000


def start_reading() -> TimelineCursor:
    """From where reading left off, or else from now, so that history is never announced."""
    if cursor := TimelineCursor.objects.first():
        return cursor
    newest = TimelineEntry.objects.aggregate(newest=Max("id"))["newest"] or 0
    return TimelineCursor.objects.get_or_create(pk=1, defaults={"last_entry_id": newest})[0]


def stop_reading() -> None:
    TimelineCursor.objects.all().delete()


def has_unread_entries() -> bool:
    return _unread(start_reading()).exists()


def take_unread_entries() -> list[TimelineEntry]:
    """Call it in the transaction that acts on them."""
    cursor = TimelineCursor.objects.select_for_update().first()
    entries = list(_unread(cursor)[:_BATCH]) if cursor else []
    if cursor and entries:
        _move(cursor, {entry.pk for entry in entries})
    return entries


def _unread(cursor: TimelineCursor) -> QuerySet[TimelineEntry]:
    return TimelineEntry.objects.filter(Q(pk__gt=cursor.last_entry_id) | Q(pk__in=list(_awaited(cursor))))


def _awaited(cursor: TimelineCursor) -> dict[int, int]:
    return {pk: since for pk, since in cursor.missing if since > time.time() - _WAIT_FOR_MISSING_SECONDS}


def _move(cursor: TimelineCursor, read: set[int]) -> None:
    newest = max(cursor.last_entry_id, *read)
    passed = range(max(cursor.last_entry_id + 1, newest - _MAX_MISSING), newest)
    missing = _awaited(cursor) | dict.fromkeys(passed, int(time.time()))
    cursor.missing = [[pk, since] for pk, since in missing.items() if pk not in read][-_MAX_MISSING:]
    cursor.last_entry_id = newest
    cursor.save()
