import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from harness.processes import wait_for
from tests.support.identity_provider import CLIENT_ID, CLIENT_SECRET, IdentityProvider

PASSWORD = "a long enough phrase"
SINGLE_SIGN_ON = {
    "SITREP_OIDC_CLIENT_ID": CLIENT_ID,
    "SITREP_OIDC_CLIENT_SECRET": CLIENT_SECRET,
    "SITREP_OIDC_RESPONDER_GROUPS": "dba, sre",
}
WITHOUT_THE_EXTRA = """
import sys
sys.modules["mozilla_django_oidc"] = None
from sitrep.cli import main
main()
"""


def test_a_newcomer_follows_the_link_sets_a_password_and_signs_in_with_it(site, page):
    site.serve()
    wait_for(lambda: "key=" in site.log.read_text())
    page.goto(site.sign_in_link())
    expect(page).to_have_url(f"{site.url}/")
    page.get_by_role("link", name="set a password").click()
    page.get_by_label("New password", exact=True).fill(PASSWORD)
    page.get_by_label("New password again").fill(PASSWORD)
    page.get_by_role("button", name="Save password").click()
    page.get_by_role("button", name="Sign out").click()
    page.goto(f"{site.url}/admin/accounts/apitoken/add/")
    page.get_by_label("Username").fill("Admin")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_label("Name:").fill("Alertmanager")
    page.get_by_role("button", name="Save", exact=True).click()
    site.token = page.locator("#secret").inner_text()
    assert site.get("/incidents")["count"] == 0


def test_single_sign_on_and_the_api_docs_work_under_the_content_security_policy(site, page):
    with IdentityProvider() as provider:
        site.environment |= SINGLE_SIGN_ON | {"SITREP_OIDC_ISSUER": provider.issuer}
        page.goto(f"{site.serve().url}/password")
        page.get_by_role("link", name="Use single sign-on").click()
        expect(page.get_by_text("You sign in as oncall, with the responder role.")).to_be_visible()
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(f"{site.url}/api/v1/docs")
    operation = page.locator(".opblock-post", has=page.locator('[data-path="/api/v1/incidents"]'))
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    operation.locator("textarea").fill('{"title": "Checkout is slow", "service": "checkout", "priority": "P2"}')
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text("201")
    assert {re.sub(r"(?<=\d)/.*", "", url) for url in requested} == {site.url}


def test_the_deployment_check_is_clean_with_a_public_https_address(site):
    site.environment["SITREP_PUBLIC_URL"] = "https://sitrep.example.com"
    done = site.run("check", "--deploy", "--fail-level", "INFO")
    assert (done.returncode, done.stdout) == (0, "System check identified no issues (0 silenced).\n"), done.stderr


@pytest.mark.parametrize(("issuer", "status", "words"), [("", 0, "no issues"), ("https://id.example.com", 2, "extra")])
def test_the_oidc_extra_is_needed_only_for_single_sign_on(site, issuer, status, words):
    environment = site.environment | SINGLE_SIGN_ON | {"SITREP_OIDC_ISSUER": issuer}
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA, "check"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == status
    assert words in done.stdout + done.stderr


def test_in_a_data_directory_that_all_may_enter_old_and_new_files_are_private(site):
    site.data_dir.chmod(0o755)
    (site.data_dir / "sitrep.sqlite3").chmod(0o644)
    site.serve()
    modes = {path.name: path.stat().st_mode for path in site.data_dir.iterdir() if path.suffix != ".lock"}
    assert {"sitrep.sqlite3", "sitrep.sqlite3-wal", "address"} <= set(modes)
    assert not [name for name, mode in modes.items() if mode & 0o077]
