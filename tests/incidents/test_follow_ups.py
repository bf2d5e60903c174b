from datetime import date

import pytest
from django.contrib.auth.models import User

from incidents import follow_ups
from incidents.changes import open_incident
from incidents.follow_ups import add_follow_up, change_follow_up
from incidents.models import FollowUp, Incident
from planning.engine.merging import merge_incidents
from tests.support.people import user_with_role


def added(incident, text="Alert on memory", **details):
    return add_follow_up(incident.pk, text=text, actor="responder", **details)


def test_a_follow_up_is_added_once_changed_and_closed_through_the_api(api, incident):
    user_with_role("responder", "dba")
    body = {"text": " Add  an index ", "owner": "DBA", "due_on": "2020-03-01", "link": "https://tracker/OPS-1"}
    first, again = (api.post(f"/api/v1/incidents/{incident.pk}/follow-ups", body).json() for _ in range(2))
    assert first == again
    assert first.items() >= {"text": "Add an index", "owner": "dba", "state": "open", "overdue": True}.items()

    path = f"/api/v1/follow-ups/{first['id']}"
    done = api.patch(path, first | {"state": "Done"}).json()
    assert (done["state"], done["overdue"], done["owner"]) == ("done", False, "dba")
    assert api.patch(path, {"owner": None, "due_on": ""}).json().items() >= {"owner": None, "due_on": None}.items()
    assert [entry.text for entry in incident.timeline.filter(data__event="follow_up")] == [
        "Follow-up added: Add an index\nOwner: dba, Date: 2020-03-01, Link: https://tracker/OPS-1",
        "Follow-up done: Add an index",
        "Follow-up changed: Add an index\nOwner: none, Date: none",
    ]
    counts = [api.get(f"/api/v1/follow-ups?{query}").json()["count"] for query in ("", "state=open", "owner=dba")]
    assert counts == [1, 0, 0]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": " "}, "is empty"),
        ({"text": "x" * 501}, "the limit is 500"),
        ({"owner": "viewer"}, "is a viewer"),
        ({"due_on": "next week"}, "not a date"),
        ({"due_on": "2027-02-30"}, "not a date"),
        ({"link": "javascript:alert(1)"}, "http://"),
        ({"link": "https://user:hunter2@example.com/"}, "password"),
    ],
)
def test_bad_input_is_refused_with_its_cause(api, incident, fields, cause):
    user_with_role("viewer")
    answer = api.post(f"/api/v1/incidents/{incident.pk}/follow-ups", {"text": "Fix it"} | fields)
    assert (answer.status_code, FollowUp.objects.count()) == (400, 0)
    assert cause in answer.json()["detail"]


def test_an_incident_has_only_so_many(api, incident, monkeypatch):
    monkeypatch.setattr(follow_ups, "MAX_FOLLOW_UPS", 1)
    added(incident)
    assert "the limit" in api.post(f"/api/v1/incidents/{incident.pk}/follow-ups", {"text": "More"}).json()["detail"]


def test_the_page_across_incidents_leads_with_the_soonest_and_leaves_out_drills(responder, incident):
    drill = open_incident(title="Practice", service="auth", priority="P3")
    added(drill, "In a drill")
    Incident.objects.filter(pk=drill.pk).update(practice=True)
    added(incident, "Some day <b>")
    late = added(incident, "Long ago", due_on=date(2020, 1, 1), owner=User.objects.get())

    page = responder.get("/follow-ups").text
    assert page.index("Long ago") < page.index("Overdue") < page.index("Some day &lt;b&gt;")
    assert "In a drill" not in page
    assert "Some day" not in responder.get("/follow-ups?mine=1").text
    assert "Long ago" not in responder.post(f"/follow-ups/{late.pk}/done?state=open", follow=True).text
    assert "Long ago" in responder.get("/follow-ups?state=done").text


def test_a_stale_edit_is_refused_once_and_keeps_the_text(responder, incident):
    follow_up = added(incident, due_on=date(2030, 1, 1))
    change_follow_up(follow_up, {"text": "Theirs", "state": "done"}, actor="other")
    shown = {"text": "Alert on memory", "state": "open", "due_on": "2030-01-01"}
    form = shown | {f"initial-{name}": value for name, value in shown.items()} | {"text": "Mine"}

    page = responder.post(follow_up.get_absolute_url(), form).text
    assert "Text: Theirs" in page
    assert "Mine</textarea>" in page
    responder.post(follow_up.get_absolute_url(), form | {"initial-text": "Theirs"})
    assert FollowUp.objects.values_list("text", "state").get() == ("Mine", "done")


def test_follow_ups_move_with_a_merge(responder, incident):
    other = open_incident(title="Logins fail", service="auth", priority="P2")
    added(other)
    merge_incidents(other, incident, actor="responder")
    responder.post(f"/incidents/{other.pk}/follow-ups/add", {"text": "From the old page"})
    assert [each.text for each in incident.follow_ups.all()] == ["Alert on memory", "From the old page"]
