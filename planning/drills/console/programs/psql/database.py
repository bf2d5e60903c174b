"""The views that were recorded whole, and the functions whose results were recorded beside them."""

import copy
import csv
import io
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from planning.drills.console.lines import Words
from planning.drills.console.options import Options, parse_options
from planning.drills.console.outcomes import NotRecorded, instead
from planning.drills.console.programs.psql.parser import parse_select
from planning.drills.console.programs.psql.syntax import Select, statements
from planning.drills.console.programs.psql.values import from_text
from planning.drills.console.recorded import Recorded

Row = dict[str, Any]

# A function of one argument: the view that has its results, and the columns that its argument may match.
_LOOKED_UP = {
    "pg_blocking_pids": ("pg_stat_activity", "pid"),
    "pg_database_size": ("pg_database", "oid", "datname"),
    "pg_relation_size": ("pg_stat_user_tables", "relid", "relname"),
    "pg_total_relation_size": ("pg_stat_user_tables", "relid", "relname"),
}
_SAME_AS = {"pg_statio_user_tables": "pg_stat_user_tables", "clock_timestamp": "now"}
# Empty in these is the empty text, and in all others null. psql prints both alike.
_NEVER_NULL = ("application_name", "query", "setting")
_STEPS = {"kB": (1024, "MB"), "MB": (1024, "GB"), "ms": (1000, "s"), "s": (60, "min")}


@dataclass(frozen=True)
class Table:
    # What * stands for. A row may also hold the results of functions.
    columns: tuple[str, ...]
    rows: list[Row]


def psql_options(words: Words) -> Options:
    valued = "c,command h,host p,port U,username d,dbname F P v f,file"
    return parse_options(words[1:], valued=valued, flags="x,expanded t,tuples-only A,no-align l,list")


class Database:
    def __init__(self, recorded: Recorded) -> None:
        self.tables: dict[str, Table] = {}
        # The output of every recorded statement, by its tokens.
        self.outputs: dict[tuple[str, ...], str] = {}
        # By a table's name, the error that reading it gave.
        self.errors: dict[str, str] = {}
        for entry in recorded.of("psql"):
            options = psql_options(entry.words)
            for tokens in statements(options["command"])[:1]:
                self.outputs[tuple(tokens)] = entry.output
                if tokens[:3] == ["select", "*", "from"] and entry.output.startswith("ERROR:"):
                    self.errors[tokens[-1]] = entry.output.partition("\n")[0]
                with suppress(NotRecorded, csv.Error, ValueError):
                    self._learn(parse_select(tokens), _cells(entry.output, is_csv="csv" in options))

    def running(self, sql: str) -> "Database":
        """As a session sees it that runs this, and not the query that was recorded."""
        if not (activity := self.tables.get("pg_stat_activity")):
            return self
        rows = [
            row | {"query": sql} if row.get("pid") == row.get("pg_backend_pid", 0) else row for row in activity.rows
        ]
        seen = copy.copy(self)
        seen.tables = self.tables | {"pg_stat_activity": Table(activity.columns, rows)}
        return seen

    def table(self, name: str) -> Table:
        if name in self.errors:
            raise NotRecorded(f"Reading {name} gave no rows when it was recorded, but: {self.errors[name]}")
        if not name or (table := self.tables.get(_SAME_AS.get(name, name))) is None:
            raise instead(f"{name[:80]} was not recorded. These were", filter(None, self.tables))
        return table

    def result_of(self, function: str, arguments: list[Any]) -> Any:
        if function == "current_setting" and arguments:
            return self.setting(str(arguments[0]))
        view, *keys = _LOOKED_UP.get(function, ("",))
        function = _SAME_AS.get(function, function)
        tables = [self.table(view)] if view else [] if arguments else self.tables.values()
        for row in (row for table in tables for row in table.rows if function in row):
            if not view or any([row.get(key)] == arguments for key in keys):
                return row[function]
        raise NotRecorded(f"The result of {function[:80]}() was not recorded.")

    def relation_name(self, oid: Any) -> Any:
        locks = self.tables.get("pg_locks", Table((), []))
        return next((row.get("regclass") or oid for row in locks.rows if row.get("relation") == oid), oid)

    def relation_id(self, name: str) -> Any:
        rows, name = [row for table in self.tables.values() for row in table.rows], name.removeprefix("public.")
        named = (row for row in rows if name in (row.get("relname"), row.get("regclass")))
        return next((row.get("relid") or row.get("relation") for row in named), name)

    def setting(self, name: str) -> str:
        """In the largest unit that divides it, as SHOW prints it."""
        for row in self.table("pg_settings").rows:
            if str(row.get("name")).lower() == name.lower():
                amount, unit = row.get("setting"), row.get("unit")
                if not unit or not isinstance(amount, int) or amount <= 0:
                    return str(amount)
                amount, unit = (amount * 8, "kB") if unit == "8kB" else (amount, unit)
                while unit in _STEPS and amount % _STEPS[unit][0] == 0:
                    amount, unit = amount // _STEPS[unit][0], _STEPS[unit][1]
                return f"{amount}{unit}"
        raise NotRecorded(f"No setting is named {name[:80]}.")

    def _learn(self, select: Select, cells: list[list[str]]) -> None:
        is_partial = select.where or select.group_by or select.distinct or select.limit is not None
        calls = {title for node, title in select.columns if node.kind != "column"}
        if is_partial or len(select.sources) > 1 or not cells or calls & {"count", "sum", "min", "max"}:
            return
        if isinstance(name := select.sources[0].table if select.sources else "", str):
            rows = [{one: _value(one, text) for one, text in zip(cells[0], line, strict=True)} for line in cells[1:]]
            self.tables[name] = Table(tuple(column for column in cells[0] if column not in calls), rows)


def _value(column: str, text: str) -> Any:
    return text if column in _NEVER_NULL and not text else from_text(text)


def _cells(output: str, *, is_csv: bool) -> list[list[str]]:
    lines = output.splitlines()
    if is_csv:
        return [] if output.startswith(("psql:", "ERROR:")) else list(csv.reader(io.StringIO(output)))
    if len(lines) < 2 or not re.fullmatch(r"[-+]+", lines[1]):
        return []
    rows = takewhile(lambda line: not re.fullmatch(r"\(\d+ rows?\)", line), lines[2:])
    return [[cell.strip() for cell in line.split("|")] for line in (lines[0], *rows)]
