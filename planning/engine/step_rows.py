"""Writes a locked run's steps and rounds."""

from django.utils import timezone

from planning.core.progress import UNSETTLED, RoundRecord, StepRecord, Steps, StepStatus
from planning.core.questions import StepRole
from planning.core.setup import RunConfig
from planning.core.turns import is_fetch
from planning.models import Run, Step


def add_steps(run: Run, setup: RunConfig, steps: Steps) -> None:
    Step.objects.bulk_create(_new_step(run, setup, step) for step in steps)


def requeue_stopped_steps(run: Run) -> int:
    """Give the failed and cancelled steps all their tries again, and return how many there were."""
    stopped = run.steps.filter(status__in=(StepStatus.FAILED, StepStatus.CANCELLED))
    fresh = {"error": "", "faults": 0, "lost_leases": 0, "finished_at": None, "inline": run.inline}
    return stopped.update(status=StepStatus.QUEUED, due_at=timezone.now(), **fresh)


def cancel_unsettled_steps(run: Run) -> None:
    run.steps.filter(status__in=UNSETTLED).update(
        status=StepStatus.CANCELLED, slot=None, lease_expires_at=None, finished_at=timezone.now()
    )


def save_round(run: Run, record: RoundRecord) -> None:
    """A plan adds the round, and its review adds the verdict."""
    fields = record.model_dump(mode="json")
    if record.reviewer_ready is None:
        run.rounds.create(**fields)
    else:
        verdict = {name: fields[name] for name in ("reviewer_ready", "ready", "feedback")}
        run.rounds.filter(number=record.number).update(**verdict)


def _new_step(run: Run, setup: RunConfig, step: StepRecord) -> Step:
    fetches = step.role == StepRole.EVIDENCE or is_fetch(step)
    by_code = fetches or (step.role == StepRole.ROUTE and setup.profile_by_rule() is not None)
    return Step(
        run_id=run.pk,
        urgency=run.urgency if run.is_trial or setup.practice else int(setup.priority[1]),
        inline=run.inline,
        uses_model=run.advisor == "model" and not by_code,
        **step.model_dump(mode="json"),
    )
