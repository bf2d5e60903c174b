import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Incident",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=200)),
                ("service", models.CharField(max_length=100)),
                (
                    "priority",
                    models.CharField(choices=[("P1", "P1"), ("P2", "P2"), ("P3", "P3"), ("P4", "P4")], max_length=2),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("triaging", "Triaging"),
                            ("in_progress", "In Progress"),
                            ("resolved", "Resolved"),
                        ],
                        default="open",
                        max_length=16,
                    ),
                ),
                ("description", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("resolved_at", models.DateTimeField(blank=True, null=True)),
                ("category", models.CharField(blank=True, max_length=32)),
                ("cause", models.TextField(blank=True)),
                ("fix", models.TextField(blank=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "assignee",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="AlertGroup",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=64, unique=True)),
                ("hidden", models.PositiveIntegerField(default=0)),
                (
                    "incident",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="alert_groups",
                        to="incidents.incident",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Alert",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=64, unique=True)),
                ("series", models.CharField(db_index=True, max_length=64)),
                ("sender", models.CharField(max_length=32)),
                (
                    "state",
                    models.CharField(
                        choices=[("firing", "Firing"), ("acknowledged", "Acknowledged"), ("resolved", "Resolved")],
                        max_length=16,
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                ("summary", models.TextField(blank=True)),
                ("place", models.CharField(blank=True, max_length=200)),
                ("details", models.TextField(blank=True)),
                ("severity", models.CharField(blank=True, max_length=200)),
                (
                    "priority",
                    models.CharField(choices=[("P1", "P1"), ("P2", "P2"), ("P3", "P3"), ("P4", "P4")], max_length=2),
                ),
                ("links", models.JSONField(blank=True, default=list)),
                ("is_test", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "incident",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="alerts",
                        to="incidents.incident",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TimelineEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("change", "Change"),
                            ("alert", "Alert"),
                            ("note", "Note"),
                            ("run", "Run"),
                            ("check", "Check"),
                            ("vote", "Vote"),
                            ("update", "Update"),
                            ("notification", "Notification"),
                        ],
                        max_length=16,
                    ),
                ),
                ("actor", models.CharField(blank=True, max_length=200)),
                ("text", models.TextField()),
                ("link", models.CharField(blank=True, max_length=200)),
                ("is_fact", models.BooleanField(default=False)),
                ("data", models.JSONField(blank=True, default=dict)),
                (
                    "incident",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="timeline", to="incidents.incident"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "timeline entries",
                "ordering": ["id"],
            },
        ),
        migrations.AddIndex(
            model_name="incident",
            index=models.Index(models.F("status"), models.F("id"), name="incident_by_status"),
        ),
        migrations.AddIndex(
            model_name="incident",
            index=models.Index(models.F("priority"), models.F("id"), name="incident_by_priority"),
        ),
        migrations.AddIndex(
            model_name="incident",
            index=models.Index(
                models.F("status"), models.F("priority"), models.F("id"), name="incident_by_status_priority"
            ),
        ),
        migrations.AddIndex(
            model_name="incident",
            index=models.Index(
                django.db.models.functions.text.Lower("service"), models.F("id"), name="incident_by_service"
            ),
        ),
        migrations.AddIndex(
            model_name="incident",
            index=models.Index(
                django.db.models.functions.text.Lower("service"),
                models.F("status"),
                models.F("id"),
                name="incident_by_service_status",
            ),
        ),
        migrations.AddIndex(
            model_name="incident",
            index=models.Index(
                django.db.models.functions.text.Lower("service"),
                models.F("priority"),
                models.F("id"),
                name="incident_by_service_priority",
            ),
        ),
        migrations.AddIndex(
            model_name="incident",
            index=models.Index(
                django.db.models.functions.text.Lower("service"),
                models.F("status"),
                models.F("priority"),
                models.F("id"),
                name="incident_by_every_filter",
            ),
        ),
        migrations.AddConstraint(
            model_name="incident",
            constraint=models.CheckConstraint(
                condition=models.Q(("priority__in", ["P1", "P2", "P3", "P4"])), name="incident_priority_is_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="incident",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["open", "triaging", "in_progress", "resolved"])),
                name="incident_status_is_known",
            ),
        ),
    ]
