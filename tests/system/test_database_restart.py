from playwright.sync_api import expect

from harness.services import production_site


def test_while_postgresql_is_down_a_form_keeps_its_text_and_a_page_comes_back_by_itself(page):
    with production_site() as site:
        page.goto(site.serve().sign_in_link())
        form = page.context.new_page()
        form.goto(f"{site.url}/incidents/new")
        form.get_by_label("Title").fill("Checkout fails for some customers")
        site.postgres.kill()

        form.locator("main form").first.evaluate("form => form.submit()")
        expect(form.locator("main")).to_contain_text("Checkout fails for some customers")
        assert page.goto(f"{site.url}/insights").status == 503
        expect(page.locator("main")).to_contain_text("The database is unreachable")

        site.postgres.start()
        expect(page.get_by_role("heading", name="Insights")).to_be_visible()
