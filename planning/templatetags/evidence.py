from datetime import datetime
from typing import Any

from django import template

from incidents.models import Incident
from planning.core.evidence import Evidence, SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.progress import find_step
from planning.core.questions import StepRole
from planning.core.workflows import fetched_evidence, waived_by
from planning.evidence.drawing import draw
from planning.evidence.kinds.sample.switch import sample_is_on
from planning.evidence.wording import relative_to_start
from planning.library.demo_flag import is_demo
from planning.models import Run
from planning.reports.rechecks import SavedRecheck, newest_recheck
from planning.reports.trail import SavedLook, trail_of

register = template.Library()
register.filter("relative_to_start", relative_to_start)

# Further items fold away, to keep the card short.
_OPEN_ITEMS = 3


@register.filter
def trail(run: Run) -> list[SavedLook]:
    return trail_of(run.records())


@register.inclusion_tag("evidence/card.html", takes_context=True)
def evidence_card(context: template.Context, run: Run | None, incident: Incident) -> dict[str, Any]:
    card: dict[str, Any] = {"incident": incident, "can_respond": context.get("can_respond")}
    if context.get("can_respond") and not incident.practice and is_demo():
        card |= {"has_switch": True, "sample_is_on": sample_is_on(incident)}
    return card | (_fetched_by(run) if run else {})


def _fetched_by(run: Run) -> dict[str, Any]:
    steps = run.records()
    gate, fetch = fetched_evidence(steps), find_step(steps, StepRole.EVIDENCE)
    asked_for = [Evidence.model_validate(step.output) for step in steps if step.role == StepRole.QUERY and step.done]
    # A runbook, or a lookup that was refused, asked no source. The trail has those.
    reports = [*gate.sources, *(report for each in asked_for for report in each.sources if report.fetched_at)]
    releases = [fact for report in reports for fact in report.facts if fact.kind == FactKind.DEPLOYMENT]
    sources = [_shown(report, run.setup.started_at, releases) for report in reports]
    if run.ended and any(report.charts for report in gate.sources):
        recheck = newest_recheck(run)
        for source, report in zip(sources, gate.sources, strict=False):
            source["refresh"] = _refresh(report, recheck, run.setup.started_at, releases) if report.charts else None
    return {
        "run": run,
        "fetching": run.setup.sources and not run.ended and not (fetch and fetch.settled),
        "waived_by": waived_by(run.setup, steps),
        "deployment_sources": [source for source in sources if source["report"].deployments],
        "other_sources": [source for source in sources if not source["report"].deployments],
    }


def _shown(report: SourceReport, started_at: datetime, releases: list[Fact]) -> dict[str, Any]:
    open_items = 0 if report.charts else _OPEN_ITEMS
    return {
        "report": report,
        "drawings": [draw(chart, started_at, releases) for chart in report.charts],
        "open_facts": report.facts[:open_items],
        "folded_facts": report.facts[open_items:],
    }


def _refresh(
    report: SourceReport, recheck: SavedRecheck | None, started_at: datetime, releases: list[Fact]
) -> dict[str, Any]:
    """The source's charts from the newest "Check again". The run's own stay as they were saved."""
    fresh = next((each for each in recheck.sources if each.name == report.name), None) if recheck else None
    drawings = [draw(chart, started_at, releases) for chart in (fresh.charts if fresh else ())]
    return {"recheck": recheck, "source": fresh, "drawings": drawings}
