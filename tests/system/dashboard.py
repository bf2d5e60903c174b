"""What a person does on the incident page."""

from playwright.sync_api import expect


def open_incident(page, site, number):
    page.goto(site.sign_in_link())
    page.goto(f"{site.url}/incidents/{number}")


def submit(page, text, workflow="Generate recommendation"):
    page.get_by_label("Workflow").select_option(label=workflow)
    page.locator("#report").fill(text)
    page.get_by_role("button", name=workflow).click()


def expect_result(page, *texts):
    for text in texts:
        expect(page.locator("#result")).to_contain_text(text)


def open_tab(page, name):
    tab = page.get_by_role("navigation", name="This incident").get_by_role("link", name=name, exact=True)
    tab.click()
    expect(tab).to_have_attribute("aria-current", "page")
