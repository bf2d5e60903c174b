import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.utils import timezone

from planning.outgoing.address import remember_address
from sitrep.accounts import links
from sitrep.accounts.models import SignInLink
from sitrep.accounts.roles import role_of
from tests.support.people import user_with_role

pytestmark = pytest.mark.django_db


def test_the_first_link_signs_in_an_admin_and_offers_a_password_on_the_incident_list(client, signed_in_as):
    assert client.get(links.first_sign_in_path()).url == "/"
    assert signed_in_as() == "admin"
    assert role_of(User.objects.get()) == "admin"
    assert '<a href="/password">set a password</a>' in client.get("/password").text


def test_every_start_has_a_link_until_an_admin_has_a_password():
    User.objects.create_user("not-an-admin", password="a long enough phrase")
    assert links.first_sign_in_path() != links.first_sign_in_path()
    admin = User.objects.get(is_superuser=True)
    admin.set_password("a long enough phrase")
    admin.save()
    assert links.first_sign_in_path() is None


def test_a_viewer_who_is_named_admin_is_not_promoted(client, signed_in_as):
    user_with_role("viewer", "Admin")
    client.get(links.first_sign_in_path())
    assert signed_in_as() == "admin-2"


def test_a_used_link_explains_itself_to_a_stranger_and_redirects_its_user(client, signed_in_as):
    path, stranger = links.first_sign_in_path(), Client()
    client.get(path)
    assert client.get(path).url == "/"
    assert "sitrep login" in stranger.get(path).text
    assert not signed_in_as(stranger)


def test_of_two_requests_that_race_for_a_link_one_wins():
    secret, rivals = links.first_sign_in_path().split("=")[1], []

    def let_a_rival_in_first(execute, sql, *arguments):
        if sql.startswith("DELETE") and not rivals:
            rivals.append("started")
            rivals.append(links.redeem(secret))
        return execute(sql, *arguments)

    with connection.execute_wrapper(let_a_rival_in_first):
        assert links.redeem(secret) is None
    assert rivals[1].username == "admin"


def test_a_link_expires(client):
    path = links.first_sign_in_path()
    SignInLink.objects.update(expires_at=timezone.now())
    assert client.get(path).status_code == 403


def test_a_deactivated_users_link_fails(client):
    path = links.first_sign_in_path()
    User.objects.update(is_active=False)
    assert client.get(path).status_code == 403


def test_a_head_request_does_not_use_a_link_up(client):
    path = links.first_sign_in_path()
    client.head(path)
    assert Client().get(path).url == "/"


def test_the_secret_is_neither_stored_nor_logged(client, caplog):
    caplog.set_level("DEBUG", "django")
    path = links.first_sign_in_path()
    secret = path.split("=")[1]
    assert secret not in str(SignInLink.objects.values().get())
    client.get(path)
    Client().get(path)
    assert "/login/link" in caplog.text
    assert secret not in caplog.text


def test_the_command_prints_a_link_for_a_user_in_any_letter_case(client, capsys, signed_in_as, audit_log):
    user_with_role("responder", "OnCall")
    call_command("login", "oncall")
    client.get(capsys.readouterr().out.strip())
    assert signed_in_as() == "OnCall"
    assert audit_log()[-1] == ("command line", "user", "Made a sign-in link for OnCall.")


def test_the_command_uses_the_best_known_address(settings, data_dir, capsys):
    def address(*arguments):
        call_command("login", *arguments)
        return capsys.readouterr().out.split("/login")[0]

    assert address() == "http://127.0.0.1:8000"
    remember_address("http://127.0.0.1:8123")
    assert address() == "http://127.0.0.1:8123"
    assert address("--port", "9000") == "http://127.0.0.1:9000"
    settings.PUBLISHED_URL = "http://192.0.2.7:80"
    assert address() == "http://192.0.2.7:80"
    settings.PUBLIC_URL = "https://sitrep.example.com"
    assert address() == "https://sitrep.example.com"


@pytest.mark.parametrize(("name", "cause"), [("nobody", "No user is named 'nobody'"), ("left", "deactivated")])
def test_the_command_says_why_it_has_no_link(name, cause):
    User.objects.create_user("left", is_active=False)
    with pytest.raises(CommandError, match=cause):
        call_command("login", name)
