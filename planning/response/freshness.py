"""What has happened since a run, and whether its advice still reflects what is known."""

from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, QuerySet, Window
from django.db.models.functions import Left

from incidents.models import EntryKind, TimelineEntry
from planning.core.workflows import ADVICE
from planning.models import Run, RunStatus

_FACTS_SHOWN = 3
# Redaction needs a secret's surroundings, so more is read than is shown.
_CHARACTERS_READ = 2_200


class NewFact(NamedTuple):
    text: str
    actor: str
    at: datetime
    # How many new facts there are in all, which saves a query.
    out_of: int


def facts_since(incident_id: int | None, entry_id: int) -> QuerySet[TimelineEntry]:
    return TimelineEntry.objects.filter(incident=incident_id, is_fact=True, id__gt=entry_id)


def advising_runs(incident_id: int | None) -> QuerySet[Run]:
    """Those that have advice, or may yet have."""
    return Run.objects.filter(incident=incident_id, kind__in=ADVICE).exclude(status=RunStatus.ENDED, category="")


def is_out_of_date(run: Run) -> bool:
    return SinceRun(run).out_of_date


class SinceRun:
    """Reads each part once, so that a page's panels share the queries. Make a new one after any write."""

    def __init__(self, run: Run) -> None:
        self._run = run

    @property
    def new_facts(self) -> int:
        return self.latest_facts[0].out_of if self.latest_facts else 0

    @cached_property
    def latest_facts(self) -> list[NewFact]:
        """The last few of the new facts, oldest first."""
        facts = facts_since(self._run.incident_id, self._run.last_entry_id).order_by("-id")
        rows = facts.values_list(Left("text", _CHARACTERS_READ), "actor", "at", Window(Count("id")))
        return [NewFact(*row) for row in rows[:_FACTS_SHOWN]][::-1]

    @property
    def out_of_date(self) -> bool:
        run = self._run
        return self.new_facts > 0 or advising_runs(run.incident_id).filter(created_at__gt=run.created_at).exists()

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
