from datetime import timedelta

import pytest
from django.utils import timezone

from harness.scripted_model import text_of
from planning.advisors.runbooks.advice import CHECK_FIRST
from planning.advisors.runbooks.bare_cause import RUNBOOKS
from planning.advisors.runbooks.blame import blamed_release
from planning.core.stated_cause import Statement
from planning.engine.start import start_recommendation, start_vote
from planning.evidence.kinds.pushed import push_change
from planning.library.runbooks import library
from planning.reports.saved_result import saved_result
from planning.response.checklist import checklist_of, mark_item
from planning.response.drafts import draft_of
from planning.response.people import confirm_diagnosis, state_cause
from planning.response.votes import saved_vote
from tests.support.working import OOM_REPORT, finished, recommend

RELEASE = "release 9f3a1c dropped the TTL and filled Redis"
VAGUE = "Some users are signed out"


def advised(incident, cause, report=VAGUE):
    return recommend(state_cause(incident.pk, cause, actor="day-shift@example.com"), report)


def result(run, name):
    return saved_result(run).model_dump()["results"][name]


def actions(run):
    return [action["action"] for action in result(run, "MITIGATE")["actions"]]


def vote(incident):
    incident.refresh_from_db()
    return saved_vote(finished(start_vote(incident, "What now?"))).decision


def doubts(run):
    return [each["kind"] for step in run.steps.all() for each in (*step.findings, *step.warnings)]


def test_the_diagnosis_the_fix_the_update_and_the_vote_follow_a_blamed_release(incident):
    run = advised(incident, RELEASE)
    assert (run.outcome, doubts(run)) == ("RECOMMENDATION_READY", [])
    assert run.headline == f'day-shift stated the cause: "{RELEASE}".'
    assert actions(run)[0] == "Roll back release 9f3a1c."
    assert f'identified the cause: "{RELEASE}"' in draft_of(run).text
    assert vote(incident) == "ROLLBACK"


def test_output_that_shows_what_the_release_did_adds_its_own_fix(incident):
    run = advised(incident, RELEASE, "OOM command not allowed when used memory > 'maxmemory'")
    first, *others = actions(run)
    assert (first, result(run, "DIAGNOSE")["confidence"]) == ("Roll back release 9f3a1c.", "high")
    assert any("memory" in action for action in others)


@pytest.mark.parametrize(
    ("report", "confidence"),
    [("Pods keep crashing, and logins fail.", "medium"), ("Errors began right after the deploy.", "high")],
)
def test_only_a_telling_sign_in_other_facts_bears_out_a_statement(incident, report, confidence):
    diagnosis = result(advised(incident, RELEASE, report), "DIAGNOSE")
    assert diagnosis["confidence"] == confidence
    assert ("Other facts fit it too" in diagnosis["cause"]) == (confidence == "high")


def test_a_rollback_that_did_not_help_is_not_proposed_again(incident):
    run = advised(incident, RELEASE)
    mark_item(run, checklist_of(run)[0].id, "failed", actor="responder")
    assert not any("Roll back" in action for action in actions(advised(incident, RELEASE)))
    assert vote(incident) != "ROLLBACK"


def test_a_person_overrules_the_readers_and_clears_a_release(incident):
    an_hour_ago = timezone.now() - timedelta(hours=1)
    push_change(service="auth", version="v2", change="Turn on debug logging", deployed_at=an_hour_ago)
    run = advised(incident, "Not the deploy: the disk on db-2 is full", OOM_REPORT)
    assert run.category == "disk"
    assert not any("Roll back" in action for action in actions(run))


def test_a_cause_that_no_runbook_matches_gets_no_made_up_fix(incident):
    run = advised(incident, "A price list was uploaded in the wrong currency", OOM_REPORT)
    assert (run.outcome, run.category, doubts(run)) == ("RECOMMENDATION_READY", "unknown", [])
    assert [action.partition(".")[0] for action in actions(run)] == ["No runbook matches the stated cause"]
    assert "runbook" not in draft_of(run).text
    assert vote(incident) == "MONITOR"


@pytest.mark.parametrize(
    ("cause", "category"),
    [("DNS", "dns"), ("It\u2019s always DNS.", "dns"), ("a disk problem", "disk"), ("Not DNS", "unknown")],
)
def test_naming_only_the_kind_of_failure_leads_to_its_first_check(incident, cause, category):
    run = advised(incident, cause)
    assert (run.outcome, run.category, doubts(run)) == ("RECOMMENDATION_READY", category, [])
    assert actions(run)[0].startswith(CHECK_FIRST) == (category != "unknown")


def test_naming_the_kind_that_the_output_shows_keeps_its_exact_fix(incident):
    first = recommend(incident)
    assert actions(advised(incident, "memory", OOM_REPORT)) == actions(first)


def test_every_kind_that_can_be_named_has_a_runbook_with_a_check(db):
    assert all(library().pages[slug].checks for slug in RUNBOOKS.values())


def test_a_long_statement_is_quoted_whole_and_its_claims_are_not_held_against_the_advisor(incident):
    cause = "The provider is down. We restarted everything and 40% of users have recovered. " * 4
    run = advised(incident, cause)
    assert (run.headline, doubts(run)) == ("day-shift stated the cause.", [])
    assert cause.strip(". ") in result(run, "DIAGNOSE")["cause"]


def test_confirming_keeps_the_diagnosis_and_its_fix(incident):
    first = recommend(incident)
    again = recommend(confirm_diagnosis(first, actor="day-shift"))
    assert again.headline.startswith("day-shift confirmed the cause")
    assert (again.category, actions(again)) == (first.category, actions(first))


def test_a_failed_check_lowers_the_confidence_of_a_stated_cause(incident):
    run = recommend(confirm_diagnosis(recommend(incident), actor="day-shift"))
    mark_item(run, next(item.id for item in checklist_of(run) if item.kind == "check"), "failed", actor="responder")
    incident.refresh_from_db()
    again = recommend(incident)
    diagnosis = result(again, "DIAGNOSE")
    assert (diagnosis["confidence"], doubts(again)) == ("medium", [])
    assert "A check of it failed" in diagnosis["cause"]


def test_the_same_report_after_a_statement_is_a_new_run(incident):
    first = start_recommendation(incident, VAGUE)
    assert start_recommendation(state_cause(incident.pk, RELEASE, actor="responder"), VAGUE).pk != first.pk


def test_a_model_is_given_the_statement_and_may_call_it_confirmed(incident, model):
    diagnosis = {"cites": ["F5"], "category": "bad_deploy", "confidence": "high"}
    model.always("diagnose", diagnosis | {"cause": "Release 9f3a1c dropped the TTL, so Redis filled."})
    known = "The cause has been confirmed: release 9f3a1c filled Redis [F5]."
    model.always("communicate", {"impact": "The impact is being assessed.", "known": known, "proposed": ""})
    run = advised(incident, RELEASE)
    vote(incident)

    assert (run.outcome, doubts(run)) == ("RECOMMENDATION_READY", [])
    assert "day-shift stated the cause" in result(run, "DIAGNOSE")["cause"]
    assert draft_of(run).text.startswith("Status: Open. We know the cause.")
    for request in model.requests:
        assert RELEASE in text_of(request)
        assert "F5 is the cause as a responder has stated it" in text_of(request)


def test_a_model_that_passes_over_the_statement_gets_a_warning(incident, model):
    assert "ignored_statement" in doubts(advised(incident, RELEASE))


@pytest.mark.parametrize(
    ("text", "version"),
    [
        (RELEASE, "9f3a1c"),
        ("Caused by the deploy of v2.4.1.", "v2.4.1"),
        ("v2.4.1 leaks sockets", "v2.4.1"),
        ("PR #812 removed the index", "#812"),
        ("The deploy at 14:05 broke sign-in", ""),
        ("Bad deployment", ""),
        ("It isn't the release, it is DNS", None),
        ("The deploy was fine; a disk died", None),
        ("It began before the rollout", None),
        ("Deployment web has the wrong port", None),
        ("Workers never release connections", None),
        ("The deploy key expired", None),
    ],
)
def test_a_release_is_blamed_only_when_the_words_blame_one(text, version):
    release = blamed_release(Statement("F1", text, "responder"), [])
    assert (release and release.data["version"]) == version
