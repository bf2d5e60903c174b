"""Points Sitrep at the Slack stub, and does a worker's Slack work in the test's own thread."""

from contextlib import contextmanager

from django.utils import timezone

from harness.slack.stub import SlackStub
from planning.models import SlackChannel
from planning.response.slack_news.cursor import start_reading
from sitrep.slack.background import prepare_messages, send_messages


@contextmanager
def switched_on(settings, *, app=False):
    with SlackStub() as stub:
        for name, value in (stub.app_environment(socket=False) if app else stub.webhook_environment()).items():
            setattr(settings, name.removeprefix("SITREP_"), value)
        settings.PUBLIC_URL = "https://sitrep.example.com"
        start_reading()
        yield stub


def next_turn():
    """Without waiting out the pace or a backoff. Returns whether there was work."""
    SlackChannel.objects.update(free_at=timezone.now())
    return any([prepare_messages(), send_messages()])


def tell_slack():
    for _ in range(200):
        if not next_turn():
            return
    raise AssertionError("The messages never ran out.")
