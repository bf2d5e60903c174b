import pytest

from harness.scripted_model import Http
from incidents.changes import change_incident
from planning.engine.control import cancel_run, resume_run
from planning.engine.start import start_recommendation
from planning.response.drafts import draft_of
from planning.response.news import Seen
from planning.response.notes import add_note
from planning.response.updates import edit_update
from tests.support.people import user_with_role
from tests.support.slack import tell_slack
from tests.support.working import finished, recommend


@pytest.fixture
def url(incident):
    return f"/api/v1/runs/{recommend(incident).pk}/update"


def test_an_update_is_edited_approved_and_sent_as_one_exact_version(api, url, incident):
    assert api.patch(url, {"version": 1, "text": "Sign-in is slow."}).json()["version"] == 2
    assert api.post(f"{url}/approve", {"version": 1}).status_code == 409
    assert "has not been approved" in api.post(f"{url}/send", {"version": 2}).json()["detail"]
    assert api.post(f"{url}/approve", {"version": 2}).json()["approved_by"]
    assert api.post(f"{url}/send", {"version": 2}).json()["sent_by"]
    assert incident.timeline.last().text == "Update sent: version 2\nSign-in is slow."


def test_an_edit_withdraws_approval(api, url):
    api.post(f"{url}/approve", {"version": 1})
    assert api.patch(url, {"version": 1, "text": "Changed."}).json()["approved_by"] == ""


def test_a_second_editor_overwrites_nothing(api, url):
    api.patch(url, {"version": 1, "text": "First."})
    assert api.patch(url, {"version": 1, "text": "Second."}).status_code == 409
    assert api.get(url).json()["text"] == "First."


@pytest.mark.parametrize(
    "news",
    [
        lambda incident: add_note(incident, "It is spreading.", actor="responder", fact=True),
        lambda incident: change_incident(incident.pk, {"priority": "P1"}),
        lambda incident: recommend(incident, "Now the disk is full too"),
    ],
)
def test_news_makes_an_approved_update_too_stale_to_approve_or_send(api, url, incident, news):
    api.post(f"{url}/approve", {"version": 1})
    news(incident)

    assert api.get(url).json()["out_of_date"] is True
    for action in ("approve", "send"):
        assert "out of date" in api.post(f"{url}/{action}", {"version": 1}).json()["detail"]


def test_an_edit_made_after_the_news_is_fresh(api, url, incident):
    add_note(incident, "It is spreading.", actor="responder", fact=True)
    api.patch(url, {"version": 1, "text": "It is spreading."})
    assert api.post(f"{url}/approve", {"version": 2}).status_code == 200


def test_a_plain_note_dates_nothing(api, url, incident):
    add_note(incident, "Looking.", actor="responder", fact=False)
    assert api.get(url).json()["out_of_date"] is False


def test_only_sending_posts_to_slack_and_a_second_click_posts_nothing(api, url, webhook):
    api.patch(url, {"version": 1, "text": "Sign-in is slow."})
    api.post(f"{url}/approve", {"version": 2})
    tell_slack()
    assert webhook.posts == []

    for _ in range(2):
        api.post(f"{url}/send", {"version": 2})

    tell_slack()
    assert [text.splitlines()[1:] for text in webhook.texts] == [["Sign-in is slow."]]


def test_an_address_that_a_person_wrote_reaches_slack_and_a_secret_does_not(api, url, webhook):
    api.patch(url, {"version": 1, "text": "Contact ops@example.com, password=hunter2hunter2"})
    for action in ("approve", "send"):
        api.post(f"{url}/{action}", {"version": 2})
    tell_slack()
    assert webhook.texts[-1].endswith("Contact ops@example.com, password=[redacted]")


def test_a_newer_run_that_gave_no_advice_dates_nothing(api, url, incident):
    cancel_run(start_recommendation(incident, "Never mind"))
    assert api.post(f"{url}/approve", {"version": 1}).status_code == 200


def test_a_draft_written_after_a_resume_is_never_mistaken_for_the_edited_one(api, incident, model):
    model.script("review", Http.error(401), {"feedback": "Again.", "ready": False})
    run = recommend(incident)
    url = f"/api/v1/runs/{run.pk}/update"
    api.patch(url, {"version": 1, "text": "By a person."})
    finished(resume_run(run))

    assert api.post(f"{url}/approve", {"version": 2}).status_code == 409
    assert api.get(url).json()["version"] == 3
    assert incident.timeline.filter(text__endswith="By a person.").exists()


def own_url(incident):
    return f"/api/v1/incidents/{incident.pk}/update"


@pytest.mark.parametrize("writer", ["specialist", "editor", "by hand"])
def test_no_update_that_was_approved_before_the_resolution_goes_out_after_it(api, url, incident, writer):
    url, version = (own_url(incident), 0) if writer == "by hand" else (url, 1)
    if writer != "specialist":
        version = api.patch(url, {"version": version, "text": "We are working on it."}).json()["version"]
    api.post(f"{url}/approve", {"version": version})
    api.post(f"/api/v1/incidents/{incident.pk}/resolve")

    assert api.post(f"{url}/send", {"version": version}).status_code == 409
    assert not incident.timeline.filter(data__event="sent").exists()


def test_a_run_after_the_resolution_cannot_tell_people_that_it_is_open(api, incident):
    change_incident(incident.pk, {"status": "resolved"})
    answer = api.post(f"/api/v1/runs/{recommend(incident).pk}/update/approve", {"version": 1})
    assert "has been resolved" in answer.json()["detail"]


def test_the_all_clear_does_not_go_out_once_the_incident_is_open_again(api, incident):
    api.post(f"/api/v1/incidents/{incident.pk}/resolve")
    assert api.post(f"{own_url(incident)}/approve", {"version": 1}).status_code == 200
    change_incident(incident.pk, {"status": "open"})
    assert api.post(f"{own_url(incident)}/send", {"version": 1}).status_code == 409


def test_the_all_clear_follows_the_resolution_until_a_person_rewrites_it(api, incident):
    def resolve(**fields):
        api.post(f"/api/v1/incidents/{incident.pk}/resolve", fields)
        return api.get(own_url(incident)).json()

    assert "Cause: Not established yet." in resolve()["text"]
    assert resolve()["version"] == 1
    second = resolve(cause="A leak", fix="Rolled back")
    assert (second["version"], second["all_clear"], second["out_of_date"]) == (2, True, False)
    assert "Cause: A leak\nFix: Rolled back" in second["text"]
    api.patch(own_url(incident), {"version": 2, "text": "It was a leak."})
    last = resolve(cause="A low limit")
    assert (last["text"], last["out_of_date"]) == ("It was a leak.", True)


def test_an_edit_is_as_old_as_the_moment_that_it_began(api, url, incident, responder):
    began = api.get(url).json()["seen"]
    add_note(incident, "It is spreading.", actor="other", fact=True)

    saved = api.patch(url, {"version": 1, "text": "Only sign-in.", "seen": began}).json()

    assert (saved["out_of_date"], [entry["text"] for entry in saved["news"]]) == (True, ["It is spreading."])
    assert api.post(f"{url}/approve", {"version": 2}).status_code == 409
    assert "<li>It is spreading." in responder.get(incident.get_absolute_url()).text
    api.patch(url, {"version": 2, "text": "Only sign-in.", "seen": saved["seen"]})
    assert api.post(f"{url}/approve", {"version": 3}).status_code == 200


def test_an_edit_by_a_client_that_sends_no_seen_counts_from_its_save(api, url, incident):
    add_note(incident, "It is spreading.", actor="other", fact=True)
    assert api.patch(url, {"version": 1, "text": "It has spread."}).json()["out_of_date"] is False
    add_note(incident, "It has stopped.", actor="other", fact=True)
    assert api.post(f"{url}/approve", {"version": 2}).status_code == 409


def test_a_run_that_began_during_an_edit_dates_it(responder, api, incident):
    began = str(Seen.now(incident.pk))
    recommend(incident)
    responder.post(f"/incidents/{incident.pk}/update", {"version": 0, "text": "No idea yet.", "seen": began})
    assert api.get(own_url(incident)).json()["out_of_date"] is True


def test_an_update_is_written_by_hand_with_no_run_and_saved_once(api, incident):
    change_incident(incident.pk, {"priority": "P4"})
    url = own_url(incident)
    assert api.get(url).status_code == 404
    for _ in range(2):
        assert api.patch(url, {"version": 0, "text": "Looking."}).json()["version"] == 1
    api.post(f"{url}/approve", {"version": 1})
    assert api.post(f"{url}/send", {"version": 1}).json()["sent_by"]
    assert api.patch(url, {"version": 1, "text": "Looking."}).json().items() >= {"version": 2, "sent_by": ""}.items()


def test_a_persons_update_keeps_an_address_but_no_secret(api, url, incident, client):
    api.patch(url, {"version": 1, "text": "Contact ops@example.com, password=hunter2hunter2"})
    client.force_login(user_with_role("viewer"))
    for path in (incident.get_absolute_url(), url, f"/api/v1/incidents/{incident.pk}/timeline"):
        text = client.get(path).text
        assert "Contact ops@example.com" in text
        assert "hunter2" not in text


def test_a_persons_rewrite_replaces_the_draft_and_its_findings_on_the_page_and_in_compare(responder, incident, model):
    recommend(incident, "Pods restart")
    model.always("communicate", {"impact": "The service has recovered.", "known": "", "proposed": ""})
    run = recommend(incident)
    compare = f"/incidents/{incident.pk}/compare"
    assert "Not supported by the facts" in responder.get(compare).text

    edit_update(run, draft_of(run).version, "Sign-in is still slow.", actor="responder")

    for path in (compare, incident.get_absolute_url()):
        page = responder.get(path).text
        assert "Sign-in is still slow." in page
        assert "Not supported by the facts" not in page
