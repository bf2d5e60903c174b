"""Takes the most urgent step that is due. Each claim is one conditional update, which any database can do."""

import random
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError
from django.db.models import Q, QuerySet
from django.utils import timezone

from planning.core.progress import StepStatus
from planning.models import Step

_CANDIDATES = 8


def lease() -> timedelta:
    return timedelta(seconds=settings.LEASE_SECONDS)


def claimable_steps(run_id: int | None = None) -> QuerySet[Step]:
    """The due steps of one run, or all that the queue's workers may take."""
    now = timezone.now()
    due = Step.objects.filter(status=StepStatus.QUEUED, due_at__lte=now)
    if run_id:
        return due.filter(run_id=run_id)
    return due.filter(Q(inline=False) | Q(due_at__lt=now - lease()))


def claim_step(run_id: int | None = None) -> Step | None:
    # A lost race means that someone else made progress, so this ends.
    steps = claimable_steps(run_id)
    while candidates := list(steps.order_by("urgency", "run_id", "id")[:_CANDIDATES]):
        for step in candidates:
            slot = _free_slot() if step.uses_model else None
            if step.uses_model and slot is None:
                steps = steps.filter(uses_model=False)
                break
            try:
                if _take(step, slot):
                    return step
            except IntegrityError:
                # Someone took the slot and not the step, which is still the most urgent.
                break
    return None


def _free_slot() -> int | None:
    taken = set(Step.objects.filter(slot__isnull=False).order_by().values_list("slot", flat=True))
    free = set(range(settings.MODEL_CONCURRENCY)) - taken
    # At random, so that workers who look at the same moment seldom collide.
    return random.choice(list(free)) if free else None


def _take(step: Step, slot: int | None) -> bool:
    now = timezone.now()
    unclaimed = Step.objects.filter(pk=step.pk, status=StepStatus.QUEUED, attempt=step.attempt)
    step.status, step.attempt, step.started_at, step.slot = StepStatus.RUNNING, step.attempt + 1, now, slot
    claim = {name: getattr(step, name) for name in ("status", "attempt", "started_at", "slot")}
    return unclaimed.update(lease_expires_at=now + lease(), **claim) == 1
