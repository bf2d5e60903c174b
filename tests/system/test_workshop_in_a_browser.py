"""docs/workshop.md, followed by a facilitator and one trainee, on a site with no key."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.processes import Site
from harness.sites import ROOT

GUIDE = (ROOT / "docs" / "workshop.md").read_text()
FIRST_PATH, SECOND_PATH = (block.splitlines() for block in re.findall(r"```text\n(.*?)```", GUIDE, re.DOTALL))
FIRST, LABS, SECOND = "The cart is down", "Labs: how the advisor works", "Products will not load"
REAL_WORK = ("/incidents", "/insights", "/services")


def in_guide(words):
    assert words in " ".join(GUIDE.split())
    return words


def click(page, name):
    control = page.get_by_role("button", name=in_guide(name)).or_(page.get_by_role("link", name=name, exact=True))
    control.last.click()


def open_tab(page, name):
    click(page, name)
    expect(page.locator(".tabs [aria-current]")).to_have_text(name)


def observe(page, panel, *texts):
    for text in texts:
        expect(page.locator(panel)).to_contain_text(in_guide(text))


def start(page, title):
    page.get_by_role("link", name="Your drills").first.click()
    page.get_by_role("button", name=title).click()


def send(page, workflow, text):
    page.get_by_label("Workflow").select_option(label=in_guide(workflow))
    page.locator("#report").fill(in_guide(text))
    with page.expect_response("**/submit"):
        page.locator("#send").click()
    # A message or an event leaves the box once it is accepted.
    expect(page.locator("#report")).to_have_value("" if workflow in ("Send message", "Submit event") else text)


def work(page, lines, answer):
    for number, line in enumerate(lines, start=1):
        page.get_by_label("Command", exact=True).fill(line)
        page.keyboard.press("Enter")
        expect(page.locator(".exchange")).to_have_count(number)
    page.get_by_label("What is broken, and how?").fill(answer)
    page.get_by_role("button", name="Answer", exact=True).click()
    expect(page.locator("#answer b")).to_have_text(answer)


def expect_solved(page):
    for comment in ("Your answer names it.", "Fixed at", "You looked again after the fix."):
        expect(page.locator(".parts")).to_contain_text(comment)


def planning_and_review(page):
    open_tab(page, "Review timeline")
    click(page, "A rejected plan")
    observe(page, "#rounds", "Plan rejected", "MITIGATE comes before DIAGNOSE", "ROLLBACK is not a specialist")
    expect(page.locator("#rounds")).to_contain_text("The reviewer found it ready")
    click(page, "Feedback and round 2")
    observe(page, "#rounds", "The reviewer sent it back", "Superseded")
    expect(page.locator("#rounds")).to_contain_text("The reviewer found it ready")
    click(page, "Three rounds")
    expect(page.locator("#rounds").get_by_text("The reviewer sent it back")).to_have_count(3)
    expect(page.locator("#rounds-heading")).to_contain_text("Recorded, model-written")
    open_tab(page, "Advice")
    observe(page, "#result", "Needs operator review")
    for panel in ("#situation", "#result", "#specialists", "#update"):
        expect(page.locator(panel)).to_contain_text("recorded, model-written", ignore_case=True)
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []


def required_evidence(page):
    open_tab(page, "Evidence")
    observe(page, "#context", "Not fetched")
    click(page, "The source is down")
    open_tab(page, "Advice")
    observe(page, "#result", "Evidence unavailable", "0 iterations")
    click(page, "Go on without it")
    expect(page.locator("#result")).to_contain_text("Recommendation ready")
    open_tab(page, "Evidence")
    observe(page, "#context", "chose to go on without the required evidence")
    click(page, "The source answers")
    expect(page.locator("#context")).to_contain_text("Lower the container memory limit")


def conversation_and_voting(page):
    open_tab(page, "Advice")
    send(page, "Send message", "What should I check first?")
    expect(page.locator("#conversation")).to_contain_text("Built-in runbooks")
    send(page, "Send message", "Traffic is at its usual level.")
    page.locator(".asked", has_text="usual level").get_by_role("button", name=in_guide("Add to the facts")).click()
    observe(page, "#result", "Out of date")
    send(page, "Run vote", "Auth pods are OOMKilled since the release.")
    expect(page.locator(".ballots").get_by_text("confidence")).to_have_count(3)
    observe(page, "#votes", "Two of three decide, and confidence never breaks a tie", "not independent evidence")


def events_and_replaying(page):
    send(page, "Submit event", "P1: auth pods are OOMKilled, and all sign-ins fail.")
    observe(page, "#events", "Completed", "P1 on auth")
    observe(page, "#heading", "P2")
    open_tab(page, "Review timeline")
    runs = page.locator("#runs li").count()
    click(page, "Replay")
    observe(page, "body", "Its first outcome was returned, with no model call", "replayed 1 time")
    expect(page.locator("#runs li")).to_have_count(runs)


def test_the_guide_can_be_followed_and_leaves_real_work_as_it_was(site, page, browser):
    page.goto(site.serve("--demo").sign_in_link())
    page.on("dialog", lambda dialog: dialog.accept())
    before = [site.get(path) for path in REAL_WORK]
    click(page, "Drills")
    click(page, "Run a class")
    page.get_by_label("Title").fill("Workshop")
    for title in (FIRST, LABS, SECOND):
        page.get_by_label(in_guide(title)).check()
    click(page, "Open the class")

    with browser.new_context() as context:
        trainee = context.new_page()
        trainee.goto(page.locator("#link pre").inner_text())
        trainee.get_by_label("Your name").fill("trainee-1")
        click(trainee, "Join")
        start(trainee, FIRST)
        work(trainee, FIRST_PATH, "The image tag")
        click(trainee, "Finish")
        expect_solved(trainee)

        click(page, "Release Sitrep's advice")
        expect(page.get_by_role("button", name="Hold Sitrep's advice back")).to_be_visible()
        start(trainee, LABS)
        for lab in (planning_and_review, required_evidence, conversation_and_voting, events_and_replaying):
            lab(trainee)

        click(page, "Hold Sitrep's advice back")
        start(trainee, SECOND)
        work(trainee, SECOND_PATH, "The exporter")
        trainee.get_by_role("button", name=in_guide("Add to facts")).nth(1).click()
        expect(trainee.locator("#transcript")).to_contain_text("In the facts")
        trainee.get_by_role("button", name=in_guide("Generate recommendation")).click()
        expect(trainee.locator("#result")).to_contain_text("Recommendation ready")
        page.get_by_label("Send an event").fill(in_guide("A large customer is on the phone."))
        page.get_by_label(in_guide("It asks for an update")).check()
        page.get_by_role("button", name="Send").click()
        observe(trainee, "#inbox", "A large customer is on the phone.")
        page.get_by_role("region", name=SECOND).get_by_role("button", name="Reveal").click()
        click(trainee, "See the debrief")
        expect_solved(trainee)

    with page.expect_download():
        click(page, "Export CSV")
    click(page, "Close the class")
    expect(page.locator("#board")).to_contain_text("stopped working")
    assert [site.get(path) for path in REAL_WORK] == before


def test_a_resolved_incident_becomes_a_drill_that_survives_a_backup(site, page, tmp_path):
    page.goto(site.serve().sign_in_link())
    report = (
        "$ df -h\n/dev/sdb1  50G  50G  0  100%  /srv\n$ rm -r /srv/cache\n$ df -h\n/dev/sdb1  50G  2G  48G  4%  /srv"
    )
    incident = site.outcome_of(site.start_run(report))["incident"]
    site.post(f"/incidents/{incident}/resolve", {"category": "disk", "cause": "The cache filled the disk."})
    page.goto(f"{site.url}/incidents/{incident}")
    click(page, "Make a drill from this")
    expect(page.get_by_role("region", name="Check in this draft")).to_contain_text("taken for it: rm -r /srv/cache")
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []
    text = page.get_by_label("The file")
    text.fill(re.sub(r"(?m)^title: .*", "title: Uploads fail", text.input_value()))
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#preview")).to_contain_text("Uploads fail")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Drills").first.click()
    page.get_by_role("button", name="Uploads fail").click()
    work(page, ["df -h", "rm -r /srv/cache", "df -h"], "A full disk")
    click(page, "Finish")
    expect_solved(page)

    page.goto(f"{site.url}/scenarios/pods-keep-restarting/edit")
    text.fill(f"{text.input_value()}# Mine")
    theirs = site.get("/scenario-files/pods-keep-restarting")
    site.request("PUT", "/scenario-files/pods-keep-restarting", theirs | {"text": f"{theirs['text']}# Theirs"})
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("has saved another version")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="Your scenarios")).to_be_visible()

    stored = site.get("/scenario-files/pods-keep-restarting")
    assert stored["text"].endswith("# Mine")
    assert site.run("backup", tmp_path / "backup.zip").returncode == 0
    with Site(tmp_path / "restored") as restored:
        assert restored.run("restore", tmp_path / "backup.zip").returncode == 0
        restored.token = site.token
        assert restored.serve().get("/scenario-files/pods-keep-restarting") == stored
