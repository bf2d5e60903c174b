"""Kombu's in-process transport, made to wait for a message. The original polls, which costs latency or idle CPU."""

from typing import Any

from kombu.transport import memory


class Channel(memory.Channel):
    def _get(self, queue: str, timeout: float | None = None) -> Any:
        # Blocking is safe because the worker consumes one queue only.
        return self._queue_for(queue).get(timeout=1)


class Transport(memory.Transport):
    Channel = Channel
    polling_interval = 0
