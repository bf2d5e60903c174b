"""@name in a note or a handover. The entry's data has a key `mention.NAME` for each, holding the user's id."""

import re
from collections.abc import Iterable

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Lower

from incidents.models import EntryKind, Incident, Status, TimelineEntry

# A user's name may be an email address, but an address in the text mentions nobody.
_MENTION = re.compile(r"(?<![\w.@/+-])@(\w[\w.@+-]{0,149})")
_KEY = "mention."
_MAX_NAMES = 100
_MAX_INCIDENTS = 500


def mention_data(text: str, also: Iterable[User] = ()) -> dict[str, str]:
    typed = list(dict.fromkeys(_MENTION.findall(text)))[:_MAX_NAMES]
    names = {form for name in typed for form in (name, name.rstrip(".@+-"))}
    # SQLite lowers only ASCII, so a name is also looked for as it was typed.
    named = Q(lowered__in={name.lower() for name in names}) | Q(username__in=names)
    users = User.objects.alias(lowered=Lower("username")).filter(named, is_active=True).order_by("pk")
    return {_KEY + user.username: str(user.pk) for user in (*also, *users)}


def mentioned_in(entry: TimelineEntry) -> list[str]:
    """The users' names."""
    return sorted(key.removeprefix(_KEY) for key in entry.data if key.startswith(_KEY))


def incidents_mentioning(username: str) -> tuple[int, ...]:
    """The ids of those that are not resolved, which keeps the search to a few timelines."""
    notes = TimelineEntry.objects.filter(_mentioning(username), incident=OuterRef("pk"))
    unresolved = Incident.objects.filter(status__in=set(Status.values) - {Status.RESOLVED})
    return tuple(unresolved.filter(Exists(notes)).order_by("-id").values_list("pk", flat=True)[:_MAX_INCIDENTS])


def unanswered_mention(incident: Incident, username: str) -> TimelineEntry | None:
    """The latest one, until the person has done anything on the incident."""
    theirs = Q(actor=username) | _mentioning(username)
    latest = incident.timeline.filter(theirs).last()
    return latest if latest and latest.actor != username else None


def _mentioning(username: str) -> Q:
    return Q(kind=EntryKind.NOTE, data__has_key=_KEY + username)
