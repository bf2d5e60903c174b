"""Who holds Redis's connections."""

import re
import shlex
from collections.abc import Iterator

from planning.core.answers import Action, Culprit
from planning.core.detections import Depth, Detection
from planning.core.wording import counted
from planning.readers.blocks import excerpt
from planning.readers.databases.holders import Connections, Holder, main_holder
from planning.readers.databases.quantities import integer
from planning.readers.databases.redis.state import Redis
from planning.readers.databases.tables.rows import Row

CUE = " addr="

_CLIENT = re.compile(r" {0,8}\"?id=\d{1,19} addr=\S{1,200} ")
_FILTERS = {"application": " name={} ", "user": " user={} ", "client": " addr={}:", "state": " flags={} "}
_NEARLY_FULL = 0.9
_FEWEST_HELD = 5
_NO_SPARE_SLOT = "Redis keeps no slot for an administrator, so retry if the command is refused."


def client_limit(redis: Redis) -> Iterator[Detection]:
    listed = _newest_list(redis)
    limit, connected = redis.number("maxclients"), redis.number("connected_clients")
    if listed and (connected is None or redis.line("connected_clients") < listed[0].row.line):
        connected = max(len(listed), (connected or 0) if len(listed) >= _FEWEST_HELD else 0)
    if connected is None:
        return
    errors = redis.mentions("max number of clients reached")
    holder = main_holder(listed) if len(listed) >= _FEWEST_HELD else None
    if (connected >= _NEARLY_FULL * limit) if limit else (errors and holder):
        redis.explain(errors)
        depth = Depth.CAUSE if errors or connected >= (limit or 0) else Depth.WARNING
        yield _detection(
            redis, holder, connected, limit, depth, redis.shown("connected_clients", "maxclients", errors=errors)
        )
    elif limit:
        redis.dismiss(errors, listed[-1].row.line if listed else redis.line("connected_clients"))
        redis.seen.healthy.append(f"{redis.name} has {counted(connected, 'client')}, of the {limit:,} that it allows.")


def _newest_list(redis: Redis) -> list[Connections]:
    listed: list[Connections] = []
    for block in (output.block for output in redis.outputs if CUE in output.block.text):
        lines = [line for line in block.lines if _CLIENT.match(line.text)]
        redis.seen.mark_understood([*lines, block.prompt if "client list" in block.command.lower() else None])
        rows = [Row(dict(re.findall(r" ([a-z-]{1,20})=(\S*)", line.text)), line, line) for line in lines]
        listed = [Connections(_traits(row), 1, row) for row in rows] or listed
    return listed


def _traits(row: Row) -> dict[str, str]:
    return {
        "application": row.get("name"),
        "user": "" if row.get("user") == "default" else row.get("user"),
        "client": row.get("addr").rpartition(":")[0],
        "state": row.get("flags"),
    }


def _end_clients(redis: Redis, holder: Holder) -> Action:
    """The two connections are made one after the other, so that one free slot is enough."""
    client = redis.client
    filters = " | ".join(
        f"grep -F {shlex.quote(_FILTERS[kind].format(value))}" for kind, value in holder.traits.items()
    )
    return client.action(
        f"Close those connections, and no others. {_NO_SPARE_SLOT}",
        f'clients=$({client.run("client list")}) && echo "$clients" | {filters}'
        f" | sed -E 's/^id=([0-9]+) .*/CLIENT KILL ID \\1/' | {client.start(piped=True)}",
        risk="Their client gets an error on each, and will take them again unless its pool is fixed.",
        undo="The connections cannot be brought back. Their client reconnects.",
    )


def _raise_limit(redis: Redis, limit: int) -> Action:
    client = redis.client
    return client.action(
        f"Raise maxclients by a quarter, until the next restart. {_NO_SPARE_SLOT}",
        client.run(f"config set maxclients {limit + max(limit // 4, 5)}"),
        risk="Redis refuses a number above its open-file limit, and a leak will fill the new slots too.",
        undo="Set the former limit.",
        undo_command=client.run(f"config set maxclients {limit}"),
    )


def _detection(
    redis: Redis, holder: Holder | None, connected: int, limit: int | None, depth: Depth, shown: tuple[str, ...]
) -> Detection:
    client = redis.client
    actions = [_raise_limit(redis, limit)] if limit else []
    if holder:
        share = f"the {limit:,} connections that maxclients allows" if limit else f"the {connected:,} connections"
        headline = f"{holder.name} holds {holder.number:,} of {share} on {redis.name}."
        idle = sum((integer(row.get("idle")) or 0) >= 60 for row in holder.rows)
        detail = f" Of these, {idle:,} have sent nothing for a minute or more." if idle else ""
        shown = (excerpt(*(row.line for row in holder.rows[:3])), *shown)
        actions.insert(0, _end_clients(redis, holder))
    else:
        headline = f"{redis.name} has {counted(connected, 'client')}, against a maxclients of {limit:,}."
        detail = " The output does not show who holds them."
        redis.seen.wanted.append(client.wanted("Redis clients", "Shows who holds the connections", "client list"))
    return Detection(
        fault="redis-maxclients",
        depth=depth if holder else max(depth, Depth.FAILURE),
        confidence="high" if holder and 2 * holder.number >= connected else "medium",
        category="database_connections",
        culprit=(holder and holder.culprit) or Culprit(kind="setting", name="maxclients"),
        headline=headline,
        detail=f"At the limit, every new connection is refused.{detail}",
        excerpts=shown or (excerpt(*(member.row.line for member in _newest_list(redis)[:3])),),
        actions=tuple(actions),
        checks=(
            client.check("See who holds the connections.", "client list", "One name or address has most of them."),
            client.check("Afterwards, count the clients.", "info clients", "Well below maxclients, and not climbing."),
        ),
        runbook="database-connection-limit",
    )
