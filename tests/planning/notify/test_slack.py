import html
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.processes import free_port
from harness.slack.stub import HANG, WEBHOOK_PATH, Answer
from incidents.changes import open_incident
from incidents.models import Incident
from planning.models import MessageKind
from planning.notify import slack as slack_module
from planning.notify.outbox import queue_message
from planning.notify.slack import slack_message
from planning.outgoing.address import remember_address
from tests.sitrep.intake.samples import deliver
from tests.support.slack import next_turn, tell_slack
from tests.support.working import drain, recommend


def test_a_run_that_ends_posts_one_short_note_with_a_link_and_never_the_update(incident, webhook):
    run = recommend(incident)
    tell_slack()

    [post] = webhook.posts
    note, link = (block["text"] for block in post.body["blocks"])
    assert f"Auth pods keep restarting\n{run.headline} Recommendation ready" in note["text"]
    assert len(note["text"]) < 400
    assert link["text"] == f"<https://sitrep.example.com/runs/{run.pk}|Open in Sitrep>"
    assert list(incident.runs.all()) == [run]


def test_with_no_public_address_the_link_goes_where_the_server_listens(incident, webhook, settings, data_dir):
    settings.PUBLIC_URL = ""
    remember_address("http://127.0.0.1:8123")

    run = recommend(incident)
    tell_slack()

    assert (
        webhook.posts[0].body["blocks"][-1]["text"]["text"] == f"<http://127.0.0.1:8123/runs/{run.pk}|Open in Sitrep>"
    )


def test_an_alerts_text_pings_nobody(webhook, api):
    deliver(api, "alertmanager-awkward-text")
    drain()
    tell_slack()
    text = '<!channel> "@here"\nhttps://sitrep.example.com.example.org/runs/1'
    queue_message(Incident.objects.get(), MessageKind.UPDATE, text)
    tell_slack()

    *notes, update = (post.body for post in webhook.posts)
    assert '&lt;!channel&gt; "@here"' in update["text"]
    assert [block["text"]["type"] for block in update["blocks"]] == ["plain_text"]
    assert notes and all("&lt;orders&gt; &amp; refunds" in note["text"] for note in notes)


@pytest.mark.parametrize(
    ("answer", "state", "cause"),
    [
        (Answer(404, "no_service"), "failed", "Slack answered 404 no_service."),
        (Answer(403, f"<html>{WEBHOOK_PATH} is blocked</html>"), "failed", "Slack answered 403."),
        (Answer(302), "failed", "Slack answered 302."),
        (Answer(429, "rate_limited"), "sending", "Slack answered 429 rate_limited."),
        (Answer(503), "sending", "Slack answered 503."),
        (HANG, "sending", "Slack did not answer in 0.5 seconds."),
    ],
)
def test_a_failure_is_named_and_retried_only_if_it_may_pass(webhook, monkeypatch, answer, state, cause):
    if answer is HANG:
        monkeypatch.setattr(slack_module, "TIMEOUT_SECONDS", 0.5)
    webhook.answers = [answer]
    incident = open_incident(title="Carts fail", service="shop", priority="P1")

    next_turn()

    assert list(incident.outgoing_messages.values_list("state", "error")) == [(state, cause)]
    notes = incident.timeline.filter(kind="notification").values_list("text", flat=True)
    assert list(notes) == [f"A Slack message was not delivered. {cause}"] * (state == "failed")


def test_an_unreachable_slack_never_gives_its_address_away(webhook, incident, settings, caplog):
    settings.SLACK_WEBHOOK_URL = f"http://127.0.0.1:{free_port()}{WEBHOOK_PATH}"

    next_turn()

    assert incident.outgoing_messages.get().error == "Slack could not be reached."
    assert "could not be reached" in caplog.text
    assert WEBHOOK_PATH not in caplog.text


def test_secrets_are_not_posted():
    assert "swordfish99" not in json.dumps(slack_message("It failed with password=swordfish99"))


@given(st.text("&<>a \n", min_size=1, max_size=20).filter(str.strip), st.integers(1, 1000))
def test_a_long_update_is_split_to_slacks_limits_and_loses_nothing(piece, times):
    message = slack_message(piece * times)

    parts = [block["text"]["text"] for block in message["blocks"]]
    assert len(parts) <= 50
    assert all(0 < len(part) <= 3000 and not re.search(r"[<>]|&(?!amp;|lt;|gt;)", part) for part in parts)
    assert "".join(html.unescape("".join(parts)).split()) == "".join((piece * times).split())
