"""A worker's Slack threads. They are outside the queue, so a backlog of runs delays no message."""

import logging
import threading
from collections.abc import Callable, Sequence

from django.conf import settings
from django.db import close_old_connections

from planning.engine.work import DATABASE_TROUBLE
from planning.models import OutgoingMessage
from planning.notify.delivery import Post, deliver_due, forget_old_messages, waiting_messages
from planning.notify.outbox import WEBHOOK, slack_is_on
from planning.notify.webhook_posts import next_webhook_post
from planning.response.slack_news.changes import announce_changes
from planning.response.slack_news.cursor import start_reading, stop_reading
from planning.response.slack_news.reminders import remind_of_overdue_updates
from sitrep.slack.acting import act_on_events, forget_old_events
from sitrep.slack.posting import next_app_post

logger = logging.getLogger(__name__)

_REST_SECONDS = 0.5
# So that a storm is read in batches, and leaves the database free for its alerts.
_BUSY_REST_SECONDS = 0.2
_LONG_REST_SECONDS = 10
_FORGET_EVERY_SECONDS = 3600
# For a post that is under way, which would be posted again if its answer were not saved.
_STOP_SECONDS = 3


def prepare_messages() -> bool:
    """Returns whether there was anything to do."""
    acted = bool(settings.SLACK_BOT_TOKEN) and act_on_events()
    return any([acted, announce_changes(), remind_of_overdue_updates()])


def send_messages() -> bool:
    if not waiting_messages().exists():
        return False
    # A run's result is queued at once, and would otherwise overtake the news that its incident has opened.
    if slack_is_on():
        announce_changes()
    return deliver_due(_next_post) > 0


def _next_post(waiting: Sequence[OutgoingMessage]) -> Post:
    return next_webhook_post(waiting) if waiting[0].channel == WEBHOOK else next_app_post(waiting)


def _forget_old_rows() -> bool:
    forget_old_messages()
    forget_old_events()
    return False


class SlackWorker:
    def __init__(self) -> None:
        self._stopped = threading.Event()
        # With Slack off, it fails what another process has queued, and so says why nothing is posted.
        self._sender = self._thread(send_messages, _REST_SECONDS if slack_is_on() else _LONG_REST_SECONDS)

    def start(self) -> None:
        self._sender.start()
        if not slack_is_on():
            stop_reading()
            return
        start_reading()
        self._thread(prepare_messages, _REST_SECONDS).start()
        self._thread(_forget_old_rows, _FORGET_EVERY_SECONDS).start()
        if settings.SLACK_APP_TOKEN:
            threading.Thread(target=self._connect, name="slack-socket", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        if self._sender.is_alive():
            self._sender.join(_STOP_SECONDS)

    def _thread(self, work: Callable[[], bool], rest: float) -> threading.Thread:
        return threading.Thread(target=self._repeat, args=(work, rest), name=f"slack-{work.__name__}", daemon=True)

    def _repeat(self, work: Callable[[], bool], rest: float) -> None:
        wait = 0.0
        while not self._stopped.wait(wait):
            try:
                close_old_connections()
                wait = _BUSY_REST_SECONDS if work() else rest
            except DATABASE_TROUBLE:
                # The sweep reports it.
                wait = max(rest, 1)
            except Exception:
                logger.exception("Slack work failed, and will be tried again")
                wait = max(rest, _LONG_REST_SECONDS)

    def _connect(self) -> None:
        """Once it has connected, the SDK reconnects by itself."""
        from sitrep.slack.bolt_app import SocketListener

        listener = SocketListener()
        while not self._stopped.is_set():
            try:
                listener.client.connect()
            except Exception as error:
                logger.warning("Slack's socket did not open (%s). `sitrep doctor` says why.", type(error).__name__)
                self._stopped.wait(_LONG_REST_SECONDS)
            else:
                return
