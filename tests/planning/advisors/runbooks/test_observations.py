import pytest

from planning.core.answers import (
    Diagnosis,
)
from planning.core.facts import Fact, FactKind
from tests.planning.advisors.runbooks.asking import OOM, advise, ask, commands_in, verdict

pytestmark = pytest.mark.django_db


def test_a_failed_check_changes_the_advice():
    first = advise(OOM)
    second = ask(Diagnosis, OOM, verdict("check", first["VERIFY"].checks[0].check, "failed", first["DIAGNOSE"]))
    assert second.category not in ("memory", "unknown")
    assert second.confidence == "low"


def test_a_passed_check_is_cited_and_raises_confidence():
    report = "The disk is full.\nThe certificate has expired."
    first = ask(Diagnosis, report)
    passed = verdict("check", "Look", "passed", first)
    second = ask(Diagnosis, report, passed, passed, passed)
    assert (second.category, second.confidence) == (first.category, "high")
    assert "F6" in second.cites


def test_the_wording_of_a_check_is_no_symptom_but_its_output_is():
    first = ask(Diagnosis, OOM)
    error = "x509: certificate has expired"
    assert ask(Diagnosis, OOM, verdict("check", error, "failed", first)).category != "certificate"
    assert ask(Diagnosis, OOM, verdict("check", "Look", "failed", first, output=error)).category == "certificate"


def test_an_action_that_did_not_help_is_not_proposed_again():
    first = advise(OOM)
    tried, *rest = first["MITIGATE"].actions
    assert list(advise(OOM, verdict("action", tried.action, "failed", first["DIAGNOSE"]))["MITIGATE"].actions) == rest


def test_when_every_action_has_failed_the_advice_is_to_get_help():
    first = advise(OOM)
    tried = [verdict("action", action.action, "failed", first["DIAGNOSE"]) for action in first["MITIGATE"].actions]
    (action,) = advise(OOM, *tried)["MITIGATE"].actions
    assert action.action.startswith("Bring in the team")


def test_a_remedy_that_the_report_says_was_useless_is_not_proposed():
    leak = "Memory leak in the workers."
    assert "sudo systemctl restart auth" in commands_in(advise(leak))
    assert "sudo systemctl restart auth" not in commands_in(advise(f"{leak} Restarting didn't help."))


def history(category):
    return Fact(kind=FactKind.HISTORY, text="Earlier incident #3: the certificate expired", data={"category": category})


def test_a_similar_incident_is_cited_as_history():
    diagnosis = ask(Diagnosis, OOM, history("memory"))
    assert "F5" in diagnosis.cites
    assert "history" in diagnosis.cause


def test_history_neither_outweighs_the_facts_nor_stands_in_for_them():
    assert ask(Diagnosis, OOM, history("certificate")).category == "memory"
    assert ask(Diagnosis, "Something is off", history("certificate")).category == "unknown"
