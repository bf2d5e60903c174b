from django.apps.registry import Apps
from django.db import migrations

from planning.core.answers import Culprit


def copy_culprits(apps: Apps, editor: object) -> None:
    steps = apps.get_model("planning", "Step").objects.filter(role="DIAGNOSE", run__lane="advice")
    named = steps.filter(output__culprit__has_key="name").order_by("run_id", "id")
    latest = dict(named.values_list("run__incident_id", "output__culprit"))
    for pk, culprit in latest.items():
        apps.get_model("incidents", "Incident").objects.filter(pk=pk).update(culprit=Culprit(**culprit).key)


class Migration(migrations.Migration):
    dependencies = [("incidents", "0012_wider_search"), ("planning", "0008_drills")]
    operations = [migrations.RunPython(copy_culprits, migrations.RunPython.noop)]
