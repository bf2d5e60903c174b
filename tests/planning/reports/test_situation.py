from datetime import timedelta

import pytest
from django.utils import timezone

from harness.scripted_model import Http, default_reply
from incidents.changes import change_incident
from incidents.models import Incident
from planning.core.wording import span_text
from planning.engine.start import start_recommendation
from planning.reports.situation import situation_of
from planning.response.checklist import checklist_of, mark_item
from planning.response.notes import add_note
from planning.response.people import hand_over, state_cause
from tests.support.people import ApiClient, user_with_role
from tests.support.working import drain, recommend


def situation(incident):
    return situation_of(Incident.objects.get(pk=incident.pk))


def test_a_new_incident_claims_nothing(incident):
    text = situation(incident).as_text()
    for line in ("Lead: nobody", "Impact: not stated", "Cause: not known", "Next: Paste what you see"):
        assert line in text
    assert "Tried" not in text


def test_someone_who_joins_late_is_told_everything_by_the_page_and_the_api(incident, api, responder):
    began = timezone.now() - timedelta(minutes=40, seconds=5)
    Incident.objects.update(started_at=began, description="Users are signed out.\n$ kubectl get pods\nNAME READY")
    run = recommend(incident)
    first, second, *_ = checklist_of(run)
    mark_item(run, second.id, "failed", actor="on-call")
    lead = user_with_role("admin")
    hand_over(incident.pk, lead, "The heap grows with each login.", actor="on-call")

    answer = api.get(f"/api/v1/incidents/{incident.pk}/situation").json()

    assert (answer["impact"], answer["lead"]) == ("Users are signed out.", lead.username)
    assert (answer["cause"]["text"], answer["cause"]["basis"]) == (run.headline, "advised")
    assert [(each["text"], each["result"]) for each in answer["tried"]] == [(second.text, "Failed")]
    assert (answer["next_step"]["item"], answer["next_step"]["out_of_date"]) == (first.id, True)
    top = responder.get(incident.get_absolute_url()).text.split('id="situation"')[1].split("</section>")[0]
    for text in ("40 min", "by the runbooks", first.text, second.text, "The heap grows", "Next update"):
        assert text in answer["text"]
        assert text in top.split('class="copy-text"')[0]


def test_a_persons_cause_comes_before_the_advice(incident):
    recommend(incident)
    state_cause(incident.pk, "The cache has no TTL", actor="on-call")
    assert "Cause: The cache has no TTL (Stated by on-call)" in situation(incident).as_text()


def test_an_action_that_helped_leads_to_a_check_and_never_to_a_claim_of_recovery(incident):
    run = recommend(incident)
    mark_item(run, checklist_of(run)[0].id, "passed", actor="on-call")
    step = situation(incident).next_step
    assert (step.item.split("-")[0], step.out_of_date) == ("check", False)

    for item in checklist_of(run)[1:]:
        mark_item(run, item.id, "passed", actor="on-call")
    now = situation(incident)
    assert now.next_step.text.startswith("Nothing that was advised is left")
    assert len(now.tried) + now.tried_earlier == len(checklist_of(run))


def test_when_no_action_helped_the_next_step_is_to_run_again(incident):
    run = recommend(incident)
    for item in checklist_of(run):
        if item.kind == "action":
            mark_item(run, item.id, "failed", actor="on-call")
    assert "a new recommendation" in situation(incident).next_step.text


def test_what_was_tried_outlives_its_run_and_counts_as_it_was_marked_last(incident):
    run = recommend(incident)
    first, second, *_ = checklist_of(run)
    for item, verdict in ((first, "done"), (second, "skipped"), (first, "failed")):
        mark_item(run, item.id, verdict, actor="on-call")
    recommend(incident, "Still OOMKilled")
    assert [(each.text, each.verdict) for each in situation(incident).tried] == [(first.text, "failed")]


def test_the_earlier_advice_stands_while_a_run_works_and_if_it_breaks(incident, model):
    recommend(incident)
    before = situation(incident)
    model.script("plan", Http.error(401))
    start_recommendation(incident, "Still down")
    assert situation(incident).cause == before.cause
    assert situation(incident).next_step.text.startswith("Wait")
    drain()
    assert (situation(incident).cause, situation(incident).next_step) == (before.cause, before.next_step)


def test_a_cause_with_a_finding_says_so(incident, model):
    model.always("diagnose", lambda request: default_reply(request) | {"cause": "Release v9.9.9 went out at 02:14."})
    recommend(incident)
    assert "not supported by the facts" in situation(incident).cause.standing


def test_a_next_step_from_a_run_that_did_not_pass_review_says_so(incident, model):
    model.always("review", {"feedback": "Too vague.", "ready": False})
    recommend(incident)
    assert "Raise the memory limit. (not reviewed)" in situation(incident).as_text()


def test_with_too_little_to_go_on_the_next_step_is_to_fetch_more(incident):
    change_incident(incident.pk, {"title": "Something feels off"})
    recommend(Incident.objects.get(), "It is weird")
    assert situation(incident).cause is None
    assert situation(incident).next_step.text.startswith("Fetch and paste: ")


def test_a_resolved_incident_shows_a_cause_given_only_as_a_category_and_keeps_its_lines(incident, responder):
    recommend(incident)
    change_incident(incident.pk, {"status": "resolved", "category": "dns", "fix": "Flushed.\nRestarted."})
    now = situation(incident)
    assert (now.cause.text, now.cause.basis, now.next_step, now.update_due_at) == ("DNS", "confirmed", None, None)
    assert '<dd class="lines">Flushed.\nRestarted.</dd>' in responder.get(incident.get_absolute_url()).text


def test_an_update_becomes_overdue(incident):
    Incident.objects.update(created_at=timezone.now() - timedelta(minutes=75, seconds=5))
    assert situation(incident).update_due_in == "15 min overdue"


def test_secrets_stay_out(incident):
    secret = "DB_PASSWORD=hunter2secret"
    change_incident(incident.pk, {"title": secret, "description": secret, "stated_cause": secret})
    add_note(incident, secret, actor="on-call", fact=False)
    answer = ApiClient("viewer").get(f"/api/v1/incidents/{incident.pk}/situation").text
    assert ("DB_PASSWORD" in answer, "hunter2" in answer) == (True, False)


@pytest.mark.parametrize(
    ("minutes", "text"),
    [(-5, "under 1 min"), (0.9, "under 1 min"), (59, "59 min"), (60, "1 h"), (190, "3 h 10 min"), (3125, "2 d 4 h")],
)
def test_a_span_is_given_in_its_two_largest_units(minutes, text):
    assert span_text(timedelta(minutes=minutes)) == text


def test_what_a_check_showed_is_beside_it_without_its_secrets(incident):
    run = recommend(incident)
    check = next(item for item in checklist_of(run) if item.kind == "check")
    mark_item(run, check.id, "passed", "Reason: OOMKilled\nDB_PASSWORD=hunter2hunter2", actor="on-call")
    assert situation(incident).tried[0].output == "Reason: OOMKilled DB_PASSWORD=[redacted]"


def test_with_no_description_the_impact_is_a_firing_alerts_summary(api):
    alert = {"status": "firing", "labels": {"alertname": "SignInErrors"}, "startsAt": timezone.now().isoformat()}
    alert["annotations"] = {"summary": "Half of all sign-ins fail"}
    api.post("/api/v1/intake/alertmanager", {"groupKey": "auth", "status": "firing", "alerts": [alert]})
    assert situation(Incident.objects.get()).impact == "Half of all sign-ins fail"
