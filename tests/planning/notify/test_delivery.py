import re
from datetime import timedelta

import pytest
from django.utils import timezone

from harness.slack.stub import Answer
from incidents.changes import change_incident, open_incident, record
from incidents.models import EntryKind, Incident
from planning.core.faults import Fault, FaultKind
from planning.core.setup import RunConfig
from planning.engine.advance import activate
from planning.models import MessageKind, OutgoingMessage, Run, SlackChannel
from planning.notify.delivery import Post, deliver_due, forget_old_messages
from planning.notify.outbox import delivery_of, queue_message
from planning.response.update_due import update_due_at
from sitrep.slack.background import prepare_messages, send_messages
from tests.support.slack import next_turn, tell_slack
from tests.support.working import finished


@pytest.fixture
def send(api, incident):
    """Sends the incident's approved update, and returns its address."""
    url = f"/api/v1/incidents/{incident.pk}/update"
    api.patch(url, {"version": 0, "text": "Sign-in is slow."})
    api.post(f"{url}/approve", {"version": 1})
    return lambda: api.post(f"{url}/send", {"version": 1}) and url


def notes(incident):
    return list(incident.timeline.filter(kind="notification").values_list("text", flat=True))


def age_messages(**span):
    OutgoingMessage.objects.update(created_at=timezone.now() - timedelta(**span))


def test_an_update_is_sending_with_the_reason_until_slack_takes_it(send, webhook, responder, incident, api):
    webhook.answers = [Answer(503)]
    url = send()
    assert ">Sending<" in responder.get(incident.get_absolute_url()).text
    revision = Incident.objects.get().revision

    next_turn()

    page = responder.get(incident.get_absolute_url()).text
    assert ">Sending<" in page and "Slack answered 503. Trying again." in page and "Sent by" not in page
    assert Incident.objects.get().revision > revision
    tell_slack()
    assert "Sent by" in responder.get(incident.get_absolute_url()).text
    assert (api.get(url).json()["delivery"], notes(incident)) == ("sent", ["The update was posted to Slack."])
    assert webhook.texts == [f"P2 {incident}\nSign-in is slow."]


def test_an_update_that_slack_refused_says_why_is_still_due_and_can_be_sent_again(
    send, webhook, responder, incident, api
):
    webhook.answers, due = [Answer(410, "channel_is_archived")], update_due_at(incident)
    url = send()
    tell_slack()

    page = responder.get(incident.get_absolute_url()).text
    assert re.search(r"Not sent</span> Slack answered 410 channel_is_archived\..*Send to Slack", page, re.DOTALL)
    assert (api.get(url).json()["sent_by"], update_due_at(incident)) == ("", due)
    send()
    tell_slack()
    assert len(webhook.posts) == 1


def test_an_outage_outlasts_an_update_but_not_the_news_in_front_of_it(send, webhook, incident):
    queue_message(incident, MessageKind.LEAD, "responder leads now.")
    send()
    age_messages(minutes=5)
    webhook.answers = [Answer(503)] * 20

    tell_slack()

    assert notes(incident) == ["A Slack message was not delivered. Slack answered 503."]
    assert webhook.texts == [f"P2 {incident}\nresponder leads now."]


def test_an_update_fails_at_once_if_slack_asks_for_a_longer_wait_than_its_sender_has(send, webhook, incident, api):
    webhook.answers = [Answer(429, retry_after=1800)]
    url = send()

    next_turn()

    assert (api.get(url).json()["delivery"], api.get(url).json()["delivery_error"]) == ("failed", "Slack answered 429.")


@pytest.mark.parametrize(
    ("seconds", "delivery", "reason"),
    [(90, "sending", "earlier message. Trying again."), (1800, "failed", "asked for no more until")],
)
def test_an_update_sent_while_slack_rests_says_why_at_once(
    send, webhook, responder, incident, api, seconds, delivery, reason
):
    webhook.answers = [Answer(429, retry_after=seconds)]
    queue_message(incident, MessageKind.LEAD, "responder leads now.")
    next_turn()

    url = send()

    assert api.get(url).json()["delivery"] == delivery
    assert reason in responder.get(incident.get_absolute_url()).text


def test_an_update_that_was_held_up_does_not_go_out_after_the_resolution(send, webhook, incident):
    webhook.answers = [Answer(503)]
    send()
    next_turn()
    change_incident(incident.pk, {"status": "resolved"})

    tell_slack()

    assert not any("Sign-in is slow." in text for text in webhook.texts)
    assert "resolved or reopened while the update waited" in notes(incident)[0]


@pytest.mark.parametrize(("status", "delivery"), [("resolved", "sent"), ("open", "failed")])
def test_an_all_clear_that_waited_for_a_worker_goes_out_only_if_it_still_holds(
    api, webhook, incident, status, delivery
):
    url = f"/api/v1/incidents/{incident.pk}/update"
    api.post(f"/api/v1/incidents/{incident.pk}/resolve")
    for step in ("approve", "send"):
        api.post(f"{url}/{step}", {"version": 1})
    age_messages(minutes=30)
    change_incident(incident.pk, {"status": status})

    tell_slack()

    assert api.get(url).json()["delivery"] == delivery


def test_a_channel_gets_one_post_a_second_and_waits_as_long_as_slack_asks(incident, webhook):
    for text in ("One", "Two"):
        queue_message(incident, MessageKind.ADVICE, text)
    before = timezone.now()
    send_messages()
    assert len(webhook.posts) == 1 and SlackChannel.objects.get().free_at >= before + timedelta(seconds=1)

    webhook.answers = [Answer(429, retry_after=90)]
    next_turn()

    assert SlackChannel.objects.get().free_at > before + timedelta(seconds=90)
    assert not send_messages()


def test_no_other_worker_posts_in_a_channel_until_a_dead_ones_lease_has_run_out(incident, webhook):
    queue_message(incident, MessageKind.ADVICE, "Once")

    def die():
        raise SystemExit

    with pytest.raises(SystemExit):
        deliver_due(lambda waiting: Post(waiting, die))

    assert not send_messages()
    tell_slack()
    assert len(webhook.posts) == 1


@pytest.mark.parametrize(("error", "tries"), [(Fault("Silence.", FaultKind.TIMEOUT), 3), (KeyError("a defect"), 1)])
def test_a_message_that_keeps_timing_out_or_crashes_is_given_up(incident, webhook, error, tries):
    queue_message(incident, MessageKind.ADVICE, "Never")

    def fail():
        raise error

    turns = 0
    while deliver_due(lambda waiting: Post(waiting, fail)):
        turns += SlackChannel.objects.update(free_at=timezone.now())

    assert (turns, len(notes(incident))) == (tries, 1)


def test_a_storm_is_one_summary_that_names_every_incident_after_a_persons_update(send, webhook):
    storm = [
        open_incident(title=f"Host {n} is down", service="db", priority="P1" if n == 39 else "P2") for n in range(40)
    ]
    prepare_messages()
    send()

    tell_slack()

    update, summary = webhook.texts
    assert update.endswith("Sign-in is slow.")
    assert summary.splitlines()[1] == f"P1 {storm[-1]} (opened)"
    assert sorted(map(int, re.findall(r"#(\d+)", summary))) == [incident.pk for incident in storm]


def test_old_messages_are_forgotten_but_for_updates_and_those_still_waiting(send, webhook, incident):
    queue_message(incident, MessageKind.ADVICE, "Old")
    send()
    tell_slack()
    queue_message(incident, MessageKind.ADVICE, "Waiting")
    age_messages(days=31)

    forget_old_messages()

    assert [message.text for message in OutgoingMessage.objects.all()] == ["Sign-in is slow.", "Waiting"]


@pytest.mark.parametrize(("answers", "state"), [([], "sent"), ([Answer(404, "no_service")], "failed")])
def test_a_post_that_the_last_release_queued_as_a_run_still_goes_out(incident, webhook, api, answers, state):
    fields = {name: getattr(incident, name) for name in ("title", "service", "priority", "started_at")}
    setup = RunConfig(advisor="runbooks", accepted_at=timezone.now(), **fields).model_dump(mode="json")
    run = Run(incident=incident, kind="notification", urgency=2, setup_json=setup, report="An old update")
    activate(run)
    entry = record(incident, EntryKind.UPDATE, "Update sent", data={"event": "sent", "post": str(run.pk)})
    webhook.answers = list(answers)
    assert delivery_of(entry) == ("sending", "")

    finished(run)

    assert (delivery_of(entry)[0], webhook.texts) == (state, [] if answers else ["An old update"])
    assert api.get(f"/api/v1/runs/{run.pk}").json()["outcome"] == ("FAILED" if answers else "COMPLETED")
