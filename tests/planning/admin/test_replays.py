import pytest
from django.urls import reverse

from harness.scripted_model import Http, default_reply, plan, text_of
from incidents.changes import change_incident, open_incident, record
from incidents.models import EntryKind, Incident, TimelineEntry
from planning.engine.start import start_message, start_recommendation, start_vote
from planning.engine.work import work_next_step
from planning.models import OutgoingMessage, RoutingProfile, Run, TeamRunbook, TeamSpecialist
from planning.models.replays import Replay
from tests.planning.admin.prompt_pages import draft, instructions, offered, replay, replay_page
from tests.support.working import OOM_REPORT, drain, finished, recommend

DRAFT = "Think of lighthouses."
RESOLUTION = {"status": "resolved", "category": "cache", "cause": "The zebra cache grew.", "fix": "Capped zebra."}


@pytest.fixture
def past(admin_client, model, incident):
    """A run on an incident that was then resolved, with a draft to try on it."""
    run = recommend(incident)
    change_incident(incident.pk, RESOLUTION)
    draft(admin_client, "diagnose", DRAFT)
    model.requests.clear()
    return run


def test_both_versions_are_scored_against_the_confirmed_category(admin_client, model, past):
    model.always(
        "diagnose", lambda sent: default_reply(sent) | ({"category": "cache"} if DRAFT in text_of(sent) else {})
    )
    started = replay(admin_client, "diagnose", past)
    assert "0 of 2 runs have ended" in admin_client.get(started.get_absolute_url()).text
    drain()
    page = admin_client.get(started.get_absolute_url())
    assert [(total.right, total.scored, total.rounds) for total in page.context["totals"]] == [(0, 1, 1), (1, 1, 1)]
    assert all(total.tokens > 0 and total.seconds > 0 for total in page.context["totals"])
    assert "memory: wrong" in page.text and "cache: right" in page.text and "Activate v1" in page.text
    assert "hx-trigger" not in page.text


def test_findings_are_counted_for_the_version_that_raised_them(admin_client, model, past):
    invention = {"cause": "The latest release leaks memory."}
    model.always("diagnose", lambda sent: default_reply(sent) | (invention if DRAFT in text_of(sent) else {}))
    most = admin_client.get(replay_page("diagnose")).context["calls"].most
    started = replay(admin_client, "diagnose", past)
    drain()
    active, drafted = admin_client.get(started.get_absolute_url()).context["totals"]
    assert (active.findings, active.rounds, drafted.rounds) == (0, 1, 3)
    assert drafted.findings >= 3
    assert len(model.requests) == 27 <= most


def test_the_number_of_calls_is_shown_before_any_is_made(admin_client, model, past):
    assert "12 model calls" in admin_client.get(replay_page("diagnose")).text
    assert not model.requests and not Replay.objects.exists()
    replay(admin_client, "diagnose", past)
    drain()
    assert len(model.requests) == 12


def test_a_replay_changes_no_incident_and_notifies_nobody(admin_client, model, past, settings):
    settings.SLACK_WEBHOOK_URL = model.url
    before = list(Incident.objects.values()), TimelineEntry.objects.count()
    replay(admin_client, "diagnose", past)
    drain()
    assert (list(Incident.objects.values()), TimelineEntry.objects.count()) == before
    assert list(Run.objects.exclude(pk=past.pk).values_list("kind", "incident")) == [("trial", None)] * 2
    assert not OutgoingMessage.objects.exists()


def test_a_replay_waits_behind_a_later_live_run_of_the_lowest_priority(admin_client, model, past):
    replay(admin_client, "diagnose", past)
    start_recommendation(open_incident(title="A typo in the footer", service="web", priority="P4"), OOM_REPORT)
    drain()
    assert ["footer" in text_of(request) for request in model.requests] == [True] * 6 + [False] * 12


@pytest.mark.parametrize("reopened", [False, True])
def test_a_replay_never_sees_the_resolution(admin_client, model, incident, reopened):
    first = recommend(incident, advisor="runbooks")
    change_incident(incident.pk, RESOLUTION | {"description": "It was the zebra cache."})
    record(incident, EntryKind.NOTE, "Capping zebra fixed it.", fact=True)
    TeamRunbook.objects.create(slug="zebra", markdown="# Zebra\n\n## Signs\n- Decisive: `OOMKilled` zebra `auth pods`")
    twin = open_incident(title=incident.title, service="auth", priority="P2", description=OOM_REPORT)
    change_incident(twin.pk, RESOLUTION)
    if reopened:
        change_incident(incident.pk, {"status": "open"})
    later = recommend(incident)
    assert {"note", "history", "runbook"} <= {fact.kind for fact in later.facts if "zebra" in fact.text.lower()}

    assert offered(admin_client, "diagnose") == [first]
    draft(admin_client, "diagnose", DRAFT)
    assert replay(admin_client, "diagnose", later) is None
    model.requests.clear()
    replay(admin_client, "diagnose", first)
    drain()
    assert len(model.requests) == 12
    assert not any("zebra" in text_of(request).lower() for request in model.requests)


@pytest.mark.parametrize("change", [{"status": "resolved"}, {"cause": "The zebra cache grew."}])
def test_an_incident_whose_runs_all_came_after_its_answer_is_not_offered(admin_client, model, incident, change):
    change_incident(incident.pk, change)
    change_incident(incident.pk, {"status": "open"})
    recommend(incident)
    assert "There is nothing to replay yet" in admin_client.get(replay_page("plan", "shipped")).text


def test_cancelling_stops_the_calls_and_keeps_the_page(admin_client, model, past):
    started = replay(admin_client, "diagnose", past)
    work_next_step()
    page = admin_client.post(reverse("admin:replay_cancel", args=[started.pk]), follow=True)
    drain()
    assert len(model.requests) == 1
    assert page.text.count("Cancelled by admin.") == 2


def test_a_failed_run_shows_its_cause_and_counts_against_its_own_side(admin_client, model, past):
    change_incident(past.incident_id, {"category": "memory"})
    model.always("diagnose", lambda sent: Http.error(401) if DRAFT in text_of(sent) else default_reply(sent))
    started = replay(admin_client, "diagnose", past)
    drain()
    page = admin_client.get(started.get_absolute_url())
    assert [(total.failed, total.right, total.scored) for total in page.context["totals"]] == [(0, 1, 1), (1, 0, 1)]
    assert "v1 failed in 1 of 1 runs" in page.text and "OPENAI_API_KEY" in page.text


def test_a_double_click_starts_one_replay(admin_client, past):
    assert replay(admin_client, "diagnose", past) == replay(admin_client, "diagnose", past)
    assert Run.objects.count() == 3


def test_a_new_specialist_is_tried_on_an_incident_from_before_it_existed(admin_client, model, past):
    TeamSpecialist.objects.create(name="COST", markdown="---\ndescription: Money.\ntools: [logs]\n---\nCount.")
    draft(admin_client, "cost", DRAFT)
    model.always("plan", plan("DIAGNOSE", "MITIGATE", "VERIFY", "COMMUNICATE", "COST"))
    replay(admin_client, "cost", past)
    drain()
    assert [instructions(request).split("\n")[0] for request in model.requests_for("cost")] == ["Count.", DRAFT]
    assert not Run.objects.filter(steps__role="query").exists()


@pytest.mark.parametrize("name", ["vote_cost_risk", "message", "triage", "route"])
def test_a_prompt_outside_the_loop_repeats_its_one_call(admin_client, model, incident, name):
    RoutingProfile.objects.create(name="storage", description="Disks.")
    recommend(incident, triage=True)
    finished(start_vote(incident, OOM_REPORT))
    for question in ("Why?", "And then?"):
        finished(start_message(incident, question))
    originals, entries = list(model.requests), TimelineEntry.objects.count()
    model.requests.clear()
    draft(admin_client, name, DRAFT)
    assert "<b>2 model calls</b>." in admin_client.get(replay_page(name)).text
    started = replay(admin_client, name, *offered(admin_client, name))
    drain()
    active, drafted = model.requests
    assert active in originals
    assert instructions(drafted).startswith(DRAFT) and drafted["messages"][1] == active["messages"][1]
    [pair] = admin_client.get(started.get_absolute_url()).context["pairs"]
    assert all(side.gist and side.run.outcome == "COMPLETED" and side.run.urgency > 4 for side in pair.sides)
    assert TimelineEntry.objects.count() == entries


@pytest.mark.parametrize(
    ("advisor", "name", "reason"),
    [("runbooks", "plan", "none is set up"), ("model", "query", "about today"), ("model", "route", "no routing")],
)
def test_the_page_says_why_a_replay_is_not_offered(admin_client, past, settings, advisor, name, reason):
    settings.ADVISOR = advisor
    assert reason in draft(admin_client, name, DRAFT).text
    assert replay(admin_client, name, past) is None
