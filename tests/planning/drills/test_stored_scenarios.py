import html
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from incidents.changes import Conflict, change_incident
from planning.drills.authoring import storing
from planning.drills.available import find_scenario
from planning.drills.classes.joining import join_class, open_class
from planning.drills.people import Person
from planning.drills.scenarios.files import dump_scenario
from planning.models import StoredScenario
from tests.support.drills import LOOK, SCENARIO, person_for
from tests.support.people import ApiClient, user_with_role

TEXT = f"# Kept: café\n{dump_scenario(SCENARIO)}"
EDITED = TEXT.replace("OOMKilled", "Evicted")
PAGE, ROUTE = f"/scenarios/{SCENARIO.name}", f"/api/v1/scenario-files/{SCENARIO.name}"


@pytest.fixture
def author(db, client):
    client.force_login(user_with_role("responder"))
    return client


@pytest.fixture
def stored(db):
    return storing.add_scenario(TEXT, actor="colleague")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_imported_file_is_listed_and_exported_as_it_was_written(author, encoding):
    upload = SimpleUploadedFile("drill.yaml", TEXT.replace("\n", "\r\n").encode(encoding))
    assert author.post("/scenarios/import", {"file": upload, "save": 1}).url == "/scenarios"
    assert all(SCENARIO.title in author.get(page).text for page in ("/drills", "/classes/new", "/api/v1/scenarios"))
    assert author.get(f"{PAGE}/export").text == TEXT


def test_a_preview_saves_nothing(author):
    assert "What a trainee sees" in author.post("/scenarios/import", {"text": TEXT}).text
    assert not StoredScenario.objects.exists()


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (TEXT.replace("level: beginner", "level: easy"), "Line 5: level"),
        (TEXT.replace(SCENARIO.name, "advisor-labs"), "ships with Sitrep"),
        (EDITED, "already named"),
        (f"# {'é' * 1_000_000}\n{TEXT}", "at most 2 MB"),
        ("", "is empty"),
    ],
    ids=["bad", "built in", "taken", "large", "empty"],
)
def test_a_bad_file_is_refused_with_its_cause_and_its_text_is_kept(author, api, stored, text, refusal):
    page = html.unescape(author.post("/scenarios/import", {"text": text, "save": 1}).text)
    assert refusal in page and text in page
    assert refusal in api.post("/api/v1/scenario-files", {"text": text}).json()["detail"]
    assert StoredScenario.objects.get().text == TEXT


def test_the_same_file_twice_is_one_scenario_and_too_many_are_refused(stored, monkeypatch):
    monkeypatch.setattr(storing, "MAX_STORED", 1)
    assert storing.add_scenario(TEXT, actor="") == stored
    with pytest.raises(Conflict, match="the limit"):
        storing.add_scenario(TEXT.replace(SCENARIO.name, "other"), actor="")


def test_a_stale_save_is_refused_once_and_keeps_the_text(author, stored):
    theirs = storing.replace_scenario(stored, f"{TEXT}# Theirs", version=stored.version, actor="colleague")
    page = html.unescape(author.post(f"{PAGE}/edit", {"text": EDITED, "version": stored.version, "save": 1}).text)
    assert "colleague has saved another version" in page and EDITED in page and theirs.version in page
    assert StoredScenario.objects.get().text == theirs.text
    author.post(f"{PAGE}/edit", {"text": EDITED, "version": theirs.version, "save": 1})
    assert StoredScenario.objects.get().text == EDITED


def test_an_edit_of_a_deleted_scenario_keeps_the_text(author, stored):
    author.post(f"{PAGE}/delete")
    page = html.unescape(author.post(f"{PAGE}/edit", {"text": EDITED, "version": stored.version, "save": 1}).text)
    assert "has been deleted" in page and EDITED in page


def test_a_running_drill_outlives_an_edit_and_a_deletion(api, stored):
    def start():
        return api.post("/api/v1/drills", {"scenario": SCENARIO.name})

    def look(drill):
        return api.post(f"/api/v1/drills/{drill.json()['id']}/commands", {"command": LOOK}).json()["output"]

    early, edit = start(), {"text": EDITED, "version": api.get(ROUTE).json()["version"]}
    edits = (edit, edit, edit | {"text": TEXT})
    assert [api.put(ROUTE, each, "application/json").status_code for each in edits] == [200, 200, 409]
    late = start()
    assert api.delete(ROUTE).status_code == 204
    assert "OOMKilled" in look(early) and "Evicted" in look(late)
    assert (start().status_code, api.get(ROUTE).status_code) == (400, 404)


def test_no_trainee_reaches_the_file_whatever_their_role(stored):
    drill_class = open_class(
        Person.of("user", 0), "Friday", [find_scenario(SCENARIO.name)], lasts=timedelta(hours=1), holds_advice=True
    )
    guest, viewer, admin = Client(), Client(), Client()
    guest.post(f"/join/{drill_class.link_key}", {"name": "trainee-1"})
    viewer.force_login(user_with_role("viewer"))
    admin.force_login(user := user_with_role("admin"))
    assert admin.get(ROUTE).status_code == 200
    join_class(drill_class, person_for(user), "trainee-2")
    for client in (guest, viewer, admin):
        assert {client.get(address).status_code for address in (f"{PAGE}/edit", f"{PAGE}/export", ROUTE)} <= {401, 403}
    assert ApiClient("viewer").get(ROUTE).status_code == 403


def test_the_api_drafts_a_scenario_that_it_then_takes(api, incident):
    address = f"/api/v1/incidents/{incident.pk}/scenario-draft"
    assert api.get(address).status_code == 409
    change_incident(incident.pk, {"title": "Uploads fail", "status": "resolved", "cause": "The disk was full."})
    assert api.post("/api/v1/scenario-files", {"text": api.get(address).json()["text"]}).status_code == 201
    assert [item["name"] for item in api.get("/api/v1/scenario-files").json()["items"]] == ["uploads-fail"]
