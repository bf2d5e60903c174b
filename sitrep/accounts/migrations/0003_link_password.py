import hashlib

from django.apps.registry import Apps
from django.db import migrations, models


def tie_links_to_passwords(apps: Apps, editor: object) -> None:
    for link in apps.get_model("accounts", "SignInLink").objects.select_related("user"):
        link.password_digest = hashlib.sha256(link.user.password.encode()).hexdigest()
        link.save()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_sent_forms")]

    operations = [
        migrations.AddField(
            model_name="signinlink",
            name="password_digest",
            field=models.CharField(default="", max_length=64),
            preserve_default=False,
        ),
        migrations.RunPython(tie_links_to_passwords, migrations.RunPython.noop),
    ]
