"""The faults of the scenarios that take place on the host."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psycopg
import redis

from tests.lab.recording.host_setup import DATA, SITE, issue_certificate, run, shell

_PERCENT_USED = f"df --output=pcent {DATA} | tr -dc 0-9"


@dataclass(frozen=True)
class Fault:
    cause: Callable
    # Recorded again after an action, beside the requests, nginx and the system.
    area: str
    # A shell test that must pass, beside the shop's pages, for the host to count as recovered.
    sound_when: str = "true"
    # So that a filter such as "older than five minutes" finds what it would in life.
    stands_for_seconds: int = 3
    settles_in_seconds: int = 2


def wrong_upstream(host):
    run(f"sed -i 's/:8080/:8081/; s/30s/60s/' {SITE}", "systemctl reload nginx")


def renewal_never_loaded(host):
    issue_certificate(days_left=0)
    run("systemctl reload nginx", "sleep 3")
    issue_certificate(days_left=89)


def release_with_a_bug(host):
    code = 'RATES = {"EUR": 1, "GBP": 0.85}\n\n\ndef total(cart):\n    rate = RATES[cart["currency"]]\n'
    Path("/srv/shop/releases/2.4.0/pricing.py").write_text(f'{code}    return cart["items"] * cart["price"] * rate\n')
    run("sed -i '$d' /var/log/deploy.log", "deploy 2.4.0")


def _store_sessions(count):
    client = redis.Redis("127.0.0.1", retry=None)
    for start in range(0, count, 100):
        client.mset({f"session:{number:08x}": "x" * 8000 for number in range(start, start + 100)})


def full_redis(host):
    # Filled to the limit alone, it would still have room for a small write once this client's buffers were freed.
    run("redis-cli config set maxmemory 0")
    _store_sessions(8_200)
    run("redis-cli config set maxmemory 64mb")


def unwritable_snapshots(host):
    _store_sessions(3_000)
    run("redis-cli save", "chown -R root:root /var/lib/redis")
    _store_sessions(100)
    run("redis-cli bgsave")


def leaked_connections(host):
    with suppress(psycopg.OperationalError):
        for number in range(20):
            host.session("exporter", f"SELECT * FROM orders WHERE id > {number * 500} LIMIT 500", pid=4100 + number * 7)


def lock_queue(host):
    host.session("dashboard", "SELECT name, in_stock FROM products ORDER BY name", pid=4107)
    time.sleep(20)
    host.waiting_session("migrate", "ALTER TABLE products ADD COLUMN weight integer", pid=4188, retries=True)
    for number in range(4):
        time.sleep(3)
        host.waiting_session("shop", "SELECT count(*) FROM products WHERE in_stock", pid=4203 + number * 9)


def abandoned_slot(host):
    run("psql -c \"select pg_create_physical_replication_slot('standby_2', true)\"")
    while int(shell(_PERCENT_USED)[1]) < 88:
        run("psql -c 'update orders set total = total' -c 'select pg_switch_wal()'")


FAULTS = {
    "every-page-fails": Fault(wrong_upstream, "nginx"),
    "empty-carts": Fault(full_redis, "redis"),
    "outside-probe-fails": Fault(renewal_never_loaded, "tls"),
    "orders-stopped": Fault(release_with_a_bug, "nginx", stands_for_seconds=310),
    "products-fail": Fault(leaked_connections, "postgresql", stands_for_seconds=310),
    "catalogue-hangs": Fault(lock_queue, "postgresql", stands_for_seconds=310, settles_in_seconds=4),
    "disk-filling": Fault(
        abandoned_slot,
        "postgresql",
        sound_when=f"test $({_PERCENT_USED}) -lt 70 && test -z $(psql -Atc 'table pg_replication_slots')",
    ),
    "cannot-sign-in": Fault(
        unwritable_snapshots,
        "redis",
        sound_when="redis-cli info persistence | grep rdb_last_bgsave_status:ok",
        settles_in_seconds=10,
    ),
}
