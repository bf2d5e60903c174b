"""Redis at its `maxmemory`, refusing writes or evicting keys."""

import math
import re
from collections.abc import Iterator

from planning.core.answers import Action, Culprit
from planning.core.detections import Depth, Detection
from planning.core.wording import counted
from planning.readers.databases.quantities import say_size
from planning.readers.databases.redis.state import Redis
from planning.readers.databases.servers import Mention

_KEYSPACE = re.compile(r"keys=(\d{1,15}),expires=(\d{1,15})")
_SHOWN = ("used_memory", "maxmemory", "maxmemory_policy")
_NEARLY_FULL = 0.9
_FULL = 0.99
_MANY_EVICTIONS = 1_000
_GOOD_HIT_RATE = 0.8
_MEGABYTE = 1024**2


def memory_limit(redis: Redis) -> Iterator[Detection]:
    used, limit = redis.amount("used_memory"), redis.amount("maxmemory")
    if used is None or limit is None:
        return
    errors = redis.mentions("command not allowed when used memory")
    if not limit or used < _NEARLY_FULL * limit:
        redis.dismiss(errors, max(redis.line("used_memory"), redis.line("maxmemory")))
        within = f"of its {say_size(limit)} maxmemory" if limit else "and has no maxmemory"
        redis.seen.healthy.append(f"{redis.name} uses {say_size(used)} {within}.")
    elif errors or _cannot_evict(redis):
        redis.explain(errors)
        yield _full(redis, used, limit, errors)
    elif _evictions_hurt(redis):
        yield _evicting(redis, used, limit)
    elif redis.text("maxmemory_policy"):
        redis.seen.healthy.append(f"{redis.name} is near its maxmemory, and its policy lets it make room.")
    else:
        redis.seen.wanted.append(redis.client.wanted("Redis memory", "Shows what it does at its limit", "info memory"))


def _databases(redis: Redis) -> list[str]:
    return [name for name in redis.fields if re.fullmatch(r"db\d+", name)]


def _keys(redis: Redis) -> tuple[int, int]:
    """How many there are, and how many of them have no TTL."""
    counts = [match for name in _databases(redis) if (match := _KEYSPACE.match(redis.text(name)))]
    keys = sum(int(match[1]) for match in counts)
    return keys, keys - sum(int(match[2]) for match in counts)


def _cannot_evict(redis: Redis) -> bool:
    policy, (keys, lasting) = redis.text("maxmemory_policy"), _keys(redis)
    return policy == "noeviction" or (policy.startswith("volatile") and lasting > _NEARLY_FULL * keys)


def _hit_rate(redis: Redis) -> float | None:
    hits, misses = redis.number("keyspace_hits") or 0, redis.number("keyspace_misses") or 0
    return hits / (hits + misses) if hits + misses > 0 else None


def _evictions_hurt(redis: Redis) -> bool:
    """A cache that is full and evicts is working as meant, as long as it still has what is asked of it."""
    rate = _hit_rate(redis)
    return (redis.number("evicted_keys") or 0) >= _MANY_EVICTIONS and (rate is None or rate < _GOOD_HIT_RATE)


def _raise_limit(redis: Redis, used: int, limit: int) -> Action:
    client, megabytes = redis.client, math.ceil(1.25 * max(used, limit) / _MEGABYTE) + 1
    host = redis.amount("total_system_memory")
    fits = not host or megabytes * _MEGABYTE <= 0.8 * host
    return client.action(
        f"Raise maxmemory to {say_size(megabytes * _MEGABYTE)}, which loses no keys. It lasts until the next restart."
        if fits
        else f"Give Redis more memory, then raise maxmemory. Its host's {say_size(host or 0)} leaves"
        " too little to spare.",
        client.run(f"config set maxmemory {f'{megabytes}mb' if fits else '<new-maxmemory>'}"),
        risk="If its host or container lacks that memory, Redis is killed. Keys that keep growing will fill it again.",
        undo="Set the former limit.",
        undo_command=client.run(f"config set maxmemory {limit}"),
    )


def _full(redis: Redis, used: int, limit: int, errors: list[Mention]) -> Detection:
    client, policy, (keys, lasting) = redis.client, redis.text("maxmemory_policy"), _keys(redis)
    is_full = bool(errors) or used >= _FULL * limit
    reason = "cannot evict keys with no TTL" if policy.startswith("volatile") else "evicts nothing"
    why = f", and policy {policy} {reason}" if policy.startswith(("volatile", "noeviction")) else ""
    effect = "so writes are refused" if errors else f"so writes {'past it are' if is_full else 'will be'} refused"
    evict = client.action(
        "Only if every key can be rebuilt, let Redis evict the least recently used.",
        client.run("config set maxmemory-policy allkeys-lru"),
        risk="Sessions, queues and locks are deleted like any other key.",
        undo="Set the former policy. Evicted keys do not come back.",
        undo_command=client.run("config set maxmemory-policy <former-policy>"),
    )
    return Detection(
        fault="redis-maxmemory",
        depth=Depth.CAUSE if is_full else Depth.WARNING,
        category="memory",
        culprit=Culprit(kind="setting", name="maxmemory"),
        headline=f"{redis.name} uses {say_size(used)} of its {say_size(limit)} maxmemory{why}, {effect}.",
        detail="At the limit, reads and deletes still work, but commands that need more memory fail."
        + (f" Keys with no TTL never expire, and it has {lasting:,} of them, out of {keys:,}." if lasting > 0 else ""),
        excerpts=redis.shown(*_SHOWN, *_databases(redis)[:4], errors=errors),
        actions=(_raise_limit(redis, used, limit), *([] if policy.startswith("allkeys") else [evict])),
        checks=(
            client.check("Find the largest keys.", "--bigkeys -i 0.1", "One key, or one family of keys, stands out."),
            client.check("Afterwards, read its memory.", "info memory", "used_memory is below maxmemory, and steady."),
        ),
        avoid=("Do not run FLUSHALL or restart Redis: it may hold the only copy of its keys.",),
        values={"former-policy": policy},
        runbook="redis-maxmemory",
    )


def _evicting(redis: Redis, used: int, limit: int) -> Detection:
    client, rate = redis.client, _hit_rate(redis)
    evicted = counted(redis.number("evicted_keys") or 0, "key")
    return Detection(
        fault="redis-evictions",
        depth=Depth.FAILURE,
        confidence="medium",
        category="cache",
        culprit=Culprit(kind="setting", name="maxmemory"),
        headline=f"{redis.name} is at its {say_size(limit)} maxmemory and has evicted"
        f""
        f" {evicted}{'' if rate is None else f', with a hit rate of {rate:.0%}'}.",
        detail="Keys are dropped to make room, so their readers miss. The counts run from the server's start.",
        excerpts=redis.shown(*_SHOWN, "evicted_keys", "keyspace_hits", "keyspace_misses"),
        actions=(_raise_limit(redis, used, limit),),
        checks=(
            client.check("Read the counts twice, a minute apart.", "info stats", "evicted_keys is rising quickly."),
            client.check("Afterwards, read them twice again.", "info stats", "evicted_keys has stopped rising."),
        ),
        runbook="cache-eviction",
    )
