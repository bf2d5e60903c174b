import pytest

from incidents.models import Alert, Incident
from tests.sitrep.intake.samples import alert_entries, deliver, door, post, sample

URL = door("cloudevents")
HEADERS = {"ce-specversion": "1.0", "ce-id": "1", "ce-source": "/monitor", "ce-type": "alert"}


def test_binary_mode_and_structured_mode_are_the_same_event(api):
    event = sample("cloudevents-structured")
    headers = {f"ce-{name}": value for name, value in event.items() if not name.startswith("data")}

    assert api.post(URL, event["data"], headers=headers).json()["new_alerts"] == 1
    assert api.post(URL, event, "Application/CloudEvents+JSON; charset=utf-8").json()["new_alerts"] == 0

    incident = Incident.objects.get()
    assert (incident.title, incident.service, incident.priority) == ("Search timeouts above 3%", "search", "P1")
    assert "environment=production" in alert_entries()[0]


def test_a_batch_of_four_entries_is_three_events(api):
    deliver(api, "cloudevents-batch")

    assert list(Incident.objects.order_by("id").values_list("title", "service")) == [
        ("Cache hit rate below 40%", "cache"),
        ("Mail queue stalled", "mailer"),
        ("Disk 93% full on files-1.example.com", "unknown"),
    ]


def test_an_empty_batch_is_accepted(api):
    assert deliver(api, "cloudevents-batch", [])["incidents"] == []


def test_a_batch_with_a_bad_event_stores_none_and_names_it(api):
    answer = post(api, "cloudevents-batch", [*sample("cloudevents-batch"), {"specversion": "1.0"}])

    assert answer.status_code == 400
    assert "Event 5 of the batch" in answer.json()["detail"]
    assert not Alert.objects.exists()


def test_headers_are_unquoted_and_decoded_once_and_the_body_need_not_be_json(api):
    headers = HEADERS | {"ce-service": '"m%C3%BCnchen \\"%2541\\""'}

    api.post(URL, "Disk is full\r\nOn two hosts".encode("utf-16"), "text/plain", headers=headers)

    incident = Incident.objects.get()
    assert (incident.title, incident.service) == ("Disk is full", 'münchen "%41"')


def test_an_event_can_end_an_earlier_one_by_its_dedup_key(api):
    event = sample("cloudevents-structured")
    event["data"]["dedup_key"] = "search-timeouts"
    deliver(api, "cloudevents-structured", event)

    deliver(api, "cloudevents-structured", event | {"id": "evt-1002", "type": "com.example.alert.resolved"})

    assert Incident.objects.get().alerts.get().ended


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"specversion": "0.3"}, "specversion"),
        ({"id": None}, "id"),
        ({"time": "yesterday"}, "time"),
        ({"data_base64": "e30="}, "both"),
        ({"data": None, "data_base64": "é!"}, "not Base64"),
    ],
)
def test_a_bad_event_is_refused_with_the_cause(api, change, cause):
    answer = post(api, "cloudevents-structured", sample("cloudevents-structured") | change)

    assert answer.status_code == 400
    assert cause in answer.json()["detail"]


def test_another_event_format_gets_415(api):
    assert api.post(URL, b"\x01", "application/cloudevents+avro").status_code == 415


def test_the_handshake_is_answered_without_a_token(client):
    answer = client.options(URL, headers={"WebHook-Request-Origin": "sender.example.com"})

    assert (answer.status_code, answer["WebHook-Allowed-Origin"]) == (200, "*")
