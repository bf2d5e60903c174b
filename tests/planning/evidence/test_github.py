import shlex
from datetime import timedelta

import pytest
from django.urls import reverse

from incidents.services.lookup import ensure_service
from planning.core.lookups import ListChanges
from planning.evidence import source_names
from planning.evidence.probing import probe_all, trial_fetch
from planning.models.sources import EvidenceSource
from planning.reports.saved_result import saved_result
from tests.support.api_stubs import GitHubStub
from tests.support.sources import add_source, looked_up, only_report, save_source, texts
from tests.support.working import recommend

LOWER = "Lower the memory limit to 256Mi"


@pytest.fixture
def github(db):
    with GitHubStub() as stub:
        stub.source = add_source(stub.url, "github", "github", settings={"repositories": "example/{service}"})
        yield stub


@pytest.fixture
def ago(incident):
    return lambda minutes: incident.started_at - timedelta(minutes=minutes)


@pytest.fixture
def released(github, ago):
    github.deploy(ago(600), "Start", ref="v1.0.0", states=("success", "inactive"))
    github.deploy(ago(10), "Fix a timeout\n\nIt was long.", f"Merge pull request #7 from a/b\n\n{LOWER}", ref="v1.1.0")
    return github


def test_a_deployment_is_a_change_with_its_commits_and_links(incident, released):
    new, old, *commits = only_report(incident).facts
    assert new.text.startswith("Release v1.1.0 of auth was deployed")
    assert new.data["change"] == f"{LOWER}; Fix a timeout"
    assert "/compare/0000001" in new.data["url"]
    assert old.text.startswith("Release v1.0.0 of auth was deployed")
    assert [fact.text for fact in commits] == [
        f"Commit 0000003, in release v1.1.0: {LOWER}",
        "Commit 0000002, in release v1.1.0: Fix a timeout",
    ]
    assert all("/commit/" in fact.data["url"] and fact.data["quiet"] for fact in commits)


def test_the_page_links_to_them_but_never_to_another_scheme(incident, released, responder):
    released.commits[1]["html_url"] = "ftp://example.com/commit"
    recommend(incident)
    page = responder.get(reverse("evidence", args=[incident.pk])).content.decode()
    assert 'href="https://github.example.com/example/auth/compare/' in page
    assert 'href="https://github.example.com/example/auth/commit/0000003' in page
    assert "ftp://" not in page


def test_a_deployment_that_did_not_succeed_is_not_called_deployed_nor_compared_against(incident, github, ago):
    github.deploy(ago(90), "One"), github.deploy(ago(60), "Two", states=["failure"])
    github.deploy(ago(30), "Three", states=[]), github.deploy(ago(5), "Four", states=["waiting"])
    third, second, *_ = only_report(incident).facts
    assert "release 0000003 of auth (GitHub has no status for it) began" in third.text
    assert "(GitHub says failure) began" in second.text
    assert third.data["change"] == "Three; Two"


def test_one_cosmetic_commit_does_not_clear_its_release(incident, github, ago):
    github.deploy(ago(600), "Start", ref="v1.0.0"), github.deploy(ago(10), LOWER, "Tidy the docs", ref="v1.1.0")
    assert "begun with release v1.1.0" in saved_result(recommend(incident)).results["DIAGNOSE"]["cause"]


def test_a_rollback_is_called_one(incident, github, ago):
    first = github.deploy(ago(90), "One")
    github.deploy(ago(60), "Two", "Three"), github.deploy(ago(5), sha=first)
    assert only_report(incident).facts[0].data["change"] == "It went back to an earlier commit, undoing 2."


def test_the_last_deployment_before_an_old_incident_is_found_and_compared(incident, released, ago):
    for number in range(120):
        released.deploy(ago(-1 - number), f"Later {number}")
    report = texts(only_report(incident))
    assert f"Commit 0000003, in release v1.1.0: {LOWER}" in report
    assert "Left out: 115 further from the incident's start." in report
    assert len(released.requests) < 15


def test_a_long_list_of_commits_is_cut_and_says_so(incident, github, ago):
    github.deploy(ago(90), "One"), github.deploy(ago(5), *(f"Change {n}" for n in range(300)), ref="2.0")
    assert texts(only_report(incident))[-1] == "Left out: 285 more in 2.0."


def test_an_environment_that_was_never_deployed_to_is_not_taken_for_no_change(incident, github, ago):
    github.deploy(ago(5), "One", environment="prod")
    assert "Check the environment's name" in only_report(incident).error
    github.deploy(ago(60 * 24 * 30), "Two")
    assert texts(only_report(incident)) == ["GitHub has no deployment of auth within 7 days of the incident's start."]


def test_a_failed_comparison_does_not_cost_the_deployments(incident, released):
    released.override = lambda path, query: "/compare/" in path and (403, {}, {"message": "Not accessible"})
    report = only_report(incident)
    assert (report.error, len(report.facts), report.trail[1].failed) == ("", 3, True)
    assert "allowed to read Contents" in report.facts[2].text


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((403, {"retry-after": "30"}, {}), "Try again in 30 seconds."),
        ((403, {"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1800000000"}, {}), "until 2027-01-15 08:00 UTC."),
        ((403, {}, {"message": "You have exceeded a secondary rate limit."}), "throttling"),
        ((429, {}, {}), "throttling"),
        ((401, {}, {}), "Check its secret."),
        ((404, {}, {}), "A private one"),
        ((301, {"location": "/repositories/7"}, {}), "renamed"),
        ((200, {}, "<html>"), "not what GitHub's API gives"),
        ((200, {}, [{"id": 1, "sha": "../x", "created_at": "2026-01-01T00:00:00Z"}]), "not what GitHub's API gives"),
    ],
)
def test_a_failure_names_its_cause(incident, github, answer, cause):
    github.override = lambda path, query: answer
    assert cause in only_report(incident).error


@pytest.mark.parametrize(("path", "version"), [("", "2026-03-10"), ("/api/v3/", "2022-11-28")])
def test_the_token_and_a_version_that_the_server_knows_are_sent(incident, released, path, version):
    EvidenceSource.objects.update(url=released.url + path, stored_secret="a-token")
    assert only_report(incident).error == ""
    sent = {(headers["Authorization"], headers["X-GitHub-Api-Version"]) for *_, headers in released.requests}
    assert sent == {("Bearer a-token", version)}


def test_the_trail_has_gh_commands_for_what_was_asked(incident, released):
    listing, comparing = (shlex.split(look.command) for look in only_report(incident).trail)
    assert listing[:2] + listing[4:5] == ["gh", "api", "repos/example/auth/deployments?environment=production"]
    assert f"/{comparing[4]}" == released.requests[-1][0]


def test_a_lookup_reads_another_service_s_repository_by_any_of_its_names(incident, released):
    released.source.settings = {"repositories": "Login = example/auth"}
    ensure_service("login").names.create(text="sso", key="sso")
    assert "Release v1.1.0 of sso" in texts(looked_up(incident, released.source, ListChanges(service="sso")))[0]


@pytest.mark.parametrize("service", ["..", "a/b", "a b", "a?b"])
def test_a_service_whose_name_is_no_repository_s_is_not_asked_about(incident, github, service):
    assert source_names(service) == ()
    assert "names no repository" in looked_up(incident, github.source, ListChanges(service=service)).error
    assert github.requests == []


def test_a_test_reaches_the_server_before_any_service_is_known(github):
    assert "No repository was read" in probe_all([trial_fetch(github.source)])[0].remark.text
    assert len(github.requests) == 1


def test_the_admin_takes_repositories_as_people_paste_them(admin):
    typed = "auth = https://github.com/example/login.git\r\n\r\nexample/{service}/ "
    save_source(admin, kind="github", url="http://127.0.0.1:1", **{"github-repositories": typed})
    assert EvidenceSource.objects.get().settings["repositories"] == "auth = example/login\n\nexample/{service}"


@pytest.mark.parametrize(
    ("typed", "message"), [("", "Name a repository."), ("auth", "is not a repository"), ("a/b\na/c", "at most one")]
)
def test_the_admin_refuses_bad_repositories(admin, typed, message):
    assert message in save_source(admin, kind="github", url="http://127.0.0.1:1", **{"github-repositories": typed})
