import pytest

from planning.drills.available import available_scenarios
from tests.support.people import ApiClient
from tests.support.working import drain

pytestmark = pytest.mark.django_db


def test_a_viewers_token_works_a_drill_to_its_debrief():
    api = ApiClient("viewer")
    listed = api.get("/api/v1/scenarios").json()["items"][0]
    assert set(listed) == {"name", "title", "level"}
    scenario = available_scenarios()[listed["name"]]
    url = f"/api/v1/drills/{api.post('/api/v1/drills', {'scenario': scenario.name.upper()}).json()['id']}"
    replies = [api.post(f"{url}/commands", {"command": line}).json() for line in scenario.good_path]
    assert api.post(f"{url}/commands/{replies[0]['id']}/add-to-facts").json()["output"] == replies[0]["output"] != ""
    run = api.post(f"{url}/runs").json()["id"]
    drain()
    assert api.get(f"/api/v1/runs/{run}").json()["outcome"]
    cost = api.post(f"{url}/hints").json()["cost"]
    assert api.post(f"{url}/updates", {"text": "We are looking into it."}).status_code == 204
    assert api.post(f"{url}/pause", {"paused": True}).json()["status"] == "paused"
    api.post(f"{url}/pause", {"paused": False})
    api.post(f"{url}/answer", {"text": scenario.answer.culprit})
    assert api.get(f"{url}/debrief").status_code == 409
    assert api.post(f"{url}/finish").json()["score"] == api.get(f"{url}/debrief").json()["score"] == 100 - cost
    assert [item["command"] for item in api.get(f"{url}/commands").json()["items"]] == list(scenario.good_path)


def test_each_request_starts_a_drill_of_its_own(api):
    body = {"scenario": next(iter(available_scenarios()))}
    assert len({api.post("/api/v1/drills", body).json()["id"] for _ in range(2)}) == 2


def test_an_unknown_scenario_is_named(api):
    response = api.post("/api/v1/drills", {"scenario": "nope"})
    assert (response.status_code, "no scenario named 'nope'" in response.json()["detail"]) == (400, True)
