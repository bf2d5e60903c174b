import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from sitrep.accounts.links import sign_in_path
from sitrep.accounts.models import Identity
from sitrep.accounts.roles import role_of
from tests.support.people import user_with_role

USERS = "/admin/auth/user/"


def add(client, name, role="responder"):
    passwords = dict.fromkeys(("password1", "password2"), "a long enough phrase")
    return client.post(f"{USERS}add/", {"username": name, "role": role, **passwords})


def change(client, user, **changes):
    data = {"username": user.username, "role": role_of(user), "is_active": True, **changes}
    response = client.post(f"{USERS}{user.pk}/change/", data)
    user.refresh_from_db()
    return response


def test_an_admin_adds_a_user_with_a_role(client, admin, audit_log):
    add(client, "oncall")
    user = User.objects.get(username="oncall")
    assert role_of(user) == "responder"
    assert user.check_password("a long enough phrase")
    assert audit_log()[-1] == ("admin", "user", "Added oncall, with the role responder.")


def test_the_audit_log_says_what_changed_from_what_and_to_what(client, admin, audit_log):
    earlier = len(audit_log())
    add(client, "oncall", "admin")
    user = User.objects.get(username="oncall")
    for changes in ({"is_active": False}, {}, {}, {"username": "primary"}, {"role": "viewer"}):
        change(client, user, **changes)
    assert [text for _, _, text in audit_log()[earlier:]] == [
        "Added oncall, with the role admin.",
        'oncall: Changed active from "yes" to "no".',
        'oncall: Changed active from "no" to "yes".',
        'primary: Changed username from "oncall" to "primary".',
        "Changed primary from admin to viewer.",
    ]


def test_an_admin_who_demotes_themselves_is_told_only_that(client, admin):
    user_with_role("admin", "second")
    assert change(client, admin, role="responder").url == "/"
    page = client.get("/password").text
    assert "You are now a responder" in page and "successfully" not in page


@pytest.mark.parametrize("way", ["admin", "code", "deactivation"])
def test_a_link_is_cancelled_by_any_change_of_password_or_a_deactivation(client, admin, way):
    user = user_with_role("responder")
    link = sign_in_path(user)
    if way == "admin":
        passwords = dict.fromkeys(("password1", "password2"), "a long enough phrase")
        client.post(f"{USERS}{user.pk}/password/", passwords | {"usable_password": "true"})
    elif way == "code":
        user.set_password("a long enough phrase")
        user.save()
    else:
        change(client, user, is_active=False)
        change(client, user)
    assert Client().get(link).status_code == 403


def test_a_name_that_differs_only_in_case_is_refused(client, admin):
    assert "already a user named admin" in add(client, "ADMIN").text
    assert "already a user named admin" in change(client, user_with_role("viewer"), username="Admin").text


def test_the_form_has_a_role_and_no_permission_lists(client, admin):
    form = client.get(f"{USERS}{user_with_role('viewer').pk}/change/").context["adminform"].form
    assert set(form.fields) == {"username", "role", "is_active", "password"}
    assert form["role"].value() == "viewer"


def test_groups_and_throttling_records_are_hidden(client, admin):
    index = client.get("/admin/").text
    assert USERS in index
    assert "/admin/auth/group/" not in index
    assert "/admin/axes/" not in index


@pytest.mark.parametrize("changes", [{"role": "responder"}, {"is_active": False}])
def test_the_last_active_admin_stays_one(client, admin, changes):
    User.objects.create_superuser("left", is_active=False)
    assert "This is the last admin." in change(client, admin, **changes).text
    assert admin.is_superuser and admin.is_active


def test_one_of_two_admins_can_be_demoted_or_deleted(client, admin, audit_log):
    second = user_with_role("admin", "second")
    change(client, second, role="viewer")
    assert role_of(second) == "viewer"
    client.post(f"{USERS}{user_with_role('admin', 'third').pk}/delete/", {"post": "yes"})
    assert not User.objects.filter(username="third").exists()
    assert audit_log()[-1] == ("admin", "user", "Deleted third.")


def test_the_last_admin_cannot_be_deleted_alone_or_in_bulk(client, admin):
    assert client.post(f"{USERS}{admin.pk}/delete/", {"post": "yes"}).status_code == 403
    everyone = [admin.pk, user_with_role("admin", "second").pk]
    client.post(USERS, {"action": "delete_selected", "_selected_action": everyone, "post": "yes"})
    assert User.objects.count() == 2


def test_a_user_with_an_unused_link_can_be_deleted(client, admin):
    user = user_with_role("viewer")
    sign_in_path(user)
    client.post(f"{USERS}{user.pk}/delete/", {"post": "yes"})
    assert list(User.objects.all()) == [admin]


def test_a_single_sign_on_user_gets_neither_a_role_nor_a_password_here(client, admin):
    user = user_with_role("viewer")
    Identity.objects.create(user=user, issuer="https://id.example.com", subject="7")
    assert change(client, user, role="admin").status_code == 302
    assert role_of(user) == "viewer"
    assert client.get(f"{USERS}{user.pk}/password/").status_code == 403
    assert "Single sign-on" in client.get(USERS).text


def test_the_audit_logs_times_name_their_zone(client, admin):
    add(client, "oncall")
    assert re.search(r"\d{4}, \d\d:\d\d UTC", client.get("/admin/planning/auditentry/").text)
