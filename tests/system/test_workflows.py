from playwright.sync_api import expect

from harness.processes import wait_for
from harness.scripted_model import Hang
from tests.support.working import OOM_REPORT
from tests.system.dashboard import expect_result, open_incident, submit


def test_the_selector_keeps_text_and_results_and_runs_nothing_itself(site, scripted, page):
    open_incident(page, site.serve("--demo"), 2)
    submit(page, OOM_REPORT)
    expect_result(page, "Recommendation ready")
    page.locator("#report").fill("Not sent yet")
    for workflow in ("Send message", "Run vote", "Submit event"):
        page.get_by_label("Workflow").select_option(label=workflow)
        expect(page.get_by_role("button", name=workflow)).to_be_visible()
    page.reload()
    expect(page.locator("#report")).to_have_value("Not sent yet")
    assert len(scripted.requests) == 6

    submit(page, "What first?", "Send message")
    expect(page.locator("#conversation")).to_contain_text("Look at the memory use first.")
    expect(page.locator("#report")).to_have_value("")
    page.get_by_role("button", name="Add to the facts").click()
    expect_result(page, "Out of date")
    submit(page, OOM_REPORT, "Run vote")
    expect(page.locator("#votes summary")).to_contain_text("Monitor")
    submit(page, OOM_REPORT, "Submit event")
    expect(page.locator("#events")).to_contain_text("Recommendation ready")

    site.stop()
    site.serve()
    page.reload()
    expect(page.locator("#conversation")).to_contain_text("What first?")


def test_a_vote_takes_one_calls_time_since_all_three_are_open_at_once(site, scripted):
    held = Hang()
    scripted.always("vote", held)
    vote = site.serve("--demo").post("/incidents/2/votes", {"report": OOM_REPORT})

    scripted.wait_for("vote", 3, seconds=60)
    assert scripted.in_flight == 3
    held.release.set()

    assert wait_for(lambda: site.get(f"/votes/{vote['id']}")["decision"]) == "MONITOR"


def test_two_people_see_each_other_and_overwrite_nothing(site, page):
    open_incident(page, site.serve("--demo"), 2)
    submit(page, OOM_REPORT)
    expect_result(page, "Recommendation ready")
    page.get_by_text("Edit the update").click()
    page.get_by_label("Text of the update").fill("Mine.")

    site.request("PATCH", "/runs/1/update", {"version": 1, "text": "Theirs."})
    expect(page.locator("#update .prose")).to_contain_text("Theirs.")
    page.get_by_role("button", name="Save as version").click()

    expect(page.locator("#update .refusal")).to_contain_text("now at version 2")
    expect(page.get_by_label("Text of the update")).to_have_value("Mine.")
    assert site.get("/runs/1/update")["text"] == "Theirs."
    page.get_by_role("button", name="Save as version").click()
    expect(page.locator("#update .prose")).to_contain_text("Mine.")


def test_text_is_rescued_when_a_colleagues_run_replaces_its_form(site, page):
    open_incident(page, site.serve("--demo"), 2)
    submit(page, OOM_REPORT)
    page.get_by_label("Output of check 1").fill("half a thought")
    site.post("/incidents/2/runs", {"report": "No space left on device"})
    expect(page.locator(".rescued")).to_contain_text("half a thought")
