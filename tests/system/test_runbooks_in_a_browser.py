from pathlib import Path

from playwright.sync_api import expect

from tests.system.dashboard import open_incident

WIKI = Path(__file__).parents[1] / "planning" / "library" / "wiki"


def test_a_page_is_previewed_added_followed_and_read(site, page):
    site.serve()
    incident = site.post("/incidents", {"title": "Errors", "service": "checkout", "priority": "P2"})["id"]
    open_incident(page, site, incident)
    page.get_by_role("link", name="Runbooks", exact=True).click()
    page.get_by_role("link", name="Add a runbook").click()
    page.get_by_label("Name").fill("checkout-errors")
    page.get_by_label("Markdown").fill((WIKI / "checkout-errors.md").read_text())
    with page.expect_popup() as preview:
        page.get_by_role("button", name="Preview how").click()
    expect(preview.value.get_by_text("flagctl set checkout.psp=backup")).to_be_visible()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("link", name="See how it was read")).to_be_visible()

    site.outcome_of(site.post(f"/incidents/{incident}/runs", {"report": "HighErrorRate is firing"})["id"])
    page.goto(f"{site.url}/incidents/{incident}")
    expect(page.locator("#situation")).to_contain_text("Check the cart Redis first")
    page.locator("#result").get_by_role("link", name="HighErrorRate (checkout)").click()
    expect(page.get_by_role("heading", name="If the card processor is down")).to_be_visible()
    page.goto(f"{site.url}/runbooks?q=redis")
    expect(page.get_by_role("link", name="HighErrorRate (checkout)")).to_be_visible()
