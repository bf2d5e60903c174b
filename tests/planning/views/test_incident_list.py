import html
import re
from datetime import timedelta

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from incidents.changes import open_incident
from incidents.models import Incident
from planning.engine.start import start_recommendation
from tests.support.people import user_with_role
from tests.support.working import recommend


def test_a_row_links_its_title_and_shows_the_latest_advice(responder, incident):
    assert "No lead" in responder.get("/").text
    run = recommend(incident)
    page = responder.get("/").text
    assert f'<a href="/incidents/{incident.pk}">Auth pods keep restarting</a>' in page
    assert "Recommendation ready" in page and html.escape(run.headline) in page
    start_recommendation(incident, "Now the disk is full")
    assert "Running" in responder.get("/").text


def test_a_row_shows_its_age_its_lead_and_a_persons_cause_before_the_advice(responder, incident):
    recommend(incident)
    began, lead = timezone.now() - timedelta(hours=3, minutes=10, seconds=5), user_with_role("admin")
    Incident.objects.update(started_at=began, assignee=lead, stated_cause="The cache has no TTL", stated_by="on-call")
    page = responder.get("/").text
    assert all(text in page for text in ("3 h 10 min", f'"lead">{lead}<', "Stated by on-call", "The cache has no TTL"))
    assert "Recommendation ready" not in page


@pytest.mark.parametrize("words", ["", "auth"])
def test_mine_keeps_the_incidents_that_the_user_leads(responder, incident, words):
    open_incident(title="Auth is slow", service="auth", priority="P3")
    Incident.objects.filter(pk=incident.pk).update(assignee=responder.session["_auth_user_id"])
    page = responder.get("/", {"mine": "1", "q": words})
    assert (incident.title in page.text, "Auth is slow" in page.text) == (True, False)
    assert "no-store" in page["Cache-Control"]


def test_only_those_who_can_respond_are_offered_a_new_incident(responder):
    assert "New incident" in responder.get("/").text
    responder.force_login(user_with_role("viewer"))
    assert "New incident" not in responder.get("/").text


def test_an_empty_site_and_an_empty_search_say_different_things(responder):
    assert "No incidents yet" in responder.get("/").text
    assert "No incident matches" in responder.get("/?q=anything").text


def test_titles_and_searches_stay_text_and_secrets_stay_hidden(responder):
    open_incident(title="<b>Login</b> password=hunter2hunter2", service="<i>", priority="P1")
    page = responder.get("/", {"q": '"><b>login'}).text
    assert "&lt;b&gt;Login" in page
    assert not any(text in page for text in ("<b>", "<i>", "hunter2"))


def test_the_next_page_keeps_the_filters(responder):
    Incident.objects.bulk_create(Incident(title="Disk", service="db", priority=f"P{n % 2 + 1}") for n in range(110))
    first = responder.get("/?q=disk&priority=p1&service=DB").text
    second = responder.get("/" + html.unescape(re.search(r'rel="next" href="(.*?)"', first)[1])).text
    assert "5 incidents on this page" in second and "<option selected>P1" in second
    assert "Newer" in second and "Older" not in second


def test_live_filtering_gets_only_the_results(responder, incident):
    part = responder.get("/?q=auth", headers={"HX-Request": "true"})
    assert incident.title in part.text and "<form" not in part.text
    assert "HX-Request" in part["Vary"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [({"status": "x"}, "Unknown status"), ({"before": "x"}, "A page starts at"), ({"q": "kept" * 60}, "too long")],
)
def test_a_bad_filter_is_named_and_the_search_is_kept(responder, bad, cause):
    response = responder.get("/", {"q": "kept"} | bad)
    assert response.status_code == 400
    assert cause in response.text and 'value="kept' in response.text


def test_more_incidents_take_no_more_queries(responder, incident, django_assert_num_queries):
    with CaptureQueriesContext(connection) as queries:
        responder.get("/?q=auth")
    expected = len(queries)
    for _ in range(3):
        start_recommendation(open_incident(title="Again", service="auth", priority="P3"), "It fails")
    with django_assert_num_queries(expected):
        responder.get("/?q=auth")


def test_the_error_pages_lead_back_to_the_list(responder):
    missing = responder.get("/incidents/999999")
    assert missing.status_code == 404 and "All incidents" in missing.text
    assert "Back to the incidents" in render_to_string("500.html")
