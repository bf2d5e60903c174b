import csv
import io
import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client

from harness.scripted_model import Http
from planning.drills.available import available_scenarios
from planning.drills.classes import joining
from planning.drills.classes.board import board_of
from planning.drills.classes.facilitating import close_class
from planning.drills.people import Person
from planning.models import Drill, DrillClass, Run, Trainee
from tests.support.drills import FIX, LOOK, SCENARIO, Guest, let_pass
from tests.support.people import user_with_role
from tests.support.working import drain


@pytest.fixture
def control(client, drill_class):
    return lambda action, **fields: client.post(f"/classes/{drill_class.pk}/control", {"action": action, **fields})


def test_a_class_needs_a_scenario_and_is_opened_once(responder):
    form = {"title": "Friday", "hours": 2, "form_key": "one"}
    assert "Choose at least one scenario." in responder.post("/classes/new", form).text
    boards = {
        responder.post("/classes/new", form | {"scenarios": [*available_scenarios()]})["Location"] for _ in range(2)
    }
    assert f"/join/{DrillClass.objects.get().link_key}" in responder.get(*boards).text


def test_joining_makes_no_user_and_a_double_click_makes_one_trainee(drill_class):
    link = f"/join/{drill_class.link_key}"
    ticket = re.search(r'name="ticket" value="(.+?)"', Client().get(link).text)[1]
    assert [Client().post(link, {"name": " trainee-1\n", "ticket": ticket}).url for _ in range(2)] == ["/drills"] * 2
    assert (Trainee.objects.get().name, User.objects.count()) == ("trainee-1", 1)


@pytest.mark.parametrize(
    ("name", "cause"), [("TRAINEE-1", "already has that name"), (" \u200b", "is empty"), ("x" * 41, "too long")]
)
def test_a_name_is_refused_with_its_cause(guest, drill_class, name, cause):
    assert cause in Client().post(f"/join/{drill_class.link_key}", {"name": name}).text
    assert Trainee.objects.count() == 1


def test_a_full_class_takes_nobody(drill_class):
    Trainee.objects.bulk_create(Trainee(drill_class=drill_class, person=n, name=n) for n in range(joining.MAX_TRAINEES))
    assert "This class is full" in Client().post(f"/join/{drill_class.link_key}", {"name": "late"}).text


def test_a_closed_class_admits_nobody_and_lets_drills_under_way_go_on(guest, drill_class, control):
    control("close")
    for key in (drill_class.link_key, "no-such-key"):
        assert Client().post(f"/join/{key}", {"name": "late"}).status_code == 403
    assert "OOMKilled" in guest.do("commands", text=LOOK).text


def test_a_guest_starts_only_the_drills_of_the_class_and_each_once(guest, drill_class):
    other = next(iter(available_scenarios()))
    assert guest.post("/drills/start", {"scenario": other}).status_code == 403
    assert guest.post(f"/classes/{drill_class.pk}/start", {"scenario": other}).url == "/drills"
    guest.do("finish")
    guest.start()
    assert Drill.objects.count() == 1


@pytest.mark.parametrize("closed", [False, True])
def test_a_signed_in_trainee_cannot_get_a_classs_answer_from_a_drill_of_their_own(db, closed):
    first, second, *_ = available_scenarios().values()
    drill_class = joining.open_class(
        Person.of("user", 0), "Friday", [first], lasts=timedelta(hours=1), holds_advice=True
    )
    client = Client()
    client.force_login(user_with_role("viewer"))
    client.post(f"/join/{drill_class.link_key}", {"name": "trainee-1"})

    def start_alone():
        return client.post("/api/v1/drills", {"scenario": first.name}, "application/json").status_code

    assert start_alone() == 409
    page = client.post(f"/classes/{drill_class.pk}/start", {"scenario": first.name}).url
    if closed:
        close_class(drill_class)
    assert start_alone() == 409
    client.post("/drills/start")
    assert Drill.objects.get(drill_class=None).incident.title == second.title
    client.post(f"{page.replace('incidents', 'drills')}/finish")
    assert start_alone() == 201


def test_a_guest_is_not_told_what_the_models_provider_said(guest, control, model, caplog):
    control("release")
    model.always("plan", Http.error(403, "The organisation ACCOUNTSECRET may not."))
    guest.on_page("submit")
    drain()
    run = Run.objects.get()
    pages = [guest.get(path).text for path in (run.get_absolute_url(), f"/steps/{run.steps.get().pk}")]
    pages.append(guest.get(f"/incidents/{guest.drill.pk}/timeline").text)
    assert [("ACCOUNTSECRET" in page, "no usable answer" in page) for page in pages] == [(False, True)] * 3
    assert "ACCOUNTSECRET" in caplog.text


def test_advice_is_held_until_the_answer_which_asking_then_makes_final(guest):
    for workflow in ("recommendation", "message", "vote"):
        assert "holding Sitrep" in guest.on_page("submit", workflow=workflow, report="Why?").text
    assert not Run.objects.exists()
    guest.do("answer", text="The network")
    guest.on_page("submit")
    assert Run.objects.get().requested_by == "trainee-1"
    assert "Your answer is final" in guest.do("answer", text="zebra limit").text


def test_the_facilitator_can_release_the_advice(guest, control):
    control("release")
    guest.on_page("submit")
    assert Run.objects.exists()


def test_only_the_facilitator_pauses_a_class(guest, control):
    control("pause")
    assert "only the facilitator" in guest.do("pause", paused="no").text
    assert "is paused" in guest.do("commands", text=LOOK).text
    assert "is paused" in guest.on_page("notes", text="Meanwhile").text
    control("resume")
    assert "OOMKilled" in guest.do("commands", text=LOOK).text


def test_an_event_reaches_those_under_way_as_text(guest, drill_class, control):
    done = Guest(drill_class, "trainee-2")
    done.do("finish")
    control("send", text="<b>A customer</b> rang")
    pages = [each.get(each.drill.get_absolute_url()).text for each in (guest, done)]
    assert ["&lt;b&gt;A customer&lt;/b&gt; rang" in page for page in pages] == [True, False]


def test_revealing_opens_the_debrief_and_resetting_gives_a_new_try(guest, control):
    debrief = f"/drills/{guest.drill.pk}/debrief"
    guest.do("commands", text=FIX)
    control("reveal", scenario=guest.drill.scenario_id)
    assert "quagga" in guest.get(debrief).text
    control("reset", drill=guest.drill.pk)
    assert guest.get(debrief).status_code == 302
    guest.start()
    assert "OOMKilled" in guest.do("commands", text=LOOK).text


def test_the_board_tells_who_has_looked_at_what_and_who_is_stuck(guest, drill_class, client):
    lost, busy = Guest(drill_class, "trainee-2"), Guest(drill_class, "trainee-3")
    guest.do("commands", text=LOOK)
    let_pass(200)
    for each, lines in ((guest, [LOOK]), (lost, ["frobnicate"] * 4), (busy, [LOOK])):
        for line in lines:
            each.do("commands", text=line)
    (table,) = board_of(drill_class)
    assert [row.stuck for row in table.rows] == ["Nothing new for 3 min", "The last 4 commands were not recorded", ""]
    assert [[is_key for _, is_key in row.looks] for row in table.rows] == [[True], [], [True]]
    assert client.get(drill_class.get_absolute_url()).text.count(">Stuck<") == 2


def test_a_class_is_its_facilitators_alone(guest, drill_class):
    admin = Client()
    admin.force_login(user_with_role("admin"))
    board = drill_class.get_absolute_url()
    answers = [
        admin.get(board),
        admin.get(f"{board}/results.csv"),
        admin.post(f"{board}/control", {"action": "reveal"}),
    ]
    assert [answer.status_code for answer in answers] == [404] * 3


def test_names_and_answers_stay_text_in_the_results(drill_class, client):
    for name in ("=1+1", "007", "@x", 'a;=1;" @b; c', 'Zoë, "Z"'):
        guest = Guest(drill_class, name)
    guest.do("answer", text="-zebra limit")
    guest.do("finish")
    rows = list(
        csv.DictReader(io.StringIO(client.get(f"/classes/{drill_class.pk}/results.csv").content.decode("utf-8-sig")))
    )
    assert [row["name"] for row in rows] == ["'=1+1", "'007", "'@x", "a;'=1;'\" @b; c", 'Zoë, "Z"']
    assert (rows[-1]["scenario"], rows[-1]["answer"], rows[-1]["score"]) == (SCENARIO.name, "'-zebra limit", "30")


def test_a_number_too_large_for_the_database_names_nothing(guest, client, control):
    huge = 10**30
    paths = (f"/incidents/{huge}", f"/runs/{huge}", f"/drills/{huge}/debrief", f"/api/v1/drills/{huge}")
    assert {client.get(path).status_code for path in paths} == {404}
    assert guest.post(f"/classes/{huge}/start").status_code == 404
    control("reset", drill=huge)
    assert Drill.objects.get().status == "running"
