"""Who holds PostgreSQL's connections."""

import re
from collections.abc import Iterator

from planning.core.detections import Depth, Detection
from planning.core.wording import counted
from planning.readers.blocks import excerpt
from planning.readers.databases.holders import Connections, Holder, main_holder, total
from planning.readers.databases.postgresql.sessions import SHOWN, Session, is_activity
from planning.readers.databases.postgresql.superusers import REFUSALS, privileged_client
from planning.readers.databases.quantities import integer
from planning.readers.databases.servers import Mention, Server
from planning.readers.databases.tables.rows import Table, row_excerpts

WHO_HOLDS = (
    "SELECT usename, application_name, client_addr, state, count(*) FROM pg_stat_activity"
    " WHERE backend_type = 'client backend' GROUP BY 1, 2, 3, 4 ORDER BY 5 DESC LIMIT 15"
)
_COLUMNS = {
    "application": "application_name",
    "user": "usename",
    "client": "host(client_addr)",
    "database": "datname",
    "state": "state",
}
_OWN_LIMIT = re.compile(r'too many connections for (role|database) \\?"([^"\\]{1,63})')
_RESERVED = 3
_NEARLY_FULL = 0.9
_FEWEST_HELD = 5
_MANY_OPEN_TRANSACTIONS = 10


def connection_holder(server: Server) -> Iterator[Detection]:
    tables = [table for table in server.tables if is_activity(table) and table.has_any(*_COLUMNS)]
    refusals = server.mentions(*REFUSALS)
    if not tables:
        if refusals:
            client = privileged_client(server)
            server.seen.wanted.append(client.wanted("connection holders", "Shows who holds the connections", WHO_HOLDS))
        return
    server.judge(*tables)
    table = _census(server, tables)
    connections, setting = _connections(table), server.setting("max_connections")
    limit = integer(setting.get("setting")) if setting else None
    if own_limit := _OWN_LIMIT.search(refusals[-1].line.text) if refusals else None:
        kind, limit = "user" if own_limit[1] == "role" else "database", None
        connections = [member for member in connections if member.traits.get(kind, own_limit[2]) == own_limit[2]]
    used, holder = total(connections), main_holder(connections)
    has_drained = 2 * used < max(limit or 0, *(total(_connections(t)) for t in tables if t.columns == table.columns))
    is_refusing = bool(refusals) and (bool(own_limit) or not has_drained)
    is_full = limit is not None and used >= min(_NEARLY_FULL * limit, max(limit - _RESERVED, limit / 2))
    if (
        holder
        and holder.number >= (2 if is_full or own_limit else _FEWEST_HELD)
        and (is_refusing or is_full or _leaks(holder))
    ):
        server.explain(refusals)
        shown = row_excerpts([setting]) if setting and limit else ()
        yield _detection(server, holder, used, limit, refusals if is_refusing else [], shown)
    elif refusals and has_drained:
        server.dismiss(refusals, table.lines[-1])
    elif limit and not is_full and not refusals:
        server.seen.healthy.append(f"PostgreSQL lists {counted(used, 'connection')}, of the {limit} that it allows.")
    elif table.has("count") and not limit:
        server.seen.wanted.append(server.client.wanted("connection limit", "Gives the limit", "SHOW max_connections"))


def _census(server: Server, tables: list[Table]) -> Table:
    """The newest count. Of different queries in one report, the one that tells most about the most connections."""
    counts = [table for table in tables if table.has("count")] or tables
    latest = list({table.columns: table for table in counts}.values())[-10:]
    report = max(server.output_of(table.lines[-1]).block.report for table in latest)
    current = [table for table in latest if server.output_of(table.lines[-1]).block.report == report]
    most = max(total(_connections(table)) for table in current)
    return max(current, key=lambda t: (2 * total(_connections(t)) >= most, sum(map(t.has, _COLUMNS))))


def _connections(table: Table) -> list[Connections]:
    shown = [kind for kind in _COLUMNS if table.has(kind)]
    found = []
    for row in table.rows:
        traits = {kind: row.get(kind) for kind in shown}
        if "client" in traits:
            traits["client"] = (
                traits["client"].partition("/")[0] if re.fullmatch(r"[\da-f.:/]+", traits["client"]) else ""
            )
        # Background processes have no state and take no slot.
        is_client = any(traits.values()) and not Session(row).is_background
        if is_client and (row.get("state", "query", "database") or not table.has("state") or table.has("count")):
            found.append(Connections(traits, max(integer(row.get("count") or "1") or 0, 0), row))
    return found


def _leaks(holder: Holder) -> bool:
    return holder.traits.get("state", "").startswith("idle in") and holder.number >= _MANY_OPEN_TRANSACTIONS


def _detection(
    server: Server, holder: Holder, used: int, limit: int | None, refusals: list[Mention], shown: tuple[str, ...]
) -> Detection:
    client, state = privileged_client(server), holder.traits.get("state", "")
    condition = " AND ".join(
        f"{_COLUMNS[kind]} = '{f'<session-{kind}>' if value else ''}'" for kind, value in holder.traits.items()
    )
    sessions = f"FROM pg_stat_activity WHERE {condition} AND pid <> pg_backend_pid()"
    is_full = bool(refusals) or (limit is not None and used >= limit - _RESERVED)
    is_cause = is_full and state != "active"
    is_certain = (
        2 * holder.number >= used and holder.culprit is not None and state != "active" and bool(is_full or limit)
    )
    share = f"{holder.number} of PostgreSQL's {limit}" if limit else f"{holder.number} of the {used} listed PostgreSQL"
    effect = ", and new ones are refused" if refusals else ""
    return Detection(
        fault="postgresql-connections-held",
        depth=Depth.CAUSE if is_cause else Depth.FAILURE if is_full else Depth.WARNING,
        confidence="high" if is_certain else "medium",
        category="database_connections",
        culprit=holder.culprit,
        headline=f"{holder.name} holds {share} connections{f' {state}' if 'idle' in state else ''}{effect}.",
        detail=_mechanism(state),
        excerpts=(*row_excerpts(holder.rows, *SHOWN, "count"), *shown, *(excerpt(m.line) for m in refusals[-1:])),
        actions=(
            client.action(
                f"End those {f'{state} ' if state in {'idle', 'active'} else ''}sessions, and no others.",
                client.run(f"SELECT count(pg_terminate_backend(pid)) AS ended {sessions}"),
                risk="Their open transactions are rolled back, and their client gets an error on each connection.",
                undo="The sessions cannot be brought back. Their client reconnects.",
            ),
            client.action(
                "Stop that client or shrink its pool. This also frees slots when even a superuser cannot connect.",
                None,
                risk="Its own work waits or stops.",
                undo="Start it again with its former pool size.",
            ),
        ),
        checks=(
            client.check("See who holds the connections now.", WHO_HOLDS, "The same client holds most of them."),
            client.check("Afterwards, count those sessions.", f"SELECT count(*) {sessions}", "Few, and not climbing."),
        ),
        avoid=("Do not raise max_connections first: it needs a restart, and the same client fills the new slots.",),
        values={f"session-{kind}": value for kind, value in holder.traits.items() if value},
        runbook="database-connection-limit",
    )


def _mechanism(state: str) -> str:
    if state.startswith("idle in"):
        return "The client begins transactions and does not end them. Each keeps its slot and its locks until it does."
    if state == "idle":
        return (
            "An idle connection does no work but keeps its slot. A pool that is too large, or one"
            " that leaks, does this."
        )
    if state == "active":
        return "These sessions are all running statements, so slow queries or a lock may be what piles them up."
    return "Each connection takes one of the slots that max_connections allows, whether it is working or not."
