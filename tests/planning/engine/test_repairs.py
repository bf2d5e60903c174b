from harness.scripted_model import Hang, default_reply, text_of
from planning.core.loop import decide_loop
from planning.reports.saved_result import saved_result
from tests.support.working import recommend

FALSE = "We restarted the pods, and the incident is resolved."


def false_cause(request):
    return default_reply(request) | {"cause": FALSE}


def test_a_finding_goes_back_to_its_own_specialist_before_anything_reads_it(responder, incident, model):
    model.script("diagnose", false_cause)
    run = recommend(incident)

    assert (run.outcome, run.iterations) == ("RECOMMENDATION_READY", 1)
    assert model.roles[:4] == ["plan", "diagnose", "diagnose", "mitigate"] and len(model.roles) == 7
    assert [FALSE in text_of(request) for request in model.requests] == [False, False, True, *[False] * 4]
    assert saved_result(run).findings == []
    assert "DIAGNOSE was sent back to repair its result" in responder.get(run.get_absolute_url()).text


def test_it_goes_back_only_once_in_a_round(incident, model):
    model.always("diagnose", false_cause)
    run = recommend(incident)
    assert (run.outcome, model.roles.count("diagnose")) == ("NEEDS_OPERATOR_REVIEW", 6)
    assert saved_result(run).findings


def test_a_repair_that_runs_out_of_time_leaves_the_first_result_with_its_finding(incident, model, settings):
    settings.CALL_TIMEOUT = 2
    model.script("diagnose", false_cause, Hang())
    run = recommend(incident)
    assert run.steps.get(key="1:DIAGNOSE:repair").status == "timed_out"
    assert (run.outcome, run.iterations) == ("RECOMMENDATION_READY", 2)


def test_a_round_that_went_on_without_a_repair_is_not_reopened(incident, model):
    model.always("diagnose", false_cause)
    run = recommend(incident)
    # As an earlier release would have saved it.
    steps = [step for step in run.records() if not step.key.endswith(":repair")]
    decision = decide_loop(run.setup, steps)
    assert (decision.steps, decision.outcome) == ((), "NEEDS_OPERATOR_REVIEW")
