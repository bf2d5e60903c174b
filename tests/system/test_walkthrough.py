"""The first minute, in Chromium, against `sitrep serve --demo`."""

import re

from playwright.sync_api import expect

from harness.scripted_model import Hang, plan, text_of
from tests.support.working import OOM_REPORT
from tests.system.dashboard import expect_result, open_incident, open_tab, submit


def test_one_click_on_the_newest_demo_incident_names_its_culprit(site, page):
    site.serve("--demo")
    page.goto(site.sign_in_link())
    page.get_by_role("link", name="The shop cannot load anyone's cart").click()
    page.get_by_role("button", name="Generate recommendation").click()

    expect_result(page, "Service cart sends traffic to port 8081, but its pods listen on 8080.")
    expect(page.locator("#situation .copyable")).to_contain_text("patch service/cart")
    expect(page.locator("#report")).to_be_empty()


def test_files_are_attached_values_filled_and_a_report_withdrawn(site, page, tmp_path):
    open_incident(page, site.serve("--demo"), 2)
    (tmp_path / "big.log").write_text("GET /health 200 in 3 ms\n" * 440_000 + OOM_REPORT)
    page.get_by_label("Attach files").set_input_files(tmp_path / "big.log")
    dropped = page.evaluate_handle(
        "() => { const data = new DataTransfer(); data.items.add(new File(['Oops'], 'wrong.txt')); return data }"
    )
    page.dispatch_event("#report", "drop", {"dataTransfer": dropped})
    page.get_by_role("button", name="Remove wrong.txt").click()
    page.get_by_role("button", name="Generate recommendation").click()
    expect_result(page, "Recommendation ready", "OOMKilled")
    expect(page.locator("#attached")).to_be_hidden()

    page.get_by_label("<namespace>").fill("shop")
    page.get_by_role("button", name="Fill in every command").click()
    expect(page.locator("#specialists")).to_contain_text("kubectl -n shop describe")

    submit(page, "It started at 23:00")
    open_tab(page, "Evidence")
    expect(page.locator("#context .report")).to_have_count(2)
    page.get_by_role("button", name="Start afresh from the newest").click()
    expect(page.locator("#context .report")).to_have_count(1)
    open_tab(page, "Advice")
    expect(page.locator("#result")).not_to_contain_text("OOMKilled")


def test_a_newcomer_gets_a_reviewed_recommendation_that_outlives_a_restart(site, page):
    site.serve("--demo")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(site.sign_in_link())
    page.get_by_role("link", name="Auth pods keep restarting").click()
    expect(page).to_have_url(f"{site.url}/incidents/2")

    page.get_by_role("button", name="Generate recommendation").click()
    expect(page.locator("#composer")).to_contain_text("The report is empty.")
    page.get_by_label("Report", exact=True).fill(OOM_REPORT)
    page.get_by_role("button", name="Generate recommendation").dblclick()

    expect_result(page, "Recommendation ready", "1 iteration", "memory", "Built-in runbooks")
    expect(page.locator("#heading .badge.in_progress")).to_have_text("In Progress")
    page.locator("#situation").get_by_role("button", name="Copy", exact=True).click()
    assert "set resources deployment/<workload>" in page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("button", name="Copy as text").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("P2 #2 Auth pods keep restarting (auth)\nStatus")
    open_tab(page, "Evidence")
    expect(page.locator("#context")).to_contain_text("Not fetched")
    assert len(site.get("/incidents/2/runs")["items"]) == 1

    assert site.stop() == 0
    expect(page.locator("#connection")).to_contain_text("cannot be reached")
    site.serve("--demo")
    expect(page.locator("#connection")).to_be_hidden()
    page.goto(f"{site.url}/runs/1")
    page.get_by_text("View original saved result").click()
    expect(page.locator("#saved-result")).to_contain_text('"outcome": "RECOMMENDATION_READY"')


def test_progress_arrives_step_by_step_and_disturbs_nothing(site, scripted, page):
    mitigation, second_review = Hang(), Hang()
    scripted.script("plan", plan("DIAGNOSE", "MITIGATE", "VERIFY"), plan("COMMUNICATE"))
    scripted.script("mitigate", mitigation)
    scripted.script("review", {"feedback": "", "ready": True}, second_review)
    open_incident(page, site.serve("--demo"), 2)
    page.evaluate("window.neverReloaded = true")
    submit(page, OOM_REPORT)

    expect(page.locator("#result .node.running")).to_contain_text("Mitigate")
    page.locator("#result-1-DIAGNOSE > summary").click()
    mitigation.release.set()
    expect(page.locator("#result .round-row")).to_contain_text("Round 2")
    output = page.get_by_label("Output of check 1")
    output.fill("half a thought")
    second_review.release.set()

    expect_result(page, "Recommendation ready", "2 iterations")
    expect(page.locator("#result-1-DIAGNOSE")).to_have_attribute("open", "")
    expect(output).to_have_value("half a thought")
    expect(output).to_be_focused()
    open_tab(page, "Review timeline")
    expect(page.locator("#rounds")).to_contain_text("code overruled it")
    assert page.evaluate("window.neverReloaded")


def test_an_admins_edit_reaches_the_next_run_and_is_named_on_it(site, scripted, page):
    open_incident(page, site.serve("--demo"), 2)
    page.get_by_role("link", name="Admin", exact=True).click()
    page.get_by_role("link", name="Prompts", exact=True).first.click()
    page.get_by_role("link", name=re.compile("^diagnose", re.IGNORECASE)).first.click()
    page.locator("textarea").first.fill("Suspect the {sidecar} first.")
    page.get_by_role("button", name="Save", exact=True).click()

    page.goto(f"{site.url}/incidents/2")
    submit(page, OOM_REPORT)

    expect_result(page, "Recommendation ready")
    assert "Suspect the {sidecar} first." in text_of(scripted.requests_for("diagnose")[0])
    open_tab(page, "Review timeline")
    expect(page.locator("#waterfall")).to_contain_text("diagnose v1")


def test_cancel_and_resume_work_from_the_page(site, scripted, page):
    scripted.script("mitigate", Hang())
    open_incident(page, site.serve("--demo"), 2)
    submit(page, OOM_REPORT)
    scripted.wait_for("mitigate")

    page.get_by_role("button", name="Cancel").click()
    expect_result(page, "Cancelled", "may be running out of memory")
    page.get_by_role("button", name="Resume").click()

    expect_result(page, "Recommendation ready")
    assert scripted.roles.count("diagnose") == 1
