import re

import pytest
from django.urls import reverse

from harness.scripted_model import role_of, schema_of, text_of
from incidents.changes import open_incident
from incidents.models import Incident
from planning.core.lookups import ListChanges
from planning.evidence import look_up, source_names
from planning.models import AuditEntry
from planning.models.sources import EvidenceSource
from planning.outgoing.attempt import Attempt
from planning.reports.saved_result import saved_result
from planning.response.checklist import checklist_of, mark_item
from sitrep.operations.demo import seed_demo
from tests.support.people import user_with_role
from tests.support.working import recommend


def switch(client, incident, state="on"):
    return client.post(reverse("demo-source", args=[incident.pk]), {"state": state})


@pytest.fixture
def auth(responder):
    seed_demo()
    incident = Incident.objects.get(service="auth")
    assert switch(responder, incident).url == reverse("evidence", args=[incident.pk])
    return incident


def releases(run):
    return {fact.data["version"]: fact for fact in run.facts if fact.kind == "deployment" and fact.data}


def advice(run):
    return saved_result(run).model_dump(mode="json")["results"]


def test_the_runbook_advisor_cites_the_release_and_proposes_rolling_it_back(auth):
    run = recommend(auth)
    results, fetched = advice(run), releases(run)
    assert (run.outcome, saved_result(run).findings) == ("RECOMMENDATION_READY", [])
    assert fetched["2.14.0"].text.startswith("Sample data: ")
    assert fetched["2.14.0"].id in results["DIAGNOSE"]["cites"]
    assert fetched["2.13.2"].id not in results["DIAGNOSE"]["cites"]
    assert "Roll back release 2.14.0" in str(results["MITIGATE"])
    assert "2.13.2" not in str(results)


@pytest.mark.parametrize("service", ["checkout", "notifications", "search", "accounts"])
def test_an_old_or_unrelated_release_is_not_blamed(auth, responder, service):
    incident = Incident.objects.get(service=service)
    switch(responder, incident)
    run = recommend(incident, incident.description)
    ((version, fact),) = releases(run).items()
    assert fact.id not in advice(run)["DIAGNOSE"]["cites"]
    assert version not in advice(run)["DIAGNOSE"]["cause"] + str(advice(run)["MITIGATE"])


def test_a_model_is_offered_the_release_and_may_cite_it(auth, model):
    def diagnose(request):
        cited = re.search(r"^\[(F\d+)\].*Release 2\.14\.0", text_of(request), re.MULTILINE)[1]
        cause = "Release 2.14.0 lowered the memory limit from 512Mi to 256Mi."
        fields = {"category": "memory", "confidence": "high", "alternatives": [], "unknowns": []}
        return {"cites": [cited], "cause": cause, **fields}

    model.script("diagnose", diagnose)
    run = recommend(auth)
    asked = next(request for request in model.requests if role_of(request) == "diagnose")
    assert f"'{releases(run)['2.14.0'].id}'" in str(schema_of(asked))
    assert advice(run)["DIAGNOSE"]["cites"] == [releases(run)["2.14.0"].id]
    assert (run.outcome, saved_result(run).findings) == ("RECOMMENDATION_READY", [])


def test_it_is_switched_off_again_and_both_switches_are_audited(auth, responder):
    switch(responder, auth, "off")
    assert source_names("auth", auth.pk) == ()
    assert AuditEntry.objects.filter(subject="source", actor="responder").count() == 2


def test_a_site_without_sample_incidents_has_no_switch(incident, responder):
    assert switch(responder, incident).status_code == 404
    assert source_names("auth", incident.pk) == ()


def test_a_viewer_cannot_switch_it(auth, client):
    client.force_login(user_with_role("viewer"))
    assert switch(client, auth, "off").status_code == 403


def test_it_reaches_no_other_incident_even_through_a_lookup(auth, responder, model):
    other = open_incident(title="Real trouble", service="auth", priority="P1")
    run = recommend(other)
    assert (releases(run), run.setup.lookups) == ({}, ())
    assert not any(report.facts for report in look_up([ListChanges(service="auth")], run.setup, (), Attempt()))
    assert "Switch on sample" in responder.get(reverse("evidence", args=[other.pk])).text

    switch(responder, other, "off")
    assert releases(recommend(auth))


def test_the_site_wide_switch_of_an_earlier_release_reaches_nothing_until_an_incident_asks(auth, responder):
    EvidenceSource.objects.update(settings={}, enabled=True)
    assert releases(recommend(auth)) == {}
    switch(responder, auth)
    assert releases(recommend(auth))


def test_a_rollback_that_did_not_help_is_never_proposed_again(auth):
    run = recommend(auth)
    rollback = next(item for item in checklist_of(run) if "rollout undo" in (item.advice.command or ""))
    mark_item(run, "check-1-1", "failed", actor="responder")
    mark_item(run, rollback.id, "failed", actor="responder")
    for report in ("Auth pods are OOMKilled every five minutes", "Errors began right after the deploy"):
        again = recommend(auth, report)
        assert (again.outcome, again.iterations) == ("RECOMMENDATION_READY", 1)
        assert not re.search(r"(?i)rollout undo|roll (it )?back", str(advice(again)["MITIGATE"]["actions"]))
