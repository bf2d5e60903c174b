import pytest
from django.contrib.auth.models import User
from django.test import Client

from sitrep.accounts.links import sign_in_path

OLD, NEW = "a long enough phrase", "another good phrase"


@pytest.fixture
def viewer(db):
    return User.objects.create_user("viewer", password=OLD)


def submit(client, new=NEW, **data):
    return client.post("/password", {"new_password1": new, "new_password2": new, **data})


def test_a_viewer_changes_their_password_and_only_other_browsers_are_signed_out(client, viewer, audit_log):
    elsewhere = Client()
    for browser in (client, elsewhere):
        browser.force_login(viewer)
    submit(client, old_password=OLD)
    assert User.objects.get().check_password(NEW)
    assert (client.get("/plain").status_code, elsewhere.get("/plain").status_code) == (200, 302)
    assert audit_log() == [("viewer", "user", "viewer set a new password.")]


def test_a_change_needs_the_old_password(client, viewer):
    client.force_login(viewer)
    assert submit(client, old_password="wrong").context["form"].has_error("old_password")
    assert User.objects.get().check_password(OLD)


def test_a_link_stands_in_for_a_forgotten_password_once(client, viewer):
    client.get(sign_in_path(viewer))
    submit(client)
    submit(client, "yet another phrase")
    assert User.objects.get().check_password(NEW)


def test_setting_a_password_cancels_unused_links(client, viewer):
    unused = sign_in_path(viewer)
    client.get(sign_in_path(viewer))
    submit(client)
    assert Client().get(unused).status_code == 403


@pytest.mark.parametrize(("password", "cause"), [("sh0rt", "too short"), ("password123", "too common")])
def test_a_weak_password_is_refused_with_the_cause(responder, password, cause):
    assert cause in submit(responder, password).text
    assert not User.objects.get().has_usable_password()
