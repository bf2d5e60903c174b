"""Faults on a real Redis server, each put right by the command that Sitrep advises."""

import socket
import subprocess
from contextlib import ExitStack
from dataclasses import replace

import pytest
import redis

from harness.processes import free_port, require_program, shell, transcript, wait_for
from tests.lab.advice import ask
from tests.planning.readers.pasting import read

pytestmark = pytest.mark.usefixtures("db")


class Server:
    def __init__(self, directory, stack):
        require_program("redis-cli")
        self.port, self.stack = free_port(), stack
        self.data, self.log = directory / str(self.port), directory / f"{self.port}.log"
        self.data.mkdir()
        options = {"bind": "127.0.0.1", "port": self.port, "save": "", "logfile": self.log}
        arguments = [word for name, value in options.items() for word in (f"--{name}", str(value))]
        self.process = subprocess.Popen([require_program("redis-server"), *arguments], cwd=self.data)
        stack.callback(self.stop)
        wait_for(lambda: self.reply("ping") == "PONG")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def cli(self, command):
        return f"redis-cli -h 127.0.0.1 -p {self.port} {command}"

    def reply(self, command):
        return shell(self.cli(command)).stdout.strip()

    def show(self, *commands):
        return transcript(*map(self.cli, commands))

    def connect(self, name):
        client = redis.Redis("127.0.0.1", self.port, client_name=name, single_connection_client=True, retry=None)
        return self.stack.enter_context(client)


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda: Server(tmp_path, stack)


@pytest.fixture
def server(start):
    return start()


def assert_writes_return(server, advice, culprit):
    assert advice.diagnosis["culprit"]["name"] == culprit
    assert server.reply("set fresh 1") != "OK"
    advice.apply()
    assert server.reply("set fresh 1") == "OK"


@pytest.mark.parametrize("policy", ["noeviction", "volatile-lru"])
def test_a_full_server_takes_writes_again_and_loses_no_key(server, policy):
    server.connect("loader").mset({f"cart:{number}": "x" * 2000 for number in range(1500)})
    server.reply(f"config set maxmemory 3mb maxmemory-policy {policy}")
    advice = ask(server.show("set fresh 1", "info"))
    assert policy in advice.diagnosis["headline"]
    assert_writes_return(server, advice, "maxmemory")
    assert server.reply("dbsize") == "1501"


def test_the_client_that_fills_maxclients_is_disconnected(server):
    server.reply("config set maxclients 12")
    bystander = server.connect("storefront")
    own_id = bystander.client_id()
    for _ in range(10):
        server.connect("mailer")
    listed = server.show("client list", "info clients")
    wait_for(lambda: len(bystander.client_list()) == 11)
    with server.connect("last") as last:
        refused = server.show("ping")
        last.connection.disconnect()
    wait_for(lambda: len(bystander.client_list()) == 11)
    advice = ask(listed + refused)
    assert advice.diagnosis["culprit"] == {"kind": "application", "name": "mailer"}
    advice.apply()
    assert [client for client in bystander.client_list() if client["name"] == "mailer"] == []
    assert bystander.client_id() == own_id


def test_a_replica_whose_master_died_is_promoted(start):
    master, replica = start(), start()
    master.reply("config set repl-diskless-sync-delay 0")
    replica.reply(f"replicaof 127.0.0.1 {master.port}")
    wait_for(lambda: "master_link_status:up" in replica.reply("info replication"))
    assert read(master.show("info"), replica.show("info")).detections == []
    master.stop()
    wait_for(lambda: "master_link_status:down" in replica.reply("info replication"))
    advice = ask(replica.show("set fresh 1", "info replication") + master.show("ping"))
    assert_writes_return(replica, advice, f"127.0.0.1:{master.port}")


def test_a_master_with_too_few_replicas_takes_writes_again(server):
    server.reply("config set min-replicas-to-write 1")
    advice = ask(server.show("set fresh 1", "info replication", "config get min-replicas-to-write"))
    assert_writes_return(server, advice, "min-replicas-to-write")


def test_a_server_that_cannot_save_takes_writes_again(server):
    server.reply("config set save '3600 1'")
    server.data.rmdir()
    server.reply("bgsave")
    wait_for(lambda: "rdb_last_bgsave_status:err" in server.reply("info persistence"))
    advice = ask(server.show("set fresh 1", "info persistence") + transcript(f"tail -n 3 {server.log}"))
    assert "its directory is missing" in advice.diagnosis["headline"]
    assert advice.diagnosis["culprit"]["name"] == "snapshot"
    assert advice.actions[0]["action"].startswith("Restore its directory")
    assert server.reply("set fresh 1") != "OK"
    replace(advice, actions=advice.actions[1:]).apply()
    assert server.reply("set fresh 1") == "OK"


def test_a_busy_script_is_killed(server):
    server.reply("config set lua-time-limit 10")
    with socket.create_connection(("127.0.0.1", server.port)) as caller:
        caller.sendall(b'EVAL "while true do end" 0\r\n')
        wait_for(lambda: server.reply("ping").startswith("BUSY"))
        advice = ask(server.show("get cart:1"))
        assert advice.diagnosis["culprit"]["kind"] == "script"
        advice.apply()
        wait_for(lambda: server.reply("ping") == "PONG")


@pytest.mark.parametrize("layout", ["--raw", "--no-raw"])
def test_a_slow_command_is_named_with_its_caller(server, layout):
    spin = "local function now() local t = redis.call('time') return t[1] + t[2] / 1e6 end"
    server.connect("ranker").eval(f"{spin} local stop = now() + 0.15 while now() < stop do end", 0)
    found = read(server.show(f"{layout} slowlog get")).detections[0]
    assert found.culprit.name == "EVAL"
    assert "from ranker" in found.headline


def test_a_healthy_server_is_not_blamed(server):
    reading = read(server.show("info", "client list", "config get maxmemory"))
    assert reading.detections == []
    assert len(reading.healthy) == 4
    assert [line.text for line in reading.reports[0] if line.text and line.number not in reading.understood] == []
