import random
from datetime import timedelta
from itertools import pairwise

import pytest
from django.db.models import F
from django.utils import timezone

from incidents.changes import change_incident, open_incident
from incidents.models import Incident
from planning.models import ModelCall, Run
from planning.reports import insights
from planning.reports.insights import gather_insights
from planning.reports.postmortem import postmortem_draft
from planning.response.people import acknowledge, state_cause
from tests.support.working import recommend


def opened(service="auth", **ago):
    incident = open_incident(title="Pods restart", service=service, priority="P3")
    Incident.objects.filter(pk=incident.pk).update(created_at=timezone.now() - timedelta(**ago))
    return incident


def resolve(incident, category):
    change_incident(incident.pk, {"status": "resolved", "category": category})


def counts(tallies):
    return {tally.label: tally.count for tally in tallies if tally.count}


def test_incidents_count_by_service_and_cause_within_the_period(db):
    resolve(opened("Auth"), "dns")
    resolve(opened("auth"), "")
    opened("shop", days=8)
    week = gather_insights("7D")
    assert (counts(week.by_service), counts(week.by_cause)) == ({"auth": 2}, {"dns": 1, "not established": 1})
    assert gather_insights("all").incidents == 3


def test_times_run_from_opening_to_the_first_ready_run_and_to_resolution(db):
    incident = opened(minutes=10)
    recommend(incident)
    Run.objects.filter(pk=recommend(incident).pk).update(ended_at=F("ended_at") + timedelta(hours=2))
    resolve(opened(hours=2), "dns")
    resolve(opened(hours=6), "dns")
    found = gather_insights()
    assert counts(found.time_to_recommendation.bands) == {"5 to 15 min": 1}
    assert round(found.time_to_resolution.median_seconds / 3600) == 4
    assert counts(found.rounds) == {"Ended in round 1": 2}


def test_only_the_first_diagnosis_before_resolution_is_compared(db):
    right, wrong, late = opened(), opened(), opened()
    recommend(right)
    recommend(wrong)
    assert recommend(wrong, "No space left on device: the disk is 100% full").category == "disk"
    for incident, category in ((right, "memory"), (wrong, "disk"), (late, "memory")):
        resolve(incident, category)
    recommend(late)
    assert dict(gather_insights().first_diagnosis) == {"compared": 2, "matched": 1}


def test_runs_on_no_incident_count_for_nothing(incident, model):
    run = recommend(incident)
    assert gather_insights().tokens.prompt == sum(ModelCall.objects.values_list("prompt_tokens", flat=True)) > 0
    Run.objects.filter(pk=run.pk).update(incident=None, kind="trial")
    found = gather_insights()
    assert (found.tokens.prompt, found.rounds) == (0, [])


def test_the_page_says_when_it_has_nothing_or_only_a_part(responder, monkeypatch):
    assert "No incident was opened" in responder.get("/insights").text
    opened("<b>"), opened()
    monkeypatch.setattr(insights, "MAX_EXAMINED", 1)
    page = responder.get("/insights").text
    assert all(text in page for text in ("cover the newest 1.", "None has been resolved", "&lt;b&gt;", "<rect"))
    assert "Unknown period" in responder.get("/insights?period=soon").text


def test_time_to_acknowledge_leaves_out_those_that_nobody_acknowledged(db):
    acknowledge(opened(minutes=10).pk, actor="responder")
    opened(minutes=30)
    assert counts(gather_insights().time_to_acknowledge.bands) == {"5 to 15 min": 1}


@pytest.mark.parametrize(("period", "unit"), [("7d", "day"), ("30d", "day"), ("90d", "week"), ("365d", "month")])
def test_the_trend_counts_each_incident_of_the_period_once_and_keeps_its_gaps(db, period, unit):
    chance = random.Random(period)
    for _ in range(30):
        opened(hours=chance.uniform(0, 400) ** 2 / 16)
    found = gather_insights(period)
    starts = [point.start for point in found.trend.points]
    assert found.trend.unit == unit
    assert sum(point.incidents for point in found.trend.points) == found.incidents > 0
    steps = {(later - earlier).days for earlier, later in pairwise(starts)}
    assert steps <= {"day": {1}, "week": {7}, "month": {28, 29, 30, 31}}[unit]


def test_the_trend_gives_each_day_its_own_medians(responder):
    resolve(opened(days=2), "dns")
    acknowledge(opened(days=4).pk, actor="responder")
    points = [point for point in gather_insights("7d").trend.points if point.incidents]
    days = [(point.median_seconds_to_acknowledge or 0, point.median_seconds_to_resolution or 0) for point in points]
    assert [(round(first / 86400), round(second / 86400)) for first, second in days] == [(4, 0), (0, 2)]
    assert "highest 4 d" in responder.get("/insights?period=7d").text


def test_a_run_that_was_told_the_cause_is_not_a_diagnosis_that_matched(db):
    incident = state_cause(opened().pk, "The disk is full", actor="responder")
    assert recommend(incident).category == "disk"
    resolve(incident, "disk")
    assert gather_insights().first_diagnosis.compared == 0
    assert "it suggested" not in postmortem_draft(incident)
