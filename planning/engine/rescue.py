"""Works without the queue when it has stopped delivering, as a consumer can after its connection is reset."""

import logging
import threading
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from planning.engine.work import DATABASE_TROUBLE, work_next_step
from planning.models import Step

logger = logging.getLogger(__name__)

PATIENCE = timedelta(seconds=20)


class Rescue:
    def __init__(self) -> None:
        self._heard_at = time.monotonic()
        self._threads: list[threading.Thread] = []

    def heard_from_queue(self) -> None:
        self._heard_at = time.monotonic()

    def start_if_stalled(self, due: Sequence[Step]) -> None:
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        if self._is_silent() and not self._threads:
            overdue = [step for step in due if step.due_at < timezone.now() - PATIENCE]
            if overdue:
                logger.warning("The queue has delivered nothing while steps wait, so they are worked without it.")
            self._threads = [threading.Thread(target=self._work, name="rescue", daemon=True) for _ in overdue]
            for thread in self._threads:
                thread.start()

    def _is_silent(self) -> bool:
        return time.monotonic() - self._heard_at > PATIENCE.total_seconds()

    def _work(self) -> None:
        with closing(connection), suppress(*DATABASE_TROUBLE):
            while self._is_silent() and work_next_step():
                pass


rescue = Rescue()
