"""Two people take one incident from its alert to a finished follow-up, each in their own browser, as Slack listens."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from harness.processes import wait_for
from harness.slack.stub import SlackStub
from tests.system.dashboard import expect_result, open_incident, submit

CAUSE = "release 9f3a1c dropped the TTL and filled Redis"
ADD_USER = (
    "from django.contrib.auth.models import User; "
    "User.objects.create_superuser('night-shift', password='a long passphrase')"
)
ALERT = {
    "status": "firing",
    "labels": {"alertname": "UsersSignedOut", "service": "auth", "severity": "critical"},
    "annotations": {"summary": "Users are signed out"},
    "fingerprint": "5f1c",
}
# How each message to Slack begins.
TOLD = (
    "Opened on auth by Alertmanager.",
    "Not enough information.",
    "admin took the lead.",
    "night-shift leads now",
    f'night-shift stated the cause: "{CAUSE}"',
    "Sign-in is unreliable. Contact ops@example.com.",
    "Resolved by night-shift.",
    "Status: Resolved",
)


@pytest.fixture
def slack(site):
    with SlackStub() as stub:
        site.environment |= stub.webhook_environment()
        yield stub


def sign_in_as_night_shift(browser, site):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.goto(f"{site.url}/login?next=/incidents/1")
    page.locator("[name=username]").fill("night-shift")
    page.locator("[name=password]").fill("a long passphrase")
    page.keyboard.press("Enter")
    return page


def hand_over(day, night):
    day.get_by_role("button", name="Acknowledge").click()
    day.get_by_role("button", name="Take the lead").click()
    expect(day.get_by_role("button", name="Take the lead")).to_have_count(0)
    day.locator("#hand-over > summary").click()
    day.get_by_label("Who leads next").fill("night-shift")
    day.get_by_label("Handover note").fill("Nothing tried yet.")
    day.get_by_role("button", name="Hand over the lead").click()
    expect(night.locator("main")).to_contain_text("admin made you the lead")


def state_the_cause(night):
    night.locator("#state-cause > summary").click()
    night.get_by_label("The cause", exact=True).fill(CAUSE)
    night.get_by_role("button", name="Save the cause").click()
    expect(night.locator("#situation")).to_contain_text(CAUSE)
    submit(night, "Some users are signed out")
    expect_result(night, "night-shift stated the cause")
    expect(night.locator("#situation")).to_contain_text("Roll back release 9f3a1c")


def edit_the_update_while_a_fact_arrives(site, night):
    card = night.locator("#update")
    card.get_by_text("Edit the update").click()
    card.get_by_label("Text of the update").fill("Sign-in is unreliable. Contact ops@example.com.")
    site.post("/incidents/1/notes", {"text": "Checkout is failing too.", "fact": True})
    expect(card).to_contain_text("Checkout is failing too.")
    card.get_by_role("button", name="Save as version 2").click()
    for text in ("Version 2, edited by night-shift", "Out of date", "Checkout is failing too.", "ops@example.com"):
        expect(card).to_contain_text(text)
    card.get_by_role("button", name="It still holds").click()
    card.get_by_role("button", name="Approve version 3").click()
    card.get_by_role("button", name="Send to Slack").click()
    expect(card).to_contain_text("Sent by night-shift")


def resolve_and_send_the_all_clear(night):
    night.get_by_role("link", name="Resolve", exact=True).click()
    night.get_by_label("What fixed it").fill("Rolled back.")
    night.get_by_role("button", name="Resolve").click()
    card = night.locator("#update")
    expect(card).to_contain_text(f"Cause: {CAUSE}")
    card.get_by_role("button", name="Approve version 1").click()
    card.get_by_role("button", name="Send to Slack").click()
    expect(card).to_contain_text("Sent by night-shift")


def add_a_follow_up(night):
    night.locator("#tab-follow-ups").click()
    night.get_by_label("What is to be done").fill("Alert when Redis is nearly full")
    night.get_by_label("Owner").select_option("admin")
    night.get_by_label("Due").fill("2020-01-15")
    night.get_by_label("Link", exact=True).fill("https://tracker.example.com/OPS-1")
    night.get_by_role("button", name="Add follow-up").click()
    expect(night.locator("#follow-ups")).to_contain_text("Overdue")


def edit_the_postmortem_at_once(site, day, night):
    for page, addition in ((day, "Written by day."), (night, "Written by night.")):
        page.goto(f"{site.url}/incidents/1/postmortem/edit")
        page.locator("#postmortem").fill(page.locator("#postmortem").input_value() + f"\n{addition}")
    day.get_by_role("button", name="Save as version 1").click()
    expect(day.locator("article")).to_contain_text("Alert when Redis is nearly full")
    night.get_by_role("button", name="Save as version 1").click()
    expect(night.get_by_role("alert").filter(has_text="Not saved")).to_contain_text("Written by day.")
    night.get_by_role("button", name="Save as version 2").click()
    expect(night.locator("article")).to_contain_text("Written by night.")


def test_two_people_run_an_incident_together(site, slack, browser, page):
    alert = ALERT | {"startsAt": datetime.now(UTC).isoformat()}
    site.serve().post(
        "/intake/alertmanager", {"version": "4", "groupKey": "auth", "status": "firing", "alerts": [alert]}
    )
    wait_for(lambda: len(slack.posts) == 2)
    open_incident(page, site, 1)
    assert site.run("shell", "-c", ADD_USER).returncode == 0
    with sign_in_as_night_shift(browser, site) as night:
        hand_over(page, night)
        state_the_cause(night)
        edit_the_update_while_a_fact_arrives(site, night)
        resolve_and_send_the_all_clear(night)
        add_a_follow_up(night)
        edit_the_postmortem_at_once(site, page, night)

    page.goto(f"{site.url}/follow-ups?mine=1")
    page.get_by_role("button", name="Mark done").click()
    expect(page.locator("main")).to_contain_text("None here")
    wait_for(lambda: len(slack.posts) >= len(TOLD))
    news = [text.removeprefix("P1 #1 UsersSignedOut: Users are signed out\n") for text in slack.texts]
    assert len(news) == len(TOLD) and all(map(str.startswith, news, TOLD)), news
