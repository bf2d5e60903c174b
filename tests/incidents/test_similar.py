from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps

import planning
from incidents.changes import change_incident, open_incident
from incidents.models import Alert, Incident
from incidents.similar import similar_incidents
from sitrep.operations.demo import CAPTURE
from tests.support.working import recommend

PROBE = ("Auth pods are OOMKilled every five minutes", "The liveness probe timed out during garbage collection.")
REWORDED = "kubelet keeps restarting them, saying that the liveness probes are failing"


def resolved(title, cause, service="auth"):
    past = open_incident(title=title, service=service, priority="P2")
    return change_incident(past.pk, {"status": "resolved", "cause": cause})


def like(title, report="", service="auth"):
    return similar_incidents(open_incident(title=title, service=service, priority="P2"), report)


@pytest.fixture
def past(db):
    return resolved(*PROBE)


@pytest.mark.parametrize("service", ["auth", "billing"])
def test_the_same_failure_in_other_words_is_found(past, service):
    resolved("Certificate expired", "Nobody renewed the TLS certificate.")
    assert like("Login containers get killed over and over", REWORDED, service) == [past]


@pytest.mark.parametrize(
    "title", ["Auth certificate expired", "Auth pods fail every five minutes with errors", "It is"]
)
def test_a_shared_service_and_common_words_are_not_enough(past, title):
    assert like(title, "Users report that the service is down") == []


def test_the_same_service_goes_first(past):
    elsewhere = resolved(*PROBE, service="billing")
    assert like("Liveness probes time out", service="AUTH") == [past, elsewhere]


def test_rare_words_count_for_more_and_reach_further_back(db):
    rare = resolved("Zookeeper quorum", "Unplugged.", "a")
    usual = {"title": "Gateway latency", "cause": "Unplugged.", "service": "b", "priority": "P3", "status": "resolved"}
    Incident.objects.bulk_create(Incident(**usual) for _ in range(150))
    assert like("Gateway latency, zookeeper quorum")[0] == rare


def test_what_the_past_incident_was_reported_as_counts(db):
    past = resolved("Outage", "A leak.")
    assert like("Heap exhausted, OOMKilled") == []
    recommend(past, "Pods are OOMKilled once the heap is exhausted")
    assert like("Heap exhausted, OOMKilled") == [past]


@pytest.mark.parametrize("change", [{"status": "open"}, {"cause": ""}, {"title": "Other", "cause": "A full disk."}])
def test_the_index_follows_changes(past, change):
    """This fails if a migration remakes the SQLite table and does not put the triggers back."""
    assert like("Liveness probes time out", service="billing") == [past]
    change_incident(past.pk, change)
    assert like("Liveness probes time out", service="billing") == []


def test_a_deleted_incident_leaves_the_index(past):
    number = past.pk
    past.delete()
    Incident.objects.create(pk=number, title=PROBE[0], service="auth", priority="P2")
    resolved("Other", "A full disk.")
    assert like("Liveness probes time out", service="billing") == []


def test_an_incident_is_not_like_itself(past):
    twin = resolved(*PROBE)
    assert similar_incidents(past) == [twin]


def test_the_end_of_a_huge_report_is_read(past):
    assert like("Trouble", "GET /healthz 200\n" * 110_000 + "Liveness probe failed: OOMKilled") == [past]


def test_with_nothing_resolved_it_costs_one_query(incident, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert similar_incidents(incident, REWORDED) == []


def bury():
    """Under more newer incidents of the service than are ever read."""
    usual = {"title": "Other", "cause": "Unplugged.", "service": "auth", "priority": "P3", "status": "resolved"}
    Incident.objects.bulk_create(Incident(**usual) for _ in range(120))


def test_the_same_title_always_matches(db):
    titles = [
        *("Users cannot log in", "Site is down", "Checkout is slow", "High error rate", "It is broken again", "500s"),
        *("Emails not sent", "Outage", "API errors", "Nothing works", "Auth", "Customers can't pay", "登录失败", "???"),
    ]
    earlier = {title: resolved(title, "Somebody unplugged a cable in the night.") for title in titles}
    bury()
    for title, past in earlier.items():
        assert like(title.upper())[0] == past
        assert past in like(title, "A long report about certificates, deadlocks and quotas", service="billing")


def test_of_many_with_the_same_title_the_services_own_goes_first(db):
    own = resolved("Site is down", "A cable.")
    for _ in range(5):
        resolved("Site is down", "A cable.", service="billing")
    assert like("Site is down")[0] == like("Site is down!")[0] == own


def test_the_same_alert_always_matches(db):
    past, now = resolved("Paged at night", "A cable."), open_incident(title="Again", service="auth", priority="P2")
    bury()
    for incident in (past, now):
        Alert.objects.create(key=incident.pk, incident=incident, name="Zebra", state="firing", priority="P2")
    assert similar_incidents(now) == [past]
    Incident.objects.filter(pk=past.pk).update(practice=True)
    assert similar_incidents(now) == []


def test_the_same_culprit_always_matches_and_reaches_the_first_run(db):
    past = open_incident(title="Paged at night", service="shop", priority="P2")
    recommend(past, CAPTURE.read_text())
    change_incident(past.pk, {"status": "resolved", "cause": "A slip."})
    now = open_incident(title="Again", service="auth", priority="P2")
    assert similar_incidents(now) == []

    run = recommend(now, CAPTURE.read_text())

    assert [fact.data["incident"] for fact in run.facts if fact.kind == "history"] == [str(past.pk)]
    assert similar_incidents(Incident.objects.get(pk=now.pk)) == [past]


def test_a_drill_with_the_same_title_stays_out(db):
    Incident.objects.filter(pk=resolved("Site is down", "A cable.").pk).update(practice=True)
    resolved("Other", "A full disk.")
    assert like("Site is down") == []


def test_the_upgrade_gives_an_earlier_incident_the_culprit_of_its_advice(incident):
    recommend(incident, CAPTURE.read_text())
    culprit = Incident.objects.get().culprit
    Incident.objects.update(culprit="")
    (path,) = Path(planning.__file__).parent.glob("migrations/*_culprits_of_earlier_incidents.py")
    import_module(f"planning.migrations.{path.stem}").copy_culprits(apps, None)
    assert Incident.objects.get().culprit == culprit != ""
