import pytest
from django.contrib.auth.models import User
from django.db import OperationalError
from django.utils import timezone

from harness.slack.events import edit, press, reaction, reply
from incidents.changes import change_incident, open_incident
from incidents.models import Incident
from planning.engine.merging import merge_incidents
from sitrep.accounts.roles import set_role
from sitrep.slack import acting
from sitrep.slack.models import SlackEvent
from tests.support.slack import tell_slack
from tests.support.working import drain, recommend


def notes(incident):
    return list(incident.timeline.filter(kind="note").values_list("actor", "text", "is_fact"))


def private(slack):
    return [(post.only_for, post.text) for post in slack.posts if post.only_for]


def test_the_buttons_acknowledge_run_and_resolve_as_the_linked_account(from_slack, incident, message):
    first = recommend(incident)
    for button in ("acknowledge", "run", "resolve"):
        from_slack(press(message, "URESPONDER", button))
        tell_slack()
        drain()

    incident, run = Incident.objects.get(), incident.runs.exclude(pk=first.pk).get()
    assert (incident.acknowledged_by, incident.status) == ("responder", "resolved")
    assert (run.requested_by, run.category) == ("responder", first.category)


@pytest.mark.parametrize(
    ("user", "change", "reason"),
    [
        ("USTRANGER", lambda: None, "is not linked"),
        ("UVIEWER", lambda: None, "is a viewer"),
        ("URESPONDER", lambda: User.objects.update(is_active=False), "has been deactivated"),
        (
            "URESPONDER",
            lambda: set_role(User.objects.get(username="responder"), "viewer", actor="admin"),
            "is a viewer",
        ),
    ],
)
def test_only_a_linked_responder_acts_and_others_are_told_why(
    from_slack, slack_app, incident, message, user, change, reason
):
    change()
    entries = incident.timeline.count()
    for event in (*(press(message, user, name) for name in message.buttons), *(reply(message, user, t) for t in "ab")):
        from_slack(event)
    tell_slack()

    assert incident.timeline.count() == entries and not incident.runs.exists()
    # Once for each button, and once for both replies.
    assert [(who, reason in text) for who, text in private(slack_app)] == [(user, True)] * 4


def test_a_stale_button_never_resolves_the_incident_that_this_one_went_into(from_slack, slack_app, incident, message):
    event, target = press(message, "URESPONDER", "resolve"), open_incident(title="Other", service="db", priority="P2")
    merge_incidents(incident, target, actor="responder")
    from_slack(event)
    tell_slack()

    assert Incident.objects.get(pk=target.pk).status == "open"
    assert private(slack_app) == [
        ("URESPONDER", f"Nothing was done. #{incident.pk} has been merged into #{target.pk}.")
    ]


def test_a_retried_press_counts_once(from_slack, incident, message):
    event = press(message, "URESPONDER", "resolve")
    from_slack(event)
    tell_slack()
    change_incident(incident.pk, {"status": "open"})

    from_slack(event)
    tell_slack()

    assert Incident.objects.get().status == "open"


def test_a_reply_is_one_note_and_a_pin_makes_one_fact_however_often_they_come(from_slack, incident, message):
    said = reply(message, "URESPONDER", "Heap &gt; 90% on <http://db-1.example.com|db-1.example.com>, <@UVIEWER>")
    pins = [reaction(said, "URESPONDER", name) for name in ("eyes", "pushpin", "pushpin")]
    for event in (said, said, *pins, *pins):
        from_slack(event)
        tell_slack()

    text = "Heap > 90% on db-1.example.com, @viewer"
    assert notes(incident) == [("responder", text, False), ("responder", text, True)]


def test_a_pin_that_overtakes_its_reply_waits_for_it(from_slack, incident, message):
    said = reply(message, "URESPONDER", "Rolled back.")
    from_slack(reaction(said, "URESPONDER"))
    tell_slack()
    from_slack(said)
    tell_slack()
    SlackEvent.objects.exclude(due_at=None).update(due_at=timezone.now())
    tell_slack()

    assert [is_fact for _, _, is_fact in notes(incident)] == [False, True]


def test_a_pin_takes_a_reply_as_it_was_last_edited(from_slack, incident, message):
    said = reply(message, "URESPONDER", "db-1 is down")
    for event in (said, edit(said, "db-1 is down"), edit(said, "db-2 is down"), reaction(said, "URESPONDER")):
        from_slack(event)
    tell_slack()

    assert [text for _, text, _ in notes(incident)] == [
        "db-1 is down",
        "db-2 is down\n(edited in Slack)",
        "db-2 is down",
    ]


def test_neither_a_viewers_pin_nor_a_strangers_words_become_a_fact(from_slack, slack_app, incident, message):
    for writer, pinner in (("URESPONDER", "UVIEWER"), ("USTRANGER", "URESPONDER")):
        from_slack(said := reply(message, writer, "It is DNS."))
        from_slack(reaction(said, pinner))
    tell_slack()

    assert notes(incident) == [("responder", "It is DNS.", False)]
    assert [who for who, text in private(slack_app) if "did not become a fact" in text] == ["UVIEWER", "URESPONDER"]


def test_other_talk_in_the_channel_and_what_bots_say_is_never_stored(from_slack, message):
    for more in ({"thread_ts": "1.1"}, {"thread_ts": None}, {"bot_id": "B1"}, {"subtype": "channel_join"}):
        from_slack(reply(message, "URESPONDER", "Lunch?", **more))

    assert not SlackEvent.objects.exists()


def test_an_event_whose_worker_loses_the_database_halfway_is_acted_on_once_later(
    from_slack, incident, message, monkeypatch
):
    from_slack(reply(message, "URESPONDER", "Rolled back."))

    def lose_the_database(*arguments, **options):
        raise OperationalError

    with monkeypatch.context() as patch, pytest.raises(OperationalError):
        patch.setattr(SlackEvent, "save", lose_the_database)
        acting.act_on_events()
    tell_slack()

    assert len(notes(incident)) == 1


def test_a_reply_in_a_merged_incidents_thread_reaches_the_one_that_holds_it(from_slack, incident, message):
    target = open_incident(title="Other", service="db", priority="P2")
    from_slack(reply(message, "URESPONDER", "Sent before the merge"))
    merge_incidents(incident, target, actor="responder")
    from_slack(reply(message, "URESPONDER", "Sent after it"))
    tell_slack()

    assert [text for _, text, _ in notes(target)][-2:] == ["Sent before the merge", "Sent after it"]
    assert notes(incident) == []
