"""A person alone, and a class of three, from the first click to the debrief."""

from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from planning.drills.scenarios.catalog import shipped_scenarios

SCENARIO = next(iter(shipped_scenarios().values()))
LOOK = SCENARIO.good_path[0]


@pytest.fixture
def new_page(browser):
    with ExitStack() as contexts:
        yield lambda: contexts.enter_context(browser.new_context()).new_page()


def type_lines(page, *lines):
    for line in lines:
        before = page.locator(".exchange").count()
        page.get_by_label("Command", exact=True).fill(line)
        page.keyboard.press("Enter")
        expect(page.locator(".exchange")).to_have_count(before + 1)


def answer(page, text):
    page.get_by_label("What is broken, and how?").fill(text)
    page.get_by_role("button", name="Answer", exact=True).click()
    expect(page.locator("#answer b")).to_have_text(text)


def expect_accessible(page):
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []


def test_one_click_starts_a_drill_that_survives_a_backup_and_a_restart(site, page, tmp_path):
    page.goto(site.serve("--demo").sign_in_link())
    page.get_by_role("button", name="Practise").click()
    expect(page.locator("#drill-bar")).to_contain_text("Practice")
    line = page.get_by_label("Command", exact=True)
    expect(line).to_be_focused()
    page.keyboard.type("hel")
    page.keyboard.press("Tab")
    expect(line).to_have_value("help ")
    type_lines(page, "help", LOOK)
    page.get_by_role("button", name="Add to facts").click()
    expect(page.locator("#transcript")).to_contain_text("In the facts")
    page.get_by_role("button", name="Generate recommendation").click()
    expect(page.locator("#result")).to_contain_text("1 iteration")
    expect_accessible(page)

    site.stop()
    assert site.run("backup", tmp_path / "backup.zip").returncode == 0
    site.environment["SITREP_DATA_DIR"] = str(tmp_path / "restored")
    assert site.run("restore", tmp_path / "backup.zip").returncode == 0
    address = page.url
    page.goto(site.serve().sign_in_link())
    page.goto(address)
    line.press("ArrowUp")
    expect(line).to_have_value(LOOK)
    type_lines(page, *SCENARIO.good_path)
    typed = page.locator(".exchange").count()
    page.get_by_role("button", name="Check again").click()
    expect(page.locator("#recheck")).to_contain_text("1 gone")
    expect(page.locator(".exchange")).to_have_count(typed + 1)
    answer(page, SCENARIO.answer.culprit)
    page.get_by_text("Write an update").or_(page.get_by_text("Edit the update")).last.click()
    page.get_by_label("Text of the update").fill("We applied a fix, and the service has recovered.")
    page.get_by_role("button", name="Save as version").click()
    expect(page.locator("#update .prose").first).to_contain_text("We applied a fix")
    for button in ("Approve version", "Mark as sent"):
        page.get_by_role("button", name=button).click()
    expect(page.locator("#update")).to_contain_text("Sent by")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#score")).to_have_text("100")
    expect_accessible(page)


def test_a_class_of_three_reaches_the_debrief(site, page, new_page):
    page.goto(site.serve().sign_in_link())
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Drills").click()
    page.get_by_role("link", name="Run a class").click()
    page.get_by_label("Title").fill("Friday practice")
    page.get_by_label(SCENARIO.title).check()
    page.get_by_role("button", name="Open the class").click()
    link = page.locator("#link pre").inner_text()

    able, hasty, lost = trainees = [new_page() for _ in range(3)]
    for number, trainee in enumerate(trainees, start=1):
        trainee.goto(link)
        trainee.get_by_label("Your name").fill(f"trainee-{number}")
        trainee.get_by_role("button", name="Join").click()
        trainee.get_by_role("button", name="Start").click()

    type_lines(able, *SCENARIO.good_path)
    answer(able, SCENARIO.answer.culprit)
    type_lines(hasty, next(action for action in SCENARIO.actions if action.verdict == "useless").commands[0])
    hasty.get_by_role("button", name="Generate recommendation").click()
    expect(hasty.locator("#composer")).to_contain_text("holding Sitrep's advice back")
    type_lines(lost, *["frobnicate"] * 4)
    lost.get_by_role("button", name="Take a hint").click()
    expect(lost.locator("#answer")).to_contain_text(SCENARIO.hints[0].text)
    expect(page.get_by_role("row", name="trainee-1")).to_contain_text("Fixed")
    expect(page.get_by_role("row", name="trainee-3")).to_contain_text("Stuck")
    expect_accessible(page)

    page.get_by_label("Send an event to everyone").fill("A large customer is on the phone.")
    page.get_by_role("button", name="Send").click()
    expect(hasty.locator("#inbox")).to_contain_text("A large customer is on the phone.")
    page.get_by_role("button", name="Pause the clocks").click()
    expect(lost.locator("#drill-bar")).to_contain_text("Paused by the facilitator")
    page.get_by_role("button", name="Resume the clocks").click()

    able.get_by_role("button", name="Finish").click()
    expect(able.locator("#score")).to_have_text("80")
    page.get_by_role("button", name="Reveal").click()
    for trainee in (hasty, lost):
        trainee.get_by_role("link", name="See the debrief").click()
        expect(trainee.locator("#score")).to_have_text("0")
        expect(trainee.get_by_role("heading", name=SCENARIO.answer.culprit)).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 4
