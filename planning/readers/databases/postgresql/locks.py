"""The session at the root of a lock queue."""

from collections.abc import Iterator
from dataclasses import dataclass

from planning.core.answers import Action, Confidence, Culprit
from planning.core.detections import Depth, Detection
from planning.core.wording import counted
from planning.readers.blocks import excerpt
from planning.readers.databases.clients import Client
from planning.readers.databases.lock_queues import LockQueue, Waits, longest_queue
from planning.readers.databases.postgresql.lock_log import LockLog, read_lock_log
from planning.readers.databases.postgresql.lock_waits import PREPARED, names_holders, sessions_of, shows_waits, waits_in
from planning.readers.databases.postgresql.sessions import SHOWN, Session, by_pid, identity, is_activity
from planning.readers.databases.postgresql.superusers import privileged_client
from planning.readers.databases.quantities import integer
from planning.readers.databases.servers import Server
from planning.readers.databases.tables.rows import Row, Table, row_excerpts

WHO_BLOCKS = (
    "SELECT pid, application_name, state, now() - xact_start AS xact_age, pg_blocking_pids(pid) AS blocked_by,"
    " left(query, 60) AS query FROM pg_stat_activity WHERE xact_start IS NOT NULL"
)
_WHO_WAITS = (
    "SELECT pid, pg_blocking_pids(pid) AS blocked_by FROM pg_stat_activity WHERE cardinality(pg_blocking_pids(pid)) > 0"
)
_STILL_BLOCKS = "pid IN (SELECT unnest(pg_blocking_pids(pid)) FROM pg_stat_activity)"
_PAIRED = tuple(f"{side}_{name}" for side in ("blocked", "blocking") for name in ("pid", "application", "query"))
# A busy server always has a few waits as short as this.
_BRIEF_SECONDS = 2


@dataclass(frozen=True)
class _Evidence:
    queue: LockQueue
    confidence: Confidence
    # The number of its last line.
    end: int


def lock_queue(server: Server) -> Iterator[Detection]:
    log = read_lock_log(output.block for output in server.outputs)
    tables = [table for table in server.tables if shows_waits(table)]
    known = by_pid(s for t in server.tables if shows_waits(t) or is_activity(t) for s in sessions_of(t))
    server.judge(*tables)
    server.seen.mark_understood(log.lines)
    found = _from_tables(tables, known) or _from_log(log) or _from_wait_events(tables)
    if found and not _is_gone(found, tables) and not _is_brief(found.queue, known, log):
        if found.queue.root != PREPARED:
            yield _detection(server, found, known, log)
        elif not server.newest("gid"):
            reason = "A prepared transaction holds the lock, and this names it"
            server.seen.wanted.append(server.client.wanted("prepared transactions", reason, "TABLE pg_prepared_xacts"))
    elif tables and _anyone_waits(tables[-1]):
        if not found:
            yield from _unknown_holder(server, tables[-1])
    elif tables:
        server.seen.healthy.append("No listed PostgreSQL session is waiting for a lock.")
    elif log.lines:
        server.seen.healthy.append("Every lock wait in PostgreSQL's log has ended.")


def waits_for_prepared(server: Server) -> bool:
    table = next(filter(names_holders, reversed(server.tables)), None)
    return table is not None and any(PREPARED in holders for holders in waits_in(table).values())


def _from_tables(tables: list[Table], known: dict[str, Session]) -> _Evidence | None:
    for table in reversed(tables):
        queue = longest_queue(waits_in(table), lambda pid: pid in known and known[pid].is_idle_in_transaction)
        if queue and queue.root:
            is_exact = table.has_any("blocked_by", "blocking_pid") or not queue.other_roots
            return _Evidence(queue, "high" if is_exact else "medium", table.lines[-1].number)
    return None


def _from_log(log: LockLog) -> _Evidence | None:
    queue = longest_queue({pid: wait.holders for pid, wait in log.waits.items()}, lambda pid: False)
    return _Evidence(queue, "high", log.lines[-1].number) if queue else None


def _from_wait_events(tables: list[Table]) -> _Evidence | None:
    """With no holder named, the likeliest is the oldest open transaction that waits for nothing."""
    sessions = sessions_of(tables[-1]) if tables else []
    waiters = sorted((s for s in sessions if s.is_waiting), key=lambda s: -(s.statement_age or 0))
    longest_wait = (waiters[0].statement_age or 0) if waiters else 0
    candidates = [
        session
        for session in sessions
        if session.is_idle_in_transaction
        or (session.state == "active" and not session.is_waiting and (session.transaction_age or 0) > longest_wait > 0)
    ]
    root = max(candidates, key=lambda session: session.transaction_age or 0, default=None)
    if not root or not waiters or (len(candidates) > 1 and not root.transaction_age):
        return None
    waits: Waits = {waiter.pid: {root.pid} for waiter in waiters}
    queue = longest_queue(waits, lambda pid: True)
    return _Evidence(queue, "medium", tables[-1].lines[-1].number) if queue else None


def _anyone_waits(table: Table) -> bool:
    return bool(waits_in(table)) or any(Session(row).is_waiting for row in table.rows)


def _is_gone(found: _Evidence, tables: list[Table]) -> bool:
    """A later look at the holder alone shows no waiters, but does not show that they are gone."""
    if not tables or tables[-1].lines[-1].number <= found.end or _anyone_waits(tables[-1]):
        return False
    return {session.pid for session in sessions_of(tables[-1]) if session.state != "idle"} != {found.queue.root}


def _is_brief(queue: LockQueue, known: dict[str, Session], log: LockLog) -> bool:
    if log.waits or (queue.root in known and known[queue.root].is_idle_in_transaction):
        return False
    ages = (known[pid].statement_age or known[pid].transaction_age if pid in known else None for pid in queue.waiters)
    return all(age is not None and age < _BRIEF_SECONDS for age in ages)


def _detection(server: Server, found: _Evidence, known: dict[str, Session], log: LockLog) -> Detection:
    queue, client = found.queue, privileged_client(server)
    logged = next((log.waits[pid] for pid in queue.waiters if pid in log.waits), None)
    rows = [known[pid].row for pid in (queue.root, *queue.waiters) if pid in known]
    line = logged.lines[0] if logged else rows[0].line
    root = known.get(queue.root) or Session(Row({"pid": queue.root}, line, line))
    first = queue.waiters[0]
    statement = (known[first].query if first in known else "") or (
        log.waits[first].statement if first in log.waits else ""
    )
    condition, values = identity(root)
    activity = f", {root.activity}," if root.activity else ""
    holds = "holds" if found.confidence == "high" else "is the likeliest holder of"
    return Detection(
        fault="postgresql-lock-queue",
        confidence=found.confidence,
        category="database_performance",
        culprit=Culprit(kind="session", name=root.pid),
        headline=f"PostgreSQL session {root.label}{activity} {holds} a lock that blocks {queue.size}.",
        detail=queue.describe(statement),
        victims=queue.victims(lambda pid: known[pid].label if pid in known else pid),
        excerpts=(
            *row_excerpts(rows, *SHOWN, *_PAIRED, "mode", "granted"),
            *([excerpt(*logged.lines)] if logged else []),
        ),
        actions=(_end_holder(client, f"session {root.pid}", condition),),
        checks=(
            client.check("See who blocks whom now.", WHO_BLOCKS, f"Every chain of blocked_by leads to {root.pid}."),
            client.check("Afterwards, list the sessions that wait for a lock.", _WHO_WAITS, "No rows."),
        ),
        avoid=("Do not restart PostgreSQL or end the waiting sessions: new ones would queue behind the same holder.",),
        values=values,
        runbook="lock-contention",
    )


def _unknown_holder(server: Server, table: Table) -> Iterator[Detection]:
    client, pids = privileged_client(server), waits_in(table)
    server.seen.wanted.append(client.wanted("lock holders", "Shows who holds the lock", WHO_BLOCKS))
    rows = [row for row in table.rows if Session(row).is_waiting or row.get("pid") in pids]
    waiting = len(pids) or sum(integer(row.get("count")) or 1 for row in rows)
    if waiting < 2 or not rows:
        return
    yield Detection(
        fault="postgresql-lock-waits",
        depth=Depth.FAILURE,
        confidence="medium",
        category="database_performance",
        headline=f"PostgreSQL has {counted(waiting, 'session')} waiting for a lock whose holder the"
        " output does not show.",
        detail="They wait until the holder's transaction ends, and each keeps its connection meanwhile.",
        excerpts=row_excerpts(rows, *SHOWN, "mode", "granted"),
        actions=(_end_holder(client, "the session at the root of the queue", "pid = <holder-pid>"),),
        checks=(
            client.check(
                "Find the holder.", WHO_BLOCKS, "One session that others name in blocked_by, with none itself."
            ),
            client.check("Afterwards, list the sessions that wait for a lock.", _WHO_WAITS, "No rows."),
        ),
        runbook="lock-contention",
    )


def _end_holder(client: Client, name: str, condition: str) -> Action:
    return client.action(
        f"End {name}. The command does nothing unless that session still blocks another.",
        client.run(
            f"SELECT pid, pg_terminate_backend(pid) FROM pg_stat_activity WHERE {condition} AND {_STILL_BLOCKS}"
        ),
        risk="Its open transaction is rolled back, and the statements that waited then run.",
        undo="A session cannot be brought back. Its owner reconnects and repeats the work.",
    )
