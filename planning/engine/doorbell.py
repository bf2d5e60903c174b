"""Rows are the truth, and the queue only says that one may be waiting.

A message names no step. The worker that gets it takes the most urgent one, so a P1 overtakes a backlog on
any broker, and a message that comes twice or late finds nothing to do.
"""

import logging
from functools import partial

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)

WORK_TASK = "planning.work"


def ring_on_commit(times: int) -> None:
    transaction.on_commit(partial(ring, times))


def ring(times: int) -> None:
    try:
        for _ in range(times):
            current_app.send_task(WORK_TASK, ignore_result=True, retry=False)
    except Exception as error:
        logger.warning("The queue is unreachable, so the work waits for the next sweep: %s", error)
