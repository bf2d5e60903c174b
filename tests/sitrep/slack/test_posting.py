import json
import re

import pytest

from harness.slack.stub import Answer, refusal
from incidents.changes import change_incident, open_incident, record
from incidents.models import EntryKind, Service
from incidents.services.lookup import ensure_service
from planning.engine.merging import merge_incidents
from planning.models import OutgoingMessage
from planning.response.events import submit_event
from planning.response.people import acknowledge, state_cause
from planning.response.updates import approve_update, edit_update, send_update
from tests.support.slack import next_turn, tell_slack
from tests.support.working import OOM_REPORT, drain, recommend


def opened(title="Carts fail", priority="P1", service="shop"):
    return open_incident(title=title, service=service, priority=priority)


def give_channel(service, channel):
    Service.objects.filter(pk=ensure_service(service).pk).update(slack_channel=channel)


def test_an_incident_has_one_message_that_is_kept_current_and_a_thread(slack_app, incident, message):
    assert list(message.buttons) == ["acknowledge", "run", "resolve"] and "Not acknowledged" in message.text
    acknowledge(incident.pk, actor="responder")
    run = recommend(incident)
    tell_slack()
    assert list(message.buttons) == ["run", "resolve"] and run.headline in message.text

    state_cause(incident.pk, "The cache has no limit.", actor="responder")
    edit_update(incident, 0, "Sign-in is slow.", actor="responder")
    approve_update(incident, 1, actor="responder")
    send_update(incident, 1, actor="responder")
    change_incident(incident.pk, {"status": "resolved"}, actor="responder")
    tell_slack()

    assert message.text.startswith(f"Resolved: P2 {incident}") and message.buttons == {}
    assert "Cause: The cache has no limit. (Stated by responder)" in message.text
    replies = slack_app.posts[1:]
    assert [(post.thread_ts, post.body["reply_broadcast"]) for post in replies] == [
        (message.ts, also_in_channel) for also_in_channel in (False, True, False)
    ]
    assert replies[1].text.endswith("Sign-in is slow.") and replies[2].text == "Resolved by responder."


def test_a_change_that_the_message_does_not_show_rewrites_nothing(slack_app, incident, message):
    record(incident, EntryKind.NOTE, "Looking.")
    tell_slack()
    assert (len(slack_app.posts), len(message.versions)) == (1, 1)
    assert list(OutgoingMessage.objects.values_list("kind", flat=True)) == ["opened"]


def test_each_message_goes_to_its_services_channel_and_the_most_urgent_first(slack_app):
    give_channel("shop", "#shop")
    minor, major, _ = opened(priority="P4"), opened(), opened(service="search")
    tell_slack()

    in_shop = [post.text.splitlines()[0] for post in slack_app.posts if post.channel == "CSHOP"]
    assert in_shop == [f"P1 {major}", f"P4 {minor}"]
    assert [post.channel for post in slack_app.posts].count("CINCIDENTS") == 1


def test_an_events_message_waits_for_triage_to_name_its_service(slack_app):
    give_channel("auth", "#auth")
    request = submit_event(text=OOM_REPORT)
    tell_slack()
    assert slack_app.posts == []

    change_incident(request.incident_id, {"service": "auth", "status": "in_progress"})
    drain()
    tell_slack()

    assert [post.channel for post in slack_app.posts if not post.thread_ts] == ["CAUTH"]


def test_a_channel_that_cannot_be_used_gives_way_to_the_default_and_says_so(slack_app):
    give_channel("shop", "#gone")
    slack_app.closed_channels = {"#gone"}
    incident = opened()
    tell_slack()

    assert [post.channel for post in slack_app.posts] == ["CINCIDENTS"]
    assert "#gone cannot be posted in. Slack answered channel_not_found." in incident.timeline.last().text


def test_a_deleted_message_is_posted_afresh_with_the_next_news(slack_app, incident, message):
    slack_app.posts.clear()
    acknowledge(incident.pk, actor="responder")
    tell_slack()
    change_incident(incident.pk, {"priority": "P1"})
    tell_slack()

    fresh, raised = slack_app.posts
    assert raised.thread_ts == fresh.ts != message.ts


def test_a_merged_incidents_message_points_to_the_one_that_holds_it(slack_app, incident, message):
    target = opened()
    merge_incidents(incident, target, actor="responder")
    tell_slack()

    assert (message.text, message.buttons) == (f"#{incident.pk} has been merged into #{target.pk}.", {})
    assert f"/incidents/{target.pk}|" in json.dumps(message.body)


def test_a_storm_is_summarised_and_an_incident_gets_its_message_with_its_next_news(slack_app):
    storm = [opened(f"Host {number} is down") for number in range(8)]
    tell_slack()
    [summary] = slack_app.texts
    assert list(map(int, re.findall(r"#(\d+)", summary))) == [incident.pk for incident in storm]

    change_incident(storm[3].pk, {"status": "resolved"})
    tell_slack()

    assert [text.splitlines()[0] for text in slack_app.texts[1:]] == [f"Resolved: P1 {storm[3]}", "Resolved."]


@pytest.mark.parametrize("title", ["<!channel> & <https://example.org|here>" * 5, "&" * 200, "🔥" * 200])
def test_any_title_fits_and_stays_text(slack_app, title):
    opened(title)
    tell_slack()

    [post] = slack_app.posts
    assert post.buttons and not re.search("<!channel|<https://example.org", json.dumps(post.body))


@pytest.mark.parametrize(
    ("answer", "state", "error"),
    [
        (refusal("invalid_auth"), "failed", "Slack answered invalid_auth."),
        (refusal("internal_error"), "sending", "Slack answered internal_error."),
        (Answer(429, '{"ok": false, "error": "ratelimited"}'), "sending", "Slack answered 429."),
        (Answer(503, "<html>Down</html>"), "sending", "Slack answered 503."),
        (Answer(503), "sending", "Slack answered 503."),
    ],
)
def test_a_refusal_is_named_and_retried_only_if_it_may_pass(slack_app, incident, answer, state, error):
    slack_app.answers = [answer]
    next_turn()
    assert incident.outgoing_messages.values_list("state", "error").get(kind="opened") == (state, error)

    tell_slack()
    assert len(slack_app.posts) == (state == "sending")
