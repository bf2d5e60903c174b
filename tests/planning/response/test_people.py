import pytest
from django.contrib.auth.models import User
from django.template.loader import render_to_string

from incidents.changes import Conflict, change_incident, open_incident
from incidents.models import Incident
from planning.engine.merging import merge_incidents
from planning.response.freshness import is_out_of_date
from planning.response.mentions import incidents_mentioning, mentioned_in, unanswered_mention
from planning.response.notes import add_note
from planning.response.people import acknowledge, hand_over, state_cause, take_lead
from tests.support.people import user_with_role
from tests.support.working import recommend


@pytest.fixture
def day(db):
    return user_with_role("responder", "day-shift")


@pytest.fixture
def night(db):
    return user_with_role("responder", "night-shift")


def test_only_the_first_acknowledgement_counts(api, incident):
    acknowledge(incident.pk, actor="first")
    answer = api.post(f"/api/v1/incidents/{incident.pk}/acknowledge").json()
    assert (answer["acknowledged_by"], bool(answer["acknowledged_at"])) == ("first", True)
    assert incident.timeline.filter(data__event="acknowledged").count() == 1


def test_taking_the_lead_acknowledges(responder, incident):
    responder.post(f"/incidents/{incident.pk}/lead", {"seen": ""})
    incident.refresh_from_db()
    assert (incident.assignee.username, incident.acknowledged_by) == ("responder", "responder")


def test_of_two_who_take_the_lead_at_once_the_second_is_told(incident, day, night):
    take_lead(incident.pk, day, seen="")
    with pytest.raises(Conflict, match="day-shift has just become the lead"):
        take_lead(incident.pk, night, seen="")
    assert take_lead(incident.pk, night, seen="day-shift").assignee == night


def test_a_handover_is_recorded_once_and_tells_the_new_lead(responder, incident, day, night):
    take_lead(incident.pk, day)
    for _ in range(2):
        form = {"to": " @Night-Shift", "text": "Rollback is half done. Ask @day-shift.", "seen": "day-shift"}
        assert responder.post(f"/incidents/{incident.pk}/handover", form).status_code == 302

    entry = incident.timeline.get(data__event="handover")
    assert (entry.data["from"], entry.data["to"]) == ("day-shift", "night-shift")
    assert mentioned_in(entry) == ["day-shift", "night-shift"]
    shown = render_to_string("incident/people/mention.html", {"incident": incident, "user": night})
    assert "responder made you the lead" in shown
    assert "Rollback is half done" in shown


@pytest.mark.parametrize(("name", "reason"), [("viewer", "is a viewer"), ("nobody", "no user named"), (" ", "Choose")])
def test_only_a_responder_can_be_handed_the_lead(api, incident, name, reason):
    user_with_role("viewer")
    answer = api.post(f"/api/v1/incidents/{incident.pk}/handover", {"to": name})
    assert answer.status_code == 400
    assert reason in answer.json()["detail"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("@OPS, look", ["ops"]),
        ("(cc @ops and @dba@example.com.)", ["dba@example.com", "ops"]),
        ("Mail help@ops or see https://example.com/@ops", []),
        ("@opsgenie @Override", []),
    ],
)
def test_a_note_mentions_the_users_that_it_names(incident, text, names):
    for name in ("ops", "dba@example.com"):
        user_with_role("viewer", name)
    assert mentioned_in(add_note(incident, text, actor="responder", fact=False)) == names
    assert [name for name in ("dba@example.com", "ops") if incidents_mentioning(name)] == names


def test_a_mention_is_shown_until_the_person_acts(incident, night):
    note = add_note(incident, "@night-shift can you look?", actor="responder", fact=False)
    assert unanswered_mention(incident, "night-shift") == note
    add_note(incident, "Looking", actor="night-shift", fact=False)
    assert unanswered_mention(incident, "night-shift") is None


def test_a_stated_cause_dates_the_advice_and_can_be_withdrawn(api, incident):
    run, path = recommend(incident), f"/api/v1/incidents/{incident.pk}"
    stated = api.patch(path, {"stated_cause": " The cache\r\nis full "}).json()
    assert (stated["stated_cause"], bool(stated["stated_by"])) == ("The cache is full", True)
    assert is_out_of_date(run)
    assert api.patch(path, {"stated_cause": ""}).json()["stated_by"] == ""
    assert incident.timeline.last().text == "Stated cause removed\nIt was: The cache is full"


def test_a_cause_that_the_person_has_not_seen_is_not_replaced(incident):
    state_cause(incident.pk, "DNS", actor="first", seen="")
    with pytest.raises(Conflict, match='first has just stated the cause: "DNS"'):
        state_cause(incident.pk, "The disk", actor="second", seen="")


def test_a_merge_keeps_who_acknowledged_and_who_stated_the_cause(incident):
    other = open_incident(title="Logins fail", service="auth", priority="P2")
    acknowledge(other.pk, actor="first")
    state_cause(other.pk, "DNS", actor="first")
    acknowledge(incident.pk, actor="second")
    merged = merge_incidents(other, incident, actor="third")
    assert (merged.acknowledged_by, merged.stated_cause, merged.stated_by) == ("first", "DNS", "first")


def test_resolving_twice_keeps_both_causes_and_both_fixes(api, incident):
    for cause, fix in (("A leak", "Restarted"), ("A low limit", "Raised it")):
        api.post(f"/api/v1/incidents/{incident.pk}/resolve", {"cause": cause, "fix": fix})
    timeline = api.get(f"/api/v1/incidents/{incident.pk}/timeline").text
    assert all(text in timeline for text in ("Cause: A leak", "Fix: Restarted", "Cause: A low limit", "Fix: Raised it"))


def test_editing_keeps_a_deactivated_lead_and_offers_no_viewer(responder, api, incident, day):
    user_with_role("viewer", "reader")
    hand_over(incident.pk, day, "", actor="responder")
    User.objects.filter(pk=day.pk).update(is_active=False)

    page = responder.get(f"/incidents/{incident.pk}/edit").text
    assert f'<option value="{day.pk}" selected>day-shift' in page
    assert "reader" not in page
    form = {"title": "New", "service": "auth", "priority": "P2", "status": "open"}
    responder.post(f"/incidents/{incident.pk}/edit", form | {"assignee": day.pk, "initial-assignee": day.pk})
    path = f"/api/v1/incidents/{incident.pk}"
    saved = api.patch(path, api.get(path).json()).json()
    assert (saved["title"], saved["assignee"]) == ("New", "day-shift")


def test_a_resolved_incident_is_not_acknowledged_afterwards(incident):
    change_incident(incident.pk, {"status": "resolved"})
    acknowledge(incident.pk, actor="late")
    assert Incident.objects.get().acknowledged_at is None


def test_resolving_offers_the_stated_cause_and_saves_it_unchanged(responder, incident):
    state_cause(incident.pk, "The cache is full", actor="first")
    path = f"/incidents/{incident.pk}/resolve"
    assert "The cache is full</textarea>" in responder.get(path).text
    responder.post(path, {"cause": "The cache is full", "initial-cause": "The cache is full"})
    assert Incident.objects.get().cause == "The cache is full"


def test_mine_has_an_incident_that_mentions_you_until_it_is_resolved(responder, incident):
    assert incident.title not in responder.get("/?mine=1").text
    add_note(incident, "Over to @responder", actor="other", fact=False)
    assert incident.title in responder.get("/?mine=1").text
    change_incident(incident.pk, {"status": "resolved"})
    assert incident.title not in responder.get("/?mine=1").text
