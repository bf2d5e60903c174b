"""Check again, with a source that knows nothing of it."""

import random
from datetime import timedelta
from pathlib import Path

import pytest
import yaml
from django.utils import timezone

from incidents.changes import Conflict
from planning.core.answers import Culprit
from planning.core.detections import Detection
from planning.core.evidence import SourceReport
from planning.core.facts import FactKind
from planning.core.rechecks import compare, with_needs
from planning.engine import snapshot
from planning.engine.control import cancel_run
from planning.engine.start import start_recheck, start_recommendation
from planning.evidence.fetch import UnusableSource
from planning.evidence.registry import KINDS
from planning.evidence.source_kind import SourceKind
from planning.models import Run
from planning.readers.facts import detection_facts
from planning.readers.reading import MAX_DETECTIONS
from planning.reports.rechecks import saved_recheck
from tests.support.people import user_with_role
from tests.support.sources import add_source
from tests.support.working import drain, finished, recommend

KNOWN_ERRORS = Path(__file__).parents[3] / "planning/library/shipped/signatures/kubernetes-pods.yaml"
DISK = "write /var/lib/app/data: no space left on device"
SLOTS = "FATAL: sorry, too many clients already"


class Journal(SourceKind):
    name = label = "journal"
    lines = gaps = ()

    async def read(self, fetch):
        if self.lines is None:
            raise UnusableSource("It is <b>down</b>.")
        self.window = fetch.window
        gaps = [fetch.fact(FactKind.OMISSION, gap) for gap in self.gaps]
        return fetch.report(facts=[*(fetch.fact(FactKind.EVIDENCE, line) for line in self.lines), *gaps])


@pytest.fixture
def journal(db, monkeypatch):
    monkeypatch.setitem(KINDS, "journal", Journal())
    add_source("", "journal", "journal")
    KINDS["journal"].lines = [DISK]
    return KINDS["journal"]


def verdicts(advice):
    return [(each.verdict, each.source) for each in saved_recheck(finished(start_recheck(advice))).detections]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [([DISK], ["still_there"]), ([], ["gone"]), ([SLOTS], ["new", "gone"]), (None, ["unread"])],
)
def test_each_detection_gets_a_verdict_and_the_incident_stays_open(incident, journal, lines, expected):
    advice = recommend(incident, "Logins fail")
    journal.lines = lines

    assert verdicts(advice) == [(verdict, "journal") for verdict in expected]
    incident.refresh_from_db()
    assert incident.status == "in_progress"
    assert incident.timeline.latest("id").text.startswith("Checked again. Detections: 1 ")


def test_nothing_is_gone_from_a_source_that_left_something_out(incident, journal):
    advice = recommend(incident, "Logins fail")
    journal.lines, journal.gaps = [], ["Left out: 90 more lines."]
    (found,) = saved_recheck(finished(start_recheck(advice))).detections
    assert (found.verdict, found.reason) == ("unread", "Left out: 90 more lines.")


def test_a_detection_that_many_others_outrank_is_still_there(incident, journal):
    advice = recommend(incident, "Logins fail")
    journal.lines = [*(each["example"] for each in yaml.safe_load(KNOWN_ERRORS.read_text())), DISK]
    found = [verdict for verdict, _ in verdicts(advice)]
    assert len(found) > MAX_DETECTIONS and "gone" not in found


def test_an_old_incident_is_read_up_to_now(incident, journal):
    incident.started_at -= timedelta(days=5)
    incident.save()
    advice, asked = recommend(incident, "Logins fail"), timezone.now()
    verdicts(advice)
    assert journal.window[1] >= asked


def test_what_was_only_pasted_is_never_gone(incident, journal):
    journal.lines = []
    advice = recommend(incident, SLOTS)
    assert verdicts(advice) == [("unread", "")]
    journal.lines = [SLOTS]
    assert verdicts(advice) == [("still_there", "journal")]


@pytest.mark.parametrize("name", ["KubePodCrashLooping", "TillsAreSlow"], ids=["known", "unknown"])
@pytest.mark.parametrize("room", [200, 0], ids=["on the timeline", "pushed out by newer entries"])
def test_an_alert_is_still_there_until_it_ends(api, journal, monkeypatch, room, name):
    journal.lines = []
    labels = {"alertname": name, "namespace": "shop", "pod": "web-0", "severity": "critical"}
    alert = {"labels": labels, "status": "firing", "fingerprint": "a1", "startsAt": "2020-01-01T00:00:00Z"}
    api.post("/api/v1/intake/alertmanager", {"groupKey": "g", "status": "firing", "alerts": [alert]})
    drain()
    advice = Run.objects.get(kind="recommendation")
    monkeypatch.setattr(snapshot, "_MAX_TIMELINE_FACTS", room)
    assert verdicts(advice) == [("still_there", "the alerts")]

    ended = alert | {"status": "resolved", "endsAt": "2020-01-01T01:00:00Z"}
    api.post("/api/v1/intake/alertmanager", {"groupKey": "g", "status": "resolved", "alerts": [ended]})
    assert verdicts(advice) == [("gone", "the alerts")]


def test_it_calls_no_model_and_asking_twice_starts_one(incident, journal, model):
    advice = recommend(incident, "Logins fail", advisor="runbooks")
    first = start_recheck(advice)
    assert start_recheck(advice).pk == first.pk
    assert not finished(first).steps.get().uses_model


def test_it_is_refused_with_no_source_or_while_the_run_works(incident):
    working = start_recommendation(incident, "Logins fail")
    with pytest.raises(Conflict, match="has not ended"):
        start_recheck(working)
    with pytest.raises(Conflict, match="No source is set up for auth"):
        start_recheck(finished(working))


def test_the_api_gives_the_verdicts_or_why_there_are_none(incident, journal, api):
    address = f"/api/v1/runs/{recommend(incident, 'Logins fail').pk}/rechecks"
    cancelled = api.post(address).json()["id"]
    assert api.get(f"/api/v1/rechecks/{cancelled}").json()["done"] is False
    cancel_run(Run.objects.get(pk=cancelled))
    started = api.post(address)
    drain()

    saved = api.get(f"/api/v1/rechecks/{started.json()['id']}").json()
    assert (started.status_code, saved["summary"]) == (202, "Detections: 1 still there.")
    assert saved["sources"][0]["trail"][0]["found"] == DISK
    assert api.get(f"/api/v1/rechecks/{cancelled}").json()["error"]
    assert api.post(f"/api/v1/runs/{cancelled}/rechecks").status_code == 404


def test_the_page_offers_it_to_a_responder_and_shows_a_viewer_the_result(incident, journal, responder):
    advice = recommend(incident, "Logins fail")
    assert "Check again" in responder.get(incident.get_absolute_url()).text
    journal.lines = None
    responder.post(f"/runs/{advice.pk}/recheck")
    drain()

    responder.force_login(user_with_role("viewer"))
    page = responder.get(incident.get_absolute_url()).text
    assert "1 unknown" in page and "It is &lt;b&gt;down" in page and "Check again" not in page


@pytest.mark.parametrize("seed", range(40))
def test_a_detection_is_gone_only_if_its_source_read_all_that_it_needs(seed):
    chance = random.Random(seed)
    names, parts = list("abcdef"), ["pods", "nodes", "logs"]

    def some(of):
        return [each for each in of if chance.random() < 0.6]

    def fact(name):
        culprit = Culprit(kind="Pod", name=name)
        return next(detection_facts([Detection(fault="down", category="memory", culprit=culprit, headline=name)]))

    needs, shown, further, read = {name: some(parts) for name in some(names)}, some(names), some("ab"), some(parts)
    before = SourceReport(name="s", facts=[with_needs(fact(name), needs[name]) for name in needs])
    error = chance.choice(["", "", "Down."])
    now = SourceReport(
        name="s",
        facts=list(map(fact, shown)),
        read_in_full=read,
        further_detections=[f"down Pod {name}" for name in further],
        error=error,
    )

    found = compare(before.facts, [before], [now])

    assert sorted(each.headline for each in found) == sorted({*needs, *shown})
    absent = {name for name in needs if name not in (*shown, *further)}
    gone = {name for name in absent if not error and set(needs[name]) <= set(read)}
    assert {each.headline for each in found if each.verdict == "gone"} == gone
