"""Works out a SELECT over the recorded views."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from planning.drills.console.outcomes import NotRecorded
from planning.drills.console.programs.psql.database import Database, Row
from planning.drills.console.programs.psql.functions import AGGREGATES, CASTS, LENIENT, STRICT
from planning.drills.console.programs.psql.syntax import Node, Select, Source, Unreadable

# Values worked out and rows joined, for one line.
MAX_STEPS = 50_000

_CHANGING = ("pg_terminate_backend", "pg_cancel_backend", "pg_drop_replication_slot", "pg_reload_conf", "pg_switch_wal")


@dataclass(frozen=True)
class Result:
    titles: list[str]
    rows: list[tuple[Any, ...]]


class Query:
    def __init__(self, database: Database) -> None:
        self.database, self.steps = database, 0
        # Each call that would have changed something, with its first argument.
        self.effects: set[tuple[str, Any]] = set()
        self._subqueries: dict[int, Result] = {}

    def run(self, select: Select) -> Result:
        rows, known = self._joined(select.sources)
        columns = list(_without_stars(select, known))
        rows = [row for row in rows if not select.where or self._value(select.where, [row])]
        groups = self._groups(select, columns, rows, known)
        groups = [group for group in groups if not select.having or self._value(select.having, group)]
        for node, descends, nulls_last in reversed(select.order_by):
            keyed = [(self._value(_output(node, columns), group), group) for group in groups]
            nulls = [group for key, group in keyed if key is None]
            ordered = sorted(
                (pair for pair in keyed if pair[0] is not None), key=lambda pair: pair[0], reverse=descends
            )
            groups = nulls * (not nulls_last) + [group for _, group in ordered] + nulls * nulls_last
        # Before the values are worked out, as a row past the limit must have no effect.
        groups = groups if select.distinct else groups[: select.limit]
        found = [tuple(self._value(node, group) for node, _ in columns) for group in groups]
        for place in (
            place for place, (node, _) in enumerate(columns) if (node.kind, node.value) == ("call", "unnest")
        ):
            self._count(sum(len(row[place] or ()) for row in found))
            found = [(*row[:place], item, *row[place + 1 :]) for row in found for item in row[place] or ()]
        return Result(
            [title for _, title in columns], [*dict.fromkeys(found)][: select.limit] if select.distinct else found
        )

    def _joined(self, sources: tuple[Source, ...]) -> tuple[list[Row], list[str]]:
        """Each value is in its row twice, as `a.pid` and as `pid`."""
        rows: list[Row] = [{}]
        known: list[str] = []
        for source in sources:
            columns, own = self._read(source)
            own = [row | {f"{source.alias}.{name}": value for name, value in row.items()} for row in own]
            known += [f"{source.alias}.{name}" for name in columns]
            nulls = dict.fromkeys([*columns, *(f"{source.alias}.{name}" for name in columns)])
            self._count(len(rows) * len(own) * (1 + len(known) // 10))
            pairs = [(row, [both for one in own if self._fits(source, both := one | row)]) for row in rows]
            rows = [both for row, found in pairs for both in found or [nulls | row] * source.keeps_unmatched]
        return rows, known

    def _fits(self, source: Source, row: Row) -> bool:
        return not source.on or bool(self._value(source.on, [row]))

    def _read(self, source: Source) -> tuple[tuple[str, ...], list[Row]]:
        if isinstance(source.table, str):
            table = self.database.table(source.table)
            return table.columns, table.rows
        result = self.run(source.table)
        return tuple(result.titles), [dict(zip(result.titles, row, strict=True)) for row in result.rows]

    def _groups(
        self, select: Select, columns: list[tuple[Node, str]], rows: list[Row], known: list[str]
    ) -> list[list[Row]]:
        if not select.group_by:
            return [rows] if any(_aggregates(node) for node, _ in columns) else [[row] for row in rows]
        names = {name.rpartition(".")[2] for name in known}
        keys = [
            node if node.kind == "column" and node.value in names else _output(node, columns)
            for node in select.group_by
        ]
        groups: dict[tuple[Any, ...], list[Row]] = {}
        for row in rows:
            groups.setdefault(tuple(self._value(key, [row]) for key in keys), []).append(row)
        return list(groups.values())

    def _value(self, node: Node, group: list[Row]) -> Any:
        self._count(1)
        match node.kind:
            case "value":
                return node.value
            case "column":
                return _column(node.value, group)
            case "call":
                return self._aggregate(node, group) if node.value in AGGREGATES else self._call(node, group)
            case "cast":
                return self._cast(node.value, self._value(node.parts[0], group))
            case "list":
                return tuple(item for part in node.parts for item in self._items(part, group))
            case "select":
                return next(iter(self._items(node, group)), None)
            case "case":
                branches = zip(node.parts[::2], node.parts[1::2], strict=True)
                return next((self._value(then, group) for when, then in branches if self._value(when, group)), None)
        return True

    def _items(self, node: Node, group: list[Row]) -> tuple[Any, ...]:
        if node.kind != "select":
            return value if isinstance(value := self._value(node, group), tuple) else (value,)
        if id(node) not in self._subqueries:
            self._subqueries[id(node)] = self.run(node.value)
        self._count(len(self._subqueries[id(node)].rows))
        return tuple(row[0] for row in self._subqueries[id(node)].rows)

    def _aggregate(self, node: Node, group: list[Row]) -> Any:
        rows = [row for row in group if not node.only or self._value(node.only, [row])]
        values = [value for row in rows if (value := self._value(node.parts[0], [row])) is not None]
        values = [*dict.fromkeys(values)] if node.distinct else values
        return AGGREGATES[node.value](values) if values or node.value == "count" else None

    def _call(self, node: Node, group: list[Row]) -> Any:
        name = node.value
        if name == "age" and group and "age" in group[0] and node.parts[0].value == "datfrozenxid":
            return group[0]["age"]
        arguments = [self._value(part, group) for part in node.parts]
        if name in LENIENT:
            return LENIENT[name](*arguments)
        if None in arguments:
            return None
        if name in _CHANGING:
            self.effects.add((name, arguments[0] if arguments else ""))
            return True
        if name == "age" and isinstance(arguments[-1], datetime):
            return (arguments[0] if arguments[1:] else self.database.result_of("now", [])) - arguments[-1]
        return STRICT[name](*arguments) if name in STRICT else self.database.result_of(name, arguments)

    def _cast(self, kind: str, value: Any) -> Any:
        if kind == "regclass":
            return self.database.relation_id(value) if isinstance(value, str) else self.database.relation_name(value)
        if kind not in CASTS:
            raise Unreadable(f"the type {kind}")
        return None if value is None else CASTS[kind](value)

    def _count(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise NotRecorded("That query is too large for the console. Join fewer views.")


def _column(name: str, group: list[Row]) -> Any:
    if group and name not in group[0]:
        recorded = ", ".join(column for column in group[0] if "." not in column) or "none"
        raise NotRecorded(f"No column {name[:80]} was recorded. These were: {recorded}.")
    return group[0][name] if group else None


def _without_stars(select: Select, known: list[str]) -> Iterator[tuple[Node, str]]:
    for node, title in select.columns:
        if node.kind != "star":
            yield node, title
            continue
        for alias, _, name in (column.partition(".") for column in known):
            if node.value in ("", alias):
                yield Node("column", f"{alias}.{name}"), name


def _output(node: Node, columns: list[tuple[Node, str]]) -> Node:
    """ORDER BY and GROUP BY may name a column of the result, or give its number."""
    if node.kind == "value" and isinstance(node.value, int):
        return columns[node.value - 1][0]
    return next((column for column, title in columns if node.kind == "column" and title == node.value), node)


def _aggregates(node: Node) -> bool:
    return (node.kind == "call" and node.value in AGGREGATES) or any(map(_aggregates, node.parts))
