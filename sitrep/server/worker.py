"""A Celery worker and the sweep, on threads: the same in `sitrep worker` and inside an embedded `sitrep serve`."""

import gc
import logging
import os
import signal
import sys
import threading
from contextlib import closing, suppress
from typing import Any, NoReturn

from celery.worker.consumer import Consumer
from django.conf import settings
from django.db import Error, connection
from kombu import Connection

from planning.advisors import model, runbooks
from planning.engine.leases import leases
from planning.engine.listening import probe
from planning.engine.queue import wake_workers
from planning.engine.sweep import Sweeper
from planning.engine.tracing import flush_traces
from planning.library.current import current_library
from sitrep.celery import app
from sitrep.server.memory_transport import undelivered
from sitrep.slack.background import SlackWorker

logger = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)


class FastReconnectConsumer(Consumer):
    def ensure_connected(self, conn: Connection) -> Connection:
        """Celery's own waits between tries grow to 30 seconds, which would be added to an outage."""

        def warn(error: Exception, seconds: float) -> None:
            logger.warning("The queue is unreachable, and is tried again in %g s: %s", seconds, error)

        return conn.ensure_connection(warn, interval_start=1, interval_step=1, interval_max=3)


class QueueWorker:
    def __init__(self, concurrency: int) -> None:
        os.environ["CELERY_SKIP_CHECKS"] = "1"
        if not settings.EMBEDDED:
            app.amqp.queues.select_add(probe.queue)
        options: dict[str, Any] = {"without_heartbeat": True, "without_mingle": True, "without_gossip": True}
        controller = app.WorkController(
            pool_cls="threads", consumer_cls=FastReconnectConsumer, concurrency=concurrency, **options
        )
        self.consumer = threading.Thread(target=controller.start, name="celery", daemon=True)
        self._sweeper = Sweeper(concurrency, undelivered)
        self._slack = SlackWorker()

    def start(self) -> None:
        self.consumer.start()
        self._sweeper.start()
        self._slack.start()

    def stop(self) -> None:
        # A second Ctrl-C means now. Leases that were not handed back then expire.
        for stop_signal in _STOP_SIGNALS:
            signal.signal(stop_signal, signal.SIG_DFL)
        leases.hand_back()
        self._slack.stop()
        with suppress(Error):
            self._sweeper.retire()


def warm_up(*, calls_model: bool) -> None:
    """Load in the background what would otherwise slow the first run."""

    def load() -> None:
        with closing(connection):
            runbooks.warm_up()
            current_library()
        # A message with no step behind it does nothing, but loads all that publishes and receives one.
        wake_workers(1)
        if calls_model and settings.ADVISOR == "model":
            model.warm_up()
        # All of this lives as long as the process, and walking it would stall every thread in each full collection.
        gc.collect()
        gc.freeze()

    threading.Thread(target=load, name="warm-up", daemon=True).start()


def treat_sigterm_as_interrupt() -> None:
    # SIGINT is set too, since a shell starts background jobs with it ignored.
    for stop_signal in _STOP_SIGNALS:
        signal.signal(stop_signal, signal.default_int_handler)


def exit_now(status: int = 0) -> NoReturn:
    """Leave without waiting for the pool's threads, whose steps have been handed back."""
    flush_traces()
    logging.shutdown()
    sys.stdout.flush()
    os._exit(status)
