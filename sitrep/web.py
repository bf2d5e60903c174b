"""The HTTP server: Waitress, with threads set apart for webhooks so that a storm of alerts leaves the pages theirs."""

from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ThreadedTaskDispatcher

from sitrep.intake.middleware import WEBHOOKS

_PAGE_THREADS = 8
_WEBHOOK_THREADS = 4
_BULK_THREADS = 2
# About a hundred alerts. A larger body can take seconds, which a lone alert should not wait behind.
_BULK_BYTES = 64 * 1024
_SMALL_ANSWER_BYTES = 4096

_pages, _webhooks, _bulk_webhooks = (ThreadedTaskDispatcher() for _ in range(3))


def listen(host: str, port: int) -> Any:
    """A bound server, ready to `run`."""
    forwarded = {"trusted_proxy": "*", "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"}}
    options: dict[str, Any] = {
        "_dispatcher": Dispatcher(),
        "connection_limit": 1000,
        "asyncore_use_poll": True,
        "max_request_body_size": 4 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        "ident": "Sitrep",
        **(forwarded if settings.BEHIND_PROXY else {}),
    }
    server = create_server(get_wsgi_application(), host=host, port=port, **options)
    BaseWSGIServer.channel_class = _Channel
    _pages.set_thread_count(_PAGE_THREADS)
    # SQLite has one writer, and a second connection would only empty the first one's cache with each commit.
    # With Redis that is the lesser cost, since a commit is followed by a publish that may hang.
    _webhooks.set_thread_count(1 if connection.vendor == "sqlite" and settings.EMBEDDED else _WEBHOOK_THREADS)
    _bulk_webhooks.set_thread_count(_BULK_THREADS)
    return server


def webhooks_are_waiting() -> bool:
    return bool(_webhooks.queue or _bulk_webhooks.queue)


class _Channel(HTTPChannel):
    def writable(self) -> bool:
        """A request's thread sends a small answer by itself. Waitress's loop would spin meanwhile, and slow it."""
        being_sent = bool(self.requests) and self.total_outbufs_len < _SMALL_ANSWER_BYTES and not self.will_close
        return not being_sent and bool(super().writable())


class Dispatcher:
    """Gives each request to the threads that are for its kind."""

    def add_task(self, channel: Any) -> None:
        request = channel.requests[0]
        # A request that could not be parsed has no path.
        if getattr(request, "path", "").startswith(WEBHOOKS):
            (_bulk_webhooks if request.body_bytes_received > _BULK_BYTES else _webhooks).add_task(channel)
        else:
            _pages.add_task(channel)

    def shutdown(self) -> None:
        for threads in (_webhooks, _bulk_webhooks, _pages):
            threads.shutdown()
