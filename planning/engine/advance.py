"""Moves a locked run: asks the core what comes next, and saves the answer in the caller's transaction."""

from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from planning.core.progress import Outcome, Steps
from planning.core.workflows import ADVICE, Kind, decide, effective_config
from planning.engine.announcements import slack_note
from planning.engine.incident_changes import mark_in_progress
from planning.engine.outcome import save_outcome
from planning.engine.queue import wake_workers_on_commit
from planning.engine.reading import read_steps
from planning.engine.step_rows import add_steps, cancel_unsettled_steps, requeue_stopped_steps, save_round
from planning.models import MessageKind, Run, RunStatus, Step
from planning.notify.outbox import queue_message, reaches_slack


def activate(run: Run) -> None:
    """Start a new or waiting run, or take a resumed one up again."""
    resumable = run.pk is not None
    run.status = RunStatus.ACTIVE
    run.deadline = None if run.is_trial else timezone.now() + timedelta(seconds=settings.RUN_TIMEOUT)
    run.save(update_fields=["status", "deadline"] if resumable else None)
    if run.incident and run.kind == Kind.RECOMMENDATION:
        mark_in_progress(run.incident)
    queued = requeue_stopped_steps(run) if resumable else 0
    queued += advance(run, read_steps(run.pk) if resumable else [])
    if not run.inline:
        wake_workers_on_commit(queued)


def advance(run: Run, steps: Sequence[Step], *, settles_round: bool = False) -> int:
    """Save the next steps or the outcome, and return how many steps were queued."""
    records = [step.record for step in steps]
    decision = decide(Kind(run.kind), run.setup, records)
    if settles_round:
        save_round(run, decision.rounds[-1])
    add_steps(run, effective_config(run.setup, records), decision.steps)
    if decision.outcome:
        _end(run, records, decision.outcome, decision.error)
    return sum(not step.settled for step in decision.steps)


def stop(run: Run, outcome: Outcome, error: str = "") -> None:
    """End a run from outside. Workers notice that their steps are gone, and close their connections."""
    cancel_unsettled_steps(run)
    _end(run, run.records(), outcome, error)


def start_next_in_lane(run: Run) -> None:
    lane = Run.objects.filter(incident=run.incident, lane=run.lane).exclude(status=RunStatus.ENDED)
    # "active" sorts before "waiting".
    first = lane.defer("report").order_by("status", "id").first()
    if first and first.status == RunStatus.WAITING:
        first.incident = run.incident
        activate(first)


def _end(run: Run, steps: Steps, outcome: Outcome, error: str) -> None:
    """Save the outcome, then start the runs that were waiting for it."""
    held_lane = run.lane and run.status == RunStatus.ACTIVE
    newer = run.overtaken_by() if run.kind in ADVICE else None
    save_outcome(run, steps, outcome, error, newer)
    is_news = run.kind in ADVICE and outcome != Outcome.CANCELLED and not newer
    if run.incident and is_news and reaches_slack(run.incident):
        queue_message(run.incident, MessageKind.ADVICE, slack_note(run, steps), link=run.get_absolute_url())
    if held_lane:
        start_next_in_lane(run)
