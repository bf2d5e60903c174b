from importlib import import_module

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def restore_search_triggers(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    """SQLite adds these columns by remaking the table, which drops its triggers."""
    if editor.connection.vendor == "sqlite":
        import_module("incidents.migrations.0002_search").create_indexes(apps, editor)


class Migration(migrations.Migration):
    dependencies = [
        ("incidents", "0007_insights_index"),
    ]

    operations = [
        migrations.RunPython(migrations.RunPython.noop, restore_search_triggers),
        migrations.AddField(
            model_name="incident",
            name="acknowledged_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="incident",
            name="acknowledged_by",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="incident",
            name="practice",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="incident",
            name="stated_by",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="incident",
            name="stated_cause",
            field=models.TextField(blank=True),
        ),
        migrations.RunPython(restore_search_triggers, migrations.RunPython.noop),
    ]
