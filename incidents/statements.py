"""The few statements that every run, step and alert repeats, as plain SQL that SQLite and PostgreSQL both take.

Building them afresh through the ORM took most of their time (docs/benchmarks.md). Models still supply the
columns and convert the values. Clauses are constants of the calling code, and values always go as parameters.
"""

import threading
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models import Field, JSONField, Model

M = TypeVar("M", bound=Model)

# Both drivers take these as they are.
_PLAIN = str | int | None
_latest = threading.local()


def select(model: type[M], clauses: str = "", *values: Any, defer: str = "") -> list[M]:
    reader = _reader(model, defer)
    return [reader.read(row) for row in rows(f"{reader.select} {clauses}", *values)]


def select_locked(model: type[M], clauses: str, *values: Any) -> list[M]:
    """The rows, each held as by `lock`."""
    return select(model, f"{clauses} FOR NO KEY UPDATE" if _has_row_locks() else clauses, *values)


def marks(count: int) -> str:
    """Placeholders for a list of values. An empty list matches nothing."""
    return ", ".join(["%s"] * count) or "NULL"


def first_column(sql: str, *values: Any) -> list[Any]:
    return [row[0] for row in rows(sql, *values)]


def rows(sql: str, *values: Any) -> list[tuple[Any, ...]]:
    """As the driver gives them: no field converts a value."""
    connection = connections[DEFAULT_DB_ALIAS]
    adapt = connection.ops.adapt_unknown_value
    cursor = _run(connection, sql, [value if isinstance(value, _PLAIN) else adapt(value) for value in values])
    return list(cursor.fetchall())


def lock(model: type[Model], pk: int) -> None:
    """As `select_for_update(no_key=True)`. On SQLite, the transaction already holds the only write lock."""
    if _has_row_locks():
        first_column(f"SELECT id FROM {model._meta.db_table} WHERE id = %s FOR NO KEY UPDATE", pk)


def insert(row: M) -> M:
    """Save a new row, and give it its id."""
    sql, fields = _insertion(type(row))
    connection = connections[DEFAULT_DB_ALIAS]
    # Older SQLite has no RETURNING, and newer builds a temporary table for it.
    returning = connection.vendor != "sqlite"
    cursor = _run(connection, f"{sql} RETURNING id" if returning else sql, _values(row, fields, connection))
    row.pk = cursor.fetchall()[0][0] if returning else cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update(row: Model, names: Sequence[str], **expected: str | int) -> bool:
    """Save some fields if the stored row has the `expected` values, and return whether it had."""
    fields = [_fields(type(row))[name] for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    condition = " AND ".join(f'"{name}" = %s' for name in ("id", *expected))
    sql = f"UPDATE {row._meta.db_table} SET {changes} WHERE {condition}"
    return execute(sql, *_values(row, fields, connections[DEFAULT_DB_ALIAS]), row.pk, *expected.values()) == 1


def execute(sql: str, *values: Any) -> int:
    """Returns the number of rows changed."""
    return int(_run(connections[DEFAULT_DB_ALIAS], sql, values).rowcount)


def _run(connection: BaseDatabaseWrapper, sql: str, values: Sequence[Any]) -> CursorWrapper:
    """Making a cursor costs about as much as a statement, so inside a transaction the latest is used again."""
    made_for = (connection.connection, connection.queries_logged)
    # Outside one, making a cursor is also when Django checks the connection, and opens it again.
    if not connection.in_atomic_block or getattr(_latest, "made_for", None) != made_for:
        _latest.cursor = connection.cursor()
        _latest.made_for = (connection.connection, connection.queries_logged)
    cursor: CursorWrapper = _latest.cursor
    cursor.execute(sql, values)
    return cursor


def _values(row: Model, fields: Sequence[Field[Any, Any]], connection: BaseDatabaseWrapper) -> list[Any]:
    values = []
    for field in fields:
        value = getattr(row, field.attname)
        ready = isinstance(value, _PLAIN) and not isinstance(field, JSONField)
        values.append(value if ready else field.get_db_prep_save(value, connection))
    return values


@cache
def _has_row_locks() -> bool:
    return connections[DEFAULT_DB_ALIAS].features.has_select_for_update


@cache
def _insertion(model: type[Model]) -> tuple[str, Sequence[Field[Any, Any]]]:
    fields = [field for field in _fields(model).values() if not field.primary_key]
    return f"INSERT INTO {model._meta.db_table} ({_columns(fields)}) VALUES ({marks(len(fields))})", fields


def _columns(fields: Sequence[Field[Any, Any]]) -> str:
    return ", ".join(f'"{field.column}"' for field in fields)


@cache
def _fields(model: type[Model]) -> Mapping[str, Field[Any, Any]]:
    return {field.name: field for field in model._meta.concrete_fields}


class _Reader(Generic[M]):
    """What `Manager.raw` works out anew for each query."""

    def __init__(self, model: type[M], defer: str) -> None:
        fields = [field for name, field in _fields(model).items() if name != defer]
        self._model, self._names = model, [field.attname for field in fields]
        self.select = f"SELECT {_columns(fields)} FROM {model._meta.db_table}"
        compiler = model._default_manager.all().query.get_compiler(DEFAULT_DB_ALIAS)
        self._converters = compiler.get_converters([field.get_col(model._meta.db_table) for field in fields])

    def read(self, row: Sequence[Any]) -> M:
        values, connection = list(row), connections[DEFAULT_DB_ALIAS]
        for index, (converters, column) in self._converters.items():
            for convert in converters:
                values[index] = convert(values[index], column, connection)
        return self._model.from_db(DEFAULT_DB_ALIAS, self._names, values)


@cache
def _reader(model: type[M], defer: str) -> _Reader[M]:
    return _Reader(model, defer)
