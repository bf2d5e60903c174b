from incidents.models import Incident
from planning.models import Run
from planning.trials.diagnoses import MAX_UNFINISHED
from tests.support.working import OOM_REPORT, finished


def diagnose(api, **body):
    return api.post("/api/v1/diagnoses", body)


def test_output_is_diagnosed_once_and_opens_no_incident(api):
    first, again = (diagnose(api, report=f"{OOM_REPORT}\npassword=hunter2hunter2").json()["id"] for _ in range(2))
    finished(Run.objects.get())
    saved = api.get(f"/api/v1/runs/{first}")
    assert (again, saved.json()["results"]["DIAGNOSE"]["category"]) == (first, "memory")
    assert "hunter2" not in saved.text
    assert not Incident.objects.exists()


def test_a_caller_has_only_so_many_unfinished(api):
    statuses = [diagnose(api, report=f"Error {n}").status_code for n in range(MAX_UNFINISHED + 1)]
    assert statuses == [202] * MAX_UNFINISHED + [429]
