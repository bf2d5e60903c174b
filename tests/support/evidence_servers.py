"""Real servers on loopback, for sources to read: MCP through the SDK, and Prometheus itself."""

import asyncio
import json
import socket
import subprocess
import threading
import time
import urllib.request
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any

import uvicorn
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from harness.processes import free_port, require_program, wait_for


def release(minutes_ago=10, **changes):
    deployed_at = (datetime.now(UTC) - timedelta(minutes=minutes_ago)).isoformat()
    return {"version": "7.1.0", "deployedAt": deployed_at, "change": "Lower the memory limit to 256Mi"} | changes


def available(service, *releases):
    return {"service": service, "status": "available", "deployments": list(releases)}


class McpServer:
    """`answers` holds, by service, a value to return, an exception to raise or a coroutine function to await."""

    def __init__(self, *, json_response=False, sse_only=False):
        self.answers, self.calls, self.authorizations = {}, [], []
        # A status, headers and a body, sent in place of anything that the server would say.
        self.refusal = None
        self.server = MCPServer("tests", log_level=None)
        self.server.tool(name="getRecentDeployments")(self._deployments)
        self.server.tool(name="search_logs")(self._logs)
        self._json_response, self._sse_only, self._port = json_response, sse_only, 0

    def __enter__(self):
        self._app = self.server.streamable_http_app(json_response=self._json_response)
        if self._sse_only:
            self._app = self.server.sse_app(sse_path="/mcp")
        listener = socket.create_server(("127.0.0.1", self._port))
        self._port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}/mcp"
        config = uvicorn.Config(self._serve, interface="asgi3", log_config=None, timeout_graceful_shutdown=0)
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._uvicorn.run, args=[[listener]], daemon=True)
        self._thread.start()
        wait_for(lambda: self._uvicorn.started)
        return self

    def __exit__(self, *error):
        self._uvicorn.should_exit = True
        self._thread.join(10)

    @contextmanager
    def unreachable(self):
        self.__exit__()
        yield
        self.__enter__()

    @contextmanager
    def without_tool(self):
        self.server.remove_tool("getRecentDeployments")
        yield
        self.server.tool(name="getRecentDeployments")(self._deployments)

    async def _deployments(self, service: str) -> dict[str, Any]:
        self.calls.append({"service": service})
        return await self._answer(service, available(service, release()))

    async def _logs(self, service: str, query: str = "", since: str = "") -> Any:
        self.calls.append({"service": service, "query": query, "since": since})
        return await self._answer(service, "ERROR out of memory")

    async def _answer(self, service, default):
        answer = self.answers.get(service, default)
        if isinstance(answer, Exception):
            raise ToolError(str(answer))
        return await answer() if callable(answer) else answer

    async def _serve(self, scope, receive, send):
        if scope["type"] == "http":
            self.authorizations.append(dict(scope["headers"]).get(b"authorization", b"").decode())
        if scope["type"] != "http" or not self.refusal:
            return await self._app(scope, receive, send)
        status, headers, body = self.refusal
        await send({"type": "http.response.start", "status": status, "headers": list(headers.items())})
        return await send({"type": "http.response.body", "body": body})


async def never():
    await asyncio.Event().wait()


@contextmanager
def prometheus(directory, series):
    """Prometheus, holding `series`: for each, a value for every minute up to now, or None for no sample."""
    program, promtool, now = require_program("prometheus"), require_program("promtool"), int(time.time())
    samples = [
        f"{name} {value} {now - 60 * (len(values) - 1 - minute)}\n"
        for name, values in series.items()
        for minute, value in enumerate(values)
        if value is not None
    ]
    (directory / "samples").write_text("".join(samples) + "# EOF\n")
    (directory / "prometheus.yml").write_text("")
    load = [promtool, "tsdb", "create-blocks-from", "openmetrics", "samples", "data"]
    subprocess.run(load, cwd=directory, check=True, capture_output=True)
    address = f"127.0.0.1:{free_port()}"
    command = [program, "--config.file=prometheus.yml", "--storage.tsdb.path=data", f"--web.listen-address={address}"]
    with subprocess.Popen(command, cwd=directory, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: _answers_queries(address))
            yield f"http://{address}"
        finally:
            process.kill()


def _answers_queries(address):
    try:
        with urllib.request.urlopen(f"http://{address}/api/v1/query?query=1", timeout=5) as response:
            return json.load(response)["status"] == "success"
    except OSError:
        return False
