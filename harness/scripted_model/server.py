"""Plays the replies over HTTP."""

import json
import select
import socket
import threading
from collections import defaultdict, deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from harness.scripted_model.replies import (
    Disconnect,
    Drip,
    Hang,
    Http,
    Json,
    completion,
    default_reply,
    role_of,
    text_of,
)


class ScriptedModel:
    def __init__(self, port: int = 0, delay: float = 0.0, remember: bool = True) -> None:
        self.delay = delay
        self.remember = remember
        self.requests: list[Json] = []
        self.headers: list[dict[str, str]] = []
        # What `GET /models/NAME` answers, by name. Any other name is not found.
        self.model_entries: dict[str, Json] = {}
        self.in_flight = self.peak_concurrency = self.connections = 0
        # Set once a client has closed its connection while it waited for a reply.
        self.client_left = threading.Event()
        self.stopping = threading.Event()
        self.changed = threading.Condition()
        self.sockets: set[socket.socket] = set()
        self._queues: dict[str, deque[Any]] = defaultdict(deque)
        self._standing: dict[str, Any] = {}
        self._server = _Server(("127.0.0.1", port), _Handler)
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self) -> "ScriptedModel":
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stopping.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self.sockets):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def script(self, role: str, *replies: Any) -> None:
        """Queue replies: content (a dict or text), Http, Hang, Drip, Disconnect, or a function of the request."""
        self._queues[role.lower()].extend(replies)

    def always(self, role: str, reply: Any) -> None:
        """Replace a role's default reply, or every role's with "*". None restores it."""
        self._standing[role.lower()] = reply

    @property
    def roles(self) -> list[str]:
        return [role_of(request) for request in self.requests]

    def requests_for(self, role: str) -> list[Json]:
        return [request for request in self.requests if role_of(request) == role.lower()]

    def wait_for(self, role: str, count: int = 1, seconds: float = 10) -> None:
        with self.changed:
            if not self.changed.wait_for(lambda: len(self.requests_for(role)) >= count, seconds):
                raise TimeoutError(f"Expected {count} {role} request(s), and got {self.roles}.")

    def receive(self, request: Json, headers: dict[str, str]) -> Any:
        role = role_of(request)
        with self.changed:
            if self.remember:
                self.requests.append(request)
                self.headers.append(headers)
            self.in_flight += 1
            self.peak_concurrency = max(self.peak_concurrency, self.in_flight)
            self.changed.notify_all()
            queue = self._queues[role]
            return queue.popleft() if queue else self._standing.get(role) or self._standing.get("*")


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024
    model: ScriptedModel


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        model = self.server.model
        with model.changed:
            model.connections += 1
        model.sockets.add(self.connection)
        try:
            super().handle()
        except OSError:
            model.client_left.set()
        finally:
            model.sockets.discard(self.connection)

    def do_GET(self) -> None:
        entry = self.server.model.model_entries.get(unquote(self.path.removeprefix("/v1/models/")))
        self._send(Http(entry) if entry else Http("404 page not found", 404))

    def do_POST(self) -> None:
        model = self.server.model
        length = int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionResetError
        if self.path != "/v1/chat/completions":
            self._send(Http("404 page not found", 404))
            return
        request = json.loads(body)
        reply = model.receive(request, {name.lower(): value for name, value in self.headers.items()})
        try:
            self._pause(model.delay)
            response = self._play(reply, request)
        finally:
            # Before the reply leaves, or the client's next request could be counted beside this one.
            with model.changed:
                model.in_flight -= 1
        if response:
            self._send(response)
        else:
            self.close_connection = True

    def _play(self, reply: Any, request: Json) -> Http | None:
        match reply:
            case Http():
                return reply
            case Disconnect():
                return None
            case Hang():
                while not reply.release.is_set():
                    self._pause(0.01)
                return self._play(reply.then, request)
            case Drip():
                self.wfile.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")
                while True:
                    self.wfile.write(b"1\r\n\n\r\n")
                    self._pause(reply.interval)
            case None:
                return self._play(default_reply(request), request)
            case _ if callable(reply):
                return self._play(reply(request), request)
        content = reply if isinstance(reply, str) else json.dumps(reply)
        usage = {"prompt_tokens": len(text_of(request)) // 4, "completion_tokens": len(content) // 4}
        return completion(content, usage=usage | {"total_tokens": sum(usage.values())})

    def _pause(self, seconds: float) -> None:
        """Wait, unless the client leaves. It sends nothing while it waits, so a readable socket is a closed one."""
        watcher = select.poll()
        watcher.register(self.connection, select.POLLIN)
        if watcher.poll(seconds * 1000) or self.server.model.stopping.is_set():
            raise ConnectionResetError

    def _send(self, response: Http) -> None:
        is_json = not isinstance(response.body, str | bytes)
        body = json.dumps(response.body) if is_json else response.body
        data = body.encode() if isinstance(body, str) else body
        headers = {"Content-Type": "application/json" if is_json else "text/html", "Content-Length": len(data)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in (headers | response.headers).items())
        self.wfile.write(f"HTTP/1.1 {response.status} Scripted\r\n{lines}\r\n".encode() + data)
