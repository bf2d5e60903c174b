"""The advice that an alert gets with no report."""

import json

import pytest

from incidents.changes import change_incident
from incidents.models import Incident
from planning.models import Run
from planning.reports.cases import case_lines
from planning.reports.postmortem import postmortem_draft
from planning.reports.saved_result import saved_result
from tests.sitrep.intake.samples import STATE_METRICS, deliver, fire
from tests.support.working import drain, recommend

DISK_RULE = {"summary": "Disk is full: No space left on device", "runbook_url": "https://wiki.example/disk"}


def result(run=None):
    drain()
    return json.loads(saved_result(run or Run.objects.get()).model_dump_json())


def test_a_forecast_is_not_told_as_having_happened(api):
    notes = {"summary": "Filesystem is predicted to run out of space within the next 4 hours."}
    fire(api, "NodeFilesystemSpaceFillingUp", annotations=notes, instance="db-1:9100", mountpoint="/var")

    results = result()["results"]
    assert "/var on db-1 is predicted to fill" in results["DIAGNOSE"]["headline"]
    assert results["COMMUNICATE"]["impact"].endswith('next 4 hours".')


def test_a_shipped_runbook_is_not_called_the_teams_own(api, responder):
    fire(api, "KubePodCrashLooping", namespace="shop", pod="cart-7d9f8b6c5d-2xk4p")

    diagnosis, incident = result()["results"]["DIAGNOSE"], Incident.objects.get()
    assert (diagnosis["category"], diagnosis["runbook"]) == ("unknown", "crash-on-start")
    assert "your runbook" not in responder.get(incident.get_absolute_url()).text
    assert incident.timeline.last().text.endswith("The kind of cause is not known.")


def test_an_unknown_alert_gets_checks_of_its_subject_and_no_guess(api):
    notes = {
        "summary": "The ledger drift is above its limit",
        "description": "LABELS = map[pod:obs-x-5c8d7b9f66-wq7zt]",
    }
    fire(api, "LedgerDriftHigh", annotations=notes, **STATE_METRICS | {"namespace": "shop", "deployment": "ledger"})

    saved = result()
    assert (saved["outcome"], saved["results"]) == ("NEEDS_INFORMATION", {})
    assert "kubectl -n shop describe deployment ledger" in str(saved["missing_information"])
    assert "obs-" not in str(saved)


@pytest.mark.parametrize("summary", ["Too many requests end with status 5xx", "The disk will be full in 4 hours"])
def test_words_that_an_unknown_alert_shares_with_a_runbook_are_no_diagnosis(api, summary):
    fire(api, "Ours", annotations={"summary": summary})

    assert result()["outcome"] == "NEEDS_INFORMATION"


def test_an_event_that_comes_from_no_rule_is_read_like_a_report(api):
    deliver(api, "pagerduty-trigger")

    diagnosis = result()["results"]["DIAGNOSE"]
    assert (diagnosis["category"], diagnosis["confidence"]) == ("database_connections", "low")


def test_an_alerts_fact_has_its_name_and_link_and_its_labels_fill_any_runbook(api):
    fire(
        api, "Ours", annotations={"runbook_url": "https://wiki.example/ours"}, namespace="shop", pod="db-2", node="w-1"
    )

    facts = Run.objects.get().facts
    [alert] = [fact.data for fact in facts if fact.kind == "alert"]
    assert (alert["alertname"], alert["runbook_url"]) == ("Ours", "https://wiki.example/ours")
    assert [fact.survey.values for fact in facts if fact.survey] == [
        {"alertname": "Ours"} | {"namespace": "shop", "pod": "db-2", "node": "w-1"}
    ]


@pytest.mark.parametrize(
    ("name", "labels", "notes"),
    [
        ("DatasourceNoData", {"rulename": "Disk full"}, {}),
        ("DatasourceError", {"rulename": "Disk full"}, {"Error": "failed to execute query A"}),
        ("Disk full", {}, {"grafana_state_reason": "NoData"}),
    ],
)
def test_a_rule_that_grafana_could_not_evaluate_has_observed_nothing(api, name, labels, notes):
    fire(api, name, route="grafana", annotations=DISK_RULE | notes, **labels)

    saved = result()
    diagnosis = saved["results"]["DIAGNOSE"]
    assert diagnosis["headline"] == "This rule could not be evaluated: Disk full."
    assert (diagnosis["category"], diagnosis["confidence"], diagnosis["alternatives"]) == ("unknown", "low", [])
    assert "No space left" not in str(saved)
    assert "wiki.example" not in str(saved)


@pytest.mark.parametrize("name", ["HostOutOfDiskSpace", "Ours"])
def test_an_alert_that_has_ended_is_no_longer_a_symptom(api, name):
    fire(api, name, annotations=DISK_RULE, instance="db-1:9100")
    assert result()["results"]["DIAGNOSE"]["category"] == "disk"
    fire(api, name, annotations=DISK_RULE, instance="db-1:9100", status="resolved")

    saved = result(recommend(Incident.objects.get(), "Please have another look"))

    assert saved["outcome"] == "NEEDS_INFORMATION"
    assert any(fact["text"].startswith("This alert ended at") for fact in saved["facts"])


def test_a_report_that_says_why_leads_an_alert_that_does_not(api):
    fire(api, "KubePodCrashLooping", namespace="shop", pod="cart-7f9c6d5b8-k2x4w", reason="CrashLoopBackOff")
    diagnosis = result()["results"]["DIAGNOSE"]
    assert (diagnosis["confidence"], diagnosis["culprit"]["name"]) == ("low", "cart")

    saved = result(recommend(Incident.objects.get(), "The pods are OOMKilled every five minutes"))

    assert saved["results"]["DIAGNOSE"]["category"] == "memory"


def test_a_label_cannot_add_to_a_command(api):
    fire(api, "KubeHpaMaxedOut", namespace="shop", horizontalpodautoscaler="cart; reboot")

    assert "patch hpa 'cart; reboot' -p" in result()["results"]["MITIGATE"]["actions"][0]["command"]


@pytest.mark.parametrize("severity", ["critical", "warning"])
def test_the_postmortem_and_the_exported_case_show_the_alert(api, severity):
    [incident] = fire(api, "Ours", annotations={"description": "Refunds are 40 minutes late"}, severity=severity)[
        "incidents"
    ]
    resolved = change_incident(incident, {"status": "resolved", "category": "queue_backlog"})

    for text in (postmortem_draft(resolved), json.loads(next(case_lines()))["report"]):
        assert "Refunds are 40 minutes late" in text
        assert "started this run" not in text
