import pytest

from incidents.changes import open_incident
from incidents.postmortems import save_postmortem
from planning.engine.merging import merge_incidents
from tests.support.people import user_with_role


@pytest.fixture
def path(incident):
    return f"/incidents/{incident.pk}/postmortem"


def test_each_save_is_a_version_and_the_draft_stays_within_reach(api, responder, path):
    url = f"/api/v1{path}"
    assert api.get(url).json()["version"] == 0
    for version, text in ((0, "First\r\ntry"), (0, "First\ntry"), (1, "Second")):
        assert api.patch(url, {"version": version, "markdown": text}).status_code == 200

    assert [each["version"] for each in api.get(f"{url}/versions").json()["items"]] == [1, 2]
    assert api.get(url).json()["markdown"] == responder.get(f"{path}?download=1").text == "Second\n"
    assert api.get(f"{url}/versions/1").json()["markdown"] == "First\ntry\n"
    assert api.get(f"{url}/versions/0").json()["markdown"].startswith("# Postmortem")
    assert api.patch(url, {"version": 1, "markdown": "Late"}).status_code == 409
    assert "<ins>Second</ins>" in responder.get(path).text
    restoring = responder.get(f"{path}/edit?version=1").text
    assert "First\ntry" in restoring
    assert 'name="version" value="2"' in restoring
    assert [responder.get(f"{path}?version={number}").status_code for number in ("3", "x", "0")] == [404, 404, 200]


def test_a_stale_save_keeps_the_text_and_shows_what_the_other_changed(responder, incident, path):
    save_postmortem(incident.pk, 0, "Same\n\nOld", actor="first")
    save_postmortem(incident.pk, 1, "Same\n\nTheirs", actor="second")

    answer = responder.post(f"{path}/edit", {"version": 1, "text": "Same\n\nMine"})

    assert (answer.status_code, incident.postmortems.count()) == (409, 2)
    for text in ("second has saved version 2", "<del>Old</del><ins>Theirs</ins>", "Mine</textarea>", 'value="2"'):
        assert text in answer.text
    assert responder.post(f"{path}/edit", {"version": 2, "text": "Same\n\nMine"}).status_code == 302


def test_a_text_past_the_limit_is_refused_and_given_back(responder, path):
    answer = responder.post(f"{path}/edit", {"version": 0, "text": "x" * 500_001})
    assert "the limit is 500,000" in answer.text
    assert "x" * 500_001 in answer.text


def test_a_saved_text_may_link_but_not_script_or_show_a_secret(client, incident, path):
    text = "[ticket](https://example.com/1) [x](javascript:alert(1)) <script>1</script> ![p](https://example.com/p.png)"
    save_postmortem(incident.pk, 0, f"{text}\n\n| a |\n|--:|\n| password=hunter2hunter2 |", actor="responder")
    client.force_login(user_with_role("viewer"))
    article = client.get(path).text.split("<article")[1].split("</article>")[0]
    assert '<a href="https://example.com/1">' in article
    assert not any(markup in article for markup in ('href="javascript', "<script", "<img", "style="))
    for address in (path, f"{path}/edit", f"{path}?download=1", f"/api/v1{path}"):
        assert "hunter2" not in client.get(address).text


def test_a_merge_keeps_both_histories_and_the_targets_text(incident):
    other = open_incident(title="Logins fail", service="auth", priority="P2")
    save_postmortem(other.pk, 0, "Theirs", actor="first")
    save_postmortem(incident.pk, 0, "Ours", actor="second")
    merge_incidents(other, incident, actor="responder")
    assert list(incident.postmortems.values_list("number", "markdown")) == [
        (1, "Ours\n"),
        (2, "Theirs\n"),
        (3, "Ours\n"),
    ]
