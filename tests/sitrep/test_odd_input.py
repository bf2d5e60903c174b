"""Sends what a careless script might to the routes for people, updates, follow-ups and postmortems."""

import pytest

from incidents.follow_ups import add_follow_up
from tests.support.working import recommend

TEXTS = ["", "a\x00b", "one\r\ntwo", "x" * 3000, "9" * 30, "²"]
VALUES = [*TEXTS, "\ud800", None, 10**30, [1]]

# Each with a body that is accepted.
API = {
    "post runs/{run}/update/approve": {"version": 1},
    "post incidents/{incident}/handover": {"to": "responder", "note": "Yours."},
    "patch incidents/{incident}": {"stated_cause": "A leak", "assignee": "responder"},
    "patch incidents/{incident}/update": {"version": 0, "text": "It is slow.", "seen": "0-0"},
    "post incidents/{incident}/follow-ups": {"text": "Alert", "owner": "responder", "due_on": "2030-01-02", "link": ""},
    "patch follow-ups/{follow_up}": {"text": "Alert", "state": "done", "owner": "responder"},
    "patch incidents/{incident}/postmortem": {"version": 0, "markdown": "# A leak"},
}
PAGES = {
    "incidents/{incident}/handover": {"to": "responder", "text": "Yours.", "seen": ""},
    "incidents/{incident}/cause": {"text": "A leak", "seen": ""},
    "incidents/{incident}/update": {"version": "0", "text": "It is slow.", "seen": "0-0"},
    "incidents/{incident}/follow-ups/add": {"text": "Alert", "owner": "responder", "due_on": "2030-01-02", "link": ""},
    "follow-ups/{follow_up}": {"text": "Alert", "state": "done", "owner": "", "initial-owner": "", "due_on": ""},
    "incidents/{incident}/postmortem/edit": {"version": "0", "text": "# A leak"},
}


@pytest.fixture
def ids(incident, responder):
    follow_up = add_follow_up(incident.pk, text="Add an alert", actor="responder")
    return {"incident": incident.pk, "run": recommend(incident).pk, "follow_up": follow_up.pk}


def variations(body, values):
    return [body | {name: value} for name in body for value in values]


def test_no_odd_value_makes_the_api_fail(api, ids):
    for route, body in API.items():
        method, path = route.split()
        send, address = getattr(api, method), f"/api/v1/{path.format(**ids)}"
        assert send(address, body).status_code < 300, route
        assert all(send(address, odd).status_code < 500 for odd in variations(body, VALUES)), route
        assert send(f"/api/v1/{path.format(**dict.fromkeys(ids, 10**30))}", body).status_code == 404, route


def test_no_odd_text_makes_a_form_fail(responder, ids):
    for path, form in PAGES.items():
        address = f"/{path.format(**ids)}"
        assert responder.post(address, form).status_code == 302, path
        assert all(responder.post(address, odd).status_code < 500 for odd in variations(form, TEXTS)), path
        assert responder.post(f"/{path.format(**dict.fromkeys(ids, 10**30))}", form).status_code == 404, path


def test_no_odd_filter_makes_a_list_fail(responder, api, ids):
    postmortem = f"/incidents/{ids['incident']}/postmortem"
    for text in TEXTS:
        assert responder.get("/follow-ups", {"state": text, "page": text}).status_code == 200
        assert responder.get(postmortem, {"version": text}).status_code == 404
        assert api.get("/api/v1/follow-ups", {"owner": text}).json()["count"] == (0 if text else 1)
