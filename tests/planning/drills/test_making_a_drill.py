import random
from datetime import timedelta

import pytest
from django.utils import timezone

from incidents.changes import Conflict, change_incident, open_incident, record
from incidents.models import Alert, EntryKind, Incident, TimelineEntry
from planning.core.evidence import SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import Look
from planning.drills.authoring.drafting import draft_from
from planning.drills.authoring.outputs import source_outputs
from planning.drills.authoring.storing import read_file
from planning.drills.console.answering import answer
from planning.models import Step
from planning.models.sources import EvidenceSource
from planning.response.notes import add_note
from tests.support.people import user_with_role
from tests.support.working import recommend

FIX = "kubectl rollout undo deployment/auth -n shop"
BROKEN = "NAME     READY   STATUS      RESTARTS   AGE\nauth-1   0/1     OOMKilled   7          41m"
MENDED = "NAME     READY   STATUS    RESTARTS   AGE\nauth-2   1/1     Running   0          12s"
PODS = "kubectl get pods -n shop"


@pytest.fixture
def real(db):
    return open_incident(title="Sign-ins fail", service="auth", priority="P1")


def drafted(incident, cause="A release cut the memory limit to 128Mi.", fix=f"We ran `{FIX}`."):
    change_incident(incident.pk, {"status": "resolved", "category": "memory", "cause": cause, "fix": fix})
    draft = draft_from(Incident.objects.get(pk=incident.pk))
    return draft, read_file(draft.text)


def commands_in(scenario, state):
    return {recording.command: recording.output for recording in scenario.state(state).recordings}


def note_after(incident, minutes, text):
    entry = add_note(incident, text, actor="", fact=False)
    TimelineEntry.objects.filter(pk=entry.pk).update(at=incident.created_at + timedelta(minutes=minutes))


def test_one_paste_becomes_a_console_that_shows_the_fault_then_the_fix_then_the_recovery(real):
    recommend(real, f"$ {PODS}\n{BROKEN}\n$ {FIX}\ndeployment.apps/auth rolled back\n$ {PODS}\n{MENDED}")
    _, scenario = drafted(real)
    assert answer(scenario, "opening", "k get po").output == BROKEN
    assert "undo" not in answer(scenario, "opening", "help").output
    fixed = answer(scenario, "opening", "kubectl -n shop rollout undo deploy/auth")
    assert (fixed.action.verdict, answer(scenario, fixed.state, "kubectl get pods").output) == ("right", MENDED)
    assert scenario.good_path == (PODS, FIX, PODS)
    assert scenario.answer.is_named_in("too little memory") and not scenario.answer.is_named_in("auth is down")


def test_clients_prompts_files_and_bare_logs_each_get_a_command(real):
    log = "2031-03-04 10:00:01 ERROR out of memory"
    recommend(real, f"{log}\nshop=# select 1;\n 1\n127.0.0.1:6379> dbsize\n4\n==> app log.txt <==\nstarted")
    _, scenario = drafted(real)
    assert commands_in(scenario, "opening") == {
        "cat pasted-1.txt": log,
        'psql -c "select 1;"': " 1",
        "redis-cli dbsize": "4",
        "cat 'app log.txt'": "started",
    }
    assert all(answer(scenario, "opening", line).kind == "look" for line in commands_in(scenario, "opening"))


def test_what_gives_the_cause_away_is_left_out_and_listed(real):
    telling = [
        "Auth is out of memory",
        "The limit seems low to me",
        "Found it, see my thread",
        "Surely the last release",
    ]
    change_incident(real.pk, {"title": telling[0]})
    recommend(real, f"{telling[1]}\n$ {PODS}\n{BROKEN}\n\n{telling[3]}")
    for text in (telling[2], "Support has forty tickets"):
        add_note(real, text, actor="", fact=True)
    draft, scenario = drafted(real)
    assert sorted(draft.left_out) == sorted(telling)
    assert not any(text in draft.text for text in telling)
    assert (scenario.title, [event.text for event in scenario.events]) == (
        "Trouble in auth",
        ["Support has forty tickets"],
    )
    assert commands_in(scenario, "opening") == {PODS: BROKEN}


def test_hours_of_alerts_and_notes_keep_their_order_within_ten_minutes(real):
    for minutes, name in ((0, "SignInsFailing"), (60, "CheckoutsDropped")):
        at = real.created_at + timedelta(minutes=minutes)
        Alert.objects.create(key=name, incident=real, name=name, summary="Now.", started_at=at)
    note_after(real, 240, "A large customer has called")
    note_after(real, 120, "Support has forty tickets")
    _, scenario = drafted(real)
    assert scenario.alert.name == "SignInsFailing"
    assert [(event.after_seconds, event.kind) for event in scenario.events] == [
        (150, "alert"),
        (300, "note"),
        (600, "note"),
    ]


def test_secrets_and_people_are_masked_everywhere(real):
    user = user_with_role("responder", "nightshift")
    user.first_name = "Pagerholder"
    user.save()
    record(real, EntryKind.NOTE, "NightShift is on it, with @stranger", actor="dayshift")
    recommend(real, "$ env\nDB_PASSWORD=hunter2secret\nHOME=/home/nightshift\nOWNER=dayshift@example.com")
    draft, _ = drafted(real, cause="Pagerholder and dayshift cut the limit.")
    hidden = ("hunter2secret", "nightshift", "pagerholder", "dayshift", "stranger")
    assert [word for word in hidden if word in draft.text.lower()] == []
    assert draft.replaced["Pagerholder"] == draft.replaced["nightshift"] != draft.replaced["dayshift"]


def test_marked_actions_become_the_right_one_and_a_useless_one(real):
    recommend(real, f"$ {PODS}\n{BROKEN}")
    for command, verdict in (("systemctl restart auth", "failed"), (FIX, "passed")):
        record(real, EntryKind.CHECK, "", fact=True, data={"item": "action", "command": command, "verdict": verdict})
    record(real, EntryKind.CHECK, "", fact=True, data={"item": "check", "command": PODS, "output": MENDED})
    add_note(real, "Support has gone quiet", actor="", fact=False)
    _, scenario = drafted(real, fix="Went back a revision.")
    assert [(each.verdict, *each.commands) for each in scenario.actions] == [
        ("right", FIX),
        ("useless", "systemctl restart auth"),
    ]
    assert (commands_in(scenario, "fixed"), scenario.events) == ({PODS: MENDED}, ())


def test_what_a_source_read_answers_to_its_trails_command_without_its_address(real):
    EvidenceSource.objects.create(name="logs", kind="loki", url="https://loki.corp.invalid", enabled=False)
    look = Look(what="The logs", command="logcli --addr=https://loki.corp.invalid query auth")
    fact = Fact(kind=FactKind.EVIDENCE, text="12 times: heap exhausted")
    report = SourceReport(name="logs", fetched_at=timezone.now(), facts=[fact], trail=[look])
    fetched = {"sources": [report.model_dump(mode="json")]}
    Step.objects.filter(run=recommend(real), role="plan").update(role="evidence", output=fetched)
    _, scenario = drafted(real)
    assert answer(scenario, "opening", "logcli --addr=https://logs.example query auth").output == fact.text


def test_a_clusters_looks_get_their_log_or_an_honest_summary_and_its_excerpts_a_file():
    trail = [Look(what="The log of auth-1/app", command="kubectl logs auth-1")]
    trail += [Look(what="The nodes", command="kubectl get nodes", found="3 nodes.")]
    facts = [Fact(kind=FactKind.EXCERPT, text=BROKEN)] * 2
    facts += [Fact(kind=FactKind.OUTPUT, text="The log of auth-1/app ends:\nstarting")]
    outputs = source_outputs(SourceReport(name="cluster", facts=facts, trail=trail), timezone.now())
    assert [output.text for output in outputs] == ["starting", "# Only a summary was kept: 3 nodes.", BROKEN]


def test_a_draft_says_what_it_lacks(real):
    draft, _ = drafted(real, fix="")
    assert [text.split(",")[0] for text in draft.to_check[:3]] == [
        "The incident has no output from before its fix",
        "No command is known to have mended it",
        "No output is known to be from after the fix",
    ]


def test_an_incident_with_no_confirmed_cause_makes_no_drill(real):
    with pytest.raises(Conflict, match="Resolve this incident"):
        draft_from(real)


def test_output_too_long_for_a_file_is_cut_to_fit(real):
    text = "".join(f"$ cat log-{number}\n" + "10:00:01 a line of the log\n" * 9_000 for number in range(4))
    Incident.objects.update(description=text)
    draft, scenario = drafted(real)
    assert "# Cut here" in commands_in(scenario, "opening")["cat log-0"]
    assert "For lack of room, the output of: cat log-3" in draft.left_out


def test_any_paste_and_any_cause_make_a_file_that_can_be_saved(real):
    parts = ["$ ", "\n", "\n\n", " ", "\t", "`", '"', "'", ": ", "- ", "#", "é", "a=# ", "==> a <==", "```", "."]
    parts += [PODS, FIX, BROKEN, "@x", "x" * 2_100, "rm -rf /tmp/a", "---", "null", "|"]
    rng = random.Random(7)
    for _ in range(60):
        description, cause, fix = ("".join(rng.choices(parts, k=rng.randint(1, 25))) for _ in range(3))
        Incident.objects.update(description=description)
        _, scenario = drafted(real, cause=f"{cause}.", fix=fix)
        assert all(answer(scenario, "opening", line).state in ("opening", "fixed") for line in scenario.good_path)
