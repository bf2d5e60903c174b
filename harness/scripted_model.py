"""An OpenAI-compatible server that says what it is told to, and remembers what it was asked.

    with ScriptedModel() as model:
        model.script("review", {"feedback": "Add an update.", "ready": False}, Http.error(500))

Replies are queued by the name of the request's schema. An empty queue gives a sound default.
It also runs alone: `python -m harness.scripted_model --port 8080 --delay 0.2`.
"""

import argparse
import json
import re
import select
import socket
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

Json = dict[str, Any]


@dataclass
class Http:
    """A whole HTTP response. A body that is not text or bytes is sent as JSON."""

    body: Any
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)

    @classmethod
    def error(
        cls, status: int, message: str = "Scripted error.", headers: dict[str, str] | None = None, **fields: Any
    ) -> "Http":
        return cls({"error": {"message": message, **fields}}, status, headers or {})


@dataclass
class Hang:
    """Says nothing until the client leaves, or until `release` is set; then gives `then`, or the default."""

    then: Any = None
    release: threading.Event = field(default_factory=threading.Event)


@dataclass
class Drip:
    """Sends a blank line every so often and never finishes, which defeats a read timeout."""

    interval: float = 0.05


class Disconnect:
    """Closes the connection without a reply."""


def completion(content: Any, finish_reason: str = "stop", usage: Json | None = None, **message: Any) -> Http:
    """A chat completion with exactly this content, and with no usage unless it is given."""
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content, **message},
    }
    body = {"id": "scripted", "object": "chat.completion", "created": 0, "model": "scripted", "choices": [choice]}
    return Http(body | ({"usage": usage} if usage else {}))


def plan(*specialists: str, **fields: Any) -> Json:
    steps = [{"specialist": name, "task": f"Do the {name.lower()} step."} for name in specialists]
    return {
        "goal": "Advise the responder.",
        "steps": steps,
        "rationale": "Scripted.",
        "missing_information": [],
    } | fields


def text_of(request: Json) -> str:
    return "\n".join(message["content"] for message in request["messages"])


def schema_of(request: Json) -> Json:
    return dict(request.get("response_format", {}).get("json_schema", {}).get("schema", {}))


def role_of(request: Json) -> str:
    if name := request.get("response_format", {}).get("json_schema", {}).get("name"):
        return str(name)
    named = re.search(r'JSON schema, named "([^"]+)"', text_of(request))
    return named[1] if named else ""


def offered_ids(request: Json) -> list[str]:
    return re.findall(r"^\[(F\d+)\]", text_of(request), re.MULTILINE)


_DEFAULTS: dict[str, Json] = {
    "plan": plan("DIAGNOSE", "MITIGATE", "VERIFY", "COMMUNICATE"),
    "review": {"feedback": "", "ready": True},
    "diagnose": {
        "cites": [],
        "cause": "The service may be running out of memory.",
        "category": "memory",
        "confidence": "medium",
        "alternatives": [],
        "unknowns": [],
    },
    "mitigate": {
        "actions": [
            {"action": "Raise the memory limit.", "risk": "Pods restart.", "undo": "Lower the limit.", "command": None}
        ],
        "avoid": [],
    },
    "verify": {
        "assessment": "An operator needs to run these checks.",
        "checks": [{"check": "Watch the restart count.", "command": "kubectl get pods", "expected": "It stays level."}],
    },
    "communicate": {
        "impact": "Some requests may fail.",
        "known": "Memory is the suspected cause.",
        "proposed": "We propose to raise the memory limit.",
        "next_update": "When we know more.",
    },
    "vote": {"reason": "Watching is the safest choice.", "action": "MONITOR", "confidence": 70},
    "message": {"text": "Look at the memory use first.", "cites": []},
    "triage": {"reason": "The event says little.", "service": "unknown", "priority": "P3"},
    "route": {"reason": "Nothing calls for another profile.", "profile": "default"},
    "query": {"queries": []},
    "connection": {"ok": True},
}
_DEFAULTS_BY_FIELD = {
    "cause": _DEFAULTS["diagnose"],
    "actions": _DEFAULTS["mitigate"],
    "checks": _DEFAULTS["verify"],
    "impact": _DEFAULTS["communicate"],
}
_ASSESSMENT: Json = {"cites": [], "summary": "This needs a closer look.", "recommendations": []}


def default_reply(request: Json) -> Json:
    """A reply that passes every guard. A team's own specialist is known by the fields that it is asked for."""
    fields = schema_of(request).get("properties", {})
    by_field = next((reply for name, reply in _DEFAULTS_BY_FIELD.items() if name in fields), _ASSESSMENT)
    reply = _DEFAULTS.get(role_of(request), by_field)
    return reply | ({"cites": offered_ids(request)[:1]} if "cites" in reply else {})


def offered_tools(request: Json) -> list[str]:
    lookups = schema_of(request).get("properties", {}).get("lookups")
    return list(lookups["items"]["properties"]["tool"]["enum"]) if lookups else []


def asking(*lookups: Json, **fields: Any) -> Callable[[Json], Json]:
    """The default reply, asking for these lookups."""
    return lambda request: default_reply(request) | fields | {"lookups": list(lookups)}


def following_changes(services: Sequence[str]) -> Callable[[Json], Json]:
    """Asks for each service's changes in turn. It goes by the request alone, so any number of runs can share it."""

    def reply(request: Json) -> Json:
        unseen = [name for name in services if f"Recent changes to {name}:" not in text_of(request)]
        return asking(*({"why": "A lead.", "tool": "changes", "service": name} for name in unseen[:1]))(request)

    return reply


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


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve default replies as an OpenAI-compatible model.")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--delay", type=float, default=0.0, help="seconds that each call takes")
    parser.add_argument("--follow", nargs="*", default=[], help="services whose changes DIAGNOSE asks for")
    options = parser.parse_args()
    with ScriptedModel(options.port, options.delay, remember=False) as model, suppress(KeyboardInterrupt):
        model.always("diagnose", following_changes(options.follow) if options.follow else None)
        print(model.url, flush=True)
        model.stopping.wait()


if __name__ == "__main__":
    main()
