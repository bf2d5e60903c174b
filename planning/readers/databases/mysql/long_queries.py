"""A statement that has run for too long."""

from collections.abc import Iterator

from planning.core.answers import Culprit
from planning.core.detections import Depth, Detection
from planning.core.wording import counted
from planning.readers.databases.mysql.threads import PROCESS_LIST, SHOWN, is_process_list, threads_in
from planning.readers.databases.quantities import quoted, say_duration
from planning.readers.databases.servers import Server
from planning.readers.databases.tables.rows import row_excerpts

_LONG = 60


def long_query(server: Server) -> Iterator[Detection]:
    table = next(filter(is_process_list, reversed(server.tables)), None)
    if not table or any(found.fault == "mysql-lock-queue" for found in server.seen.detections):
        return
    running = [
        t for t in threads_in(table) if t.query and t.seconds >= _LONG and not t.is_waiting and not t.is_sleeping
    ]
    if not running:
        return
    client, thread = server.client, max(running, key=lambda thread: thread.seconds)
    alike = [other for other in running if other is not thread and other.query[:40] == thread.query[:40]]
    yield Detection(
        fault="mysql-long-query",
        depth=Depth.FAILURE,
        confidence="medium",
        category="database_performance",
        culprit=Culprit(kind="session", name=thread.id),
        headline=f"MySQL session {thread.label} has been running {quoted(thread.query)} for"
        f" {say_duration(thread.seconds)}.",
        detail="A long query keeps its connection, and competes with the others for processor time and disk reads."
        + (f" The same query is slow in {counted(len(alike), 'other session')}." if alike else ""),
        excerpts=row_excerpts([one.row for one in (thread, *alike)], *SHOWN),
        actions=(
            client.action(
                "Cancel the query.",
                client.run(*(f"KILL QUERY {one.id}" for one in (thread, *alike[:39]))),
                risk="The statement fails. If it has changed many rows, undoing them takes long.",
                undo="Run it again at a quiet time, or once it has an index.",
            ),
        ),
        checks=(
            client.check("See whether it still runs.", PROCESS_LIST, f"Session {thread.id} has the same statement."),
            client.check("Afterwards, list the busy sessions.", PROCESS_LIST, "It is gone, and has not begun again."),
        ),
        runbook="slow-query",
    )
