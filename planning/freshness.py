"""Whether advice still reflects what is known."""

from django.db.models import QuerySet

from incidents.models import TimelineEntry
from planning.core.workflows import ADVICE
from planning.models import Run


def facts_since(incident_id: int | None, entry_id: int) -> QuerySet[TimelineEntry]:
    return TimelineEntry.objects.filter(incident=incident_id, is_fact=True, id__gt=entry_id)


def has_newer_run(run: Run) -> bool:
    return Run.objects.filter(incident=run.incident_id, kind__in=ADVICE, id__gt=run.pk).exists()


def is_out_of_date(run: Run) -> bool:
    return has_newer_run(run) or facts_since(run.incident_id, run.last_entry_id).exists()
