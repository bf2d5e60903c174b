"""Sitrep reads a drill through the recorded source, which holds only what the trainee has gathered."""

import json

import pytest
from django.db.models import F
from pydantic import ValidationError

from incidents.changes import Conflict
from planning.drills import commands
from planning.drills.checking_again import check_again
from planning.drills.classes.facilitating import hold_advice
from planning.drills.clock import set_paused
from planning.drills.commands import add_to_facts, run_command
from planning.drills.people import Person
from planning.drills.responding import ask_for_advice
from planning.drills.scenarios.scenario import Scenario
from planning.drills.starting import start_drill
from planning.engine.control import repeat_run
from planning.engine.start import DOUBLE_CLICK, start_message, start_recommendation, start_vote
from planning.evidence import gather
from planning.models import Run
from planning.models.sources import EvidenceSource
from planning.outgoing.attempt import Attempt
from planning.reports.rechecks import saved_recheck
from planning.reports.trail import trail_of
from planning.response.freshness import is_out_of_date
from tests.support.drills import FIX, LOOK, SCENARIO, USELESS
from tests.support.people import ApiClient
from tests.support.working import drain, finished, recommend

DISK, FULL = "journalctl -u pay", "write /var/lib/pay/journal: No space left on device"


def gathering(drill, *lines):
    for line in lines:
        add_to_facts(drill, run_command(drill, line).pk)
    return finished(ask_for_advice(drill))


def verdicts(drill, advice):
    Run.objects.update(created_at=F("created_at") - DOUBLE_CLICK)
    check = saved_recheck(finished(check_again(drill, advice)[0]))
    return [each.verdict for each in check.detections if each.source == "console"]


def changed_drill(change):
    fields = json.loads(SCENARIO.model_dump_json())
    change(fields)
    return start_drill(Person.of("token", 0, "trainee-1"), Scenario.model_validate(fields))


@pytest.fixture
def two_faults(db):
    """The second was recorded only before the fix."""
    return changed_drill(lambda fields: fields["states"][0]["recordings"].append({"command": DISK, "output": FULL}))


def test_a_run_reads_what_was_gathered_and_its_trail_shows_each_command(two_faults):
    run_command(two_faults, DISK)
    first = gathering(two_faults, LOOK)
    assert [(look.source, look.command) for look in trail_of(first.records())] == [("console", LOOK)]
    assert (first.category, "No space" in json.dumps(first.facts_json)) == ("memory", False)
    add_to_facts(two_faults, two_faults.commands.get(line=DISK).pk)
    assert is_out_of_date(first)
    again = finished(repeat_run(first, actor="trainee-1"))
    assert [look.command for look in trail_of(again.records())] == [DISK, LOOK]


def test_a_waiting_run_reads_what_was_gathered_when_it_was_asked_for(drill):
    add_to_facts(drill, run_command(drill, LOOK).pk)
    first = ask_for_advice(drill)
    run_command(drill, FIX)
    add_to_facts(drill, run_command(drill, LOOK).pk)
    second = ask_for_advice(drill)
    drain()
    shown = [json.dumps(Run.objects.get(pk=run.pk).facts_json) for run in (first, second)]
    assert [("2xk4p" in facts, "9qz7m" in facts) for facts in shown] == [(True, False), (False, True)]


@pytest.mark.parametrize("start", [start_message, start_vote])
def test_a_message_or_a_vote_has_what_was_gathered_once(drill, start):
    add_to_facts(drill, run_command(drill, LOOK).pk)
    before_advice = start(drill.incident, "What now?")
    finished(ask_for_advice(drill))
    for run in (before_advice, start(drill.incident, "And now?")):
        assert sum(fact.text.startswith(f"$ {LOOK}\n") and fact.source == "console" for fact in run.facts) == 1


def test_a_detection_is_still_there_until_the_right_fix(drill):
    advice = gathering(drill, LOOK)
    run_command(drill, USELESS)
    assert verdicts(drill, advice) == ["still_there"]
    run_command(drill, FIX)
    assert verdicts(drill, advice) == ["gone"]
    assert [command.line for command in drill.commands.all()] == [LOOK, USELESS, LOOK, FIX, LOOK]
    assert "still_there" not in json.dumps(Run.objects.latest("pk").steps.get().output)


def test_what_only_an_unanswered_command_showed_is_unknown(two_faults):
    advice = gathering(two_faults, LOOK, DISK)
    run_command(two_faults, FIX)
    assert verdicts(two_faults, advice) == ["unread", "gone"]
    assert DISK in saved_recheck(Run.objects.latest("pk")).detections[0].reason


@pytest.mark.parametrize(("later", "verdict"), [(f"{FULL}\nStarted", "unread"), ("Started", "gone")])
def test_after_an_action_a_logs_errors_may_be_old(db, later, verdict):
    def with_log(fields):
        for state, output in zip(fields["states"], (FULL, later), strict=True):
            state["recordings"].append({"command": DISK, "output": output})

    drill = changed_drill(with_log)
    advice = gathering(drill, DISK)
    assert verdicts(drill, advice) == ["still_there"]
    run_command(drill, FIX)
    assert verdicts(drill, advice) == [verdict]


def test_checking_again_never_acts(db):
    move = {"before": "mended", "after": "broken"}
    drill = changed_drill(lambda fields: fields["actions"][1].update(moves=[move]))
    advice = gathering(drill, f"{LOOK}; {USELESS}")
    run_command(drill, FIX)
    assert verdicts(drill, advice) == ["unread"]
    assert "Running" in run_command(drill, LOOK).output


def test_a_double_click_types_the_commands_once(drill):
    advice = gathering(drill, LOOK)
    assert check_again(drill, advice)[0] == check_again(drill, advice)[0]
    assert drill.commands.count() == 2


def test_advice_with_no_output_or_a_paused_drill_cannot_be_checked(drill):
    with pytest.raises(Conflict, match="nothing to run again"):
        check_again(drill, gathering(drill))
    advice = gathering(drill, LOOK)
    set_paused(drill, True, actor="")
    with pytest.raises(Conflict, match="paused"):
        check_again(drill, advice)


def test_the_page_adds_the_commands_to_the_console_unless_advice_is_held(guest, drill_class):
    hold_advice(drill_class, False)
    advice = gathering(guest.drill, LOOK)
    assert "Check again" in guest.get(guest.drill.get_absolute_url()).text
    guest.do("commands", text=FIX)
    hold_advice(drill_class, True)
    click = {"path": f"/runs/{advice.pk}/recheck", "headers": {"HX-Request": "true"}}
    assert "holding Sitrep" in guest.post(**click).text
    assert guest.drill.commands.count() == 2
    guest.do("answer", text="Memory")
    assert "Running" in guest.post(**click).text
    drain()
    assert ">Gone<" in guest.get(guest.drill.get_absolute_url()).text


def test_only_its_trainee_starts_or_reads_a_check_through_the_api(db, api):
    drill = f"/api/v1/drills/{api.post('/api/v1/drills', {'scenario': 'advisor-labs'}).json()['id']}"
    api.post(f"{drill}/commands/{api.post(f'{drill}/commands', {'command': LOOK}).json()['id']}/add-to-facts")
    checks = f"{drill}/runs/{api.post(f'{drill}/runs').json()['id']}/rechecks"
    drain()
    check = f"/api/v1/rechecks/{api.post(checks).json()['id']}"
    drain()
    assert api.get(check).json()["detections"][0]["verdict"] == "still_there"
    other = ApiClient()
    assert (other.post(checks).status_code, other.get(check).status_code) == (404, 404)


def test_the_source_serves_no_real_incident_and_no_other_drill(drill, incident):
    config = gathering(drill, LOOK).setup
    settings = {"drill": drill.pk, "commands": config.gathered}
    EvidenceSource.objects.create(name="console", kind="recorded", settings=settings)
    assert recommend(incident).setup.sources == ()
    assert start_recommendation(incident, "Again", lab_sources=("console",)).setup.sources == ()
    with pytest.raises(ValidationError, match="only in a drill"):
        config.changed(practice=False)
    assert gather(config.changed(incident=incident.pk), Attempt()).facts == []


@pytest.mark.parametrize(("limit", "value"), [("MAX_GATHERED", 1), ("MAX_GATHERED_CHARACTERS", 200)])
def test_only_so_much_can_be_gathered(drill, monkeypatch, limit, value):
    monkeypatch.setattr(commands, limit, value)
    with pytest.raises(Conflict, match="may hold the output of"):
        gathering(drill, LOOK, LOOK)
    assert drill.commands.filter(in_facts=True).count() == 1
