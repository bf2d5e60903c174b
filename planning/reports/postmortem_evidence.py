"""The changes and the charts that belong in a postmortem, from all of an incident's runs."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from incidents.models import Incident
from incidents.services.lookup import names_of
from planning.core.evidence import Chart, Evidence, SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.progress import StepStatus
from planning.core.questions import StepRole
from planning.models import Step
from planning.models.sources import PushedChange

MAX_CHANGES = 40
MAX_CHARTS = 12

_MAX_FETCHES = 50
_BEFORE = timedelta(days=1)


@dataclass(frozen=True)
class Gathered:
    # Oldest first, each with a time, a `version` and a `change`.
    changes: list[Fact]
    charts: list[Chart]
    # Whether any source was asked what changed, so that having none means something.
    asked_for_changes: bool


def gather_evidence(incident: Incident) -> Gathered:
    reports = _reports(incident)
    fetched = [fact for report in reports for fact in report.facts if fact.kind is FactKind.DEPLOYMENT]
    start, end = incident.started_at - _BEFORE, incident.resolved_at or timezone.now()
    # A pipeline may have pushed the fix after the last run.
    pushed = PushedChange.objects.filter(service__in=names_of(incident.service), deployed_at__range=(start, end))
    changes = {
        (fact.at, fact.data.get("version", "")): fact
        for fact in (*map(_as_fact, pushed.order_by("deployed_at")[:1_000]), *fetched)
        if fact.data and fact.at and start <= fact.at <= end
    }
    nearest = sorted(changes, key=lambda key: abs(key[0] - incident.started_at))[:MAX_CHANGES]
    charts = {(report.name, chart.title): chart for report in reports for chart in report.charts if chart.series}
    return Gathered([changes[key] for key in sorted(nearest)], list(charts.values())[:MAX_CHARTS], bool(fetched))


def _reports(incident: Incident) -> list[SourceReport]:
    """Oldest first, so that a later fetch replaces an earlier. Sample data is made up, and no part of the record."""
    roles = (StepRole.EVIDENCE, StepRole.QUERY)
    steps = Step.objects.filter(run__incident=incident, role__in=roles, status=StepStatus.DONE).order_by("-id")
    outputs = list(steps.values_list("output", flat=True)[:_MAX_FETCHES])
    return [each for output in reversed(outputs) for each in Evidence.model_validate(output).sources if not each.sample]


def _as_fact(pushed: PushedChange) -> Fact:
    data = {"version": pushed.version, "change": pushed.change}
    return Fact(kind=FactKind.DEPLOYMENT, text=str(pushed), at=pushed.deployed_at, data=data)
