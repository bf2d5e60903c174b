"""Incidents as a list shows them: each with its current advice."""

from dataclasses import dataclass

from django.utils import timezone

from incidents.models import Incident
from planning.core.situation import Cause
from planning.core.wording import span_text
from planning.models import Run
from planning.reports.current_advice import current_runs
from planning.reports.situation import persons_cause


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
    advice = current_runs(ids)
    incidents = Incident.objects.filter(pk__in=ids).select_related("assignee").order_by("-id")
    return [Listed(incident, advice.get(incident.pk)) for incident in incidents]
