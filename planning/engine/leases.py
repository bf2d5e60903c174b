"""Keeps the leases of the steps that this process is working, and aborts the work whose step is gone."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error, close_old_connections
from django.db.models import Q, QuerySet
from django.utils import timezone

from planning.attempt import Attempt
from planning.core.progress import StepStatus
from planning.engine.claim import lease
from planning.models import Step

logger = logging.getLogger(__name__)

# Bounds how long a cancelled run keeps its connection to the provider.
_CHECK_SECONDS = 0.4

Claim = tuple[int, int]


class Leases:
    def __init__(self) -> None:
        self._held: dict[Claim, Attempt] = {}
        self._lock = threading.Lock()
        self._keeper: threading.Thread | None = None
        self.stopping = False

    def __len__(self) -> int:
        return len(self._held)

    @contextmanager
    def hold(self, step: Step) -> Iterator[Attempt]:
        claim, attempt = (step.pk, step.attempt), Attempt()
        with self._lock:
            self._held[claim] = attempt
            if self._keeper is None:
                self._keeper = threading.Thread(target=self._keep, name="leases", daemon=True)
                self._keeper.start()
        if self.stopping:
            attempt.abort()
        try:
            yield attempt
        finally:
            del self._held[claim]

    def hand_back(self, seconds: float = 3) -> None:
        """Abort all work, and wait briefly while its threads put their steps back in the queue."""
        self.stopping = True
        for attempt in self._held.copy().values():
            attempt.abort()
        deadline = time.monotonic() + seconds
        while self._held and time.monotonic() < deadline:
            time.sleep(0.02)

    def _keep(self) -> None:
        while True:
            time.sleep(_CHECK_SECONDS)
            if held := self._held.copy():
                try:
                    self._check(held)
                except Error as error:
                    logger.warning("Leases could not be renewed: %s", error)
                close_old_connections()

    def _check(self, held: dict[Claim, Attempt]) -> None:
        ours = _still_claimed(held)
        expiries = {(pk, n): expiry for pk, n, expiry in ours.values_list("pk", "attempt", "lease_expires_at")}
        for claim in held.keys() - expiries.keys():
            held[claim].abort()
        now = timezone.now()
        if any(expiry and expiry - now < lease() * 2 / 3 for expiry in expiries.values()):
            for claim in expiries:
                # One row at a time, since a statement that locked many could deadlock with a cancel.
                _still_claimed({claim: held[claim]}).update(lease_expires_at=now + lease())


def _still_claimed(held: dict[Claim, Attempt]) -> QuerySet[Step]:
    claims = Q(*(Q(pk=pk, attempt=attempt) for pk, attempt in held), _connector=Q.OR)
    return Step.objects.filter(claims, status=StepStatus.RUNNING)


leases = Leases()
