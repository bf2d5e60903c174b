import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.people import ApiClient, user_with_role

URL = "/api/v1/incidents"
NEW = {"title": "Pods restart", "service": "auth", "priority": "P2"}


def test_an_incident_is_created_read_and_changed(api):
    created = api.post(URL, NEW | {"priority": "sev2"})
    assert created.status_code == 201
    assert created.json().items() >= (NEW | {"status": "open"}).items()

    user_with_role("responder", "on-call")
    url = f"{URL}/{created.json()['id']}"
    api.patch(url, {"status": "resolved", "priority": 1, "assignee": "On-Call"})

    assert api.get(url).json().items() >= {"status": "resolved", "priority": "P1", "assignee": "on-call"}.items()
    assert [entry["text"] for entry in api.get(f"{url}/timeline").json()["items"]] == [
        "Opened as P2",
        "Priority changed from P2 to P1",
        "Status changed from Open to Resolved",
        "Lead changed from none to on-call",
        "All-clear drafted: version 1",
    ]


def test_resolving_records_the_cause_and_the_fix(api, incident):
    resolution = {"category": "memory", "cause": "A leak", "fix": "Rolled back"}
    resolved = api.post(f"{URL}/{incident.pk}/resolve", resolution).json()
    assert resolved.items() >= (resolution | {"status": "resolved"}).items()
    assert resolved["resolved_at"]


def test_the_list_is_newest_first_and_paged(api):
    ids = [api.post(URL, NEW).json()["id"] for _ in range(4)]
    page = api.get(f"{URL}?limit=2&offset=1").json()
    assert ([item["id"] for item in page["items"]], page["count"]) == ([ids[2], ids[1]], 4)
    assert api.get(f"{URL}?limit=-1").status_code == 400


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (NEW | {"priority": "P9"}, "Unknown priority 'P9'"),
        (NEW | {"title": " "}, "The title is empty"),
        (NEW | {"title": "x" * 201}, "the limit is 200"),
        ({"title": "x", "priority": "P1"}, "service: Field required"),
        ('{"title": ', "not valid JSON"),
        ("[]", "must be a JSON object"),
        ("[" * 100_000, "nested more than 32"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_refused_with_its_cause(api, body, cause):
    response = api.post(URL, body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_saved_on_windows_is_read(api, encoding):
    body = '{"title": "Café\\u0000",\r\n"service": "auth", "priority": "p2"}'.encode(encoding)
    assert api.post(URL, body).json()["title"] == "Café\ufffd"


def test_an_unknown_incident_is_a_404_however_large_its_number(api):
    assert {api.get(f"{URL}/{number}").status_code for number in (999, 10**30)} == {404}


JSON = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=3)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from([*NEW, "description", "status", "assignee"]), JSON))
def test_any_fields_are_accepted_or_refused(api, incident, fields):
    assert api.post(URL, NEW | fields).status_code in (201, 400)
    assert api.patch(f"{URL}/{incident.pk}", fields).status_code in (200, 400)


def test_a_misspelt_field_is_refused_but_what_was_read_can_be_sent_back(api, incident):
    url = f"{URL}/{incident.pk}"
    assert "Unknown field 'Status'" in api.patch(url, {"Status": "resolved"}).json()["detail"]
    assert api.patch(url, api.get(url).json() | {"title": "New"}).json()["title"] == "New"


def test_an_unknown_route_answers_in_json(api):
    assert "no such route" in api.get("/api/v1/nope").json()["detail"]


def test_a_viewer_never_gets_a_secret_that_a_responder_typed(api, client):
    created = api.post(URL, NEW | {"description": "DB_PASSWORD=hunter2secret"}).json()
    assert "hunter2secret" in created["description"]
    client.force_login(user_with_role("viewer"))
    answers = [ApiClient("viewer").get(URL), client.get(URL), client.get(f"/incidents/{created['id']}/edit")]
    assert [(answer.status_code, "hunter2secret" in answer.text) for answer in answers] == [(200, False)] * 3
