"""Real Sitrep processes, each site with a data directory of its own."""

import json
import os
import random
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import pytest

SITREP = str(Path(sys.executable).with_name("sitrep"))


def require(found, what):
    """Skip visibly without a server or a browser, except in CI, where that is a failure."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}.")
    return found


def require_program(*names):
    return require(next(filter(None, map(shutil.which, names)), None), f"{names[0]} on the PATH")


def free_port():
    """Below the ports that the system hands out, one of which another test could get before a slow server binds it."""
    for port in random.SystemRandom().sample(range(10_000, 32_768), 100):
        with socket.socket() as listener, suppress(OSError):
            listener.bind(("127.0.0.1", port))
            return port
    raise OSError("No loopback port is free.")


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Still waiting after {seconds} s."
        time.sleep(0.05)
    return result


def shell(command, env=None, timeout=60):
    environment = os.environ | (env or {})
    return subprocess.run(
        ["bash", "-c", command], env=environment, timeout=timeout, text=True, stdout=-1, stderr=subprocess.STDOUT
    )


def transcript(*commands, env=None):
    """The commands and their real output, as a terminal shows them."""
    return "\n".join(f"$ {command}\n{shell(command, env).stdout}" for command in commands)


class Site:
    def __init__(self, directory, command=SITREP, **environment):
        self.directory, self.command = Path(directory), command
        self.directory.mkdir(parents=True, exist_ok=True)
        self.data_dir = self.directory / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.directory / "output.log"
        inherited = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
        self.environment = inherited | {"SITREP_DATA_DIR": str(self.data_dir)} | environment
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self.processes:
            process.kill()
            process.wait()

    def run(self, *arguments, stdin=b""):
        options = {"env": self.environment, "cwd": self.directory, "capture_output": True, "timeout": 180}
        done = subprocess.run([self.command, *map(str, arguments)], input=stdin, **options)
        return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())

    def start(self, *arguments):
        with self.log.open("ab") as log:
            options = {"env": self.environment, "cwd": self.directory, "stdout": log, "stderr": log}
            self.processes.append(subprocess.Popen([self.command, *map(str, arguments)], **options))
        return self.processes[-1]

    def serve(self, *arguments):
        self.server = self.start("serve", "--port", self.port, *arguments)
        wait_for(self._healthy)
        return self

    def stop(self, how=signal.SIGTERM):
        self.server.send_signal(how)
        return self.server.wait(20)

    def sign_in_link(self):
        return re.findall(r"http://\S+", self.log.read_text().rsplit("one-time link", 1)[1])[0]

    @cached_property
    def token(self):
        return self.run("token", "tests").stdout.strip()

    def request(self, method, path, body=None):
        """The status and the JSON of an API call."""
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/api/v1{path}", data, headers, method=method)
        try:
            with urllib.request.urlopen(request, timeout=30) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            return error.code, json.load(error)

    def get(self, path):
        status, body = self.request("GET", path)
        assert status == 200, body
        return body

    def post(self, path, body=None):
        status, body = self.request("POST", path, body or {})
        assert status < 300, body
        return body

    def start_run(self, report, title="Pods keep restarting", service="auth", priority="P2"):
        incident = self.post("/incidents", {"title": title, "service": service, "priority": priority})
        return self.post(f"/incidents/{incident['id']}/runs", {"report": report})["id"]

    def outcome_of(self, run_id, seconds=60):
        """The saved result, once the run has ended."""
        return wait_for(lambda: (result := self.get(f"/runs/{run_id}"))["outcome"] and result, seconds)

    def _healthy(self):
        assert self.server.poll() is None, self.log.read_text()
        try:
            with urllib.request.urlopen(f"{self.url}/healthz", timeout=5):
                return True
        except OSError:
            return False
