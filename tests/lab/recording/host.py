"""Plays one branch of a scenario on a fresh host. It needs root, to give that host namespaces of its own."""

import json
import os
import re
import subprocess
import sys
import time

from tests.lab.recording.host_faults import FAULTS
from tests.lab.recording.host_looks import AREAS, PAGES
from tests.lab.recording.host_setup import DOMAIN, Host, number_processes_from, shell

_NAMESPACES = ("--net", "--uts", "--ipc", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child")
_OWN_PROCESSES = re.compile(r"^.*(?:tests\.lab\.recording|<defunct>| ps aux).*\n", re.MULTILINE)
_ROOT_DEVICE = re.compile(r"^\S+ +(?=.*% /$)", re.MULTILINE)


def record(name, branch):
    command = ["unshare", *_NAMESPACES, sys.executable, "-m", __name__, name]
    done = subprocess.run(command, input=json.dumps(branch), text=True, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def _play(fault, branch):
    host = Host()
    host.session("dashboard", "SELECT count(*) FROM orders", pid=2310, commit=True)
    assert _pages_work(), "The shop was broken before its fault."
    number_processes_from(3000)
    fault.cause(host)
    time.sleep(fault.stands_for_seconds)
    number_processes_from(6000)
    take = [_result(fault, "", AREAS)]
    for step in branch:
        _, output = shell(step["command"])
        time.sleep(fault.settles_in_seconds)
        take.append(_result(fault, output, ["requests", "nginx", fault.area, "system"] if step["after"] else []))
    return take


def _result(fault, output, areas):
    shows = {command: _neutral(_look(command)) for area in dict.fromkeys(areas) for command in AREAS[area]}
    return {"output": _neutral(output), "shows": shows, "recovered": _pages_work() and not shell(fault.sound_when)[0]}


def _look(command):
    """One that locks a table would wait for as long as a lock queue stands."""
    locks_a_table = "relation_size" in command or "\\d " in command or "from products" in command
    return shell(f"PGOPTIONS='-c lock_timeout=2s' {command}" if locks_a_table else command)[1]


def _pages_work():
    return not any(shell(f"curl -sf https://{DOMAIN}{page}")[0] for page in PAGES)


def _neutral(output):
    output = _OWN_PROCESSES.sub("", output).replace(sys.executable, "/usr/bin/python3")
    output = _ROOT_DEVICE.sub(lambda found: "/dev/sda1".ljust(len(found[0])), output).replace("bash: line 1:", "bash:")
    return output.replace(f"Linux {os.uname().release}", "Linux")


if __name__ == "__main__":
    print(json.dumps(_play(FAULTS[sys.argv[1]], json.load(sys.stdin))), flush=True)
    # Sessions may still be waiting. The kernel ends every process of the namespace with this one.
    os._exit(0)
