import pytest

from incidents.changes import Conflict, change_incident, open_incident
from incidents.links import link_incidents
from incidents.models import Alert, Incident, IncidentLink, TimelineEntry
from planning.engine.claim import claim_step
from planning.engine.merging import merge_incidents
from planning.engine.start import start_message, start_recommendation
from planning.models import Run
from planning.reports.insights import gather_insights
from planning.response.events import submit_event
from planning.response.notes import add_note
from tests.planning.engine.stepping import new_run, perform, reread
from tests.sitrep.intake.samples import alert, deliver_group
from tests.sitrep.intake.test_races import at_once
from tests.support.working import OOM_REPORT, drain, recommend

pytestmark = pytest.mark.django_db


def opened(title="Sign-ins fail", priority="P3", **fields):
    return open_incident(title=title, service="web", priority=priority, **fields)


def merge(source, target):
    return merge_incidents(source, target, actor="ada")


def test_nothing_is_lost_and_the_next_run_sees_both():
    source, target, third = opened("Carts vanish", "P1", description="Only in Lisbon"), opened(), opened()
    recommend(source, "The first report")
    add_note(source, "A note of the source", actor="ada", fact=True)
    event = submit_event(text="An event", request_id="e1", incident=source)
    drain()
    for other in (target, third):
        link_incidents(source, other)
    entries, runs = set(source.timeline.values_list("pk", "text")), set(source.runs.all())

    target = merge(source, target)

    assert set(target.timeline.filter(origin=source).values_list("pk", "text")) == entries
    assert set(target.runs.all()) == runs
    assert (target.priority, target.started_at, target.event_requests.get()) == ("P1", source.started_at, event)
    assert set(IncidentLink.objects.values_list("incident", "other")) == {(target.pk, third.pk), (third.pk, target.pk)}
    assert submit_event(text="An event", request_id="e1", incident=reread(source)) == event
    assert gather_insights().incidents == 2
    facts = "\n".join(fact.text for fact in recommend(target).facts)
    assert all(text in facts for text in ("Carts vanish", "Only in Lisbon", "The first report", "A note of the source"))


def test_every_table_that_refers_to_an_incident_has_been_considered():
    """A new one must be moved by `merge_incidents`, or be meant to stay, and then listed here."""
    relations = (field for field in Incident._meta.get_fields(include_hidden=True) if field.one_to_many)

    assert {f"{each.related_model.__name__}.{each.field.name}" for each in relations} == {
        *("Alert.incident", "Alert.carried_to", "AlertGroup.incident", "EventRequest.incident", "Run.incident"),
        *("IncidentLink.incident", "IncidentLink.other", "TimelineEntry.incident"),
        *("Incident.merged_into", "TimelineEntry.origin"),
        *("FollowUp.incident", "PostmortemVersion.incident"),
        # These stay with the Slack thread that they belong to.
        *("OutgoingMessage.incident", "SlackEvent.incident"),
    }


def test_of_two_runs_under_way_one_waits_and_both_finish():
    moving, staying = new_run("P1"), new_run()
    perform(claim_step(moving.pk))()
    offer_late_result = perform(claim_step(moving.pk))
    message = start_message(moving.incident, "What now?")

    merge(moving.incident, staying.incident)

    assert [reread(run).status for run in (moving, staying, message)] == ["waiting", "active", "active"]
    assert offer_late_result() is False
    drain()
    assert [reread(run).outcome for run in (moving, staying, message)] == [*["RECOMMENDATION_READY"] * 2, "COMPLETED"]
    assert moving.steps.get(role="plan").attempt == 1


def test_work_that_began_before_the_merge_lands_in_the_survivor():
    run, target = new_run(), opened()
    source, offer_result = run.incident, perform(claim_step(run.pk))

    merge(source, target)

    assert offer_result() is True
    add_note(source, "Late", actor="ada", fact=False)
    assert start_recommendation(source, "Another report").status == "waiting"
    drain()
    assert not source.timeline.exists() and not source.runs.exists()
    assert target.runs.filter(outcome="RECOMMENDATION_READY").count() == 2


def test_later_alerts_follow_a_chain_of_merges(api):
    deliver_group(api, alert("orders-1"))
    source, middle, last = Incident.objects.get(), opened(), opened()
    merge(merge(source, middle), last)

    answer = deliver_group(api, alert("orders-1", status="resolved", ends="2026-03-10T15:05:00Z"), alert("orders-2"))

    assert (answer["incidents"], Incident.objects.count()) == ([last.pk], 3)
    assert [each.state for each in last.alerts.order_by("id")] == ["resolved", "firing"]
    assert last.timeline.first().origin == source


def test_what_would_hide_or_loop_is_refused_and_a_repeat_changes_nothing():
    source, target, resolved = opened(), opened(), opened(status="resolved")
    with pytest.raises(Conflict, match="is resolved"):
        merge(source, resolved)
    merge(source, target)
    entries = TimelineEntry.objects.count()

    assert merge(source, target) == target
    for pair in ((target, source), (source, opened())):
        with pytest.raises(Conflict, match="already been merged"):
            merge(*pair)
    with pytest.raises(Conflict, match="Make the change there"):
        change_incident(source.pk, {"status": "open"})
    assert TimelineEntry.objects.count() == entries + 1


@pytest.mark.django_db(transaction=True)
def test_opposite_merges_at_once_leave_one_survivor():
    first, second = new_run().incident, new_run().incident

    def attempt(client, pair):
        return client.post(f"/api/v1/incidents/{pair[0].pk}/merge", {"into": pair[1].pk}).status_code

    assert sorted(at_once(attempt, [(first, second), (second, first)])) == [200, 409]
    assert Incident.objects.get(merged_into=None).runs.count() == 2


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("target_first", [True, False])
def test_alerts_notes_and_runs_that_race_a_merge_all_arrive(api, target_first):
    target = new_run().incident if target_first else None
    source = Incident.objects.get(pk=deliver_group(api, alert("orders-0", severity="critical"))["incidents"][0])
    target = target or new_run().incident
    actions = [
        *(lambda client, n=n: deliver_group(client, alert(f"orders-{n}")) for n in (1, 2, 3)),
        lambda client: merge(source, target),
        lambda client: add_note(source, "Racing", actor="ada", fact=True),
        lambda client: start_recommendation(source, f"{OOM_REPORT}, again"),
        lambda client: drain(),
    ]

    at_once(lambda client, act: act(client), actions)
    drain()

    assert (target.alerts.count(), target.timeline.filter(text="Racing").count()) == (4, 1)
    assert {model.objects.exclude(incident=target).count() for model in (Alert, Run, TimelineEntry)} == {0}
    assert set(Run.objects.values_list("status", flat=True)) == {"ended"}
