"""The few statements that every step repeats, as plain SQL that SQLite and PostgreSQL both take.

Building them afresh through the ORM took most of a step's time (docs/benchmarks.md). Models still supply the
columns and convert the values. Clauses are constants of the calling code, and values always go as parameters.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

from planning.models import Run, Step

M = TypeVar("M", bound=Model)


def read_run(run_id: int) -> Run:
    """Without its report, which is fetched if it is used."""
    if runs := select(Run, "WHERE id = %s", run_id, defer="report"):
        return runs[0]
    raise Run.DoesNotExist


def read_steps(run_id: int) -> list[Step]:
    return select(Step, "WHERE run_id = %s ORDER BY id", run_id)


def select(model: type[M], clauses: str = "", *values: Any, defer: str = "") -> list[M]:
    reader = _reader(model, defer)
    return [reader.read(row) for row in _fetch(f"{reader.select} {clauses}", values)]


def first_column(sql: str, *values: Any) -> list[Any]:
    return [row[0] for row in _fetch(sql, values)]


def lock(model: type[Model], pk: int) -> None:
    """As `select_for_update(no_key=True)`. On SQLite, the transaction already holds the only write lock."""
    if connections[DEFAULT_DB_ALIAS].features.has_select_for_update:
        first_column(f"SELECT id FROM {model._meta.db_table} WHERE id = %s FOR NO KEY UPDATE", pk)


def insert(row: Model) -> None:
    """Save a new row, without learning its id."""
    fields = [field for field in _fields(type(row)).values() if not field.primary_key]
    marks = ", ".join(["%s"] * len(fields))
    _write(f"INSERT INTO {row._meta.db_table} ({_columns(fields)}) VALUES ({marks})", row, fields)


def update(row: Model, names: Sequence[str], **expected: str | int) -> bool:
    """Save some fields if the stored row has the `expected` values, and return whether it had."""
    fields = [_fields(type(row))[name] for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    condition = " AND ".join(f'"{name}" = %s' for name in ("id", *expected))
    sql = f"UPDATE {row._meta.db_table} SET {changes} WHERE {condition}"
    return _write(sql, row, fields, row.pk, *expected.values()) == 1


def _fetch(sql: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(sql, [connection.ops.adapt_unknown_value(value) for value in values])
        return list(cursor.fetchall())


def _write(sql: str, row: Model, fields: Sequence[Field[Any, Any]], *more: Any) -> int:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, [*values, *more])
        return int(cursor.rowcount)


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
