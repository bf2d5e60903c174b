import pytest
from django.db import OperationalError

from harness.slack.events import Event, reply
from sitrep.slack.models import SlackEvent


def post(client, body, headers):
    return client.generic("POST", "/slack/events", body, headers.pop("Content-Type"), headers=headers)


@pytest.mark.parametrize(
    ("signing", "headers", "appended"),
    [
        ({"secret": "another"}, {}, b""),
        ({"age": 301}, {}, b""),
        ({}, {}, b" "),
        ({}, {}, b"\xff"),
        ({}, {"X-Slack-Signature": ""}, b""),
        ({}, {"X-Slack-Signature": "v0=é"}, b""),
        ({}, {"X-Slack-Request-Timestamp": "soon"}, b""),
    ],
)
def test_a_request_that_slack_did_not_just_sign_is_refused(client, message, signing, headers, appended):
    body, signed = reply(message, "URESPONDER", "Rolled back.").as_request(**signing)

    assert post(client, body + appended, signed | headers).status_code == 401
    assert not SlackEvent.objects.exists()


def test_with_no_signing_secret_nothing_is_accepted_over_http(client, message, settings):
    settings.SLACK_SIGNING_SECRET = ""
    assert post(client, *reply(message, "URESPONDER", "Rolled back.").as_request(secret="")).status_code == 404


def test_slack_can_verify_the_address(client, slack_app):
    challenge = Event("events_api", {"type": "url_verification", "challenge": "abc"})
    assert post(client, *challenge.as_request()).json() == {"challenge": "abc"}


def test_an_event_that_could_not_be_saved_is_not_acknowledged(client, message, monkeypatch):
    def lose_the_database(*arguments, **options):
        raise OperationalError

    monkeypatch.setattr(SlackEvent, "save", lose_the_database)
    assert post(client, *reply(message, "URESPONDER", "Rolled back.").as_request()).status_code == 500
