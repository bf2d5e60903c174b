import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("incidents", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("actor", models.CharField(max_length=200)),
                ("subject", models.CharField(max_length=64)),
                ("text", models.TextField()),
            ],
            options={
                "verbose_name_plural": "audit log",
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="EvidenceSource",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.SlugField(max_length=40, unique=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("deployments", "Deployments over MCP"),
                            ("tool", "Another MCP tool"),
                            ("prometheus", "Prometheus"),
                            ("sample", "Sample deployments"),
                            ("pushed", "Pushed changes"),
                        ],
                        max_length=16,
                    ),
                ),
                ("description", models.CharField(blank=True, max_length=300)),
                ("url", models.CharField(blank=True, max_length=500, verbose_name="address")),
                ("username", models.CharField(blank=True, max_length=200)),
                ("secret", models.TextField(blank=True)),
                ("tool", models.CharField(blank=True, max_length=128)),
                ("arguments", models.JSONField(blank=True, default=dict)),
                ("services", models.CharField(blank=True, max_length=1000)),
                (
                    "timing",
                    models.CharField(
                        choices=[("before_planning", "Before planning"), ("on_request", "Only when a specialist asks")],
                        default="before_planning",
                        max_length=16,
                        verbose_name="fetch",
                    ),
                ),
                ("required", models.BooleanField(default=False)),
                ("enabled", models.BooleanField(default=True)),
            ],
        ),
        migrations.CreateModel(
            name="PromptSetting",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=64, unique=True)),
                ("model", models.CharField(blank=True, max_length=200)),
                ("updated_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "verbose_name": "prompt",
            },
        ),
        migrations.CreateModel(
            name="Provider",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("failures", models.PositiveIntegerField(default=0)),
                ("failing_since", models.DateTimeField()),
                ("failed_at", models.DateTimeField()),
                ("paused_until", models.DateTimeField(blank=True, null=True)),
                ("last_error", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="TeamRunbook",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(max_length=100, unique=True)),
                ("markdown", models.TextField()),
                ("enabled", models.BooleanField(default=True)),
                ("updated_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "verbose_name": "runbook",
            },
        ),
        migrations.CreateModel(
            name="TeamSpecialist",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=40, unique=True)),
                ("markdown", models.TextField()),
                ("enabled", models.BooleanField(default=True)),
                ("updated_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "verbose_name": "specialist",
            },
        ),
        migrations.CreateModel(
            name="Worker",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=300, unique=True)),
                ("concurrency", models.PositiveIntegerField()),
                ("seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="PrometheusQuery",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=100)),
                ("promql", models.TextField(max_length=4000, verbose_name="PromQL")),
                (
                    "unit",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "A plain number"),
                            ("bytes", "Bytes"),
                            ("seconds", "Seconds"),
                            ("ratio", "A ratio, shown as a percentage"),
                            ("per_second", "Per second"),
                        ],
                        max_length=16,
                    ),
                ),
                ("services", models.CharField(blank=True, max_length=1000)),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="queries",
                        to="planning.evidencesource",
                    ),
                ),
            ],
            options={
                "verbose_name": "Prometheus query",
                "verbose_name_plural": "Prometheus queries",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="PromptVersion",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("text", models.TextField()),
                ("shipped_text", models.TextField()),
                ("author", models.CharField(max_length=200)),
                ("note", models.CharField(blank=True, max_length=300)),
                ("is_draft", models.BooleanField(default=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "prompt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="versions",
                        to="planning.promptsetting",
                    ),
                ),
            ],
            options={
                "ordering": ["prompt", "-number"],
            },
        ),
        migrations.AddField(
            model_name="promptsetting",
            name="active",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="planning.promptversion",
            ),
        ),
        migrations.CreateModel(
            name="PushedChange",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("service", models.CharField(max_length=100)),
                ("version", models.CharField(blank=True, max_length=200)),
                ("change", models.TextField(blank=True)),
                ("deployed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("pushed_by", models.CharField(blank=True, max_length=200)),
                ("fingerprint", models.CharField(max_length=64, unique=True)),
            ],
            options={
                "indexes": [models.Index(fields=["service", "deployed_at"], name="change_by_service")],
            },
        ),
        migrations.CreateModel(
            name="Replay",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("baseline", models.CharField(max_length=16)),
                ("candidate", models.CharField(max_length=16)),
                ("author", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "prompt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="replays", to="planning.promptsetting"
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="RoutingProfile",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.SlugField(max_length=40, unique=True)),
                ("description", models.TextField(max_length=500)),
                ("services", models.JSONField(blank=True, default=list)),
                ("specialists", models.JSONField(blank=True, default=list)),
                ("runbooks", models.JSONField(blank=True, default=list)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                ("prompts", models.ManyToManyField(blank=True, related_name="profiles", to="planning.promptversion")),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Run",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=16)),
                (
                    "lane",
                    models.CharField(
                        blank=True, choices=[("advice", "Advice"), ("conversation", "Conversation")], max_length=16
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("active", "Active"), ("ended", "Ended")],
                        default="waiting",
                        max_length=8,
                    ),
                ),
                ("advisor", models.CharField(max_length=16)),
                ("urgency", models.PositiveSmallIntegerField()),
                ("inline", models.BooleanField(default=False)),
                ("requested_by", models.CharField(blank=True, max_length=200)),
                ("last_entry_id", models.BigIntegerField(default=0)),
                ("outcome", models.CharField(blank=True, max_length=32)),
                ("error", models.TextField(blank=True)),
                ("iterations", models.PositiveSmallIntegerField(default=0)),
                ("category", models.CharField(blank=True, max_length=32)),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("setup_json", models.JSONField()),
                ("facts_json", models.JSONField(default=list)),
                ("report", models.TextField()),
                (
                    "based_on",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="planning.run",
                    ),
                ),
                (
                    "incident",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="runs",
                        to="incidents.incident",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("goal", models.TextField(blank=True)),
                ("steps", models.JSONField()),
                ("rationale", models.TextField(blank=True)),
                ("missing_information", models.JSONField()),
                ("problems", models.JSONField()),
                ("reviewer_ready", models.BooleanField(null=True)),
                ("ready", models.BooleanField()),
                ("feedback", models.TextField(blank=True)),
                (
                    "run",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="planning.run",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="ReplayCase",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "replay",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="cases", to="planning.replay"
                    ),
                ),
                (
                    "baseline",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="planning.run"),
                ),
                (
                    "candidate",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="planning.run"),
                ),
                (
                    "past",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="planning.run"),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="EventRequest",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("request_id", models.CharField(max_length=200, unique=True)),
                ("digest", models.CharField(max_length=64)),
                ("summary", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("replays", models.PositiveIntegerField(default=0)),
                (
                    "incident",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="event_requests",
                        to="incidents.incident",
                    ),
                ),
                (
                    "run",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="event_request", to="planning.run"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Step",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=100)),
                ("role", models.CharField(max_length=64)),
                ("round", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("task", models.TextField(blank=True)),
                ("status", models.CharField(default="queued", max_length=16)),
                ("output", models.JSONField(default=dict)),
                ("findings", models.JSONField(default=list)),
                ("error", models.TextField(blank=True)),
                ("urgency", models.PositiveSmallIntegerField()),
                ("inline", models.BooleanField(default=False)),
                ("uses_model", models.BooleanField(default=False)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempt", models.PositiveIntegerField(default=0)),
                ("lease_expires_at", models.DateTimeField(blank=True, null=True)),
                ("slot", models.PositiveIntegerField(blank=True, null=True)),
                ("faults", models.PositiveSmallIntegerField(default=0)),
                ("lost_leases", models.PositiveSmallIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "run",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="steps",
                        to="planning.run",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="ModelCall",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("model", models.CharField(max_length=200)),
                ("prompt_tokens", models.PositiveIntegerField()),
                ("completion_tokens", models.PositiveIntegerField()),
                ("tokens_estimated", models.BooleanField()),
                ("cost", models.FloatField(blank=True, null=True)),
                ("seconds", models.FloatField()),
                ("error", models.TextField(blank=True)),
                ("request", models.TextField()),
                ("reply", models.TextField(blank=True)),
                (
                    "step",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="calls", to="planning.step"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddConstraint(
            model_name="promptversion",
            constraint=models.UniqueConstraint(fields=("prompt", "number"), name="one_prompt_version_per_number"),
        ),
        migrations.AddIndex(
            model_name="run",
            index=models.Index(fields=["status", "deadline"], name="run_by_status"),
        ),
        migrations.AddConstraint(
            model_name="run",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "active"), models.Q(("lane", ""), _negated=True)),
                fields=("incident", "lane"),
                name="one_active_run_per_lane",
            ),
        ),
        migrations.AddConstraint(
            model_name="run",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("outcome__gt", ""), ("status", "ended")),
                    models.Q(models.Q(("status", "ended"), _negated=True), ("outcome", "")),
                    _connector="OR",
                ),
                name="ended_runs_alone_have_an_outcome",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("run", "number"), name="one_round_per_number"),
        ),
        migrations.AddIndex(
            model_name="step",
            index=models.Index(fields=["status", "urgency", "run", "id"], name="step_queue"),
        ),
        migrations.AddConstraint(
            model_name="step",
            constraint=models.UniqueConstraint(fields=("run", "key"), name="one_step_per_key"),
        ),
        migrations.AddConstraint(
            model_name="step",
            constraint=models.UniqueConstraint(
                condition=models.Q(("slot__isnull", False)), fields=("slot",), name="one_step_per_slot"
            ),
        ),
        migrations.AddConstraint(
            model_name="step",
            constraint=models.CheckConstraint(
                condition=models.Q(("slot__isnull", True), ("status", "running"), _connector="OR"),
                name="only_running_steps_hold_slots",
            ),
        ),
    ]
