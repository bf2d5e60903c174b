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
_SMALL_ANSWER_BYTES = 4096

_pages, _webhooks = ThreadedTaskDispatcher(), ThreadedTaskDispatcher()


def listen(host: str, port: int) -> Any:
    """A bound server, ready to `run`."""
    forwarded = {"trusted_proxy": "*", "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"}}
    options: dict[str, Any] = {
        "_dispatcher": _ByPath(),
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
    _webhooks.set_thread_count(1 if connection.vendor == "sqlite" else _WEBHOOK_THREADS)
    return server


def webhooks_are_waiting() -> bool:
    return bool(_webhooks.queue)


class _Channel(HTTPChannel):
    def writable(self) -> bool:
        """A request's thread sends a small answer by itself. Waitress's loop would spin meanwhile, and slow it."""
        being_sent = bool(self.requests) and self.total_outbufs_len < _SMALL_ANSWER_BYTES and not self.will_close
        return not being_sent and bool(super().writable())


class _ByPath:
    def add_task(self, channel: Any) -> None:
        # A request that could not be parsed has no path.
        path = getattr(channel.requests[0], "path", "")
        (_webhooks if path.startswith(WEBHOOKS) else _pages).add_task(channel)

    def shutdown(self) -> None:
        _webhooks.shutdown()
        _pages.shutdown()
