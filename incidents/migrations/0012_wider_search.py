"""Search takes in causes and extra words, and an incident is found by its title, alert or culprit.

A later migration that makes SQLite remake `incidents_incident` must end with this file's `create_indexes`, not 0002's.
"""

from importlib import import_module

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.functions import Lower

from incidents.models.incident import ExtraWordsField
from incidents.search_words import extra_words

_first = import_module("incidents.migrations.0002_search")

_COLUMNS = "title, service, description, cause, stated_cause, extra_words, status, priority"
_REAL = models.Q(("practice", False))
_BATCH = 500

_POSTGRESQL = [
    "ALTER TABLE incidents_incident DROP COLUMN IF EXISTS words",
    """ALTER TABLE incidents_incident ADD COLUMN words tsvector GENERATED ALWAYS AS (
        incident_words(title || ' ' || service || ' ' || description)
        || incident_words(left(cause, 20000) || ' ' || left(stated_cause, 20000))
        || incident_words(extra_words)
    ) STORED""",
    "CREATE INDEX incident_words ON incidents_incident USING gin (words) WITH (gin_pending_list_limit = 256)",
]


def _sqlite() -> list[str]:
    values = ", ".join(f"ROW.{column}" for column in _COLUMNS.split(", "))
    options = "tokenize='unicode61 remove_diacritics 0', prefix='1 2 3 4'"
    stems = [statement for statement in _first._sqlite() if "incident_stems" in statement]
    return [*_first._sqlite_index("incident_words", options, _COLUMNS, _COLUMNS, values, "TRUE"), *stems]


def fill_extra_words(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    rows = apps.get_model("incidents", "Incident").objects.order_by("pk").values_list("pk", *ExtraWordsField.SOURCES)
    batch = list(rows[:_BATCH])
    with editor.connection.cursor() as cursor:
        while batch:
            changes = [(words, pk) for pk, *texts in batch if (words := extra_words(texts))]
            cursor.executemany("UPDATE incidents_incident SET extra_words = %s WHERE id = %s", changes)
            batch = list(rows.filter(pk__gt=batch[-1][0])[:_BATCH])


def create_indexes(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    if is_sqlite := editor.connection.vendor == "sqlite":
        _first.drop_indexes(apps, editor)
    for statement in _sqlite() if is_sqlite else _POSTGRESQL:
        editor.execute(statement, None)


class Migration(migrations.Migration):
    dependencies = [("incidents", "0011_alert_expressions")]

    operations = [
        migrations.RunPython(migrations.RunPython.noop, _first.create_indexes),
        migrations.AddField(
            "incident", "culprit", models.CharField(blank=True, db_default="", default="", max_length=200)
        ),
        migrations.AddField(
            "incident", "extra_words", ExtraWordsField(blank=True, db_default="", default="", editable=False)
        ),
        migrations.AddIndex(
            "incident",
            models.Index(Lower("title"), models.F("status"), models.F("id"), condition=_REAL, name="incident_by_title"),
        ),
        migrations.AddIndex(
            "incident",
            models.Index(
                models.F("culprit"), models.F("status"), models.F("id"), condition=_REAL, name="incident_by_culprit"
            ),
        ),
        migrations.AddIndex("alert", models.Index(fields=["name", "incident"], name="alert_by_name")),
        migrations.RunPython(fill_extra_words, migrations.RunPython.noop),
        migrations.RunPython(create_indexes, _first.drop_indexes),
    ]
