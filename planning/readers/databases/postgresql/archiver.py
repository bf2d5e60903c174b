"""A failing `archive_command`, from pg_stat_archiver."""

from collections.abc import Iterator

from planning.core.answers import Culprit
from planning.core.detections import Detection
from planning.core.wording import counted
from planning.readers.blocks import excerpt
from planning.readers.databases.quantities import integer, moment, quoted
from planning.readers.databases.servers import Server
from planning.readers.databases.tables.rows import Row, row_excerpts

_SHOWN = (
    "archived_count",
    "last_archived_wal",
    "last_archived_time",
    "failed_count",
    "last_failed_wal",
    "last_failed_time",
)
_STATUS = f"SELECT {', '.join(_SHOWN)} FROM pg_stat_archiver"


def failing_archiver(server: Server) -> Iterator[Detection]:
    tables = [t for t in server.tables if t.rows and t.has("failed_count") and t.has_any(*_SHOWN[:3], *_SHOWN[4:])]
    if not tables:
        return
    row, client = tables[-1].rows[0], server.client
    is_failing = _is_failing(row)
    if is_failing is None:
        server.seen.wanted.append(client.wanted("archiver status", "Shows whether archiving still fails", _STATUS))
        return
    server.judge(*tables)
    errors = server.mentions("archive command failed", "failed archive command was", "failed too many times")
    if not is_failing:
        server.dismiss(errors, row.line)
        server.seen.healthy.append("PostgreSQL's archiver has not failed since its last success.")
        return
    server.explain(errors)
    command, segment = server.setting("archive_command"), row.get("last_failed_wal")
    failures = counted(integer(row.get("failed_count")) or 0, "failure")
    yield Detection(
        fault="postgresql-archiver-failing",
        category="disk",
        culprit=Culprit(kind="setting", name="archive_command"),
        headline=f"PostgreSQL's archive_command is failing{f' on {segment}' if segment else ''} ({failures}),"
        " so no newer WAL can be removed.",
        detail="A segment stays in pg_wal until it is archived, and the archive has a gap until then."
        + (f" The command is {quoted(command.get('setting'), 120)}." if command else ""),
        excerpts=(*row_excerpts([row], *_SHOWN), *([excerpt(*(m.line for m in errors[-2:]))] if errors else [])),
        actions=(
            client.action(
                "Repair what the command needs: its destination, its credentials or its free space. The server's log"
                " has its error, and PostgreSQL retries by itself.",
                None,
                risk="The backlog is sent at once, which loads the disk and the network.",
                undo="Nothing to undo.",
            ),
        ),
        checks=(
            client.check("Read the command.", "SHOW archive_command", "A destination that can be tried by hand."),
            client.check(
                "Afterwards, read the archiver's status.", _STATUS, "The last success is after the last failure."
            ),
        ),
        avoid=("Do not delete files from pg_wal, or make the command always succeed: either breaks recovery.",),
        runbook="postgres-wal-growth",
    )


def _is_failing(row: Row) -> bool | None:
    """The count of failures is a running total, so only the order of the last two outcomes tells."""
    if not integer(row.get("failed_count")):
        return False
    if row.get("archived_count") == "0":
        return True
    if (failed := moment(row.get("last_failed_time"))) and "last_archived_time" in row.cells:
        archived = moment(row.get("last_archived_time"))
        return archived is None or archived < failed
    if row.get("last_failed_wal") and "last_archived_wal" in row.cells:
        return row.get("last_archived_wal") < row.get("last_failed_wal")
    return None
