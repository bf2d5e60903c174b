import subprocess
import sys

import pytest

from harness.processes import free_port, require_program, shell, transcript
from tests.lab.advice import ask

pytestmark = pytest.mark.usefixtures("db")

SERVER = """\
import socket, sys

with socket.create_server(("127.0.0.1", int(sys.argv[1]))):
    print("listening", flush=True)
    sys.stdin.read()
"""


@pytest.mark.parametrize("listing", ["ss -ltnp 'sport = :{port}'", "lsof -nP -iTCP:{port}"], ids=["ss", "lsof"])
def test_a_port_held_by_a_stray_copy_is_freed(tmp_path, listing):
    require_program(listing.split()[0])
    port, script = free_port(), tmp_path / "server.py"
    script.write_text(SERVER)
    start = f"{sys.executable} {script} {port} </dev/null"
    with subprocess.Popen([sys.executable, script, str(port)], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as stray:
        assert stray.stdout.readline() == b"listening\n"

        advice = ask(transcript(start, listing.format(port=port)))

        assert f"(pid {stray.pid})" in advice.diagnosis["culprit"]["name"]
        assert advice.actions[0]["command"] == f"kill {stray.pid}"
        advice.apply()
        stray.wait(30)
    assert shell(start).stdout == "listening\n"
