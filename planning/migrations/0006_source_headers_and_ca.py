from django.db import migrations, models

from planning.models.encryption import EncryptedTextField


class Migration(migrations.Migration):
    dependencies = [
        ("planning", "0005_step_warnings"),
    ]

    operations = [
        migrations.AlterField("evidencesource", "secret", EncryptedTextField(blank=True, db_column="secret")),
        migrations.RenameField("evidencesource", "secret", "stored_secret"),
        migrations.AddField(
            "evidencesource", "stored_headers", EncryptedTextField(blank=True, default="", db_default="")
        ),
        migrations.AddField(
            "evidencesource",
            "ca_certificate",
            models.TextField("CA certificate", blank=True, default="", db_default=""),
        ),
    ]
