"""What the end of an attempt does to its step: it is done, it waits for another try, or it has failed."""

import random
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from incidents.text import clean_json, clean_text
from planning.core.facts import extend_facts
from planning.core.faults import Fault, FaultKind
from planning.core.progress import StepStatus
from planning.core.questions import StepRole
from planning.engine.incident_changes import apply_triage
from planning.engine.practice import MODEL_FAILED
from planning.engine.provider import Paused
from planning.engine.steps.step_kind import StepResult
from planning.models import Run, Step
from planning.outgoing.attempt import Aborted

MAX_TRIES = {FaultKind.PERMANENT: 1, FaultKind.TIMEOUT: 2, FaultKind.OUTAGE: 5, FaultKind.THROTTLED: 8}
MAX_LOST_LEASES = 5
_FIRST_BACKOFF_SECONDS = 0.5
_LONGEST_BACKOFF_SECONDS = 30
_ATTEMPT_FIELDS = (
    *("status", "output", "findings", "warnings", "error", "finished_at"),
    *("due_at", "faults", "lost_leases", "slot", "lease_expires_at"),
)


class LeaseExpired(Exception):
    """The worker that held the step has died, or can no longer reach the database."""


class Crash(Exception):
    """A defect keeps the run from advancing, so it ends without the core being asked."""


AttemptOutcome = StepResult | Fault | Paused | Aborted | LeaseExpired | Crash


def save_attempt(run: Run, step: Step, ending: AttemptOutcome) -> None:
    """Also gives up the step's lease and its slot."""
    _apply(run, step, ending)
    if isinstance(ending, Fault | Paused) and step.uses_model and run.setup.practice:
        step.error = MODEL_FAILED
    step.slot = step.lease_expires_at = None
    step.save(update_fields=_ATTEMPT_FIELDS)


def _apply(run: Run, step: Step, ending: AttemptOutcome) -> None:
    now = timezone.now()
    match ending:
        case StepResult():
            _keep_result(run, step, ending)
        case Aborted():
            _requeue(step, now, "")
        case Paused():
            _requeue(step, ending.until, str(ending))
        case Crash():
            _settle(step, StepStatus.FAILED, str(ending))
        case LeaseExpired():
            step.lost_leases += 1
            if step.lost_leases < MAX_LOST_LEASES:
                _requeue(step, now, "")
            else:
                _settle(step, StepStatus.FAILED, f"{MAX_LOST_LEASES} workers in turn died during the step {step.key}.")
        case Fault(kind=FaultKind.TIMEOUT) if step.round and step.role in run.setup.team:
            _settle(step, StepStatus.TIMED_OUT, str(ending))
        case Fault():
            step.faults += 1
            retry_at = now + _backoff(step.faults, ending)
            if step.faults < MAX_TRIES[ending.kind] and (run.deadline is None or retry_at < run.deadline):
                _requeue(step, retry_at, str(ending))
            else:
                _settle(step, StepStatus.FAILED, str(ending))


def _backoff(faults: int, fault: Fault) -> timedelta:
    seconds = min(_FIRST_BACKOFF_SECONDS * 2 ** (faults - 1), _LONGEST_BACKOFF_SECONDS) * random.uniform(0.75, 1)
    return timedelta(seconds=max(seconds, min(fault.retry_after or 0, settings.RUN_TIMEOUT)))


def _requeue(step: Step, due_at: datetime, reason: str) -> None:
    step.status, step.due_at, step.error = StepStatus.QUEUED, due_at, clean_text(reason)


def _settle(step: Step, status: StepStatus, error: str = "") -> None:
    step.status, step.finished_at, step.error = status, timezone.now(), clean_text(error)


def _keep_result(run: Run, step: Step, result: StepResult) -> None:
    _settle(step, StepStatus.DONE)
    asked = {"lookups": [lookup.model_dump() for lookup in result.lookups]} if result.lookups else {}
    step.output = clean_json(result.output.model_dump(mode="json") | asked)
    step.findings = [finding.model_dump() for finding in result.findings]
    step.warnings = [warning.model_dump() for warning in result.warnings]
    if result.new_facts:
        run.facts = extend_facts(run.facts, result.new_facts)
        run.save(update_fields=["facts_json"])
    if step.role == StepRole.TRIAGE and run.incident:
        apply_triage(run.incident, step)
