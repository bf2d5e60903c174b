import pytest
from django.contrib.auth.models import User
from django.core.management import call_command

from sitrep.accounts.models import Role
from sitrep.accounts.roles import role_of, set_role
from tests.support.people import user_with_role

pytestmark = pytest.mark.django_db


def test_a_user_with_no_role_is_a_viewer():
    assert role_of(User.objects.create_user("new")) == "viewer"


def test_createsuperuser_makes_an_admin_and_is_audited(audit_log):
    call_command("createsuperuser", username="root", email="root@example.com", interactive=False, verbosity=0)
    assert role_of(User.objects.get()) == "admin"
    assert audit_log() == [("command line", "user", "Added root, with the role admin.")]


def test_changepassword_is_audited(audit_log, monkeypatch):
    user = User.objects.create_user("oncall")
    monkeypatch.setattr("getpass.getpass", lambda prompt: "a long enough phrase")
    call_command("changepassword", "oncall")
    user.refresh_from_db()
    assert user.check_password("a long enough phrase")
    assert audit_log() == [("command line", "user", "Password changed successfully for user 'oncall'.")]


@pytest.mark.parametrize("before", Role.values)
@pytest.mark.parametrize("after", Role.values)
def test_a_new_role_leaves_nothing_of_the_old_one(before, after):
    set_role(user_with_role(before), after, actor="tests")
    user = User.objects.get()
    assert role_of(user) == after
    assert user.is_staff == user.is_superuser == (after == "admin")


def test_only_a_real_change_is_audited(audit_log):
    user = User.objects.create_user("oncall")
    set_role(user, "responder", actor="lead")
    set_role(user, "responder", actor="lead")
    assert audit_log() == [("lead", "role", "Changed oncall from viewer to responder.")]


@pytest.mark.parametrize(("role", "answer"), [("viewer", "no"), ("responder", "yes"), ("admin", "yes")])
def test_templates_know_who_can_respond(client, role, answer):
    client.force_login(user_with_role(role))
    assert client.get("/asks").text == answer


def test_a_page_that_never_asks_for_the_role_reads_only_the_session_and_the_user(responder, django_assert_num_queries):
    with django_assert_num_queries(2):
        assert responder.get("/plain").text == "Plain"
