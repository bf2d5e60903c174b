import pytest

from harness.scripted_model import Http
from planning.models import Run
from tests.support.working import OOM_REPORT, drain, recommend

HTMX = {"HX-Request": "true"}


def submit(client, incident, report, workflow="recommendation", **options):
    return client.post(f"/incidents/{incident.pk}/submit", {"report": report, "workflow": workflow}, **options)


@pytest.mark.parametrize("workflow", ["recommendation", "message", "vote", "event"])
def test_a_double_click_makes_one_run_of_the_chosen_kind(responder, incident, workflow):
    for _ in range(2):
        assert "accepted" in submit(responder, incident, OOM_REPORT, workflow, headers=HTMX)["HX-Trigger"]
    assert [run.kind for run in Run.objects.all()] == [workflow]


def test_a_different_report_during_a_run_is_kept_and_said_to_run_next(responder, incident):
    submit(responder, incident, OOM_REPORT)
    assert "runs next" in submit(responder, incident, "The disk is full", follow=True).text
    drain()
    assert [run.ended for run in Run.objects.all()] == [True, True]


def test_an_empty_report_is_refused_in_place(responder, incident):
    assert "The report is empty." in submit(responder, incident, " ", headers=HTMX).text
    assert not Run.objects.exists()


def test_without_scripts_an_oversized_report_comes_back_in_its_field(responder, incident):
    report = "x" * 12_000_001
    page = submit(responder, incident, report).text
    assert "the limit is 12,000,000" in page
    assert f"{report}</textarea>" in page


def test_answers_start_the_next_run(responder, incident):
    incident.title = "Something feels off"
    incident.save()
    vague = recommend(incident, "It is weird")
    assert vague.outcome == "NEEDS_INFORMATION"
    url, question = f"/runs/{vague.pk}/again", {"question": ["The exact error", "When it began"]}
    assert "Answer at least one" in responder.post(url, question | {"answer": ["", ""]}, headers=HTMX).text

    responder.post(url, question | {"answer": ["x509: certificate has expired", ""]})
    drain()

    run = Run.objects.latest("id")
    assert (run.report, run.category) == ("The exact error: x509: certificate has expired", "certificate")
    assert "It is weird" in [fact.text for fact in run.facts]


def test_answers_go_to_the_runbooks_that_asked_for_them(responder, incident, model):
    run = recommend(incident, advisor="runbooks")
    responder.post(f"/runs/{run.pk}/again", {"question": ["Where"], "answer": ["Frankfurt"]})
    assert [run.advisor for run in Run.objects.all()] == ["runbooks", "runbooks"]


def test_the_page_follows_an_earlier_run_that_is_resumed(responder, incident, model):
    model.script("plan", Http.error(401), Http.error(401))
    first, _ = recommend(incident), recommend(incident, "Another")
    responder.post(f"/runs/{first.pk}/resume")
    drain()
    assert responder.get(incident.get_absolute_url()).context["run"] == first


def test_running_again_goes_back_to_the_model_after_the_runbooks_stood_in(responder, incident, model):
    model.script("plan", Http.error(401))
    failed = recommend(incident)
    responder.post(f"/runs/{failed.pk}/again", {"advisor": "runbooks"})
    drain()
    responder.post(f"/runs/{Run.objects.latest('id').pk}/again")
    assert [run.advisor for run in Run.objects.order_by("id")] == ["model", "runbooks", "model"]


@pytest.mark.parametrize(("workflow", "leaves"), [("recommendation", True), ("message", False), ("vote", False)])
def test_only_new_advice_leads_away_from_a_runs_page(responder, incident, workflow, leaves):
    form = {"report": OOM_REPORT, "workflow": workflow, "on_run_page": "1"}
    assert responder.post(f"/incidents/{incident.pk}/submit", form, headers=HTMX).has_header("HX-Redirect") == leaves


def test_a_message_with_no_reply_can_be_sent_again(responder, incident, model):
    model.script("message", Http.error(401))
    submit(responder, incident, "Why?", "message")
    drain()
    retry = f"/runs/{Run.objects.get().pk}/retry"
    assert retry in responder.get(incident.get_absolute_url()).text

    responder.post(retry)
    drain()

    assert [(run.report, run.outcome) for run in Run.objects.order_by("id")] == [
        ("Why?", "FAILED"),
        ("Why?", "COMPLETED"),
    ]


def test_output_sent_with_no_verdict_is_asked_for_one(responder, incident):
    answer = responder.post(f"/runs/{recommend(incident).pk}/checklist/check-1-1", {"text": "Ready"}, headers=HTMX)
    assert "Say how it went" in answer.text
