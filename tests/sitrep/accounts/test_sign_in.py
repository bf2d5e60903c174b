from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

PASSWORD = "a long enough phrase"


@pytest.fixture(autouse=True)
def user(db):
    return User.objects.create_user("Équipe", password=PASSWORD)


def attempt(client, name="Équipe", password=PASSWORD, address="127.0.0.1", **data):
    return client.post("/login", {"username": name, "password": password, **data}, REMOTE_ADDR=address)


def lock_out(names=("Équipe", "équipe", "ÉQUIPE", " équipe", "éQuIpE")):
    return [attempt(Client(), name, "wrong").status_code for name in names]


@pytest.mark.parametrize("name", ["Équipe", "équipe", " ÉQUIPE ", "E\u0301quipe"])
def test_a_name_signs_in_however_it_is_typed(client, signed_in_as, name):
    assert attempt(client, name, next="/runs/3").url == "/runs/3"
    assert signed_in_as() == "Équipe"


def test_a_wrong_password_keeps_the_name(client):
    text = attempt(client, password="wrong").text
    assert "The user name or the password is wrong." in text
    assert 'value="Équipe"' in text


@pytest.mark.parametrize("name", ["", "a\0b", "x" * 10_000])
def test_an_impossible_name_is_a_form_error(client, name):
    assert attempt(client, name).context["form"].has_error("username")


def test_signing_in_never_leaves_the_site(client):
    assert attempt(client, next="https://example.com/").url == "/"


def test_five_failures_in_any_letter_case_lock_out_even_the_right_password(client, signed_in_as):
    assert lock_out() == [200, 200, 200, 200, 429]
    response = attempt(client)
    assert (response.status_code, response["Retry-After"]) == (429, "300")
    assert "paused for 5 minutes" in response.text
    assert not signed_in_as()


def test_a_name_that_nobody_has_is_locked_out_alike():
    assert lock_out(["ghost", "Ghost", "GHOST", "gHost", "ghosT"]) == [200, 200, 200, 200, 429]


def test_a_lockout_spares_other_names_and_other_addresses():
    User.objects.create_user("colleague", password=PASSWORD)
    lock_out()
    assert attempt(Client(), "colleague").status_code == 302
    assert attempt(Client(), address="127.0.0.2").status_code == 302


def test_a_lockout_ends(client):
    lock_out()
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=5, seconds=1))
    assert attempt(client).status_code == 302


def test_a_success_clears_the_count():
    lock_out(["équipe"] * 4)
    attempt(Client())
    assert lock_out(["équipe"]) == [200]


def test_an_admin_can_unlock_someone(client, admin, user, audit_log):
    lock_out()
    client.post("/admin/auth/user/", {"action": "unlock", "_selected_action": [user.pk]})
    assert attempt(Client()).status_code == 302
    assert audit_log()[-1] == ("admin", "user", "Unlocked Équipe.")


def test_the_admins_own_sign_in_page_is_not_a_way_round(client, signed_in_as):
    User.objects.create_superuser("root", password=PASSWORD)
    response = client.post("/admin/login/?next=/admin/", {"username": "root", "password": PASSWORD})
    assert response.url == "/login?next=/admin/"
    assert not signed_in_as()
