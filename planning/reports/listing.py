"""Incidents as a list shows them: each with its latest advice."""

from dataclasses import dataclass

from django.db.models import Max
from django.utils import timezone

from incidents.models import Incident
from planning.core.situation import Cause, span_text
from planning.core.workflows import ADVICE
from planning.models import Run
from planning.reports.situation import persons_cause

_SHOWN = ("incident", "status", "outcome", "category", "headline")


@dataclass(frozen=True)
class Listed:
    incident: Incident
    advice: Run | None

    @property
    def age(self) -> str:
        """How long it has run, or ran."""
        return span_text((self.incident.resolved_at or timezone.now()) - self.incident.started_at)

    @property
    def cause(self) -> Cause | None:
        return persons_cause(self.incident)


def listed(ids: list[int]) -> list[Listed]:
    """Newest first, in two queries."""
    latest = Run.objects.filter(incident__in=ids, kind__in=ADVICE).values("incident").annotate(latest=Max("id"))
    runs = Run.objects.filter(pk__in=latest.values("latest")).only(*_SHOWN)
    advice = {run.incident_id: run for run in runs}
    incidents = Incident.objects.filter(pk__in=ids).select_related("assignee").order_by("-id")
    return [Listed(incident, advice.get(incident.pk)) for incident in incidents]
