"""What one Celery task does: claim a step, perform it, and finish it."""

import logging
import time

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection

from planning.attempt import Aborted, Attempt
from planning.core.faults import Fault
from planning.engine.claim import claim_step
from planning.engine.finish import Ending, finish_step
from planning.engine.leases import leases
from planning.engine.perform import Work
from planning.engine.provider import Paused
from planning.models import Run, Step

logger = logging.getLogger(__name__)

DATABASE_TROUBLE = (OperationalError, InterfaceError)


def work_next_step() -> bool:
    """Returns whether there was a step to work."""
    step = None if leases.stopping else claim_step()
    if step:
        work_step(step)
    return step is not None


def work_step(step: Step) -> None:
    with leases.hold(step) as attempt:
        run = Run.objects.defer("report").get(pk=step.run_id)
        ending = _attempt(run, step, attempt)
        try:
            accepted = _finish_patiently(run, step, ending, attempt)
        except DATABASE_TROUBLE:
            raise
        except Exception as error:
            accepted = _finish_patiently(run, step, _internal_fault(step, error), attempt)
    result = f": {ending}" if isinstance(ending, Fault | Paused) else " was aborted" if not accepted else " ended"
    level = logging.WARNING if isinstance(ending, Fault) else logging.DEBUG if settings.EMBEDDED else logging.INFO
    logger.log(level, "Step %s%s", step.key, result, extra={"run": run.pk, "step": step.pk})


def _attempt(run: Run, step: Step, attempt: Attempt) -> Ending:
    try:
        return Work(run, step, attempt).perform()
    except (Fault, Paused, Aborted) as ending:
        return ending
    except DATABASE_TROUBLE:
        return Aborted()
    except Exception as error:
        return _internal_fault(step, error)


def _internal_fault(step: Step, error: Exception) -> Fault:
    logger.error("Step %s crashed", step.key, exc_info=error, extra={"run": step.run_id, "step": step.pk})
    return Fault(f"An internal error ({type(error).__name__}) stopped the step {step.key}. The worker's log has more.")


def _finish_patiently(run: Run, step: Step, ending: Ending, attempt: Attempt) -> bool:
    """The answer has been paid for, so it is worth waiting out a restart of the database."""
    give_up_at = time.monotonic() + settings.LEASE_SECONDS
    while True:
        try:
            return finish_step(step, run.incident_id, ending, attempt.calls)
        except DATABASE_TROUBLE:
            if leases.stopping or time.monotonic() > give_up_at:
                raise
            connection.close()
            time.sleep(0.25)
