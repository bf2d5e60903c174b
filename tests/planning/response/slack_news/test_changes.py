from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from incidents.changes import change_incident, open_incident, record
from incidents.models import EntryKind, Incident, TimelineEntry
from planning.engine.merging import merge_incidents
from planning.models import TimelineCursor, UpdateReminder
from planning.response.people import hand_over, take_lead
from planning.response.slack_news.changes import announce_changes
from planning.response.slack_news.cursor import start_reading, stop_reading
from planning.response.updates import approve_update, edit_update, send_update
from tests.sitrep.intake.samples import deliver
from tests.support.people import user_with_role
from tests.support.slack import tell_slack
from tests.support.working import recommend


def opened(priority="P1", **more):
    return open_incident(title="Carts fail", service="shop", priority=priority, **more)


def told(slack):
    """What has been said since this was last asked, without the headings."""
    tell_slack()
    texts, slack.posts = slack.texts, []
    return [text.partition("\n")[2] for text in texts]


def let_time_pass(**span):
    """Moves the past back, which is the same."""
    for rows, name in (
        (Incident.objects, "created_at"),
        (TimelineEntry.objects, "at"),
        (TimelineCursor.objects, "started_at"),
        (UpdateReminder.objects, "check_at"),
        (UpdateReminder.objects, "told_for"),
    ):
        for pk, moment in rows.exclude(**{name: None}).values_list("pk", name):
            rows.filter(pk=pk).update(**{name: moment - timedelta(**span)})


def test_slack_hears_each_turn_of_an_urgent_incident_and_nothing_else(webhook):
    first, second = (user_with_role("responder", name) for name in ("responder-1", "responder-2"))
    incident = opened("P2", actor="Alertmanager")
    take_lead(incident.pk, first)
    record(incident, EntryKind.NOTE, "Opened as P1")
    change_incident(incident.pk, {"priority": "P1", "title": "Carts are empty"}, actor="responder-1")
    hand_over(incident.pk, second, "Over to you.", actor="responder-1")
    change_incident(incident.pk, {"status": "resolved", "cause": "A leak; password=swordfish99"}, actor="responder-2")
    change_incident(incident.pk, {"status": "open"}, actor="responder-2")

    assert told(webhook) == [
        "Opened on shop by Alertmanager.",
        "responder-1 took the lead.",
        "Raised from P2 to P1 by responder-1.",
        "responder-2 leads now (changed by responder-1).",
        "Resolved by responder-2.\nCause: A leak; password=[redacted]",
        "Reopened by responder-2.",
    ]
    assert told(webhook) == []


def test_the_page_the_api_and_an_alert_are_all_heard(webhook, responder, api):
    fields = {"title": "Carts fail", "service": "shop", "priority": "P1"}
    responder.post("/incidents/new", fields)
    api.post("/api/v1/incidents", fields)
    deliver(api, "alertmanager-firing")

    assert [text.split()[0] for text in told(webhook)] == ["Opened"] * 3


def test_a_minor_incident_is_silent_until_it_is_raised_and_then_heard_to_its_end(webhook):
    quiet, loud = opened("P4"), opened("P3")
    change_incident(quiet.pk, {"priority": "P3", "assignee": user_with_role("responder"), "status": "resolved"})
    change_incident(loud.pk, {"priority": "P2"})
    assert told(webhook) == ["Raised from P3 to P2."]

    change_incident(loud.pk, {"priority": "P4", "status": "resolved"})

    assert told(webhook) == ["Resolved."]


def test_a_merge_tells_of_both_incidents_and_repeats_none_of_what_it_moves(webhook):
    source, target = opened("P1"), opened("P3")
    told(webhook)

    merge_incidents(source, target, actor="responder")
    tell_slack()

    assert webhook.texts == [
        f"P1 {target}\nRaised from P3 to P1 by responder.",
        f"P1 {source}\nMerged into #{target.pk} by responder.",
    ]


@pytest.mark.parametrize("slack", ["webhook", "slack_app"])
def test_a_drill_says_nothing(request, slack):
    slack = request.getfixturevalue(slack)
    drill = opened(practice=True)
    recommend(drill)
    edit_update(drill, 0, "Carts fail.", actor="trainee-1")
    approve_update(drill, 1, actor="trainee-1")
    send_update(drill, 1, actor="trainee-1")
    change_incident(drill.pk, {"status": "resolved"})

    assert told(slack) == [] and not UpdateReminder.objects.exists()


def test_what_happened_while_slack_was_off_is_never_announced(webhook):
    stop_reading()
    incident = opened()
    let_time_pass(hours=5)
    start_reading()
    record(incident, EntryKind.NOTE, "Still looking.")
    assert told(webhook) == []

    change_incident(incident.pk, {"status": "resolved"})

    assert told(webhook) == ["Resolved."]


def test_an_overdue_update_is_mentioned_once_each_time_and_never_after_the_end(webhook):
    incident = opened()
    told(webhook)
    let_time_pass(minutes=29)
    assert told(webhook) == []
    let_time_pass(minutes=2)
    [reminder] = told(webhook)
    assert reminder.startswith("A stakeholder update was due at") and reminder.endswith("Nobody leads.")
    record(incident, EntryKind.NOTE, "Still looking.")
    assert told(webhook) == []

    for ending, reminders in (({}, 1), ({"status": "resolved"}, 0)):
        record(incident, EntryKind.UPDATE, "Update sent", data={"event": "sent"})
        assert told(webhook) == []
        change_incident(incident.pk, ending)
        told(webhook)
        let_time_pass(minutes=31)
        assert len(told(webhook)) == reminders


def test_an_entry_that_commits_after_a_later_one_is_still_heard_once(webhook):
    slow, fast = opened(actor="slow"), opened(actor="fast")
    late = slow.timeline.get()
    slow.timeline.all().delete()
    assert told(webhook) == ["Opened on shop by fast."]

    late.at = timezone.now()
    late.save(force_insert=True)

    assert late.pk < fast.timeline.get().pk
    assert (told(webhook), told(webhook)) == (["Opened on shop by slow."], [])


def test_reading_a_storm_takes_no_query_for_each_incident(webhook):
    def queries_for(count):
        for _ in range(count):
            opened()
        with CaptureQueriesContext(connection) as queries:
            announce_changes()
        return len(queries)

    assert queries_for(2) == queries_for(30)
