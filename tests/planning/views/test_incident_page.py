import re
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from harness.scripted_model import Http, default_reply, plan
from planning.engine.start import start_message, start_recommendation, start_vote
from planning.engine.work import work_next_step
from planning.models import Step
from planning.response.notes import add_note
from tests.support.working import OOM_REPORT, drain, recommend

MARKUP = "<img src=x onerror=alert(1)>"


def page_of(client, thing):
    return client.get(thing.get_absolute_url()).text


def poll(client, incident, page):
    seen = re.search(r'id="seen"[^>]* value="(\w+)"', page)[1]
    return client.get(f"/incidents/{incident.pk}/poll?seen={seen}", headers={"HX-Request": "true"})


def test_a_finished_run_shows_every_part(responder, incident):
    page = page_of(responder, recommend(incident))
    for text in (
        *("Planning result", "Recommendation ready", "1 iteration", "Built-in runbooks", "needs operator verification"),
        *("Review timeline", "Plan accepted", "Specialist recommendations", "Latest specialist plan"),
        *("Deployment evidence", "Not fetched", "View original saved result", "Prompts are not in use"),
    ):
        assert text in page
    assert "every 400ms" not in page


def test_an_unchanged_poll_is_three_reads(responder, incident):
    start_recommendation(incident, OOM_REPORT)
    page = page_of(responder, incident)

    with CaptureQueriesContext(connection) as queries:
        assert poll(responder, incident, page).status_code == 204

    assert [query["sql"].split()[0] for query in queries] == ["SELECT"] * 3


def test_each_step_and_each_colleagues_change_reaches_the_poll(responder, incident):
    page = page_of(responder, incident)
    changes = [lambda: start_recommendation(incident, OOM_REPORT), *[work_next_step] * 6]
    for change in (*changes, lambda: add_note(incident, "Looking.", actor="colleague", fact=False)):
        change()
        response = poll(responder, incident, page)
        assert response.status_code == 200
        page = response.text
    assert "Looking." in page


def test_a_step_that_nobody_takes_shows_as_waiting_for_a_worker(responder, incident):
    start_recommendation(incident, OOM_REPORT)
    page = page_of(responder, incident)
    assert "Waiting for a worker" not in page
    Step.objects.update(due_at=timezone.now() - timedelta(seconds=10))
    assert "Waiting for a worker" in poll(responder, incident, page).text


def test_the_number_of_queries_does_not_grow_with_the_incident(responder, incident):
    def queries_after_more_work():
        recommend(incident)
        start_message(incident, "Why?")
        start_vote(incident, OOM_REPORT)
        drain()
        with CaptureQueriesContext(connection) as queries:
            page_of(responder, incident)
        return len(queries)

    assert queries_after_more_work() == queries_after_more_work() == queries_after_more_work()


def test_the_page_makes_no_query_for_events_or_spending_that_the_incident_lacks(responder, incident):
    recommend(incident)
    with CaptureQueriesContext(connection) as queries:
        page_of(responder, incident)

    reads = [query["sql"] for query in queries]
    assert sum('FROM "planning_eventrequest"' in sql for sql in reads) == 0
    assert sum('FROM "planning_modelcall"' in sql for sql in reads) == 1
    assert len(reads) <= 27


def test_an_earlier_run_keeps_its_own_address(responder, incident):
    first = recommend(incident)
    recommend(incident, "No space left on device")
    assert "This is an earlier run" in page_of(responder, first)
    assert OOM_REPORT in page_of(responder, first)
    assert "This is an earlier run" not in page_of(responder, incident)


def test_markup_stays_text_on_every_page(responder, incident, model):
    model.always("diagnose", lambda request: default_reply(request) | {"cause": MARKUP})
    model.script("plan", plan(MARKUP, rationale=MARKUP))
    recommend(incident, "first")
    run = recommend(incident, MARKUP)
    add_note(incident, MARKUP, actor=MARKUP, fact=True)

    step = run.steps.get(role="DIAGNOSE")
    paths = [f"/incidents/{incident.pk}{page}" for page in ("", "/compare", "/timeline", "/postmortem")]
    for path in (*paths, f"/runs/{run.pk - 1}", f"/steps/{step.pk}"):
        page = responder.get(path).text.lower()
        assert "&lt;img" in page, path
        assert "<img src=x" not in page, path


def test_a_secret_in_a_report_or_note_is_on_no_page(responder, incident):
    run = recommend(incident, f"{OOM_REPORT}\nDB_PASSWORD=hunter2secret")
    add_note(incident, "DB_PASSWORD=hunter2secret", actor="responder", fact=False)
    for path in (incident.get_absolute_url(), f"/runs/{run.pk}/report"):
        page = responder.get(path).text
        assert ("DB_PASSWORD" in page, "hunter2secret" in page) == (True, False)


def test_an_unready_run_still_leads_with_its_best_advice_and_marks_it(responder, incident, model):
    model.script("plan", plan("DIAGNOSE", "MITIGATE"), plan("DIAGNOSE"), plan("REBOOT"))
    model.always("diagnose", lambda request: default_reply(request) | {"cause": "Release v9.9.9 went out at 02:14."})

    card = page_of(responder, recommend(incident)).split('id="result"')[1].split("</section>")[0]

    for text in ("Needs operator review", "Unreviewed", "Superseded", "Raise the memory limit.", "Not supported by"):
        assert text in card


def test_a_failed_run_shows_its_cause_its_finished_steps_and_both_ways_on(responder, incident, model):
    model.script("mitigate", Http.error(401))
    page = page_of(responder, recommend(incident))
    for text in ("OPENAI_API_KEY", "may be running out of memory", "Resume", "Use built-in runbooks"):
        assert text in page
