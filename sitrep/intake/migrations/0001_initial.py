import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("planning", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="SetAsideMessage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("topic", models.CharField(max_length=255)),
                ("partition", models.PositiveIntegerField()),
                ("offset", models.BigIntegerField()),
                ("reason", models.TextField()),
                ("body", models.TextField(blank=True)),
                ("key", models.CharField(editable=False, max_length=64, unique=True)),
            ],
            options={
                "verbose_name": "set-aside Kafka message",
            },
        ),
        migrations.CreateModel(
            name="OwedOutcome",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "request",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="planning.eventrequest"
                    ),
                ),
            ],
        ),
    ]
