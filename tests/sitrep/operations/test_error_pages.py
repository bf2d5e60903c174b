import runpy
from importlib.util import find_spec

import pytest
from django.db import connection
from django.test import Client

from incidents.models import Incident
from sitrep.operations import storage
from tests.sitrep.operations.test_doctor import doctor
from tests.support.people import ApiClient, user_with_role

LONG_TEXT = "Checkout <b>fails</b> for some customers. " * 200
INCIDENT = {"title": "Checkout fails", "service": "checkout", "priority": "P2", "description": LONG_TEXT}


@pytest.fixture
def on_sqlite():
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite's disk is Sitrep's own.")


@pytest.fixture
def full_database(transactional_db, on_sqlite):
    """Clients, made before SQLite starts to answer every write that needs space as it does on a full disk."""
    browser, api = Client(raise_request_exception=False), ApiClient()
    browser.force_login(user_with_role("responder"))
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")
    yield browser, api
    connection.close()


def test_on_a_full_disk_a_form_and_the_api_say_so_and_the_text_is_kept(full_database):
    browser, api = full_database
    page = browser.post("/incidents/new", INCIDENT | {"new_password": "not for showing"})
    assert page.status_code == 503 and "disk is full" in page.text and "disk is full" in page["Sitrep-Problem"]
    assert page.text.count("Checkout &lt;b&gt;fails") == 200 and "not for showing" not in page.text
    assert "Refresh" not in page
    answer = api.post("/api/v1/incidents", INCIDENT)
    assert answer.status_code == 503 and "disk is full" in answer.json()["detail"]
    assert not Incident.objects.exists()


def test_with_no_free_space_health_and_doctor_fail(db, on_sqlite, client, monkeypatch):
    assert client.get("/healthz").status_code == 200
    monkeypatch.setattr(storage, "FULL_BELOW_BYTES", storage.free_bytes() * 2)
    health = client.get("/healthz")
    assert health.status_code == 503 and "disk is full" in health.json()["status"]
    assert doctor()[1].startswith("FAILED Disk: The database's disk is full")


@pytest.mark.parametrize("path", ["/", "/metrics", "/api/v1/intake/alertmanager"])
def test_an_unknown_host_name_is_told_the_setting(client, path):
    answer = client.post(path, headers={"Host": "sitrep.lan:8000"})
    assert answer.status_code == 400 and "html" not in answer["Content-Type"]
    assert "sitrep.lan" in answer.text and "SITREP_ALLOWED_HOSTS" in answer.text


def test_a_wrong_method_in_the_api_is_json(api):
    answer = api.delete("/api/v1/incidents")
    assert answer.status_code == 405 and "not DELETE" in answer.json()["detail"] and "POST" in answer["Allow"]


def test_with_an_https_address_pages_go_there_and_programs_are_answered(db, monkeypatch, settings):
    monkeypatch.setenv("SITREP_PUBLIC_URL", "https://sitrep.example.com")
    for name, value in runpy.run_path(find_spec("sitrep.settings").origin).items():
        if name.startswith("SECURE_"):
            setattr(settings, name, value)
    api = ApiClient()
    assert api.get("/insights").url == "https://sitrep.example.com/insights"
    assert api.get("/metrics").status_code == 200
    event = {"routing_key": "k", "event_action": "trigger"}
    payload = {"summary": "Pool is full", "source": "db-1", "severity": "error"}
    assert api.post("/api/v1/intake/pagerduty", event | {"payload": payload}).status_code == 202
