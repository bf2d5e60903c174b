import pytest

from harness.scripted_model import default_reply, text_of
from incidents.changes import Conflict
from incidents.models import TimelineEntry
from planning.reports.saved_result import saved_result
from planning.response.checklist import checklist_of, mark_item
from planning.response.freshness import is_out_of_date
from tests.support.working import OOM_REPORT, recommend


def mark(api, run, item, verdict, **fields):
    return api.post(f"/api/v1/runs/{run.pk}/checklist/{item}", {"verdict": verdict, **fields})


def actions_of(run):
    return [action["action"] for action in saved_result(run).results["MITIGATE"]["actions"]]


def test_a_mark_records_who_and_when_and_dates_the_advice(api, incident):
    run = recommend(incident)
    assert api.get(f"/api/v1/runs/{run.pk}/checklist").json()["out_of_date"] is False

    checklist = mark(api, run, "check-1-1", "Passed", output="Reason: OOMKilled").json()

    [item] = [item for item in checklist["items"] if item["mark"]]
    assert (item["id"], item["verdict"], checklist["out_of_date"]) == ("check-1-1", "passed", True)
    assert "tests" in item["mark"]["actor"]
    assert item["mark"]["at"]


def test_the_next_run_gets_only_the_latest_verdict_and_keeps_the_pasted_output(api, incident):
    run = recommend(incident)
    mark(api, run, "check-1-1", "passed", output="exit code 1")
    mark(api, run, "check-1-1", "failed")
    mark(api, run, "check-1-2", "skipped")

    [observation] = [fact for fact in recommend(incident).facts if fact.kind == "observation"]
    assert (observation.data["verdict"], observation.data["output"]) == ("failed", "exit code 1")


def test_a_failed_check_changes_the_runbook_advice(api, incident):
    first = recommend(incident)
    mark(api, first, "check-1-1", "failed")
    before, after = (saved_result(run).results["DIAGNOSE"] for run in (first, recommend(incident)))
    assert after["cause"] != before["cause"]
    assert after["confidence"] != "high"


def test_the_runbooks_do_not_repeat_an_action_that_did_not_help(api, incident):
    first = recommend(incident)
    mark(api, first, "action-1-1", "failed")
    assert actions_of(first)[0] not in actions_of(recommend(incident))


def test_code_sends_back_a_model_that_repeats_an_action_that_did_not_help(api, incident, model):
    mark(api, recommend(incident), "action-1-1", "failed")
    model.script("mitigate", default_reply, {"actions": [{"action": "Add replicas."}]})

    run = recommend(incident)

    assert (run.outcome, run.iterations, actions_of(run)) == ("RECOMMENDATION_READY", 1, ["Add replicas."])
    assert "did not help" in run.steps.get(key="1:MITIGATE").findings[0]["text"]


def test_code_sends_back_a_model_that_ignores_a_failed_check(api, incident, model):
    mark(api, recommend(incident), "check-1-1", "failed", output="restarts: zero")
    model.script("diagnose", default_reply, lambda request: default_reply(request) | {"category": "health_probe"})

    run = recommend(incident)

    assert "restarts: zero" in text_of(model.requests_for("diagnose")[1])
    assert (run.outcome, run.iterations, run.category) == ("RECOMMENDATION_READY", 1, "health_probe")


def test_a_mark_that_someone_else_just_made_is_not_overwritten(incident):
    run = recommend(incident)
    mark_item(run, "check-1-1", "passed", actor="first", seen=0)
    with pytest.raises(Conflict, match="first has just marked this as passed"):
        mark_item(run, "check-1-1", "failed", actor="second", seen=0)
    assert [item.verdict for item in checklist_of(run) if item.mark] == ["passed"]


@pytest.mark.parametrize(
    ("item", "verdict", "cause"), [("check-1-1", "maybe", "verdict"), ("x", "done", "no checklist")]
)
def test_a_bad_mark_is_refused_with_its_cause(api, incident, item, verdict, cause):
    response = mark(api, recommend(incident), item, verdict)
    assert (response.status_code, cause in response.json()["detail"]) == (400, True)


def test_a_storm_of_alerts_does_not_push_out_a_mark(api, incident):
    mark(api, recommend(incident), "action-1-1", "failed")
    alerts = (TimelineEntry(incident=incident, kind="alert", text=f"Alert {n}", is_fact=True) for n in range(250))
    TimelineEntry.objects.bulk_create(alerts)
    assert any(fact.kind == "observation" for fact in recommend(incident).facts)


def test_code_sends_back_a_model_that_spells_the_same_command_another_way(api, incident, model):
    tried = {"action": "Roll back.", "command": "kubectl -n <namespace> rollout undo deployment/<workload>"}
    again = {"action": "Return to what ran before.", "command": "kubectl rollout undo deploy auth"}
    model.script("mitigate", *({"actions": [action]} for action in (tried, again, {"action": "Add replicas."})))
    mark(api, recommend(incident), "action-1-1", "failed")

    assert actions_of(recommend(incident)) == ["Add replicas."]


def test_a_failed_check_of_the_remedy_does_not_count_against_the_cause(api, incident):
    first = recommend(incident)
    watch = checklist_of(first)[-1]
    assert "watch the symptom" in watch.text
    mark(api, first, watch.id, "failed")
    mark(api, first, "action-1-1", "failed")
    assert recommend(incident).category == first.category == "memory"


@pytest.mark.parametrize(
    ("report", "is_memory"),
    [("It was OOMKilled again just now", True), (OOM_REPORT, False), (f"{OOM_REPORT}\nUsers are cross", False)],
)
def test_only_newer_evidence_outweighs_a_failed_check(api, incident, report, is_memory):
    mark(api, recommend(incident), "check-1-1", "failed")
    for _ in range(2):
        assert (recommend(incident, report).category == "memory") is is_memory


def test_a_check_that_fails_after_the_newer_evidence_counts_again(api, incident):
    mark(api, recommend(incident), "check-1-1", "failed")
    mark(api, recommend(incident, "OOMKilled again"), "check-1-1", "failed")
    assert recommend(incident, "OOMKilled again").category != "memory"


@pytest.mark.parametrize("verdict", ["passed", "skipped"])
def test_changing_a_mark_dates_the_advice_that_relied_on_it(api, incident, verdict):
    first = recommend(incident)
    mark(api, first, "check-1-1", "failed")
    second = recommend(incident)
    assert not is_out_of_date(second)
    mark(api, first, "check-1-1", verdict)
    assert is_out_of_date(second)
    assert recommend(incident).category == "memory"
