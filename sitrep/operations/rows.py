"""Copies every row of the database out and in, as JSON that either database can read.

Rows go through the models as they stood at the backup's migrations. `dumpdata` would need today's models to
match, and would cut times to milliseconds.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

Migration = tuple[str, str]

_BATCH = 200
# Migrating fills these in by itself, so rows in them do not mean that a database is in use.
_SELF_FILLING = {"contenttypes.ContentType", "auth.Permission", "auth.Group", "auth.Group_permissions"}


class BackupError(Exception):
    """The message names the cause."""


def applied_migrations() -> list[Migration]:
    return sorted(MigrationExecutor(connection).loader.applied_migrations)


def models_at(migrations: list[Migration]) -> list[type[Model]]:
    loader = MigrationExecutor(connection).loader
    if unknown := [".".join(name) for name in migrations if name not in loader.graph.nodes]:
        raise BackupError(f"It is from a newer Sitrep, with the migration {unknown[0]}. Upgrade this one first.")
    models = loader.project_state(migrations).apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


@contextmanager
def one_moment() -> Iterator[None]:
    """Every read inside sees the same state, while a running server carries on writing."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def dump_rows(model: type[Model]) -> Iterator[bytes]:
    rows = model._default_manager.order_by("pk").values()
    batch = list(rows[:_BATCH])
    while batch:
        yield from (json.dumps(row, default=str).encode() + b"\n" for row in batch)
        batch = list(rows.filter(pk__gt=batch[-1][model._meta.pk.attname])[:_BATCH])


def prepare_empty_database(migrations: list[Migration]) -> None:
    present = applied_migrations()
    in_use = any(
        model._default_manager.exists() for model in models_at(present) if model._meta.label not in _SELF_FILLING
    )
    if in_use or not set(present) <= set(migrations):
        raise BackupError("This database is already in use. Restore into a new data directory or a new database.")
    for migration in migrations:
        if migration not in applied_migrations():
            MigrationExecutor(connection).migrate([migration])


@transaction.atomic
def load_rows(tables: dict[type[Model], Iterable[bytes]]) -> int:
    count = 0
    with connection.cursor() as cursor:
        for model, lines in tables.items():
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
            count += _load_table(model, iter(lines))
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables)):
            cursor.execute(statement)
    return count


def _load_table(model: type[Model], lines: Iterator[bytes]) -> int:
    fields: dict[str, Any] = {field.attname: field for field in model._meta.concrete_fields}
    for field in fields.values():
        # These are the migrations' private copies of the fields. Left on, they would stamp rows with today.
        field.auto_now = field.auto_now_add = False
    count = 0
    while rows := [json.loads(line) for line in islice(lines, _BATCH)]:
        instances = [model(**{name: fields[name].to_python(value) for name, value in row.items()}) for row in rows]
        count += len(model._default_manager.bulk_create(instances))
    return count
