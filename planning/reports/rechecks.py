"""A "Check again" as the page and the API give it."""

from datetime import datetime

from planning.core.evidence import Chart
from planning.core.facts import FactKind
from planning.core.frozen import Frozen
from planning.core.lookups import Look
from planning.core.rechecks import Comparison
from planning.core.workflows import Kind, rechecked
from planning.models import Run


class SourceRead(Frozen):
    name: str
    error: str | None
    # What it could not read, or left out.
    gaps: list[str]
    overview: list[str]
    healthy: list[str]
    trail: list[Look]
    charts: list[Chart]


class SavedRecheck(Frozen):
    id: int
    # The run whose detections it looked for.
    run: int | None
    done: bool
    requested_at: datetime
    # Why it ended without reading anything.
    error: str | None
    summary: str | None
    detections: list[Comparison]
    sources: list[SourceRead]


def saved_recheck(run: Run) -> SavedRecheck:
    found = rechecked(run.records())
    sources = [
        SourceRead(
            name=report.name,
            error=report.error or None,
            gaps=[fact.text for fact in report.facts if fact.kind is FactKind.OMISSION],
            overview=[fact.text for fact in report.facts if "overview" in fact.data],
            healthy=[sentence for fact in report.facts if fact.survey for sentence in fact.survey.healthy],
            trail=list(report.trail),
            charts=list(report.charts),
        )
        for report in (found.sources if found else ())
    ]
    return SavedRecheck(
        id=run.pk,
        run=run.based_on_id,
        done=run.ended,
        requested_at=run.created_at,
        error=(run.error or f"{run.state_label}.") if run.ended and not found else None,
        summary=found.summary if found else None,
        detections=list(found.detections if found else ()),
        sources=sources,
    )


def newest_recheck(advice: Run) -> SavedRecheck | None:
    checks = Run.objects.filter(incident=advice.incident_id, kind=Kind.RECHECK, based_on=advice)
    newest = checks.defer("report", "setup_json", "facts_json").order_by("-id").first()
    return saved_recheck(newest) if newest else None
