"""Works one run in the calling process, for the commands that need no server."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from time import sleep

from django.db import connection

from planning.core.progress import UNSETTLED
from planning.engine.claim import claim_step
from planning.engine.control import cancel_run
from planning.engine.sweep import end_overdue_runs, take_back_expired_leases
from planning.engine.work import work_step
from planning.models import Run, Step

_THREADS = 4
_IDLE_SECONDS = 0.1


def work_to_end(run: Run, on_settled: Callable[[Step], None] = lambda step: None) -> Run:
    """Return the run once it has ended. Ctrl-C cancels it."""
    with ThreadPoolExecutor(_THREADS) as pool:
        try:
            return _drive(run, pool, on_settled)
        except KeyboardInterrupt:
            cancel_run(run)
            raise


def _drive(run: Run, pool: ThreadPoolExecutor, on_settled: Callable[[Step], None]) -> Run:
    working: set[Future[None]] = set()
    reported: set[int] = set()
    while True:
        run.refresh_from_db(fields=["status"])
        for step in run.steps.exclude(status__in=UNSETTLED).exclude(pk__in=reported):
            reported.add(step.pk)
            on_settled(step)
        if run.ended:
            return Run.objects.get(pk=run.pk)
        while len(working) < _THREADS and (claimed := claim_step(run.pk)):
            working.add(pool.submit(_work_and_disconnect, claimed))
        if not working:
            sleep(_IDLE_SECONDS)
        finished, working = wait(working, timeout=1, return_when=FIRST_COMPLETED)
        for future in finished:
            future.result()
        if not finished:
            take_back_expired_leases()
            end_overdue_runs()


def _work_and_disconnect(step: Step) -> None:
    try:
        work_step(step)
    finally:
        connection.close()
