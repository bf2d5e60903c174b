import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.support.people import user_with_role

pytestmark = pytest.mark.django_db


def test_a_stranger_is_sent_to_sign_in_and_back(client):
    assert client.get("/plain?page=2").url == "/login?next=/plain%3Fpage%3D2"


def test_an_expired_htmx_request_returns_to_the_page_and_not_to_the_fragment(client):
    response = client.get("/plain", headers={"HX-Request": "true", "HX-Current-URL": "http://testserver/incidents/2"})
    assert response.status_code == 200
    assert response["HX-Redirect"] == "/login?next=/incidents/2"


@pytest.mark.parametrize(("referer", "page"), [("http://testserver/runs/3", "/runs/3"), ("", "/"), ("http://[", "/")])
def test_an_expired_form_returns_to_the_page_that_held_it(client, referer, page):
    assert client.post("/plain", headers={"Referer": referer}).url == f"/login?next={page}"


@pytest.mark.parametrize("method", ["POST", "PUT", "PATCH", "DELETE"])
def test_a_viewer_cannot_write_and_is_told_why(client, method):
    client.force_login(user_with_role("viewer"))
    response = client.generic(method, "/plain")
    assert response.status_code == 403
    assert "You are a viewer" in response.text


@pytest.mark.parametrize("role", ["responder", "admin"])
def test_responders_and_admins_can_write(client, role):
    client.force_login(user_with_role(role))
    assert client.post("/plain").text == "Plain"


def test_a_viewer_can_sign_out(client, signed_in_as):
    client.force_login(user_with_role("viewer"))
    assert client.post("/logout").url == "/login"
    assert not signed_in_as()


@pytest.mark.parametrize(("role", "status"), [("viewer", 403), ("responder", 403), ("admin", 200)])
def test_only_an_admin_opens_the_admin(client, role, status):
    client.force_login(user_with_role(role))
    assert client.get("/admin/").status_code == status


def test_a_deactivated_user_is_signed_out_at_once(responder):
    User.objects.update(is_active=False)
    assert responder.get("/plain").url.startswith("/login")


def test_a_stale_form_gets_an_explanation():
    client = Client(enforce_csrf_checks=True)
    client.force_login(user_with_role("responder"))
    response = client.post("/plain")
    assert response.status_code == 403
    assert "What you typed on an incident is kept" in response.text


@pytest.mark.parametrize("path", ["/healthz", "/login", "/api/v1/docs", "/api/v1/openapi.json"])
def test_pages_that_hold_no_data_are_public(client, path):
    assert client.get(path).status_code == 200
