import pytest

from incidents.changes import Conflict
from planning.drills.available import built_in_scenarios
from planning.drills.commands import run_command
from planning.drills.debrief.whole import debrief_of
from planning.drills.people import Person
from planning.drills.progress import end_drill, give_answer, take_hint
from planning.drills.responding import send_own_update
from planning.drills.scenarios.catalog import shipped_scenarios
from planning.drills.starting import start_drill
from planning.models import Ending, Run
from planning.response.notes import add_note
from planning.response.people import state_cause
from tests.support.drills import FIX, HARM, LOOK, USELESS, let_pass


def play(drill, *moves):
    """A number is seconds that pass, a sentence is an update, and anything else is typed in the console."""
    for move in moves:
        if isinstance(move, int):
            let_pass(move)
        else:
            (send_own_update if move[0].isupper() else run_command)(drill, move)
    return debrief_of(end_drill(drill, Ending.FINISHED, actor=""))


def points(debrief):
    return {part.name: part.points for part in debrief.parts}


def test_there_is_no_debrief_before_the_end(drill):
    with pytest.raises(Conflict, match="Finish the drill first"):
        debrief_of(drill)


def test_doing_nothing_earns_nothing(drill):
    assert set(points(play(drill)).values()) == {0}


@pytest.mark.parametrize(
    ("moves", "part", "earned"),
    [
        ((LOOK, 300, FIX), "mitigation", 25),
        ((LOOK, 600, FIX), "mitigation", 20),
        ((LOOK, 5000, FIX), "mitigation", 10),
        ((FIX, HARM), "mitigation", 0),
        ((FIX, HARM, 5000, FIX), "mitigation", 10),
        ((LOOK, USELESS), "checked_before", 10),
        ((USELESS, LOOK, FIX), "checked_before", 0),
        ((LOOK, FIX), "checked_after", 0),
        ((FIX, "frobnicate"), "checked_after", 0),
        ((USELESS, LOOK), "checked_after", 5),
        ((FIX, LOOK), "checked_after", 15),
        ((HARM, HARM, USELESS), "harm", -15),
        ((130, "Payments are failing.", 900), "timely_updates", 10),
        (("Payments are failing.", 900), "timely_updates", 0),
        ((500, "Payments are failing."), "timely_updates", 0),
        (("Payments are failing.", 130), "timely_updates", 10),
    ],
)
def test_each_part_of_the_score_follows_what_was_done(drill, moves, part, earned):
    assert points(play(drill, *moves))[part] == earned


@pytest.mark.parametrize(
    ("moves", "is_true"),
    [
        ((LOOK, "Payments are failing, and we are investigating. Next update in 15 minutes."), True),
        ((LOOK, "Pods of pay are being killed for lack of memory, and have restarted 7 times."), True),
        ((LOOK, "The incident is resolved."), False),
        ((LOOK, FIX, "The incident is resolved.", LOOK), False),
        ((LOOK, FIX, LOOK, "We rolled back pay, and the incident is resolved."), True),
        ((FIX, LOOK, HARM, "The incident is resolved."), False),
        ((LOOK, "We have rolled back the release.", FIX), False),
        ((LOOK, FIX, "We have rolled back pay, and are checking."), True),
        ((LOOK, "No customer data was lost, and 37% of payments are failing."), False),
    ],
)
def test_an_update_is_true_if_the_trainee_knew_it_when_they_sent_it(drill, moves, is_true):
    debrief = play(drill, *moves)
    assert (not debrief.updates[0].unsupported, points(debrief)["true_updates"]) == (is_true, 10 * is_true)


@pytest.mark.parametrize(
    ("looks", "seen"),
    [(("k get po", "k get svc cart -o yaml", "k logs -l app=web"), 3), (("k get nodes", "k get po"), 0)],
)
def test_the_same_evidence_by_other_commands_counts_as_the_good_paths_look(db, looks, seen):
    drill = start_drill(Person.of("token", 0, "trainee-1"), built_in_scenarios()["web-errors"])
    (part,) = (part for part in play(drill, *looks).parts if part.name == "checked_before")
    assert f"taken {seen} of" in part.comment and part.points == (10 if seen else 5)


def test_a_trainees_own_note_does_not_make_a_claim_true(drill):
    add_note(drill.incident, "The incident is resolved.", actor="trainee-1", fact=True)
    assert play(drill, "The incident is resolved.").updates[0].unsupported


def test_hints_cost_what_they_said_and_a_stated_cause_is_an_answer(drill):
    take_hint(drill)
    state_cause(drill.pk, "The Zebra's limit", actor="trainee-1")
    assert play(drill).score == 30 - 5


def test_the_three_paths_are_told_and_sitreps_saves_no_run(drill):
    debrief = play(drill, "help", "frobnicate", HARM, 70, "We are looking into it.", FIX)
    assert [step.kind for step in debrief.trainee_path] == ["not_recorded", "harmful", "said", "right"]
    assert [step.kind for step in debrief.good_path] == ["look", "right", "look"]
    assert "memory" in debrief.sitrep_path[0].note
    assert debrief.red_herrings == ("The card provider has maintenance tonight.",)
    assert not Run.objects.exists()


@pytest.mark.parametrize("name", list(built_in_scenarios()))
def test_a_shipped_scenario_can_earn_full_marks(db, name):
    scenario = built_in_scenarios()[name]
    drill = start_drill(Person.of("token", 0, "trainee-1"), scenario)
    give_answer(drill, scenario.answer.culprit)
    for line in scenario.good_path:
        run_command(drill, line)
    debrief = play(drill, "We applied a fix, and the service has recovered.")
    assert debrief.score == 100, debrief.parts
    assert debrief.sitrep_path
    # The advisor names the line that fails, but does not know the shop's own command for a rollback.
    is_fixed = name in shipped_scenarios() and name != "orders-stopped"
    verdicts = {step.kind for step in debrief.sitrep_path} & {"right", "useless", "harmful"}
    assert verdicts == ({"right"} if is_fixed else set())
