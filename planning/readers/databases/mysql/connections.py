"""Who holds MySQL's connections."""

from collections.abc import Iterator
from dataclasses import replace

from planning.core.answers import Culprit
from planning.core.detections import Depth, Detection
from planning.core.redaction import MASK
from planning.core.wording import counted
from planning.readers.blocks import excerpt
from planning.readers.databases.clients import Client
from planning.readers.databases.holders import Connections, Holder, main_holder, total
from planning.readers.databases.mysql.threads import ID, SHOWN, Thread, is_process_list
from planning.readers.databases.quantities import integer
from planning.readers.databases.servers import Server
from planning.readers.databases.tables.rows import Table, row_excerpts

_WHO_HOLDS = (
    "SELECT user, SUBSTRING_INDEX(host, ':', 1) AS host, command, COUNT(*) FROM information_schema.processlist"
    " GROUP BY 1, 2, 3 ORDER BY 4 DESC LIMIT 15"
)
_COLUMNS = {"user": "user", "client": "SUBSTRING_INDEX(host, ':', 1)", "database": "db", "state": "command"}
_REFUSAL = "Too many connections"
_NEARLY_FULL = 0.9
_FEWEST_HELD = 5


def connection_holder(server: Server) -> Iterator[Detection]:
    tables = list(filter(is_process_list, server.tables))
    settings = [server.setting(name) for name in ("max_connections", "threads_connected")] if _is_mysql(server) else []
    if not tables and not any(settings[1:]):
        return
    limit, connected = (integer(row.get("setting")) if row else None for row in settings)
    connections = _connections(tables[-1]) if tables else []
    used, refusals = connected or total(connections), server.mentions(_REFUSAL)
    has_drained = 2 * used < max([limit or 0, *(total(_connections(table)) for table in tables)])
    is_refusing = bool(refusals) and not has_drained
    holder = main_holder(connections)
    if holder and holder.number < _FEWEST_HELD:
        holder = None
    if (limit and used >= _NEARLY_FULL * limit) or (is_refusing and holder):
        server.explain(refusals)
        shown = (*row_excerpts(filter(None, settings)), *(excerpt(mention.line) for mention in refusals[-1:]))
        depth = Depth.CAUSE if is_refusing or used >= (limit or 0) else Depth.WARNING
        yield (
            _held(server, holder, used, limit, depth, shown)
            if holder
            else _full(server, used, limit or 0, depth, shown)
        )
    elif limit:
        server.dismiss(refusals, tables[-1].lines[-1] if tables else next(filter(None, settings)).line)
        server.seen.healthy.append(f"MySQL lists {counted(used, 'connection')}, of the {limit} that it allows.")


def _is_mysql(server: Server) -> bool:
    """PostgreSQL has a max_connections too."""
    return any(map(is_process_list, server.tables)) or server.setting("threads_connected") is not None


def _connections(table: Table) -> list[Connections]:
    found = []
    for thread in map(Thread, table.rows):
        row = thread.row
        traits = {
            "user": row.get("user"),
            "client": thread.host,
            "database": row.get("database"),
            "state": row.get("command"),
        }
        if thread.is_client:
            found.append(Connections(traits, max(integer(row.get("count") or "1") or 0, 0), row))
    return found


def _administrator(server: Server) -> Client:
    """One connection beyond the limit is kept for an administrator."""
    client = server.client
    own = (output.block for output in server.outputs if output.is_typed and output.client.user == client.user)
    was_refused = any(line.text.startswith("ERROR 1040") for block in own for line in block.lines)
    if not was_refused or client.user in {"root", ""}:
        return client
    has_root = any(row.get("user") == "root" for table in server.tables for row in table.rows)
    return replace(client, user="root" if has_root else "<superuser>", password=client.password and MASK)


def _kill(client: Client, holder: Holder, sessions: str) -> str:
    ids = [id for row in holder.rows if ID.fullmatch(id := Thread(row).id)]
    if ids and client.password == MASK and "exec" in client.wrapper:
        # Through a container's terminal, the password prompt would be captured with the statements.
        return f'{client.start()} --force -e "{"; ".join(f"KILL {id}" for id in ids)}"'
    listing = f"""{client.start()} -NBe "SELECT CONCAT('KILL ', id, ';') {sessions}\""""
    return f'kills=$({listing}) && {client.start()} --force -e "$kills DO 0"'


def _held(
    server: Server, holder: Holder, used: int, limit: int | None, depth: Depth, shown: tuple[str, ...]
) -> Detection:
    client, is_idle = _administrator(server), holder.traits.get("state") == "Sleep"
    condition = " AND ".join(f"{_COLUMNS[kind]} = '<session-{kind}>'" for kind in holder.traits)
    sessions = f"FROM information_schema.processlist WHERE {condition} AND id != CONNECTION_ID()"
    share = f"{holder.number} of MySQL's {limit}" if limit else f"{holder.number} of the {used} listed MySQL"
    return Detection(
        fault="mysql-connections-held",
        depth=max(depth, Depth.FAILURE) if holder.traits.get("state") == "Query" else depth,
        confidence="high" if is_idle and 2 * holder.number >= used else "medium",
        category="database_connections",
        culprit=holder.culprit,
        headline=f"{holder.name} holds {share} connections{' asleep' if is_idle else ''}.",
        detail="A sleeping connection keeps its slot until wait_timeout. A pool that is too large, or"
        " one that leaks, does this."
        if is_idle
        else "Each connection takes one of the slots that max_connections allows. Slow queries or a"
        " lock can pile them up.",
        excerpts=(*row_excerpts(holder.rows, *SHOWN, "count"), *shown),
        actions=(
            client.action(
                "End those sessions, and no others. Then shrink that client's pool, or it will take them again.",
                _kill(client, holder, sessions),
                risk="Their open transactions are rolled back, and their client gets an error on each connection.",
                undo="The sessions cannot be brought back. Their client reconnects.",
            ),
        ),
        checks=(
            client.check("See who holds the connections now.", _WHO_HOLDS, "The same client holds most of them."),
            client.check("Afterwards, count those sessions.", f"SELECT COUNT(*) {sessions}", "Few, and not climbing."),
        ),
        values={f"session-{kind}": value for kind, value in holder.traits.items()},
        runbook="database-connection-limit",
    )


def _full(server: Server, used: int, limit: int, depth: Depth, shown: tuple[str, ...]) -> Detection:
    client = _administrator(server)
    server.seen.wanted.append(client.wanted("connection holders", "Shows who holds the connections", _WHO_HOLDS))
    return Detection(
        fault="mysql-connections-full",
        depth=max(depth, Depth.FAILURE),
        confidence="medium",
        category="database_connections",
        culprit=Culprit(kind="setting", name="max_connections"),
        headline=f"MySQL has {counted(used, 'connection')} open, against a max_connections of {limit}.",
        detail="At the limit, only an administrator can connect. The output does not show who holds them.",
        excerpts=shown,
        actions=(
            client.action(
                "Raise the limit by a quarter while you find the holder. It lasts until the next restart.",
                client.run(f"SET GLOBAL max_connections = {limit + max(limit // 4, 5)}"),
                risk="Each connection needs memory, and a leak will fill the new slots too.",
                undo="Set the former limit.",
                undo_command=client.run(f"SET GLOBAL max_connections = {limit}"),
            ),
        ),
        checks=(
            client.check("See who holds the connections.", _WHO_HOLDS, "One user or host with most of them."),
            client.check(
                "Afterwards, count them.", "SHOW GLOBAL STATUS LIKE 'Threads_connected'", "Steady, under the limit."
            ),
        ),
        runbook="database-connection-limit",
    )
