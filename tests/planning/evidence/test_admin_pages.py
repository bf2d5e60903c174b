import pytest

from planning.evidence.kinds.sample.switch import switch_sample
from planning.models import AuditEntry
from planning.models.sources import EvidenceSource
from tests.support.sources import add_source, save_source

PAGES = "/admin/planning/evidencesource/"
SECRET = "plain-words-as-a-token"
URL = "http://127.0.0.1:1/never-asked"


def save(client, page="add", **fields):
    return save_source(client, page, **{"name": "Releases", "url": URL} | fields)


def test_a_secret_is_saved_kept_and_never_shown_again(admin):
    pages = [save(admin, new_secret=f"Bearer {SECRET}\n")]
    source = EvidenceSource.objects.get(name="releases")
    pages += [save(admin, f"{source.pk}/change", description="Edited"), save(admin, new_secret=SECRET, name="")]
    pages += [admin.get(f"{PAGES}{source.pk}/{page}/").content.decode() for page in ("change", "history", "test")]
    audit = list(AuditEntry.objects.filter(subject="source").values_list("text", flat=True))
    assert EvidenceSource.objects.get().secret == SECRET
    assert len(audit) == 2
    assert SECRET not in "".join(pages + audit)


def test_a_secret_can_be_removed(admin):
    save(admin, f"{add_source(URL, secret=SECRET).pk}/change", remove_secret="on")
    assert EvidenceSource.objects.get().secret == ""


def test_a_secret_does_not_follow_a_source_to_another_server(admin):
    source = add_source(URL, secret=SECRET)
    assert "Enter the secret again" in save(admin, f"{source.pk}/change", url="http://127.0.0.1:2/mcp")
    assert EvidenceSource.objects.get().url == URL


@pytest.mark.parametrize("url", [f"http://me:{SECRET}@127.0.0.1/mcp", f"http://127.0.0.1/mcp?api_key={SECRET}"])
def test_credentials_in_an_address_are_refused_and_not_repeated(admin, url):
    page = save(admin, url=url)
    assert "Put them in the Secret field." in page
    assert SECRET not in page


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"url": ""}, "starts with http"),
        ({"url": "file:///notes"}, "starts with http"),
        ({"name": "Deployments"}, "built-in source"),
        ({"kind": "tool"}, "Name the tool"),
        ({"kind": "tool", "tool": "t", "arguments": "{'a': 1}"}, "not valid JSON"),
        ({"kind": "tool", "tool": "t", "arguments": "[1]"}, "Give a JSON object"),
        ({"kind": "tool", "tool": "t", "arguments": "[" * 5000}, "200 brackets"),
        ({"kind": "tool", "tool": "t", "arguments": '{"a": "{servce}"}'}, "{servce} is not a placeholder"),
        ({"kind": "prometheus", "queries-0-title": "Any", "queries-0-promql": "{search}"}, "quoted value of a label"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_saved(admin, fields, message):
    assert message in save(admin, **fields)
    assert not EvidenceSource.objects.exists()


def test_save_and_test_shows_the_facts_that_a_run_would_get(admin, mcp):
    tool = {"kind": "tool", "tool": "search_logs", "arguments": '\ufeff{"service": "{service}"}\r\n'}
    assert "ERROR out of memory" in save(admin, url=mcp.url, services="auth", _test="on", **tool)
    assert [call["service"] for call in mcp.calls] == ["auth"]


def test_the_test_button_shows_a_failure_and_only_a_post_asks(admin, mcp):
    mcp.refusal = (401, {}, b"")
    page = f"{PAGES}{add_source(mcp.url).pk}/test/"
    assert f'formaction="{page}"' in admin.get(PAGES).content.decode()
    assert admin.get(page).status_code == 200
    assert mcp.authorizations == []
    assert "Check its secret." in admin.post(page).content.decode()


def test_a_responder_cannot_test_a_source(responder, mcp):
    assert responder.post(f"{PAGES}{add_source(mcp.url).pk}/test/").status_code in (302, 403)
    assert mcp.authorizations == []


def test_the_sample_source_is_listed_and_cannot_be_edited(admin, incident):
    switch_sample(incident, on=True, actor="tests")
    page = f"{PAGES}{EvidenceSource.objects.get().pk}/change/"
    assert (admin.get(page).status_code, admin.post(page).status_code) == (200, 403)
