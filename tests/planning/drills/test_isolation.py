"""A drill is no part of real work, and real work is no part of a drill."""

import json

import pytest
from django.db import connection

from incidents.changes import change_incident, open_incident
from incidents.inputs import InvalidInput
from incidents.links import parse_incident
from incidents.models import Incident, Service
from incidents.search import Search
from incidents.services.lookup import count_open_incidents, ensure_service
from incidents.similar import similar_incidents
from planning.library.prompts import role_prompts
from planning.models import PromptSetting, TeamRunbook
from planning.models.sources import EvidenceSource
from planning.reports.insights import _opened_in
from planning.trials.past_runs import replayable_runs
from tests.support.working import OOM_REPORT, recommend

TEAM_PAGE = """# The payments team's way with OOMKilled pods

## Symptoms
- `OOMKilled`

## Mitigation
1. Page the TEAMSECRET rota.
"""


@pytest.fixture
def practice(db):
    return open_incident(title="Auth pods keep restarting in a rehearsal", service="auth", priority="P2", practice=True)


@pytest.mark.parametrize(
    "path",
    [
        *("/", "/?q=rehearsal", "/?q=1", "/?service=auth", "/?status=unresolved&priority=P2", "/insights"),
        *("/services", "/insights/cases.jsonl", "/api/v1/incidents", "/api/v1/incidents/search?q=rehearsal"),
        *("/api/v1/insights", "/api/v1/cases.jsonl", "/api/v1/services", "/admin/incidents/alert/"),
    ],
)
def test_a_drill_changes_no_list_count_or_search(admin_client, path):
    def seen():
        return [line for line in admin_client.get(path).getvalue().decode().splitlines() if "csrf" not in line.lower()]

    before = seen()
    drill = open_incident(title="A rehearsal", service="auth", priority="P2", practice=True)
    recommend(drill)
    assert seen() == before
    change_incident(drill.pk, {"status": "resolved", "category": "memory", "cause": "A leak in a rehearsal"})
    assert seen() == before


def test_a_drill_makes_no_service_and_counts_against_none(practice):
    assert not Service.objects.exists()
    assert count_open_incidents([ensure_service("auth")]) == {}


def test_a_drill_cannot_be_named_for_a_link_or_a_merge(practice, incident, api):
    with pytest.raises(InvalidInput, match="There is no incident"):
        parse_incident(practice.pk)
    assert api.post(f"/api/v1/incidents/{incident.pk}/merge", {"into": practice.pk}).status_code == 400
    assert api.post(f"/api/v1/incidents/{practice.pk}/merge", {"into": incident.pk}).status_code == 404


def test_drills_and_real_incidents_never_resemble_each_other(practice, incident):
    for each in (practice, incident):
        change_incident(each.pk, {"status": "resolved", "cause": "Auth pods were OOMKilled after a memory leak"})
    later = open_incident(title=incident.title, service="auth", priority="P2")
    assert similar_incidents(later, OOM_REPORT) == [incident]
    assert similar_incidents(practice, OOM_REPORT) == []


def test_a_drill_is_not_replayed(practice, incident):
    recommend(practice)
    real = recommend(incident)
    assert replayable_runs(role_prompts()["diagnose"], 10) == [real]


def everything_in(run):
    return json.dumps([run.setup_json, run.facts_json, [step.output for step in run.steps.all()]])


@pytest.mark.parametrize("advisor", ["runbooks", "model"])
def test_a_practice_run_sees_nothing_of_the_teams(practice, incident, model, advisor):
    past = open_incident(title=incident.title, service="auth", priority="P2")
    change_incident(past.pk, {"status": "resolved", "cause": "Auth pods OOMKilled by PASTSECRET"})
    Service.objects.update(team="OWNERSECRET")
    TeamRunbook.objects.create(slug="container-oom-killed", markdown=TEAM_PAGE)
    EvidenceSource.objects.create(name="sourcesecret", kind="deployments", url=model.url)
    PromptSetting.objects.create(name="diagnose", model="MODELSECRET")
    secrets = ["PASTSECRET", "OWNERSECRET", "TEAMSECRET", "sourcesecret", *["MODELSECRET"] * (advisor == "model")]
    real, rehearsed = (recommend(each, advisor=advisor) for each in (incident, practice))
    assert [secret for secret in secrets if secret in everything_in(real)] == secrets
    assert [secret for secret in secrets if secret in everything_in(rehearsed)] == []
    assert rehearsed.category


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans a table this small whatever its indexes.")
@pytest.mark.parametrize(
    ("incidents", "index"),
    [
        (lambda: Search(status="open").filtered().order_by("-pk"), "incident_by_status"),
        (lambda: Search(service="auth").filtered().order_by("-pk"), "incident_by_service"),
        (lambda: Incident.objects.order_by("-pk"), "incident_by_id"),
        (lambda: _opened_in("30d"), "incident_for_insights"),
    ],
)
def test_leaving_drills_out_keeps_the_indexes_in_use(db, incidents, index):
    assert index in incidents().values("pk").explain()
