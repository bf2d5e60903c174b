from playwright.sync_api import expect

from tests.support.evidence_servers import McpServer
from tests.support.working import OOM_REPORT
from tests.system.dashboard import open_tab


def test_an_admin_adds_a_source_and_the_demo_switches_on_its_own(site, page):
    page.goto(site.serve("--demo").sign_in_link())
    with McpServer() as server:
        page.goto(f"{site.url}/admin/planning/evidencesource/add/")
        for kind in ("tool", "prometheus", "deployments"):
            page.get_by_label("Kind").select_option(kind)
            expect(page.locator("#id_tool")).to_be_visible(visible=kind == "tool")
            expect(page.locator("#queries-group fieldset").first).to_be_visible(visible=kind == "prometheus")
        page.get_by_label("Name:", exact=True).fill("releases")
        page.get_by_label("Address").fill(server.url)
        page.get_by_role("button", name="Save and test").click()
        expect(page.get_by_role("cell", name="Release 7.1.0")).to_be_visible()

    page.goto(site.url)
    page.get_by_role("link", name="Auth pods keep restarting").click()
    open_tab(page, "Evidence")
    card = page.locator(".card", has_text="Deployment evidence")
    expect(card).to_contain_text("Not fetched")
    card.get_by_role("button", name="Switch on sample deployments").click()
    expect(card.get_by_role("button", name="Switch off sample deployments")).to_be_visible()
    page.locator("#report").fill(OOM_REPORT)
    page.get_by_role("button", name="Generate recommendation").click()
    expect(page.get_by_text("Roll back release 2.14.0.").first).to_be_visible()
    expect(card).to_contain_text("Sample data")
    expect(card).to_contain_text("could not be reached")
