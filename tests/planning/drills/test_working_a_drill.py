import pytest

from incidents.changes import Conflict
from incidents.inputs import InvalidInput
from planning.drills import commands
from planning.drills.available import built_in_scenarios, kept_scenario
from planning.drills.clock import deliver_due_events, delivered_events, set_paused
from planning.drills.commands import add_to_facts, run_command
from planning.drills.people import Person
from planning.drills.progress import end_drill, give_answer, take_hint
from planning.drills.responding import ask_for_advice, send_own_update
from planning.drills.starting import start_drill
from planning.engine import practice, start
from planning.engine.start import start_message, start_recommendation
from planning.models import Drill, Ending, OutgoingMessage
from planning.response.slack_news.changes import announce_changes
from tests.support.drills import FIX, HARM, LOOK, SCENARIO, USELESS, let_pass
from tests.support.working import finished


def reread():
    return deliver_due_events(Drill.objects.get())


def senders():
    return [event.actor for event in delivered_events(reread())]


def test_events_arrive_in_the_order_of_their_times_and_once(drill):
    assert senders() == ["Monitoring"]
    stale = Drill.objects.get()
    let_pass(125)
    assert senders() == ["Monitoring", "Colleague", "Stakeholder"]
    stale.started_at = reread().started_at
    deliver_due_events(stale)
    assert len(senders()) == 3


def test_a_pause_stops_the_clock_the_events_and_the_console(drill):
    let_pass(30)
    set_paused(drill, True, actor="")
    let_pass(600)
    assert (reread().seconds // 10, senders()) == (3, ["Monitoring"])
    with pytest.raises(Conflict, match="paused"):
        run_command(drill, LOOK)
    set_paused(drill, False, actor="")
    let_pass(40)
    assert (reread().seconds // 10, senders()) == (7, ["Monitoring", "Colleague"])
    paused_entry = reread().incident.timeline.get(text="The clock was paused")
    assert reread().seconds_at(paused_entry.at) // 10 == 3


def test_only_the_right_action_changes_what_the_console_shows(drill):
    outputs = [run_command(drill, line).output for line in (LOOK, USELESS, LOOK, FIX, LOOK)]
    assert ["OOMKilled" in output for output in outputs[::2]] == [True, True, False]


def test_a_drill_goes_on_from_its_rows_alone(drill):
    run_command(drill, FIX)
    kept_scenario.cache_clear()
    assert kept_scenario(reread().scenario_id) == SCENARIO
    assert "Running" in run_command(reread(), LOOK).output


def test_sitrep_knows_only_the_output_that_was_added_to_the_facts(drill):
    look = run_command(drill, LOOK)
    assert finished(ask_for_advice(drill)).category != "memory"
    for _ in range(2):
        add_to_facts(drill, look.pk)
    assert drill.incident.timeline.filter(text=f"Added the output of: {LOOK}").count() == 1
    assert finished(ask_for_advice(drill)).category == "memory"


def test_what_was_not_recorded_cannot_become_a_fact(drill):
    with pytest.raises(InvalidInput, match="Only the recorded output"):
        add_to_facts(drill, run_command(drill, "frobnicate").pk)


def test_a_hint_that_is_asked_for_twice_costs_once(drill):
    assert [take_hint(drill, number).cost for number in (1, 1, 2)] == [5, 5, 20]
    with pytest.raises(Conflict, match="no more hints"):
        take_hint(drill)


@pytest.mark.parametrize(
    "move",
    [take_hint, lambda drill: run_command(drill, HARM), lambda drill: give_answer(drill, "zebra limit")],
)
def test_nothing_changes_a_drill_that_has_ended(drill, move):
    end_drill(drill, Ending.FINISHED, actor="")
    with pytest.raises(Conflict, match="has ended"):
        move(drill)


def test_the_console_has_limits(drill):
    with pytest.raises(InvalidInput, match="too long"):
        run_command(drill, "x" * 2_001)
    Drill.objects.update(commands_run=commands.MAX_COMMANDS)
    with pytest.raises(Conflict, match="reached its limit"):
        run_command(drill, LOOK)


def test_a_drill_uses_the_model_only_so_often_and_after_real_work(drill, model, settings):
    runs = [start_message(drill.incident, f"Question {n}") for n in range(practice.MAX_MODEL_RUNS + 1)]
    assert [run.advisor for run in runs] == ["model"] * practice.MAX_MODEL_RUNS + ["runbooks"]
    assert "may use the model 5 times" in start_recommendation(drill.incident, "Why?").setup.advisor_note
    assert {run.urgency for run in runs} == {practice.PRACTICE_URGENCY}
    assert {step.urgency for run in runs for step in run.steps.all()} == {practice.PRACTICE_URGENCY}


def test_runs_that_are_asked_for_at_once_cannot_pass_the_models_limit(drill, model, monkeypatch):
    monkeypatch.setattr(practice, "MAX_MODEL_RUNS", 1)

    def after_another_has_started(incident):
        start_message(incident, "First")
        return 0

    monkeypatch.setattr(start, "newest_entry_id", after_another_has_started)
    with pytest.raises(Conflict, match="just used their share"):
        ask_for_advice(drill)


def test_drills_share_an_hourly_allowance_that_real_incidents_do_not(drill, incident, model, settings):
    settings.DRILL_RUNS_PER_HOUR = settings.AUTO_RUNS_PER_HOUR = 1
    assert ask_for_advice(drill).advisor == "model"
    assert start_message(drill.incident, "Why?").advisor == "runbooks"
    assert start_recommendation(incident, "An alert", automatic=True).advisor == "model"


def test_a_drills_advice_and_updates_never_reach_slack(drill, settings):
    settings.SLACK_WEBHOOK_URL = "https://slack.invalid/hook"
    announce_changes()
    finished(ask_for_advice(drill))
    send_own_update(drill, "Payments are failing.")
    run_command(drill, FIX)
    end_drill(drill, Ending.FINISHED, actor="")
    assert announce_changes()
    assert not OutgoingMessage.objects.exists()


@pytest.mark.parametrize(("option", "requested"), [("--requests=memory=512Mi", "512Mi"), ("", "128Mi")])
def test_the_amounts_that_were_typed_are_the_ones_read_back(db, option, requested):
    drill = start_drill(Person.of("token", 0, "trainee-1"), built_in_scenarios()["payments-restarting"])
    run_command(drill, f"k set resources deploy/payments --limits=memory=1Gi {option}")

    def amounts(app):
        return run_command(drill, f"k get po -l app={app} -o jsonpath={{.items[0].spec..memory}}").output

    assert (amounts("payments"), amounts("cart")) == (f"1Gi {requested}", "512Mi 256Mi")
    assert "1Gi" in run_command(drill, "k describe deploy payments").output
