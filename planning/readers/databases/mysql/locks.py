"""The connection at the root of a queue for a row or metadata lock."""

import re
from collections.abc import Iterator

from planning.core.answers import Confidence, Culprit
from planning.core.detections import Detection
from planning.core.wording import counted
from planning.readers.databases.lock_queues import LockQueue, longest_queue
from planning.readers.databases.mysql.lock_waits import is_lock_table, waits_in
from planning.readers.databases.mysql.threads import ID, PROCESS_LIST, SHOWN, Thread, is_process_list, threads_in
from planning.readers.databases.quantities import quoted, say_duration
from planning.readers.databases.servers import Server
from planning.readers.databases.tables.rows import Row, Table, row_excerpts

_TRANSACTIONS = (
    "SELECT trx_id, trx_mysql_thread_id, trx_state, trx_started, trx_rows_modified FROM information_schema.innodb_trx"
    " ORDER BY trx_started LIMIT 10"
)
_PAIRED = ("relation", "wait_age", "blocked_pid", "blocked_query", "blocking_pid", "blocking_query", "lock_status")
_SCHEMA_CHANGE = re.compile(r"(?:alter|drop|truncate|rename|create|optimize|flush|lock)\b", re.IGNORECASE)
_BRIEF_SECONDS = 2


def lock_queue(server: Server) -> Iterator[Detection]:
    lists, locks = list(filter(is_process_list, server.tables)), list(filter(is_lock_table, server.tables))
    transactions = server.newest("pid", "trx_started") or server.newest("pid", "trx_state")
    threads = {thread.id: thread for thread in (threads_in(lists[-1]) if lists else ())}
    waiters = sorted((thread for thread in threads.values() if thread.is_waiting), key=lambda thread: -thread.seconds)
    waits = waits_in(locks[-1], transactions) if locks else {}
    queue = longest_queue(waits, lambda id: id in threads and threads[id].is_sleeping)
    is_outdated = queue and threads and lists[-1].lines[-1] > locks[-1].lines[-1] and queue.root not in threads
    server.judge(*lists, *(locks if queue or not (locks and locks[-1].rows) else ()))
    server.judge(*([transactions] if queue and transactions else []))
    if queue and not (is_outdated and threads.keys().isdisjoint(queue.waiters)):
        yield _named_holder(server, queue, locks[-1], threads)
    elif waiters and waiters[0].seconds >= _BRIEF_SECONDS:
        yield _likely_holder(server, waiters, threads, transactions)
    elif transactions and (found := _oldest_transaction(server, transactions, threads)):
        yield found
    elif threads and lists[-1].has("state"):
        server.seen.healthy.append("No listed MySQL connection is queued for a table or metadata lock.")


def _named_holder(server: Server, queue: LockQueue, table: Table, threads: dict[str, Thread]) -> Detection:
    rows = [row for row in table.rows if queue.root in (row.get("blocking_pid"), row.get("pid"))] or list(table.rows)
    own = Row({**rows[0].side("blocking").cells, "pid": queue.root}, rows[0].line, rows[0].heading)
    root = threads.get(queue.root, Thread(own))
    shown = (*row_excerpts(rows, *_PAIRED), *row_excerpts([root.row] if queue.root in threads else [], *SHOWN))
    on = rows[0].get("relation").replace("`", "")
    lock = f"a lock on {on}" if on else "a lock"
    return _holder(server, root, queue, lock, "high", shown, rows[0].get("blocked_query"))


def _likely_holder(
    server: Server, waiters: list[Thread], threads: dict[str, Thread], transactions: Table | None
) -> Detection:
    """The holder has been as it is for at least as long as the first waiter has waited."""
    first = waiters[0]
    older = [t for t in threads.values() if not t.is_waiting and t.seconds >= first.seconds]
    if transactions:
        server.judge(transactions)
        open_ones = {row.get("pid") for row in transactions.rows}
        older = [thread for thread in older if thread.id in open_ones] or older
    database = first.row.get("database")
    nearby = [thread for thread in older if thread.row.get("database") == database] or older
    candidates = [thread for thread in nearby if not thread.is_sleeping] or nearby
    if len(candidates) != 1:
        return _waiting_statement(server, waiters)
    root = candidates[0]
    queue = LockQueue(root.id, tuple(waiter.id for waiter in waiters), direct=1, other_roots=0)
    lock = (
        f"the"
        f" {first.row.get('state').removeprefix('Waiting for ').removesuffix(' lock').replace('Locked', 'table')} lock"
    )
    shown = row_excerpts([thread.row for thread in (root, *waiters)], *SHOWN)
    return _holder(server, root, queue, lock, "medium", shown, first.query)


def _oldest_transaction(server: Server, transactions: Table, threads: dict[str, Thread]) -> Detection | None:
    rows = sorted(
        (row for row in transactions.rows if ID.fullmatch(row.get("pid"))), key=lambda row: row.get("trx_started")
    )
    waiting = [row for row in rows if row.get("trx_state") == "LOCK WAIT"]
    holding = [row for row in rows if row.get("trx_state") == "RUNNING" and row.get("trx_rows_locked") != "0"]
    if not waiting or not holding:
        return None
    server.judge(transactions)
    root = threads.get(holding[0].get("pid"), Thread(holding[0]))
    queue = LockQueue(root.id, tuple(row.get("pid") for row in waiting), len(waiting), other_roots=0)
    shown = row_excerpts([holding[0], *waiting], "pid", "trx_state", "trx_started", "query")
    return _holder(server, root, queue, "a row lock", "medium", shown, waiting[0].get("query"))


def _holder(
    server: Server,
    root: Thread,
    queue: LockQueue,
    lock: str,
    confidence: Confidence,
    shown: tuple[str, ...],
    waiting: str,
) -> Detection:
    client = server.client
    server.explain(server.mentions("Lock wait timeout exceeded"))
    activity = f", {root.activity}," if root.activity else ""
    holds = "holds" if confidence == "high" else "is the likeliest holder of"
    return Detection(
        fault="mysql-lock-queue",
        confidence=confidence,
        category="database_performance",
        culprit=Culprit(kind="session", name=root.id),
        headline=f"MySQL session {root.label}{activity} {holds} {lock} that blocks {queue.size}.",
        detail=queue.describe(waiting),
        victims=queue.victims(str),
        excerpts=shown,
        actions=(
            client.action(
                f"End session {root.id}. Its number is not reused unless the server has restarted.",
                client.run("KILL <connection-id>"),
                risk="Its open transaction is rolled back, which takes long if it has changed many rows.",
                undo="A session cannot be brought back. Its owner reconnects and repeats the work.",
            ),
        ),
        checks=(
            client.check("See who has a transaction open.", _TRANSACTIONS, f"Thread {root.id} has one of the oldest."),
            client.check("Afterwards, list the busy sessions.", PROCESS_LIST, "None has been waiting for long."),
        ),
        avoid=("Do not use KILL QUERY on the holder: its transaction stays open and keeps the lock.",),
        values={"connection-id": root.id},
        runbook="lock-contention",
    )


def _waiting_statement(server: Server, waiters: list[Thread]) -> Detection:
    """With the holder unknown, withdrawing the schema change at the head of the queue still frees the rest."""
    client = server.client
    change = next((thread for thread in waiters if _SCHEMA_CHANGE.match(thread.query)), None)
    head = change or waiters[0]
    behind = f", with {counted(len(waiters) - 1, 'session')} queued behind it" if len(waiters) > 1 else ""
    withdraw = client.action(
        "Cancel the waiting statement, so that those behind it can run.",
        client.run("KILL QUERY <connection-id>"),
        risk="The schema change fails, and any work that it has done is rolled back.",
        undo="Run it again once the holder is gone, with a short lock_wait_timeout.",
    )
    end_holder = client.action(
        "End the session with the oldest open transaction.",
        client.run("KILL <holder-id>"),
        risk="Its open transaction is rolled back.",
        undo="Its owner reconnects and repeats the work.",
    )
    return Detection(
        fault="mysql-statement-awaits-lock",
        confidence="medium",
        category="database_performance",
        culprit=Culprit(kind="session", name=head.id),
        headline=f"MySQL session {head.id} has waited {say_duration(head.seconds)} for a lock to run"
        f" {quoted(head.query) if head.query else 'its statement'}{behind}.",
        detail="An open transaction that has touched the table holds the lock. The process list does not show which.",
        excerpts=row_excerpts([thread.row for thread in (head, *waiters)], *SHOWN),
        actions=(withdraw, end_holder) if change else (end_holder,),
        checks=(
            client.check("Find the holder.", _TRANSACTIONS, "A transaction that began before the wait did."),
            client.check("Afterwards, list the busy sessions.", PROCESS_LIST, "None has been waiting for long."),
        ),
        values={"connection-id": head.id},
        runbook="lock-contention",
    )
