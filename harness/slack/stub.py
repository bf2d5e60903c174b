"""The server: an incoming webhook, the Web API methods that Sitrep calls, and Socket Mode."""

import json
import threading
import uuid
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple, Self

from harness.processes import wait_for
from harness.slack.events import SIGNING_SECRET, Event
from harness.slack.messages import Posted, fits_slacks_limits
from harness.slack.sockets import Socket, accept_key

WEBHOOK_PATH = "/services/T000/B000/verysecretpart"
BOT_TOKEN, APP_TOKEN = "xoxb-stub", "xapp-stub"
_SCOPES = "channels:history,chat:write,chat:write.public,commands,groups:history,reactions:read"


class Answer(NamedTuple):
    status: int
    body: str = ""
    retry_after: int = 30


HANG = Answer(0)


def refusal(code: str) -> Answer:
    """The Web API refuses with a 200."""
    return Answer(200, json.dumps({"ok": False, "error": code}))


def channel_id(name: str) -> str:
    return f"C{name[1:].upper()}" if name.startswith("#") else name


class SlackStub:
    def __init__(self) -> None:
        # Every message that Slack accepted, oldest first.
        self.posts: list[Posted] = []
        # The next requests get these, and post nothing.
        self.answers: list[Answer] = []
        self.closed_channels: set[str] = set()
        self.scopes = _SCOPES
        self.sockets: list[Socket] = []
        self.acknowledged: dict[str, dict[str, Any]] = {}
        self._posting = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.stub = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def webhook_environment(self) -> dict[str, str]:
        return {"SITREP_SLACK_WEBHOOK_URL": self.url + WEBHOOK_PATH}

    def app_environment(self, *, socket: bool = True) -> dict[str, str]:
        door = {"APP_TOKEN": APP_TOKEN} if socket else {"SIGNING_SECRET": SIGNING_SECRET}
        values = {"API_URL": f"{self.url}/api/", "BOT_TOKEN": BOT_TOKEN, "CHANNEL": "#incidents", **door}
        return {f"SITREP_SLACK_{name}": value for name, value in values.items()}

    @property
    def texts(self) -> list[str]:
        return [post.text for post in self.posts]

    def push(self, event: Event, seconds: float = 60) -> dict[str, Any]:
        """Send it down the newest socket, and return what it is acknowledged with."""
        envelope, socket = uuid.uuid4().hex, wait_for(lambda: self.sockets[-1:], seconds)[0]
        socket.send({"envelope_id": envelope, "type": event.type, "payload": event.payload})
        wait_for(lambda: envelope in self.acknowledged, seconds)
        return self.acknowledged[envelope]

    def answer(self, path: str, token: str, body: dict[str, Any]) -> Answer:
        with self._posting:
            if self.answers:
                return self.answers.pop(0)
            if path == WEBHOOK_PATH:
                return self._webhook(body)
            result = self._call(path.removeprefix("/api/"), token, body)
        return refusal(result) if isinstance(result, str) else Answer(200, json.dumps({"ok": True, **result}))

    def _webhook(self, body: dict[str, Any]) -> Answer:
        if not fits_slacks_limits(body):
            return Answer(400, "invalid_blocks")
        self._keep("webhook", body)
        return Answer(200, "ok")

    def _call(self, method: str, token: str, body: dict[str, Any]) -> dict[str, str] | str:
        """The result, or an error's code."""
        channel = channel_id(body.get("channel", ""))
        if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
            return "invalid_auth"
        if channel in map(channel_id, self.closed_channels):
            return "channel_not_found"
        if not fits_slacks_limits(body):
            return "invalid_blocks"
        match method:
            case "auth.test":
                return {"team": "Stub", "team_id": "T1", "user_id": "UBOT", "bot_id": "B1"}
            case "apps.connections.open":
                return {"url": self.url.replace("http", "ws", 1) + "/socket"}
            case "chat.postMessage" | "chat.postEphemeral":
                return {"channel": channel, "ts": self._keep(channel, body).ts}
            case "chat.update":
                # Unlike posting, this takes only a channel's id.
                for post in (post for post in self.posts if (post.channel, post.ts) == (body["channel"], body["ts"])):
                    post.versions.append(body)
                    return {"channel": channel, "ts": post.ts}
                return "message_not_found"
        return "unknown_method"

    def _keep(self, channel: str, body: dict[str, Any]) -> Posted:
        self.posts.append(Posted(channel, f"1800000000.{uuid.uuid4().int % 10**12}", [body]))
        return self.posts[-1]


class _Server(ThreadingHTTPServer):
    stub: SlackStub
    block_on_close = False


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_POST(self) -> None:
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = json.loads(data) if "json" in self.headers.get("Content-Type", "") and data else {}
        answer = self.server.stub.answer(self.path, self.headers.get("Authorization", "").removeprefix("Bearer "), body)
        with suppress(OSError):
            if answer is HANG:
                self.rfile.read(1)
                return
            self.send_response(answer.status)
            self.send_header("Retry-After", str(answer.retry_after))
            self.send_header("X-OAuth-Scopes", self.server.stub.scopes)
            self.end_headers()
            self.wfile.write(answer.body.encode())

    def do_GET(self) -> None:
        self.protocol_version = "HTTP/1.1"
        self.send_response(101)
        self.send_header("Upgrade", "websocket")
        self.send_header("Connection", "Upgrade")
        self.send_header("Sec-WebSocket-Accept", accept_key(self.headers["Sec-WebSocket-Key"]))
        self.end_headers()
        stub, socket = self.server.stub, Socket(self.rfile, self.wfile)
        socket.send({"type": "hello"})
        stub.sockets.append(socket)
        for message in socket.messages():
            stub.acknowledged[message["envelope_id"]] = message.get("payload", {})
        stub.sockets.remove(socket)

    def log_message(self, format: str, *arguments: Any) -> None:
        pass
