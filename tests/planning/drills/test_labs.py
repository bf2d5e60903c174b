import pytest
from pydantic import ValidationError

from incidents.changes import Conflict
from incidents.inputs import InvalidInput
from planning.drills.commands import run_command
from planning.drills.labs import lab_scenario, start_lab_run
from planning.drills.people import Person
from planning.drills.starting import start_drill
from planning.engine.control import repeat_run
from planning.engine.start import start_recommendation
from planning.engine.steps import triage
from planning.engine.steps.step_kind import StepContext
from planning.models import EventRequest, Run
from planning.models.sources import EvidenceSource
from planning.reports.saved_result import saved_result
from planning.response.notes import add_note
from tests.support.drills import SCENARIO, Guest
from tests.support.working import drain, finished


@pytest.fixture
def lab(db):
    return start_drill(Person.of("token", 0, "trainee-1"), lab_scenario())


def played(lab, name):
    return finished(start_lab_run(lab, lab_scenario(), name))


def test_the_real_validation_rejects_the_recorded_plan_and_the_next_round_mends_it(lab):
    run = played(lab, "rejected-plan")
    first, second = run.rounds.all()
    assert first.problems == [
        "MITIGATE comes before DIAGNOSE, which it requires.",
        "ROLLBACK is not a specialist. Choose from DIAGNOSE, MITIGATE, VERIFY, COMMUNICATE.",
    ]
    assert [step.role for step in run.steps.filter(round=1)] == ["plan"]
    assert (second.ready, run.outcome, saved_result(run).advisor) == (True, "RECOMMENDATION_READY", "recorded")


def test_the_reviewers_feedback_leads_to_a_round_that_keeps_the_diagnosis(lab):
    run = played(lab, "feedback")
    assert [each.ready for each in run.rounds.all()] == [False, True]
    assert {step.role for step in run.steps.filter(round=2)} == {"plan", "MITIGATE", "VERIFY", "COMMUNICATE", "review"}


def test_a_reviewer_that_is_never_content_is_stopped_after_three_rounds(lab):
    run = played(lab, "three-rounds")
    assert (run.outcome, run.iterations) == ("NEEDS_OPERATOR_REVIEW", 3)
    assert [each for step in run.records() for each in (*step.findings, *step.warnings)] == []


def test_a_recording_cites_the_alert_whatever_the_trainee_has_added(lab):
    add_note(lab.incident, "The disk is full: No space left on device", actor="trainee-1", fact=True)
    run = played(lab, "feedback")
    (cited,) = run.steps.get(role="DIAGNOSE").output["cites"]
    assert "OOMKilled" in {fact.id: fact.text for fact in run.facts}[cited]
    assert run.outcome == "RECOMMENDATION_READY"


def test_a_recording_plays_with_no_call_even_where_a_model_is_set(lab, settings):
    settings.ADVISOR = "model"
    run = played(lab, "feedback")
    assert (run.outcome, run.steps.filter(uses_model=True).count()) == ("RECOMMENDATION_READY", 0)


def test_real_work_cannot_have_the_recorded_advisor(incident):
    with pytest.raises(ValidationError, match="only in a drill"):
        start_recommendation(incident, "It is down", recording="feedback")
    assert not Run.objects.exists()


def test_only_the_labs_own_drill_has_labs(drill, lab):
    with pytest.raises(Conflict, match="only in the drill"):
        start_lab_run(drill, SCENARIO, "feedback")
    with pytest.raises(InvalidInput, match="no lab named"):
        played(lab, "other")


def test_a_required_source_that_is_down_stops_every_run_until_someone_goes_on_without_it(lab):
    stopped = played(lab, "source-down")
    retried = finished(repeat_run(stopped, actor="trainee-1"))
    assert [(run.outcome, run.iterations) for run in (stopped, retried)] == [("EVIDENCE_UNAVAILABLE", 0)] * 2
    assert finished(repeat_run(retried, actor="trainee-1", waive_evidence=True)).outcome == "RECOMMENDATION_READY"


def test_a_lab_reads_its_sample_and_never_a_real_source_of_the_same_name(lab):
    EvidenceSource.objects.create(name="lab-deployments", kind="no-such-kind")
    run = played(lab, "source-up")
    assert saved_result(run).evidence["status"] == "available"
    assert any(fact.text.startswith("Sample data: Release 2.14.0") for fact in run.facts)


def test_the_labs_good_path_recovers(lab):
    assert "Running" in [run_command(lab, line) for line in lab_scenario().good_path][-1].output


def test_a_drills_event_is_its_trainees_alone_and_learns_of_no_real_service(incident, guest, client, api):
    guest.do("answer", text="Memory")
    guest.on_page("submit", workflow="event", report=f"Sign-ins to {incident.service} fail")
    drain()
    event = EventRequest.objects.get()
    assert triage.question(StepContext.load(event.run, event.run.steps.first())).choices == {}
    replay = f"/events/{event.pk}/replay"
    others = [Guest(guest.drill_class, "trainee-2").post(replay), client.post(replay)]
    others += [api.get(f"/api/v1/events/{event.request_id}"), api.post(f"/api/v1/events/{event.request_id}/replay")]
    assert [response.status_code for response in others] == [404, 403, 404, 404]
    assert "first outcome was returned" in guest.post(replay, follow=True).text
    assert (EventRequest.objects.get().replays, Run.objects.count()) == (1, 1)
