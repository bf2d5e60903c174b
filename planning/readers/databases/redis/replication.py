"""A replica that is written to or cut off, and a master with too few replicas."""

from collections.abc import Iterator
from dataclasses import replace

from planning.core.answers import Culprit
from planning.core.detections import Depth, Detection
from planning.core.wording import counted
from planning.readers.blocks import excerpt
from planning.readers.databases.quantities import say_duration
from planning.readers.databases.redis.state import Redis
from planning.readers.databases.servers import Mention, mentions_in

_SHOWN = ("role", "master_host", "master_port", "master_link_status", "master_link_down_since_seconds")


def replica_state(redis: Redis) -> Iterator[Detection]:
    role, link = redis.text("role"), redis.text("master_link_status")
    if not role and not link:
        return
    errors = redis.mentions("against a read only")
    if role == "master":
        redis.dismiss(errors, redis.line("role"))
        redis.seen.healthy.append(f"{redis.name} is a master.")
    elif link == "down":
        redis.explain([*errors, *redis.mentions("MASTERDOWN")])
        yield _cut_off(redis, errors)
    elif errors:
        redis.explain(errors)
        yield _written_to(redis, errors)
    elif link == "up":
        redis.seen.healthy.append(f"{redis.name} is a replica, and its link to its master is up.")


def too_few_replicas(redis: Redis) -> Iterator[Detection]:
    counts = (redis.number(name) for name in ("min_slaves_good_slaves", "connected_slaves"))
    good, needed = next((count for count in counts if count is not None), None), redis.number("min_replicas_to_write")
    if good is None or redis.text("role") == "slave":
        return
    client, errors = redis.client, redis.mentions("Not enough good replicas", "Not enough good slaves")
    if (good >= needed) if needed is not None else not errors:
        redis.dismiss(errors, max(redis.fields[name].lines[-1] for name in redis.fields))
        return
    redis.explain(errors)
    yield Detection(
        fault="redis-min-replicas",
        confidence="high" if needed or not good else "medium",
        category="replication",
        culprit=Culprit(kind="setting", name="min-replicas-to-write"),
        headline=f"{redis.name} has {counted(good, 'good replica')}, but min-replicas-to-write asks for"
        f" {needed or 'more'},"
        " so it refuses writes.",
        detail="A replica counts only while it is connected and has answered within min-replicas-max-lag.",
        excerpts=redis.shown("connected_slaves", "min_slaves_good_slaves", "min_replicas_to_write", errors=errors),
        actions=(
            client.action(
                "Lower the requirement until the replicas are back, if no other node has been made master.",
                client.run(f"config set min-replicas-to-write {good}"),
                risk="Writes have fewer copies. If this master is cut off and has been replaced, they will be lost.",
                undo="Set the former number.",
                undo_command=client.run(f"config set min-replicas-to-write {needed or '<former-number>'}"),
            ),
        ),
        checks=(
            client.check(
                "See which replicas are connected.", "info replication", "Too few are online with a small lag."
            ),
            client.check("Afterwards, read the requirement.", "config get min-replicas-to-write", f"{good}"),
        ),
        runbook="replication-broken",
    )


def _master(redis: Redis) -> str:
    return ":".join(filter(None, (redis.text("master_host"), redis.text("master_port"))))


def _written_to(redis: Redis, errors: list[Mention]) -> Detection:
    client, master = redis.client, _master(redis)
    return Detection(
        fault="redis-writes-to-replica",
        category="replication",
        culprit=Culprit(kind="replica", name=client.address or "Redis"),
        headline=f"{redis.name} is a read-only replica{f' of {master}' if master else ''}, so it"
        " refuses the writes sent to it.",
        detail="After a failover, a fixed address or a pooled connection can lead writers to a replica.",
        excerpts=redis.shown(*_SHOWN, errors=errors),
        actions=(
            client.action(
                f"Point the writers at {master or 'the master'}, and have them open new connections.",
                None,
                risk="Requests in flight fail as the connections close.",
                undo="Restore the former address.",
            ),
        ),
        checks=(client.check("Afterwards, ask the address that the writers use.", "info replication", "role:master"),),
        avoid=("Do not turn replica-read-only off or promote it while its master is alive: the copies would differ.",),
        runbook="primary-failover",
    )


def _cut_off(redis: Redis, errors: list[Mention]) -> Detection:
    client, master, down = redis.client, _master(redis), redis.number("master_link_down_since_seconds") or 0
    refused = list(mentions_in(redis.paste.blocks, [f"Redis at {master}: Connection refused"]))
    redis.explain(refused)
    restore = client.action(
        "Bring the master back, or repair the link. The replica's log says whether it is refused,"
        " unreachable or unauthorised.",
        None,
        risk="A master that comes back empty empties its replicas too.",
        undo="Nothing to undo.",
    )
    promote = client.action(
        "If the master is gone for good and nothing else manages failover, make this replica the master.",
        client.run("replicaof no one"),
        risk="Writes that it never received are lost. If the old master returns, both will take writes.",
        undo="Make it a replica again, which discards what was written to it.",
        undo_command=client.run("replicaof <master-host> <master-port>"),
    )
    length = f" for {say_duration(down)}" if down >= 2 else ""
    return Detection(
        fault="redis-master-link-down",
        depth=Depth.CAUSE if refused else Depth.FAILURE,
        confidence="high" if refused else "medium",
        category="replication",
        culprit=Culprit(kind="master", name=master) if master else None,
        headline=f"{redis.name} is a replica that has had no link to its master{f' {master}' if master else ''}{length}"
        f"{', and it refuses writes' if errors else ''}.",
        detail="It keeps the data that it last received, and stays read-only until it is promoted."
        + (" A full copy from the master is under way." if redis.text("master_sync_in_progress") == "1" else ""),
        excerpts=(*redis.shown(*_SHOWN, errors=errors), *(excerpt(mention.line) for mention in refused[-1:])),
        actions=(promote, restore) if refused and errors else (restore, promote),
        checks=(
            replace(client, host="<master-host>", port="<master-port>").check(
                "See whether the master answers.", "ping", "PONG means that the link is at fault, and not the master."
            ),
            client.check("Afterwards, read its role.", "info replication", "role:master, or master_link_status:up."),
        ),
        values={"master-host": redis.text("master_host"), "master-port": redis.text("master_port")},
        runbook="primary-failover" if errors else "replication-broken",
    )
