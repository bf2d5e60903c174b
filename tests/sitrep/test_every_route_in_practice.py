"""Walks every route as a class's guest, and as those who may not see a drill. Any route not listed must refuse."""

import html
import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from incidents.changes import change_incident
from incidents.models import Incident, Service
from planning.drills.available import available_scenarios
from planning.library.demo_flag import mark_as_demo
from planning.models import Drill, EventRequest, Run, TeamRunbook
from planning.models.sources import EvidenceSource
from planning.response.events import submit_event
from tests.support.drills import FIX, LOOK, SPOILERS, Guest, class_of, let_pass
from tests.support.people import ApiClient, user_with_role
from tests.support.routes import all_routes, undone
from tests.support.working import drain, recommend

PUBLIC = re.compile(r"(admin/)?log(in|out)|api/v1/(docs|openapi.json)?$|join/|slack/events")
FOR_ANY_GUEST = {"drills", "classes/N/start"}
IN_THEIR_OWN_DRILL = {
    *("incidents/N", "runs/N", "steps/N"),
    *(f"incidents/N/{end}" for end in ("timeline", "evidence", "review", "conversation", "compare", "poll", "poll/N")),
    *(f"incidents/N/{end}" for end in ("submit", "notes", "acknowledge", "cause", "update")),
    *(f"runs/N/{end}" for end in ("again", "cancel", "report", "report/withdraw", "values", "checklist/N")),
    *(f"runs/N/{end}" for end in ("confirm", "update", "retry", "add-to-facts", "recheck")),
    *(f"drills/N/{end}" for end in ("commands", "commands/N/add-to-facts", "completions", "hints", "answer")),
    *(f"drills/N/{end}" for end in ("pause", "finish", "debrief", "labs")),
    "events/N/replay",
}
REAL = "realsecret"


@pytest.fixture
def real(incident):
    """Real work, with a word in every name that no trainee may see."""
    mark_as_demo()
    change_incident(incident.pk, {"title": f"Pay keeps restarting {REAL}", "service": "pay"})
    submit_event(text=f"Down {REAL}", incident=Incident.objects.get())
    run = recommend(Incident.objects.get())
    change_incident(incident.pk, {"status": "resolved", "cause": f"Pods of pay were OOMKilled {REAL}"})
    Service.objects.update(team=REAL)
    TeamRunbook.objects.create(slug=REAL, markdown=f"# Pay {REAL}\n\n## Symptoms\n- `OOMKilled`\n\n## Fix\n1. Page us.")
    EvidenceSource.objects.create(name=REAL, kind="deployments", url="https://source.invalid")
    return run


@pytest.fixture
def facilitator(db):
    return user_with_role("responder", f"{REAL}-user")


@pytest.fixture
def guest(real, facilitator):
    """In a drill that has a little of everything."""
    guest = Guest(class_of(facilitator, holds_advice=False))
    let_pass(130)
    guest.do("commands", text=LOOK)
    guest.do(f"commands/{guest.drill.commands.get().pk}/add-to-facts")
    guest.do("commands", text=FIX)
    guest.do("hints", number=1)
    guest.on_page("notes", text="Looking")
    for workflow in ("message", "vote", "event", "recommendation"):
        guest.on_page("submit", workflow=workflow, report="Pay is OOMKilled")
    drain()
    return guest


def walk(client, run, class_id=0):
    """Each route that is not public, with what it answered about this run and whether it wrote."""
    ids = {"incidents": run.incident_id, "drills": run.incident_id, "steps": run.steps.first().pk, "classes": class_id}
    ids["events"] = EventRequest.objects.get(incident=run.incident_id).pk
    for route in dict.fromkeys(all_routes()):
        path = "/" + re.sub(r"(\w*)/N", lambda part: f"{part[1]}/{ids.get(part[1], run.pk)}", route)
        for method in () if PUBLIC.match(route) else ("GET", "POST", "PATCH", "DELETE"):
            with undone(), CaptureQueriesContext(connection) as queries:
                response = client.generic(method, path, "{}", "application/json")
            wrote = any(query["sql"].startswith(("INSERT", "UPDATE", "DELETE")) for query in queries)
            yield route, method, response, wrote


def newest_run(guest):
    return Run.objects.filter(incident=guest.drill.pk).latest("pk")


def is_refused(response, wrote):
    return not wrote and (response.status_code in (401, 403, 404, 405) or response.get("Location") == "/drills")


@pytest.mark.parametrize("whose", ["real", "another's", "their own"])
def test_a_guest_reaches_their_own_drill_and_nothing_else(guest, real, whose):
    visitor = Guest(guest.drill_class, "trainee-2") if whose == "another's" else guest
    allowed = FOR_ANY_GUEST | (IN_THEIR_OWN_DRILL if whose == "their own" else set())
    reached, barred = set(), set()
    for route, _, response, wrote in walk(
        visitor, real if whose == "real" else newest_run(guest), guest.drill_class.pk
    ):
        assert response.status_code < 500
        assert [word for word in (REAL, *SPOILERS) if word in response.getvalue().decode()] == [], route
        reached |= set() if is_refused(response, wrote) else {route}
        barred |= {route} if response.status_code in (401, 403) else set()
    assert reached <= allowed
    assert not barred & allowed


@pytest.mark.parametrize("credential", ["session", "token"])
def test_nobody_else_reaches_a_drill_whatever_their_role(guest, credential):
    client = ApiClient() if credential == "token" else Client()
    client.force_login(user_with_role("admin"))
    client.get("/api/v1/status")  # A token's first use is recorded.
    about_a_drill = re.compile(r"(api/v1/)?(incidents|runs|steps|drills|votes|messages|rechecks)/N")
    for route, method, response, wrote in walk(client, newest_run(guest)):
        assert not about_a_drill.match(route) or is_refused(response, wrote), (method, route)
        assert not re.search("trainee-1|Pay keeps restarting(?! real)", response.getvalue().decode()), route


def test_the_facilitator_watches_a_drill_and_cannot_work_in_it(guest, facilitator, client):
    client.force_login(facilitator)
    assert "You are watching trainee-1" in client.get(guest.drill.get_absolute_url()).text
    for route, method, response, wrote in walk(client, newest_run(guest)):
        if method != "GET" and re.match(r"(api/v1/)?(incidents|runs|drills)/N", route):
            assert is_refused(response, wrote), (method, route)


def test_a_drill_cannot_be_mixed_with_real_work_in_one_address(guest, real, api):
    own = newest_run(guest)
    assert guest.get(f"/incidents/{own.incident_id}/poll/{real.pk}").status_code == 404
    assert api.get(f"/api/v1/runs/{real.pk}/compare/{own.pk}").status_code == 404


@pytest.mark.parametrize("ended", [False, True])
def test_every_link_and_form_that_a_guest_is_shown_is_open_to_them(guest, ended):
    if ended:
        guest.do("finish")
    waiting, seen = ["/drills"], set()
    while waiting:
        response = guest.get(address := waiting.pop(), follow=True)
        assert response.status_code in (200, 204, 405), address
        found = {
            html.unescape(each) for each in re.findall(r'(?:href|action|hx-get)="(/(?!static)[^"#]*)', response.text)
        }
        waiting += found - seen
        seen |= found
    assert f"/runs/{newest_run(guest).pk}" in seen


def test_a_note_in_a_drill_mentions_nobody(guest, facilitator):
    guest.on_page("notes", text=f"@{facilitator.username}")
    assert guest.drill.incident.timeline.last().data == {}


def test_one_click_starts_a_viewers_drill_and_the_next_click_continues_it(db, client):
    client.force_login(user_with_role("viewer"))
    assert 'action="/drills/start"' in client.get("/").text
    (page,) = {client.post("/drills/start").url for _ in range(2)}
    assert client.post(f"{page}/acknowledge").status_code == 302
    client.post(f"/drills/{Drill.objects.get().pk}/finish")
    assert list(available_scenarios().values())[1].title in html.unescape(
        client.post("/drills/start", follow=True).text
    )
