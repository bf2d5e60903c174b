from harness.scripted_model import plan
from planning.engine.control import cancel_run, resume_run
from planning.engine.start import start_message, start_recommendation
from planning.models import OutgoingMessage
from planning.reports.situation import situation_of
from planning.response.drafts import draft_of
from tests.support.working import OOM_REPORT, finished, recommend

CORRECTION = "curl: (60) SSL certificate problem: certificate has expired"


def test_resuming_an_older_run_leaves_the_newer_advice_current_everywhere(api, responder, incident, webhook):
    old = cancel_run(start_recommendation(incident, OOM_REPORT))
    new = recommend(incident, CORRECTION, afresh=True)

    resume_run(old)
    assert situation_of(incident).next_step.run == new.pk
    old = finished(old)

    assert (old.category, new.category) == ("memory", "certificate")
    assert responder.get(incident.get_absolute_url()).context["run"] == new
    assert [row.advice for row in responder.get("/").context["rows"]] == [new]
    assert api.get(f"/api/v1/incidents/{incident.pk}/situation").json()["cause"]["run"] == new.pk
    assert start_message(incident, "Why?").based_on == new
    assert (draft_of(old).out_of_date, draft_of(new).out_of_date) == (True, False)
    assert [message.link for message in OutgoingMessage.objects.filter(kind="advice")] == [new.get_absolute_url()]
    assert incident.timeline.filter(text__endswith=f"Run {new.pk} is newer, and stays the current advice.").exists()


def test_a_resumed_run_is_current_if_the_newer_one_gave_nothing(responder, incident):
    old = cancel_run(start_recommendation(incident, OOM_REPORT))
    cancel_run(start_recommendation(incident, CORRECTION))
    finished(resume_run(old))
    assert responder.get(incident.get_absolute_url()).context["run"] == old
    assert [row.advice for row in responder.get("/").context["rows"]] == [old]


def test_resuming_a_run_that_used_its_rounds_keeps_the_correction_as_the_newest_report(incident, model):
    model.script("plan", *[plan("NOBODY")] * 3)
    old = recommend(incident)
    recommend(incident, CORRECTION)
    assert resume_run(old).report == CORRECTION


def test_whoever_resumes_an_older_run_is_told_where_its_result_goes(responder, incident):
    old = cancel_run(start_recommendation(incident, OOM_REPORT))
    new = recommend(incident, CORRECTION)
    page = responder.post(f"/runs/{old.pk}/resume", follow=True).text
    assert f"under Review timeline, since the newer run {new.pk} stays the advice" in page
