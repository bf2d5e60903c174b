"""Repairs whatever the queue or a dead worker dropped. It runs outside the queue, and any number can run at once."""

import logging
import os
import socket
import threading
from datetime import timedelta

from django.conf import settings
from django.db import close_old_connections, transaction
from django.utils import timezone

from planning.core.progress import Outcome, StepStatus
from planning.engine.advance import lock_run, stop
from planning.engine.claim import claimable_steps
from planning.engine.doorbell import ring
from planning.engine.finish import LeaseExpired, finish_step
from planning.engine.leases import leases
from planning.models import Run, RunStatus, Step, Worker

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 1
HEARTBEAT = timedelta(seconds=10)


def sweep(idle_threads: int) -> None:
    take_back_expired_leases()
    end_overdue_runs()
    # No more than could be answered now, so that a backlog does not pile up messages.
    if idle_threads > 0:
        ring(claimable_steps().order_by()[:idle_threads].count())


def take_back_expired_leases() -> None:
    expired = Step.objects.filter(status=StepStatus.RUNNING, lease_expires_at__lt=timezone.now())
    for step in expired.order_by():
        incident_id = Run.objects.values_list("incident_id", flat=True).get(pk=step.run_id)
        if finish_step(step, incident_id, LeaseExpired()):
            logger.warning("Step %s lost its worker", step.key, extra={"run": step.run_id, "step": step.pk})


def end_overdue_runs() -> None:
    overdue = Run.objects.filter(status=RunStatus.ACTIVE, deadline__lt=timezone.now())
    for run_id, incident_id in overdue.values_list("pk", "incident_id"):
        with transaction.atomic():
            run = lock_run(run_id, incident_id)
            if overdue.filter(pk=run_id).exists():
                reason = f"The run passed its deadline of {settings.RUN_TIMEOUT:g} seconds (SITREP_RUN_TIMEOUT)."
                stop(run, Outcome.FAILED, reason)


class Sweeper(threading.Thread):
    def __init__(self, concurrency: int) -> None:
        super().__init__(name="sweep", daemon=True)
        self._concurrency = concurrency
        self._worker_name = f"{socket.gethostname()}:{os.getpid()}"
        self._next_heartbeat = timezone.now()
        self._stopped = threading.Event()

    def run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._beat()
                sweep(self._concurrency - len(leases))
            except Exception as error:
                logger.warning("The sweep failed, and will run again: %s", error)
            close_old_connections()
            self._stopped.wait(SWEEP_SECONDS)

    def retire(self) -> None:
        self._stopped.set()
        Worker.objects.filter(name=self._worker_name).delete()

    def _beat(self) -> None:
        now = timezone.now()
        if now >= self._next_heartbeat:
            Worker.objects.filter(seen_at__lt=now - HEARTBEAT * 3).delete()
            Worker.objects.update_or_create(
                name=self._worker_name, defaults={"seen_at": now, "concurrency": self._concurrency}
            )
            self._next_heartbeat = now + HEARTBEAT
