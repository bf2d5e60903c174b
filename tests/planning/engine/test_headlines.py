import json
from pathlib import Path

import pytest

from harness.scripted_model import default_reply, text_of
from incidents.changes import open_incident
from planning.core.condensing import select_facts
from planning.engine.announcements import slack_note
from planning.grounding import check_result
from planning.library.signatures import shipped_signatures
from planning.reports.saved_result import saved_result
from sitrep.management.terminal import describe_run
from tests.planning.advisors.runbooks.asking import advise, facts_of
from tests.support.working import OOM_REPORT, recommend

pytestmark = pytest.mark.django_db

EVALUATION = Path(__file__).parents[3] / "evaluation"
QUOTA = "Error from server: etcdserver: mvcc: database space exceeded"


def diagnosis_of(run):
    return saved_result(run).results["DIAGNOSE"]


def test_the_headline_leads_everywhere(responder, incident):
    run = recommend(incident, QUOTA)
    headline = diagnosis_of(run)["headline"]
    assert diagnosis_of(run)["culprit"] == {"kind": "database", "name": "etcd"}
    assert headline.startswith("etcd has reached its storage quota")
    assert describe_run(run).splitlines()[2] == headline
    assert slack_note(run, run.records()).startswith(headline)
    assert f"<b>{headline}</b>" in responder.get(incident.get_absolute_url()).text
    assert headline in responder.get("/").text


def test_a_model_that_gives_no_headline_leads_with_its_first_sentence(incident, model):
    def reply(request):
        without = {name: value for name, value in default_reply(request).items() if name not in ("headline", "culprit")}
        return without | {"cause": "The pods lack memory. So they restart."}

    model.always("diagnose", reply)
    diagnosis = diagnosis_of(recommend(incident))
    assert (diagnosis["headline"], diagnosis["culprit"]) == ("The pods lack memory.", None)


def test_a_headline_with_an_invented_claim_stays_out_of_the_list_and_slack(incident, model):
    model.always("diagnose", lambda request: default_reply(request) | {"headline": "Host db-17 runs version 4.2.1."})
    run = recommend(incident)
    assert (run.outcome, run.headline) == ("RECOMMENDATION_READY", "")
    assert "db-17" not in slack_note(run, run.records())


def test_a_model_gets_the_detection_first_however_long_the_report(incident, model):
    noise = [f"worker {chr(97 + n % 26) * (n % 9 + 3)} FATAL error in job {n}" for n in range(3000)]
    run = recommend(incident, "\n".join((*noise, QUOTA, *noise)))
    assert [fact.kind for fact in run.facts[4:6]] == ["detection", "excerpt"]
    assert f"[F6] excerpt: {QUOTA}" in text_of(model.requests_for("diagnose")[0])
    assert select_facts(run.facts, 600)[4:6] == run.facts[4:6]


def test_what_else_is_broken_is_listed_beneath(incident):
    diagnosis = diagnosis_of(recommend(incident, f"{QUOTA}\nx509: certificate has expired"))
    assert (len(diagnosis["other_problems"]), diagnosis["confidence"]) == (1, "medium")


def test_words_alone_are_a_guess_that_leads_with_a_check(incident):
    saved = saved_result(recommend(incident, "RSS creeps up all day and a restart buys us a few hours"))
    diagnosis, first = saved.results["DIAGNOSE"], saved.results["MITIGATE"]["actions"][0]
    assert (diagnosis["confidence"], diagnosis["culprit"]) == ("low", None)
    assert diagnosis["headline"].startswith("Possibly ")
    assert first["command"] == saved.results["VERIFY"]["checks"][0]["command"]
    assert saved.missing_information


def test_the_saved_result_keeps_the_readers_own_data_to_itself(incident):
    facts = json.loads(saved_result(recommend(incident)).model_dump_json())["facts"]
    assert {name for fact in facts for name in fact} == {"id", "kind", "text", "source", "at", "data"}


@pytest.mark.parametrize(
    "title",
    [
        "No new events since the upgrade from 3.9 to 3.11",
        'Resolved? We restarted db-7. "All fine" at 02:10 says Ops',
        "Rolled back v2.3.4, incident is resolved",
    ],
)
def test_a_title_is_never_taken_for_the_advisors_own_claim(title):
    run = recommend(open_incident(title=title, service="logs", priority="P1"), OOM_REPORT)
    assert (run.outcome, run.iterations) == ("RECOMMENDATION_READY", 1)


@pytest.mark.slow
def test_no_signatures_advice_raises_a_finding():
    findings = []
    for signature in shipped_signatures().all:
        facts = facts_of(signature.example)
        for name, result in advise(signature.example).items():
            findings += ((signature.id, finding.text) for finding in check_result(name, result, facts))
    assert findings == []


@pytest.mark.parametrize("name", ["samples", pytest.param("development", marks=pytest.mark.slow)])
def test_no_samples_advice_raises_a_finding(name):
    findings = []
    for case in map(json.loads, (EVALUATION / f"{name}.jsonl").read_text().splitlines()):
        run = recommend(open_incident(title=case["title"], service=case["service"], priority="P1"), case["report"])
        saved = saved_result(run)
        findings += saved.findings + saved.warnings
    assert findings == []
