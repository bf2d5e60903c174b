"""An alert's state follows its sender."""

from datetime import timedelta

import pytest
from django.db.models import F

from incidents.changes import change_incident
from incidents.models import Alert, Heartbeat, Incident
from tests.sitrep.intake.samples import alert, alert_entries, deliver, deliver_group, fire, sample
from tests.support.working import drain


def pass_time(**span):
    Alert.objects.update(heard_at=F("heard_at") - timedelta(**span))


def states():
    return list(Alert.objects.order_by("id").values_list("state", flat=True))


@pytest.mark.parametrize(("seconds", "expected"), [(20, ["resolved"]), (60, ["resolved", "firing"])])
def test_a_firing_a_minute_after_its_ending_is_real_whatever_its_start(api, seconds, expected):
    deliver_group(api, alert())
    deliver_group(api, alert(status="resolved"))
    pass_time(seconds=seconds)

    for _ in range(2):
        deliver_group(api, alert())
    assert states() == expected

    deliver_group(api, alert(status="resolved"))
    assert set(states()) == {"resolved"}


def test_an_ending_ends_what_began_before_it_though_the_sender_has_moved_the_start(api):
    deliver_group(api, alert(starts="2026-03-10T15:02:00Z"))
    deliver_group(api, alert(status="resolved", ends="2026-03-10T15:30:00Z"))

    assert set(states()) == {"resolved"}


def test_a_late_copy_of_a_cloud_event_is_only_a_duplicate(api):
    event = sample("cloudevents-structured")
    deliver(api, "cloudevents-structured", event)
    Alert.objects.update(state="resolved")
    pass_time(hours=1)

    assert deliver(api, "cloudevents-structured", event)["new_alerts"] == 0


def test_an_alert_is_stale_until_it_is_heard_of_again(api, responder):
    deliver_group(api, alert(severity="critical"))
    address = Incident.objects.get().get_absolute_url()
    pass_time(days=3)
    page = responder.get(f"{address}/evidence").text
    assert "1 stale" in page
    assert "All ended" not in page

    deliver_group(api, alert(severity="critical"))

    assert "1 of 1 active" in responder.get(f"{address}/evidence").text


def test_another_host_is_news_once_the_first_is_stale_or_old(api):
    def runs(pod, starts):
        drain()
        return len(deliver_group(api, alert(pod, severity="critical", starts=starts))["runs"])

    assert [runs("a", "2026-03-10T15:00:00Z"), runs("b", "2026-03-10T15:10:00Z")] == [1, 0]
    assert runs("c", "2026-03-10T19:00:00Z") == 1
    pass_time(days=3)
    assert runs("d", "2026-03-10T19:00:00Z") == 1


def test_an_alert_that_spreads_suddenly_or_far_is_news(api):
    def runs(places):
        drain()
        return deliver_group(api, *(alert(f"pod-{n}", severity="critical") for n in range(places)))["runs"]

    assert [places for places in (1, 2, 3, 6, 11, 19, 20, 21) if runs(places)] == [1, 6, 20]
    assert "OrdersSlow is spreading: it has now fired for 20 places." in alert_entries()


def test_resolving_while_an_alert_fires_warns_and_keeps_it_in_sight(api, responder):
    [first] = deliver_group(api, alert("a"))["incidents"]
    assert "1 alert is still firing" in responder.get(f"/incidents/{first}/resolve").text
    change_incident(first, {"status": "resolved"})
    assert "1 alert is still firing" in responder.get(f"/incidents/{first}", follow=True).text
    assert "Still firing" in responder.get("/").text

    [later] = deliver_group(api, alert("a"), alert("b"))["incidents"]
    deliver_group(api, alert("a"), alert("b", status="resolved"))
    assert "1 of 2 active" in responder.get(f"/incidents/{later}/evidence", follow=True).text

    deliver_group(api, alert("a", status="resolved"))
    assert "All ended" in responder.get(f"/incidents/{later}/evidence", follow=True).text
    assert "Still firing" not in responder.get("/").text
    assert all("Alert ended: OrdersSlow on a" in alert_entries(incident=each)[-1] for each in (first, later))


@pytest.mark.parametrize(
    ("name", "severity", "incidents", "heartbeats"),
    [
        ("Watchdog", "none", 0, 1),
        ("PrometheusAlertmanagerE2eDeadManSwitch", "critical", 0, 1),
        ("EuHeartbeat", "none", 0, 1),
        ("InfoInhibitor", "none", 0, 0),
        ("HeartbeatMissing", "critical", 1, 0),
        ("ConsumerHeartbeat", "warning", 1, 0),
    ],
)
def test_only_heartbeats_and_helpers_open_no_incident(api, name, severity, incidents, heartbeats):
    for _ in range(2):
        fire(api, name, severity=severity)

    assert (Incident.objects.count(), Heartbeat.objects.count()) == (incidents, heartbeats)


def test_status_shows_when_the_heartbeat_was_heard_and_when_it_stops(api, responder):
    fire(api, "Watchdog", cluster="eu-1")
    page = responder.get("/status").text
    assert "Watchdog from eu-1" in page
    assert "may not arrive" not in page

    fire(api, "Watchdog", cluster="eu-1", status="resolved")

    assert "may not arrive" in responder.get("/status").text
