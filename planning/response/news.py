"""What has become known since somebody began to write an update."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Max, Q, QuerySet, Subquery

from incidents.inputs import InvalidInput
from incidents.models import EntryKind, Incident, Status, TimelineEntry
from planning.core.workflows import ADVICE
from planning.models import Run
from planning.response.freshness import advising_runs

MAX_SHOWN = 5

# These leave advice as it is, but change what stakeholders should hear.
_RESOLUTION = Q(kind=EntryKind.CHANGE) & (
    Q(data__field="status", data__value=Status.RESOLVED)
    | Q(data__has_key="reopened")
    | Q(data__field__in=("cause", "fix"))
)


class Seen(NamedTuple):
    """The newest entry and the newest run that a writer could know of. As text, it goes out with a form and back."""

    entry_id: int
    run_id: int

    def __str__(self) -> str:
        return f"{self.entry_id}-{self.run_id}"

    @classmethod
    def parse(cls, text: str) -> "Seen":
        if not (ids := re.fullmatch(r"([0-9]{1,18})-([0-9]{1,18})", text.strip())):
            raise InvalidInput(f"`seen` is {text[:40]!r}. Send back the value that came with the update.")
        return cls(int(ids[1]), int(ids[2]))

    @classmethod
    def now(cls, incident_id: int | None) -> "Seen":
        newest = (
            Subquery(rows.order_by("-id").values("pk")[:1]) for rows in (_entries(incident_id), _runs(incident_id))
        )
        entry_id, run_id = Incident.with_practice.values_list(*newest).get(pk=incident_id or 0)
        return cls(entry_id or 0, run_id or 0)

    @classmethod
    def at(cls, entry: TimelineEntry) -> "Seen":
        earlier = _runs(entry.incident_id).filter(created_at__lte=entry.at)
        return cls(entry.pk, earlier.aggregate(newest=Max("id", default=0))["newest"])

    def at_most(self, other: "Seen") -> "Seen":
        return Seen(min(self.entry_id, other.entry_id), min(self.run_id, other.run_id))


@dataclass(frozen=True)
class News:
    # The latest few, oldest first.
    entries: tuple[TimelineEntry, ...] = ()
    has_more: bool = False
    # A later run has other advice, or may yet have.
    newer_run: bool = False
    # The diagnosis or mitigation that it was written from has been replaced.
    superseded: bool = False
    resolved: bool = False

    def __bool__(self) -> bool:
        return bool(self.entries) or self.newer_run or self.superseded or self.resolved


def news_since(incident_id: int | None, seen: Seen) -> News:
    latest = list(_entries(incident_id).filter(pk__gt=seen.entry_id).order_by("-id")[: MAX_SHOWN + 1])
    runs = advising_runs(incident_id).filter(pk__gt=seen.run_id)
    return News(tuple(reversed(latest[:MAX_SHOWN])), has_more=len(latest) > MAX_SHOWN, newer_run=runs.exists())


def _entries(incident_id: int | None) -> QuerySet[TimelineEntry]:
    return TimelineEntry.objects.filter(Q(is_fact=True) | _RESOLUTION, incident=incident_id)


def _runs(incident_id: int | None) -> QuerySet[Run]:
    return Run.objects.filter(incident=incident_id, kind__in=ADVICE)
