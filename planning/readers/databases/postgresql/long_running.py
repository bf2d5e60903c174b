"""A transaction that has stayed open, or a query that has run, for too long."""

from collections.abc import Iterator

from planning.core.answers import Culprit
from planning.core.detections import Depth, Detection
from planning.core.wording import counted
from planning.readers.databases.postgresql.sessions import SHOWN, Session, identity, is_activity, sessions_in
from planning.readers.databases.postgresql.superusers import privileged_client
from planning.readers.databases.postgresql.vacuum import OLD_TRANSACTION_IDS, vacuum_errors, vacuum_trouble
from planning.readers.databases.quantities import integer, quoted, say_duration
from planning.readers.databases.servers import Server
from planning.readers.databases.tables.rows import Table, row_excerpts

_OLDEST = (
    "SELECT pid, application_name, state, now() - xact_start AS xact_age, wait_event_type, left(query, 80) AS query"
    " FROM pg_stat_activity WHERE xact_start IS NOT NULL ORDER BY xact_start LIMIT 5"
)
_AGES = ("transaction_age", "duration", "age", "column", "xact_start", "query_start", "xmin_age", "backend_xmin")
_LONG_TRANSACTION = 600
_LONG_QUERY = 60


def long_running(server: Server) -> Iterator[Detection]:
    tables = [table for table in server.tables if is_activity(table) and table.has("pid") and table.has_any(*_AGES)]
    if not tables:
        return
    server.judge(*tables)
    # A holder or a waiter that is already accounted for is not told of twice.
    if any(found.fault == "postgresql-lock-queue" for found in server.seen.detections):
        return
    sessions = [s for s in sessions_in(tables[-1]) if s.state != "idle" and not s.is_background and not s.is_waiting]
    trouble = vacuum_trouble(server)
    open_ones = [s for s in sessions if (trouble or s.is_idle_in_transaction) and _is_old(s)]
    running = [s for s in sessions if _is_running(s, tables[-1]) and _run_time(s) >= _LONG_QUERY]
    if open_ones:
        server.explain(vacuum_errors(server))
        yield _open_transaction(server, max(open_ones, key=lambda s: (s.transaction_age or 0, _xmin_age(s))), trouble)
    elif running:
        yield _long_query(server, max(running, key=_run_time), running)
    elif sessions and all(session.transaction_age is not None for session in sessions):
        server.seen.healthy.append("No listed PostgreSQL query or transaction has been running for long.")


def _is_running(session: Session, table: Table) -> bool:
    return session.state == "active" if table.has("state") else bool(session.query)


def _run_time(session: Session) -> float:
    return session.statement_age or session.transaction_age or 0


def _xmin_age(session: Session) -> int:
    return integer(session.row.get("xmin_age", "age")) or 0


def _is_old(session: Session) -> bool:
    return (session.transaction_age or 0) >= _LONG_TRANSACTION or _xmin_age(session) >= OLD_TRANSACTION_IDS


def _open_transaction(server: Server, session: Session, trouble: tuple[str, ...]) -> Detection:
    client, (condition, values) = privileged_client(server), identity(session)
    age = session.transaction_age
    length = say_duration(age) if age else counted(_xmin_age(session), "transaction")
    kept = (
        "been idle in a transaction that has been open" if session.is_idle_in_transaction else "kept a transaction open"
    )
    return Detection(
        fault="postgresql-long-transaction",
        depth=Depth.CAUSE if trouble else Depth.FAILURE,
        confidence="high" if trouble else "medium",
        category="database_performance",
        culprit=Culprit(kind="session", name=session.pid),
        headline=f"PostgreSQL session {session.label} has {kept} for"
        f" {length}{', which holds back vacuum' if trouble else ''}.",
        detail="An open transaction keeps its locks, and its snapshot stops vacuum from removing rows that died since.",
        excerpts=(*row_excerpts([session.row], *SHOWN, *_AGES), *trouble),
        actions=(
            client.action(
                f"End session {session.pid}. The command does nothing unless its transaction is still an old one.",
                client.run(
                    f"SELECT pid, pg_terminate_backend(pid) FROM pg_stat_activity WHERE {condition}"
                    f" AND now() - xact_start > interval '{_LONG_TRANSACTION} seconds'"
                ),
                risk="Its open transaction is rolled back.",
                undo="A session cannot be brought back. Its owner reconnects and repeats the work.",
            ),
        ),
        checks=(
            client.check("See the oldest transactions now.", _OLDEST, f"Session {session.pid} comes first."),
            client.check("Afterwards, list the oldest transactions.", _OLDEST, "None is more than a few minutes old."),
        ),
        values=values,
        runbook="postgres-vacuum",
    )


def _long_query(server: Server, session: Session, running: list[Session]) -> Detection:
    client, (condition, values) = privileged_client(server), identity(session)
    alike = [
        other for other in running if other is not session and session.query and other.query[:40] == session.query[:40]
    ]
    if alike:
        pids = ", ".join(one.pid for one in (session, *alike[:39]))
        condition, values = "pid IN (<pids>)", {"pids": pids}
    return Detection(
        fault="postgresql-long-query",
        depth=Depth.FAILURE,
        confidence="medium",
        category="database_performance",
        culprit=Culprit(kind="session", name=session.pid),
        headline=f"PostgreSQL session {session.label} has been running"
        f" {quoted(session.query) if session.query else 'one query'}"
        f" for {say_duration(_run_time(session))}.",
        detail="A long query keeps its connection, and competes with the others for processor time and disk reads."
        + (f" The same query is slow in {counted(len(alike), 'other session')}." if alike else ""),
        excerpts=row_excerpts([one.row for one in (session, *alike)], *SHOWN, *_AGES),
        actions=(
            client.action(
                "Cancel the query. The command does nothing to a statement that has only just begun.",
                client.run(
                    f"SELECT pid, pg_cancel_backend(pid) FROM pg_stat_activity WHERE {condition} AND state = 'active'"
                    f" AND now() - xact_start > interval '{_LONG_QUERY} seconds'"
                ),
                risk="The statement fails, and its transaction is rolled back.",
                undo="Run it again at a quiet time, or once it has an index.",
            ),
        ),
        checks=(
            client.check(
                "See whether it still runs, and what it waits for.", _OLDEST, "It is active, and not on a Lock."
            ),
            client.check("Afterwards, list the oldest transactions.", _OLDEST, "It is gone, and has not begun again."),
        ),
        values=values,
        runbook="slow-query",
    )
