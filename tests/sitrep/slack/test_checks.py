import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from harness.slack.stub import APP_TOKEN, Answer
from planning.core.faults import Fault
from sitrep.slack.checks import check_slack, recent_trouble
from tests.support.slack import tell_slack


def test_a_working_app_passes_and_nothing_is_posted(slack_app, settings):
    settings.SLACK_APP_TOKEN = APP_TOKEN
    assert (check_slack(), slack_app.posts) == ("The app is installed in Stub. Socket Mode is allowed.", [])


@pytest.mark.parametrize("name", ["SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"])
def test_a_wrong_token_is_named(slack_app, settings, name):
    setattr(settings, name, "wrong")
    with pytest.raises(Fault, match=f"invalid_auth. Check SITREP_{name}"):
        check_slack()


def test_a_missing_scope_is_named(slack_app):
    slack_app.scopes = slack_app.scopes.replace(",reactions:read", "")
    with pytest.raises(Fault, match="lacks reactions:read"):
        check_slack()


def test_a_webhook_is_judged_by_its_recent_messages(webhook, incident):
    assert recent_trouble() == ""
    webhook.answers = [Answer(404, "no_service")]
    tell_slack()
    assert recent_trouble().endswith(": 1. Slack answered 404 no_service.")


def test_the_manifest_is_for_a_socket_or_for_this_sites_address(settings):
    def printed(*arguments):
        call_command("slack_manifest", *arguments, stdout=(out := StringIO()))
        return json.loads(out.getvalue())

    assert printed()["settings"]["socket_mode_enabled"] and "url" not in json.dumps(printed())
    with pytest.raises(CommandError, match="SITREP_PUBLIC_URL"):
        printed("--http")
    settings.PUBLIC_URL = "https://sitrep.example.com"
    assert json.dumps(printed("--http")).count('"https://sitrep.example.com/slack/events"') == 3
