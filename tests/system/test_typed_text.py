"""Nothing typed is lost, and nothing is done twice, in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect

from harness.processes import Site
from tests.support.working import OOM_REPORT
from tests.system.dashboard import expect_result, open_tab, submit


@pytest.fixture(scope="module")
def site(tmp_path_factory, migrated_database):
    with Site(tmp_path_factory.mktemp("site")) as site:
        site.data_dir.mkdir(mode=0o700)
        shutil.copy(migrated_database, site.data_dir)
        yield site.serve()


@pytest.fixture(scope="module")
def session(site, browser):
    with browser.new_context() as context:
        context.new_page().goto(site.sign_in_link())
        return context.cookies()


@pytest.fixture
def number(site, session, page):
    """An incident with advice, open in the page."""
    number = site.outcome_of(site.start_run(OOM_REPORT))["incident"]
    page.context.add_cookies(session)
    page.goto(f"{site.url}/incidents/{number}")
    return number


def type_everywhere(page):
    page.get_by_text("Edit the update").click()
    labels = ("Report", "Note", "Output of check 1", "Text of the update")
    fields = {f"Half a thought: {label}": page.get_by_label(label, exact=True) for label in labels}
    for text, field in fields.items():
        field.fill(text)
    return fields


def expect_kept(fields):
    for text, field in fields.items():
        expect(field).to_have_value(text)
        expect(field).to_be_visible()


def notes_of(site, number):
    return [entry["text"] for entry in site.get(f"/incidents/{number}/timeline")["items"] if entry["kind"] == "note"]


def test_text_survives_polls_tabs_back_replay_and_a_lost_sign_in(site, session, page, number):
    submit(page, OOM_REPORT, "Submit event")
    replay = page.get_by_role("button", name="Replay")
    expect(replay).to_be_visible()
    page.get_by_label("Workflow").select_option("recommendation")
    fields = type_everywhere(page)

    site.post(f"/incidents/{number}/notes", {"text": "From a colleague", "fact": True})
    expect_result(page, "Out of date")
    replay.click()
    expect(page.locator("#events")).to_contain_text("Its first outcome was returned")
    expect_kept(fields)

    open_tab(page, "Timeline")
    expect(page).to_have_url(f"{site.url}/incidents/{number}/timeline")
    open_tab(page, "Advice")
    expect_kept(fields)
    page.go_back()
    expect(page.locator("#timeline")).to_contain_text("From a colleague")
    open_tab(page, "Advice")

    page.context.clear_cookies(name="sessionid")
    expect(page.get_by_label("Password")).to_be_visible()
    page.context.add_cookies(session)
    page.goto(f"{site.url}/incidents/{number}")
    expect_kept(fields)

    page.get_by_role("button", name="Add note").click()
    expect(page.locator("#situation")).to_contain_text("Half a thought: Note")
    page.reload()
    expect(page.get_by_label("Note", exact=True)).to_be_empty()


def test_text_whose_form_a_new_run_takes_away_is_handed_back(site, page, number):
    page.get_by_label("Output of check 1").fill("Reason: Error")
    site.post(f"/incidents/{number}/runs", {"report": "No space left on device"})

    expect(page.locator(".rescued")).to_contain_text("Reason: Error")
    page.get_by_role("button", name="Dismiss").click()
    page.reload()
    expect(page.locator(".rescued")).to_have_count(0)


def test_the_resolve_form_survives_a_lost_sign_in_and_is_forgotten_once_accepted(site, session, page, number):
    page.get_by_role("link", name="Resolve").click()
    page.get_by_label("Confirmed cause").fill("The limit was too low")
    page.get_by_label("Kind of cause").select_option("memory")
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Resolve").click()
    expect(page.get_by_label("Password")).to_be_visible()

    page.context.add_cookies(session)
    page.goto(f"{site.url}/incidents/{number}/resolve")
    expect(page.get_by_label("Kind of cause")).to_have_value("memory")
    page.get_by_role("button", name="Resolve").click()

    expect(page.locator("#situation")).to_contain_text("The limit was too low")
    assert page.evaluate("drafts.size") == 0


def test_a_refusal_stands_beside_its_cause_and_outlasts_a_poll(site, page, number):
    output = page.get_by_label("Output of check 1")
    output.fill("Reason: OOMKilled")
    output.press("Control+Enter")
    item = page.locator("#check-1-1")
    expect(item).to_contain_text("Say how it went")

    site.post(
        f"/runs/{site.get(f'/incidents/{number}/runs')['items'][0]['id']}/checklist/action-1-1", {"verdict": "done"}
    )
    expect(page.locator("#action-1-1 .badge")).to_contain_text("Done")
    expect(item).to_contain_text("Say how it went")
    item.get_by_role("button", name="Passed").click()

    expect(item.locator(".observed")).to_have_text("Reason: OOMKilled")
    expect(output).to_be_empty()
    expect(item).not_to_contain_text("Say how it went")


def test_sending_twice_acts_once_and_typing_it_again_acts_again(site, page, number):
    page.get_by_label("Workflow").select_option("event")
    page.locator("#report").fill(OOM_REPORT)
    with page.expect_response("**/submit"):
        page.locator("#report").press("Control+Enter")
    page.locator("#report").press("Control+Enter")
    expect(page.locator("#report")).to_be_empty()

    for count in (1, 2):
        with page.expect_response("**/notes"):
            page.get_by_label("Note", exact=True).fill("Still down")
            page.get_by_role("button", name="Add note").dblclick()
        expect(page.get_by_label("Note", exact=True)).to_be_empty()
        assert notes_of(site, number) == ["Still down"] * count
    expect(page.locator("#events li")).to_have_count(1)


@pytest.mark.parametrize(("more", "count"), [("", 1), ("Another matter", 2)])
def test_going_back_and_sending_again_acts_only_if_the_text_was_changed(site, session, page, more, count):
    title = f"Sent again after Back {count}"
    page.context.add_cookies(session)
    page.goto(f"{site.url}/incidents/new")
    page.get_by_label("Title").fill(title)
    page.get_by_label("Service").fill("web")
    page.get_by_role("button", name="Open incident").click()
    expect(page.locator("#situation")).to_be_visible()

    page.go_back()
    expect(page.get_by_label("Title")).to_have_value(title)
    page.get_by_label("Description").press_sequentially(more)
    page.get_by_role("button", name="Open incident").click()

    expect(page.locator("#situation")).to_be_visible()
    assert [incident["title"] for incident in site.get("/incidents")["items"]].count(title) == count


def test_what_matters_comes_first_on_a_phone_and_after_a_colleague_resolves(site, page, number):
    def top(selector):
        return page.locator(selector).bounding_box()["y"]

    page.set_viewport_size({"width": 390, "height": 844})
    assert top("h1") < top("#situation") < top(".actions") < top("#composer") < top("#result") < top("#update")

    site.post(f"/incidents/{number}/resolve")
    expect(page.locator("#update")).to_contain_text("All-clear")
    assert top(".tabs") < top("#update") < top("#result")


def test_the_list_is_fresh_after_back_and_refreshes_itself(site, page, number):
    page.goto(site.url)
    page.get_by_role("link", name="New incident").click()
    page.get_by_label("Title").fill("Opened with a double click")
    page.get_by_label("Service").fill("web")
    page.get_by_role("button", name="Open incident").dblclick()
    expect(page.locator("#situation")).to_be_visible()
    page.go_back()
    page.go_back()
    expect(page.get_by_role("link", name="Opened with a double click")).to_have_count(1)

    site.post("/incidents", {"title": "Opened by a colleague", "service": "web", "priority": "P4"})
    expect(page.get_by_role("link", name="Opened by a colleague")).to_be_visible()
    page.get_by_label("Mine").check()
    expect(page.get_by_text("No incident matches")).to_be_visible()
