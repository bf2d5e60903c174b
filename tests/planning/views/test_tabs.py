import re

import pytest
from django.utils.html import strip_tags

from harness.scripted_model import default_reply
from incidents.changes import change_incident, open_incident
from incidents.inputs import MAX_TEXT_CHARACTERS
from incidents.models import TimelineEntry
from planning.engine.merging import merge_incidents
from planning.engine.start import start_message, start_vote
from planning.views.tabs import TABS
from tests.support.working import OOM_REPORT, drain, recommend

SHOWN = {
    "advice": ("Planning result", "Specialist recommendations", "Stakeholder update"),
    "timeline": ("Opened as P2",),
    "evidence": ("Deployment evidence", "Reports in use"),
    "review": ("Plan accepted", "Latest specialist plan", "View original saved result"),
}


@pytest.mark.parametrize("tab", TABS, ids=lambda tab: tab.name)
def test_a_tab_has_its_own_address_and_its_own_poll(responder, incident, tab):
    assert responder.get(tab.address(incident)).status_code == 200
    recommend(incident)
    page = responder.get(tab.address(incident)).text
    poll = responder.get(re.search(r'id="pulse"[^>]* hx-get="(.*?)"', page)[1]).text

    assert 'id="situation"' in page and 'id="composer"' in page
    for name, texts in SHOWN.items():
        for text in texts:
            assert (text in page, text in poll) == (name == tab.name,) * 2, text


def test_an_unknown_tab_is_not_found(responder, incident):
    assert responder.get(f"/incidents/{incident.pk}/poll?tab=other").status_code == 404


def test_a_merged_incidents_tab_leads_to_the_same_tab(responder, incident):
    other = open_incident(title="The same", service="auth", priority="P3")
    merge_incidents(other, incident, actor="on-call")
    assert responder.get(f"/incidents/{other.pk}/timeline")["Location"] == f"/incidents/{incident.pk}/timeline"


def test_run_numbers_timings_and_fact_ids_are_kept_for_the_runs_own_page(responder, incident):
    run = recommend(incident)
    for pattern in (rf"\bRun {run.pk}\b", r"\d m?s\b", r"\bF\d+\b"):
        assert not re.search(pattern, strip_tags(responder.get(incident.get_absolute_url()).text))
        assert re.search(pattern, strip_tags(responder.get(run.get_absolute_url()).text))


def test_advice_that_is_out_of_date_names_the_latest_new_facts(api, responder, incident):
    recommend(incident)
    for number in range(1, 6):
        api.post(f"/api/v1/incidents/{incident.pk}/notes", {"text": f"Fact {number} token=hunter2abc", "fact": True})

    card = re.search(r'id="result".*?</section>', responder.get(incident.get_absolute_url()).text, re.DOTALL)[0]

    assert "Recommendation ready, but out of date" in card and "5 new facts" in card
    assert re.findall(r"Fact (\d)", card) == ["3", "4", "5"]
    assert "hunter2abc" not in card


def test_long_notes_and_many_messages_leave_every_tab_small_and_can_still_be_read(responder, incident):
    text = "word " * (MAX_TEXT_CHARACTERS // 5 - 1) + "end"
    notes = TimelineEntry.objects.bulk_create(
        TimelineEntry(incident=incident, kind="note", text=text) for _ in range(200)
    )
    for number in range(12):
        start_message(incident, f"Question {number}?")
        drain()

    for tab in TABS:
        page = responder.get(tab.address(incident)).text
        assert len(page) < 100_000
        assert ("Question 11?" in page, "Question 0?" in page, "The whole conversation" in page) == (True, False, True)
    assert text in responder.get(f"/incidents/{incident.pk}/timeline?entry={notes[0].pk}").text
    assert "Opened as P2" in responder.get(f"/incidents/{incident.pk}/timeline?page=5").text
    assert "Question 0?" in responder.get(f"/incidents/{incident.pk}/conversation").text


@pytest.mark.parametrize(("category", "words"), [("cpu", "CPU"), ("dns", "DNS"), ("bad_config", "configuration")])
def test_no_page_shows_a_raw_name(responder, incident, model, category, words):
    model.always("diagnose", lambda request: default_reply(request) | {"category": category})
    model.script(
        "vote", *({"reason": "", "action": name, "confidence": 5} for name in ("SCALE_UP", "MONITOR", "ROLLBACK"))
    )
    recommend(incident, "first")
    recommend(incident)
    start_vote(incident, OOM_REPORT)
    drain()
    change_incident(incident.pk, {"status": "resolved", "category": category})

    pages = [f"/incidents/{incident.pk}{page}" for page in ("", "/timeline", "/resolve", "/compare", "/postmortem")]
    for path in ("/", "/insights", *pages):
        text = strip_tags(responder.get(path).text)
        assert words in text, path
        assert not re.search(r"\b([Cc]pu|[Dd]ns|bad_config|[A-Z]+_[A-Z_]+|ROLLBACK|MONITOR)\b", text), path
