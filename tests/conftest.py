import os
from pathlib import Path

import pytest
from django.conf import settings

from harness.scripted_model import ScriptedModel
from incidents.changes import open_incident
from tests.support.people import ApiClient, user_with_role
from tests.support.slack import switched_on

SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("system", "lab")]


# First, so that the marks are there when -m selects by them.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(item.path.is_relative_to(folder) for folder in SLOW_FOLDERS):
            item.add_marker("slow")
        elif item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker("database")


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Use a database file, which locks as production does, or a PostgreSQL database of this process's own."""
    database = settings.DATABASES["default"]
    on_sqlite = "sqlite" in database["ENGINE"]
    database["TEST"]["NAME"] = str(settings.DATA_DIR / "test.sqlite3") if on_sqlite else f"sitrep_test_{os.getpid()}"


@pytest.fixture(autouse=True)
def fast_password_hashing(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def data_dir(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return tmp_path


@pytest.fixture
def model(settings):
    """A scripted model server, which the model advisor reaches through the real SDK."""
    with ScriptedModel() as server:
        settings.ADVISOR, settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY = "model", server.url, "sk-scripted-key"
        yield server


@pytest.fixture
def incident(db):
    return open_incident(title="Auth pods keep restarting", service="auth", priority="P2")


@pytest.fixture
def responder(db, client):
    """A client that is signed in as a responder."""
    client.force_login(user_with_role("responder"))
    return client


@pytest.fixture
def api(db):
    return ApiClient()


@pytest.fixture
def webhook(db, settings):
    """The Slack stub, as an incoming webhook. `tell_slack` posts to it."""
    with switched_on(settings) as stub:
        yield stub


@pytest.fixture
def slack_app(db, settings):
    """The Slack stub, with the app listening over HTTP."""
    with switched_on(settings, app=True) as stub:
        yield stub
