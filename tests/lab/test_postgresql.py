"""Faults on a real PostgreSQL server, each put right by the command that Sitrep advises."""

import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import psycopg
import pytest

from harness.processes import require_program, shell, transcript, wait_for
from harness.services import Postgres, query
from tests.lab.advice import ask
from tests.planning.readers.databases.printing import first
from tests.planning.readers.databases.samples import FAULTS
from tests.planning.readers.pasting import read

pytestmark = pytest.mark.usefixtures("db")

SETTINGS = """
max_connections = 15
max_prepared_transactions = 2
log_lock_waits = on
deadlock_timeout = 50ms
logging_collector = on
log_filename = 'server.log'
min_wal_size = 32MB
max_wal_size = 32MB
autovacuum = off
fsync = off
"""
WHO_BLOCKS = (
    "select pid, application_name, state, wait_event_type, pg_blocking_pids(pid), query"
    " from pg_stat_activity where datname = 'shop'"
)
SLOTS = (
    "select slot_name, active, wal_status, pg_size_pretty(pg_current_wal_lsn() - restart_lsn) as retained"
    " from pg_replication_slots"
)


class Server(Postgres):
    def start(self):
        require_program("psql")
        (Path(self.directory) / "postgresql.auto.conf").write_text(SETTINGS)
        super().start()

    @property
    def log(self):
        return Path(self.directory) / "log" / "server.log"


class Shop:
    """A new database, and the sessions that a test opens on it."""

    def __init__(self, server, stack):
        self.server, self.stack = server, stack
        self.environment = {"PGHOST": "127.0.0.1", "PGPORT": str(server.port), "PGUSER": "sitrep", "PGDATABASE": "shop"}

    def psql(self, sql, options="", user="sitrep"):
        return f'psql -X -h 127.0.0.1 -p {self.server.port} -U {user} {options} shop -c "{sql}"'

    def query(self, sql):
        return query(self.server.url_of("shop"), sql)

    def session(self, application, sql, user="sitrep"):
        """Runs the statement and leaves its transaction open."""
        url = self.server.url_of("shop")
        connection = psycopg.connect(url, user=user, application_name=application)
        self.stack.callback(connection.close)
        connection.execute(sql)
        return connection

    def waiter(self, sql):
        waiting = "select count(*) from pg_locks where not granted"
        before = self.query(waiting)
        process = subprocess.Popen(["bash", "-c", f"exec {self.psql(sql)}"], stdout=subprocess.DEVNULL)
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)
        wait_for(lambda: self.query(waiting) > before)
        return process


@pytest.fixture(scope="module")
def server():
    with Server() as started:
        query(started.url, "create role reports login; create role web login")
        yield started


@pytest.fixture
def shop(server):
    query(server.url, "create database shop")
    with ExitStack() as stack:
        own = Shop(server, stack)
        own.query("create table items (id int); insert into items values (1); grant all on items to reports, web")
        yield own
    query(server.url, "drop database shop with (force)")


@pytest.fixture
def queue(shop):
    """A forgotten reader blocks a migration, which blocks every other reader."""
    bystander = shop.session("console", "select 1")
    holder = shop.session("dashboard", "select count(*)\n  from items")
    waiters = [shop.waiter("alter table items add note text"), shop.waiter("select 'a' || id from items")]
    return str(holder.info.backend_pid), waiters, bystander


def assert_freed(advice, queue, env=None):
    holder, waiters, bystander = queue
    assert advice.diagnosis["culprit"] == {"kind": "session", "name": holder}
    advice.apply(env)
    assert [waiter.wait(30) for waiter in waiters] == [0, 0]
    bystander.execute("select 1")


@pytest.mark.parametrize(
    "layout",
    [
        "",
        "-x",
        "-P border=0",
        "-P border=2",
        "-x -P border=2",
        "-P linestyle=unicode",
        "-P format=wrapped -P columns=95",
    ],
)
def test_the_root_of_a_lock_queue_is_ended(shop, queue, layout):
    assert_freed(ask(transcript(shop.psql(WHO_BLOCKS, layout), env={"PGCLIENTENCODING": "UTF8"})), queue)


def test_the_root_of_a_lock_queue_is_found_in_pg_locks(shop, queue):
    locks = "select locktype, relation::regclass, pid, mode, granted from pg_locks"
    assert_freed(ask(transcript(shop.psql(locks, "--csv"))), queue)


def test_the_root_of_a_lock_queue_is_found_in_the_log_alone(shop, queue):
    wait_for(lambda: shop.server.log.read_text().count(f"holding the lock: {queue[0]}.") == 2)
    assert_freed(ask(transcript(f"tail -n 6 {shop.server.log}")), queue, shop.environment)


def test_a_session_that_no_longer_blocks_anyone_is_spared(shop):
    holder = shop.session("dashboard", "select * from items")
    waiter = shop.waiter("alter table items add note text")
    advice = ask(transcript(shop.psql(WHO_BLOCKS)))
    holder.commit()
    waiter.wait(30)
    assert "(0 rows)" in advice.apply()
    holder.execute("select 1")


def test_idle_transactions_that_fill_the_slots_are_ended_by_a_superuser(shop):
    bystander = shop.session("storefront", "select 1", user="reports")
    with suppress(psycopg.OperationalError):
        while True:
            shop.session("exporter", "select 1", user="reports")
    counts = "select usename, application_name, state, count(*) from pg_stat_activity group by 1, 2, 3"
    attempt = shop.psql("select 1", user="web")
    advice = ask(transcript(attempt) + shell(shop.psql(counts)).stdout)
    assert advice.diagnosis["culprit"] == {"kind": "application", "name": "exporter"}
    advice.apply()
    wait_for(lambda: shop.query("select count(*) from pg_stat_activity where application_name = 'exporter'") == [(0,)])
    assert shell(attempt).returncode == 0
    bystander.execute("select 1")


def test_an_abandoned_slot_is_dropped_and_its_wal_is_removed(shop):
    shop.query("select pg_create_physical_replication_slot('old_standby', true)")
    for _ in range(6):
        shop.query("insert into items values (2); select pg_switch_wal()")
    oldest = "select min(name) from pg_ls_waldir()"
    kept = shop.query(oldest)
    advice = ask(transcript(shop.psql(SLOTS)))
    assert advice.diagnosis["culprit"] == {"kind": "replication slot", "name": "old_standby"}
    advice.apply()
    assert shop.query("select * from pg_replication_slots") == []
    assert shop.query(oldest) > kept


def test_a_prepared_transaction_that_holds_a_lock_is_rolled_back(shop):
    shop.query("begin; update items set id = 2; prepare transaction 'pay''day'")
    waiter = shop.waiter("update items set id = 3")
    advice = ask(transcript(shop.psql(WHO_BLOCKS), shop.psql("select * from pg_prepared_xacts")))
    assert advice.diagnosis["culprit"] == {"kind": "prepared transaction", "name": "pay'day"}
    advice.apply()
    assert waiter.wait(30) == 0


@pytest.mark.parametrize(
    ("change", "question"),
    [
        ("alter system", "show default_transaction_read_only"),
        ("alter database shop", "select name, setting, source from pg_settings where name ~ 'read_only'"),
    ],
)
def test_a_read_only_default_is_turned_off_where_it_was_set(shop, change, question):
    write = shop.psql("insert into items values (2)")
    shop.query(f"{change} set default_transaction_read_only = on")
    shop.query("select pg_reload_conf()")
    wait_for(lambda: shell(write).returncode)
    advice = ask(transcript(write, shop.psql(question)))
    assert advice.diagnosis["culprit"] == {"kind": "setting", "name": "default_transaction_read_only"}
    advice.apply()
    wait_for(lambda: shell(write).returncode == 0)


def test_a_healthy_server_is_not_blamed(shop):
    shop.session("storefront", "select * from items").commit()
    views = ("pg_stat_activity", "pg_locks", "pg_replication_slots", "pg_prepared_xacts", "pg_stat_archiver")
    questions = [*(f"select * from {view}" for view in views), "show max_connections", WHO_BLOCKS]
    questions += ["select datname, age(datfrozenxid) from pg_database", "select * from pg_stat_replication"]
    reading = read(transcript(*map(shop.psql, questions)))
    assert reading.detections == []
    assert "No listed PostgreSQL session is waiting for a lock." in reading.healthy
    assert [line.text for line in reading.reports[0] if line.text and line.number not in reading.understood] == []


def test_every_advised_check_is_valid_sql(shop):
    found = (first(output) for fault, output, _, _ in FAULTS if fault.startswith("postgresql"))
    commands = {check.command for one in found for check in one.checks if " -d " not in check.command}
    results = [shell(command, shop.environment) for command in commands]
    assert [r.stdout for r in results if r.returncode and "recovery is not in progress" not in r.stdout] == []
