"""Saves how a run ended, and reports it on the timeline, in the log and as a trace."""

import logging

from django.db import transaction
from django.utils import timezone

from incidents.changes import record, touch
from incidents.models import Incident
from planning.core.progress import Outcome, Steps
from planning.core.questions import StepRole
from planning.core.workflows import ADVICE
from planning.engine.announcements import checked_headline, latest_diagnosis, timeline_line
from planning.engine.tracing import trace_run
from planning.models import Run, RunStatus

logger = logging.getLogger(__name__)


def save_outcome(run: Run, steps: Steps, outcome: Outcome, error: str, newer: Run | None) -> None:
    """`newer` is the run that has overtaken this one, if any."""
    diagnosis = latest_diagnosis(steps)
    run.status, run.outcome, run.error, run.ended_at = RunStatus.ENDED, outcome, error, timezone.now()
    run.iterations = sum(step.role == StepRole.PLAN and step.done for step in steps)
    run.category = diagnosis.category if diagnosis else ""
    run.headline = checked_headline(steps)
    run.save(update_fields=["status", "outcome", "error", "ended_at", "iterations", "category", "headline"])
    transaction.on_commit(lambda: _log_and_trace(run), robust=True)
    if run.incident:
        _tell_timeline(run, run.incident, steps, newer)
    if run.incident and diagnosis and diagnosis.culprit and not newer:
        Incident.with_practice.filter(pk=run.incident.pk).update(culprit=diagnosis.culprit.key)


def _log_and_trace(run: Run) -> None:
    # A command that works its own run prints the outcome itself.
    level = logging.DEBUG if run.inline else logging.INFO
    logger.log(level, "%s ended: %s %s", run.kind.capitalize(), run.outcome, run.error, extra={"run": run.pk})
    trace_run(run)


def _tell_timeline(run: Run, incident: Incident, steps: Steps, newer: Run | None) -> None:
    if line := timeline_line(run, steps, newer):
        link = run.get_absolute_url() if run.kind in ADVICE else ""
        record(incident, *line, actor=run.requested_by, link=link)
    else:
        touch(incident)
