"""A real server, and the real SDK, against the Slack stub."""

import re
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from harness.processes import wait_for
from harness.slack.events import command, press, reaction, reply
from harness.slack.stub import HANG, Answer, SlackStub

WITHOUT_THE_EXTRA = (
    "import sys; sys.modules.update(slack_bolt=None, slack_sdk=None); from sitrep.cli import main; main()"
)


@pytest.fixture
def slack():
    with SlackStub() as stub:
        yield stub


def notes(site, incident):
    entries = site.get(f"/incidents/{incident}/timeline")["items"]
    return [(entry["text"], entry["is_fact"]) for entry in entries if entry["kind"] == "note"]


@pytest.mark.parametrize("socket", [True, False], ids=["socket", "http"])
def test_an_incident_is_run_from_slack_through_a_crash(site, slack, page, socket):
    site.environment |= slack.app_environment(socket=socket)
    site.serve()
    send = slack.push if socket else lambda event: event.send_to(site.url)
    page.goto(site.sign_in_link())
    page.goto(f"{site.url}/slack/account")
    page.get_by_role("button", name="Get a code").click()
    code = re.search(r"link \S+", page.locator("pre").inner_text())[0]
    assert "you now act as admin" in send(command("U1", code))["text"]
    page.get_by_role("link", name="I have typed it").click()
    expect(page.get_by_role("button", name="Unlink")).to_be_visible()

    assert "Opened P1 #1 Carts fail" in send(command("U1", "P1 shop Carts fail"))["text"]
    [message] = wait_for(lambda: slack.posts)
    send(press(message, "U1", "acknowledge"))
    wait_for(lambda: "Acknowledged by admin" in message.text)
    said = reply(message, "U1", "Shop pods are OOMKilled every five minutes")
    send(said)
    site.stop(signal.SIGKILL)
    wait_for(lambda: not slack.sockets)
    site.serve()
    wait_for(lambda: notes(site, 1))
    for event in (said, reaction(said, "U1"), press(message, "U1", "run")):
        send(event)
    wait_for(lambda: len(slack.posts) == 2)
    send(press(message, "U1", "resolve"))
    wait_for(lambda: message.text.startswith("Resolved: P1 #1") and len(slack.posts) == 3)

    assert notes(site, 1) == [(said.payload["event"]["text"], is_fact) for is_fact in (False, True)]
    assert [post.thread_ts for post in slack.posts] == ["", message.ts, message.ts]
    assert "memory" in slack.texts[1].lower() and slack.texts[2] == "Resolved by admin."
    assert "xoxb" not in site.log.read_text() and "Traceback" not in site.log.read_text()


def test_the_webhook_skips_history_outlives_a_crash_and_its_refusal_shows_beside_send(site, slack, page):
    site.serve().post("/incidents", {"title": "Before Slack", "service": "shop", "priority": "P1"})
    site.stop()
    site.environment |= slack.webhook_environment()
    slack.answers = [HANG]
    site.serve().post("/incidents", {"title": "Carts fail", "service": "shop", "priority": "P1"})
    wait_for(lambda: not slack.answers)
    site.stop(signal.SIGKILL)
    site.serve()
    site.request("PATCH", "/incidents/2/update", {"version": 0, "text": "Carts are empty."})
    site.post("/incidents/2/update/approve", {"version": 1})
    page.goto(site.sign_in_link())
    page.goto(f"{site.url}/incidents/2")
    wait_for(lambda: slack.posts)

    slack.answers = [Answer(503, retry_after=0)] * 1000
    page.get_by_role("button", name="Send to Slack").click()
    expect(page.get_by_text("Slack answered 503. Trying again.")).to_be_visible()
    expect(page.get_by_text("Sending", exact=True)).to_be_visible()
    slack.answers = [Answer(410, "channel_is_archived")]
    expect(page.get_by_text("Not sent Slack answered 410 channel_is_archived.")).to_be_visible()
    page.get_by_role("button", name="Send to Slack").click()
    expect(page.get_by_text("Sent by admin")).to_be_visible()

    assert [text.splitlines()[0] for text in slack.texts] == ["P1 #2 Carts fail"] * 2


def test_without_the_extra_a_webhook_needs_nothing_and_the_app_names_it(site, slack):
    def doctor(environment):
        options = {"env": site.environment | environment, "capture_output": True, "text": True}
        return subprocess.run([sys.executable, "-c", WITHOUT_THE_EXTRA, "doctor"], **options)

    assert "A webhook is set" in doctor(slack.webhook_environment()).stdout
    assert 'pip install ".[slack]"' in doctor(slack.app_environment()).stderr
