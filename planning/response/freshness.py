"""What has happened since a run, and whether its advice still reflects what is known."""

from datetime import datetime
from functools import cached_property

from django.db.models import Q, QuerySet

from incidents.models import EntryKind, TimelineEntry
from planning.core.workflows import ADVICE
from planning.models import Run, RunStatus


def facts_since(incident_id: int | None, entry_id: int) -> QuerySet[TimelineEntry]:
    return TimelineEntry.objects.filter(incident=incident_id, is_fact=True, id__gt=entry_id)


def _is_overtaken(run: Run, since: datetime) -> bool:
    """Whether a run that was asked for after that moment has other advice, or may yet have."""
    later = Run.objects.filter(incident=run.incident_id, kind__in=ADVICE, created_at__gt=since)
    return later.exclude(Q(status=RunStatus.ENDED, category="")).exists()


def is_out_of_date(run: Run) -> bool:
    return SinceRun(run).out_of_date


class SinceRun:
    """Reads each part once, so that a page's panels share the queries. Make a new one after any write."""

    def __init__(self, run: Run) -> None:
        self._run = run

    @cached_property
    def new_facts(self) -> int:
        return facts_since(self._run.incident_id, self._run.last_entry_id).count()

    @property
    def out_of_date(self) -> bool:
        return self.new_facts > 0 or _is_overtaken(self._run, self._run.created_at)

    @property
    def marks(self) -> list[TimelineEntry]:
        return [entry for entry in self._entries if entry.kind == EntryKind.CHECK]

    @property
    def updates(self) -> list[TimelineEntry]:
        return [entry for entry in self._entries if entry.kind == EntryKind.UPDATE]

    @cached_property
    def _entries(self) -> list[TimelineEntry]:
        entries = TimelineEntry.objects.filter(incident=self._run.incident_id, data__run=f"#{self._run.pk}")
        return list(entries.filter(kind__in=(EntryKind.CHECK, EntryKind.UPDATE)))
