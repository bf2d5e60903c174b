import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from incidents.models import Incident
from sitrep.accounts.models import SentForm
from sitrep.accounts.repeated_forms import ABANDONED_AFTER, REMEMBERED_FOR
from tests.support.people import user_with_role

FORM = {"title": "Checkout is down", "service": "checkout", "priority": "P1", "form_key": "first"}
# These change only the session or a password, and hold nothing that may be kept.
NEED_NO_KEY = {"accounts/menu.html", "accounts/sign_in.html", "accounts/password.html"}
# A guest joins before they have a session, a line may be typed twice, and adding output twice adds it once.
NEED_NO_KEY |= {"drills/classes/join.html", "drills/console.html", "drills/fact_button.html"}
# A lab may be run again, and asking while it runs joins that run.
NEED_NO_KEY |= {"drills/panels/labs.html"}


def test_every_form_that_posts_has_a_key():
    folder = Path(__file__).parents[3] / "templates"
    keyless = re.compile(r"{% csrf_token %}(?!\s*{% form_key %})")
    found = {path.relative_to(folder).as_posix() for path in folder.rglob("*.html") if keyless.search(path.read_text())}
    assert found == NEED_NO_KEY


def test_the_admins_forms_have_a_key(client, db):
    client.force_login(user_with_role("admin"))
    assert 'name="form_key"' in client.get("/admin/planning/teamrunbook/add/").text


def test_a_form_sent_twice_acts_once_and_leads_to_the_same_place(responder):
    first, second = (responder.post("/incidents/new", FORM) for _ in range(2))
    assert first["Location"] == second["Location"] == Incident.objects.get().get_absolute_url()
    assert second.cookies["accepted_form"].value == "first"


def test_htmx_is_told_of_a_repeat_what_it_was_told_at_first(responder, incident):
    note = {"text": "Looking.", "form_key": "first"}
    for _ in range(2):
        answer = responder.post(f"/incidents/{incident.pk}/notes", note, headers={"HX-Request": "true"})
        assert answer["HX-Trigger"] == "accepted, changed"
    assert incident.timeline.filter(kind="note").count() == 1


@pytest.mark.parametrize("change", [{"form_key": "second"}, {"description": "Typed after going back."}])
def test_another_form_or_other_text_is_no_repeat(responder, change):
    responder.post("/incidents/new", FORM)
    responder.post("/incidents/new", FORM | change)
    assert Incident.objects.count() == 2


def test_a_refused_form_is_judged_again(responder):
    for _ in range(2):
        answer = responder.post("/incidents/new", FORM | {"title": ""})
        assert "The title is empty" in answer.text
    assert not SentForm.objects.exists()
    assert "accepted_form" not in answer.cookies


def test_a_form_that_was_lost_with_its_process_can_be_sent_again(responder):
    responder.post("/incidents/new", FORM)
    SentForm.objects.update(answer=None, sent_at=timezone.now() - ABANDONED_AFTER)
    assert responder.post("/incidents/new", FORM).status_code == 302
    assert Incident.objects.count() == 2


def test_old_forms_are_forgotten(responder):
    responder.post("/incidents/new", FORM)
    SentForm.objects.update(sent_at=timezone.now() - REMEMBERED_FOR)
    responder.post("/incidents/new", FORM | {"form_key": "second"})
    assert SentForm.objects.count() == 1


def test_requests_that_race_act_once(transactional_db):
    user, clients = user_with_role("responder"), [Client() for _ in range(4)]
    for client in clients:
        client.force_login(user)

    def send(client):
        try:
            return client.post("/incidents/new", FORM)["Location"]
        finally:
            connection.close()

    with ThreadPoolExecutor(len(clients)) as pool:
        assert set(pool.map(send, clients)) == {Incident.objects.get().get_absolute_url()}
