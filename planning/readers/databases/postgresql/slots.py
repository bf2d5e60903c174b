"""The replication slot that keeps WAL from being removed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from planning.core.answers import Culprit
from planning.core.detections import Depth, Detection
from planning.readers.databases.postgresql.vacuum import OLD_TRANSACTION_IDS, vacuum_trouble
from planning.readers.databases.quantities import boolean, integer, say_size, size, wal_position
from planning.readers.databases.servers import Server
from planning.readers.databases.tables.rows import Row, row_excerpts

SLOTS = (
    "SELECT slot_name, slot_type, active, pg_size_pretty(pg_wal_lsn_diff(pg_current_wal_lsn(), restart_lsn))"
    " AS retained_wal FROM pg_replication_slots"
)
DISK_TROUBLE = ("No space left on device", "pg_wal", "pg_xlog")

_AMOUNT = re.compile(r"retain|lag|behind|diff|size|bytes|held|kept|wal$")
_LARGE = 1024**3
# A consumer that restarts leaves its slot inactive for a moment, a segment or two behind.
_SMALL = 48 * 1024**2


def retaining_slot(server: Server) -> Iterator[Detection]:
    tables = [table for table in server.tables if table.has("slot_name") and table.has_any("active", "wal_status")]
    if not tables:
        return
    server.judge(*tables)
    rows = [row for row in tables[-1].rows if row.get("slot_name")]
    current = server.setting("pg_current_wal_lsn", "current_lsn", "current_wal_lsn")
    positions = [wal_position(row.get("restart_lsn")) for row in rows]
    head = wal_position(current.get("setting")) if current else max(filter(None, positions), default=None)
    faulty = [(row, kept) for row in rows if _is_faulty(row, kept := _retained(row, head))]
    if not faulty:
        server.seen.healthy.append("No listed replication slot is holding back much WAL.")
        return
    row, kept = max(faulty, key=lambda slot: (slot[0].get("wal_status") != "lost", slot[1] or 0))
    yield _lost(server, row) if row.get("wal_status") == "lost" else _retaining(server, row, kept)


def _retained(row: Row, head: int | None) -> int | None:
    for column, text in row.cells.items():
        if _AMOUNT.search(column) and column != "safe_wal_size" and (amount := size(text)) is not None:
            return (
                amount * (1024**3 if "gb" in column else 1024**2 if "mb" in column else 1) if integer(text) else amount
            )
    start = wal_position(row.get("restart_lsn"))
    return head - start if head and start and head > start else None


def _is_faulty(row: Row, kept: int | None) -> bool:
    if row.get("wal_status") in {"extended", "unreserved", "lost"} or _xmin_age(row) >= OLD_TRANSACTION_IDS:
        return True
    if boolean(row.get("active")) is False:
        return kept is None or kept >= _SMALL
    return (kept or 0) >= _LARGE


def _xmin_age(row: Row) -> int:
    return max((integer(text) or 0 for column, text in row.cells.items() if "age" in column.split("_")), default=0)


def _retaining(server: Server, row: Row, kept: int | None) -> Detection:
    name, is_abandoned = row.get("slot_name"), boolean(row.get("active")) is False
    client = replace(server.client, database=row.get("database") or server.client.database)
    stops_vacuum = _xmin_age(row) >= OLD_TRANSACTION_IDS and (kept or 0) < _LARGE
    is_large = (kept or 0) >= _LARGE or row.get("wal_status") in {"extended", "unreserved"}
    is_harming = is_large or bool(vacuum_trouble(server) if stops_vacuum else server.mentions(*DISK_TROUBLE))
    amount = f"{say_size(kept)} of WAL" if kept else "all WAL written since its consumer last read"
    effect = (
        f"holds vacuum back by {_xmin_age(row):,} transactions" if stops_vacuum else f"makes PostgreSQL keep {amount}"
    )
    drop = client.action(
        f"Drop slot {name} if its consumer is gone for good. The command does nothing while the slot is in use.",
        client.run(
            "SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots"
            " WHERE slot_name = '<slot-name>' AND NOT active",
            "CHECKPOINT",
        ),
        risk="The consumer loses its place, and needs a new base backup or snapshot if it ever returns.",
        undo="A slot of that name can be created again, but not at its old position.",
    )
    revive = client.action(
        "If the consumer is still needed, get it reading again, and add disk space while it catches up.",
        None,
        risk="WAL keeps growing until it has caught up.",
        undo="Nothing to undo.",
    )
    return Detection(
        fault="postgresql-slot-keeps-wal",
        depth=Depth.CAUSE if is_harming else Depth.WARNING,
        confidence="high" if is_abandoned and (is_large or kept or stops_vacuum) else "medium",
        category="database_performance" if stops_vacuum else "replication",
        culprit=Culprit(kind="replication slot", name=name),
        headline=f"Replication slot {name} {'is inactive' if is_abandoned else 'is far behind'} and {effect}.",
        detail="PostgreSQL removes nothing that a slot's consumer has yet to read, so what it keeps"
        " grows with every write.",
        excerpts=row_excerpts([row], *filter(_AMOUNT.search, row.cells), "slot_name", "active", "wal_status"),
        actions=(drop, revive) if is_abandoned else (revive,),
        checks=(
            client.check("See what each slot keeps.", SLOTS, f"Slot {name} keeps the most."),
            client.check(
                "Afterwards, measure the WAL.",
                "SELECT pg_size_pretty(sum(size)) FROM pg_ls_waldir()",
                "It falls towards max_wal_size.",
            ),
        ),
        avoid=("Do not delete files from pg_wal: the server may never start again.",),
        values={"slot-name": name},
        runbook="postgres-vacuum" if stops_vacuum else "postgres-wal-growth",
    )


def _lost(server: Server, row: Row) -> Detection:
    name, client = row.get("slot_name"), server.client
    return Detection(
        fault="postgresql-slot-lost",
        depth=Depth.FAILURE,
        category="replication",
        culprit=Culprit(kind="replication slot", name=name),
        headline=f"Replication slot {name} has lost WAL that it needed, so its consumer cannot resume.",
        detail="A slot is given up when it falls further behind than max_slot_wal_keep_size allows.",
        excerpts=row_excerpts([row], "slot_name", "active", "wal_status"),
        actions=(
            client.action(
                "Give the consumer a new slot, and a new base backup or snapshot.",
                None,
                risk="The copy loads the primary.",
                undo="Stop the copy and drop the new slot.",
            ),
        ),
        checks=(client.check("Afterwards, list the slots.", SLOTS, "The new slot is active and keeps little WAL."),),
        runbook="replication-broken",
    )
