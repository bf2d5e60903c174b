"""Saves how an attempt ended and advances its run, in one transaction."""

from collections.abc import Sequence

from django.db import transaction

from planning.core.progress import Outcome, StepStatus
from planning.core.questions import StepRole
from planning.engine.advance import advance, stop
from planning.engine.attempts import AttemptOutcome, Crash, LeaseExpired, save_attempt
from planning.engine.model_calls import not_yet_saved, save_calls
from planning.engine.practice import fit_for_trainees
from planning.engine.queue import wake_workers_on_commit
from planning.engine.reading import lock_run, read_steps
from planning.models import Step
from planning.outgoing.attempt import Call


@transaction.atomic
def finish_step(claimed: Step, incident_id: int | None, ending: AttemptOutcome, calls: Sequence[Call] = ()) -> bool:
    """Returns False, and keeps only the calls, if the step is no longer this attempt's to finish."""
    run = lock_run(claimed.run_id, incident_id)
    steps, calls = read_steps(run.pk), fit_for_trainees(run, calls)
    step = next(step for step in steps if step.pk == claimed.pk)
    # A running step leaves that state only under the run's lock, so this cannot change before the commit.
    if step.status != StepStatus.RUNNING or step.attempt != claimed.attempt:
        save_calls(step, not_yet_saved(step, calls))
        return False
    if isinstance(ending, LeaseExpired) and step.lease_expires_at != claimed.lease_expires_at:
        # Its worker is alive after all, and renewed the lease after the sweep had read it.
        return False

    save_calls(step, calls)
    save_attempt(run, step, ending)
    queued = 0
    if isinstance(ending, Crash):
        stop(run, Outcome.FAILED, str(ending))
    elif step.status != StepStatus.QUEUED:
        settles_round = step.status == StepStatus.DONE and step.role in (StepRole.PLAN, StepRole.REVIEW)
        queued = advance(run, steps, settles_round=settles_round)
    if not run.inline:
        # A message that found every slot taken was dropped, so a freed slot wakes a worker.
        wake_workers_on_commit(max(queued, step.uses_model))
    return True
