"""What `sitrep doctor` asks about Slack. Nothing is posted."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from planning.core.faults import Fault
from planning.models import MessageState, OutgoingMessage
from sitrep.slack.client import call, header
from sitrep.slack.manifest import SCOPES


def check_slack() -> str:
    """Describes the setup, or raises Fault with what to fix."""
    if settings.SLACK_BOT_TOKEN:
        return f"{_check_bot()} {_check_socket() if settings.SLACK_APP_TOKEN else 'It listens over HTTP.'}"
    if settings.SLACK_WEBHOOK_URL:
        return "A webhook is set. Only a post could test it, so it was not tried."
    return "Not set up, so nobody is told there."


def recent_trouble() -> str:
    recent = OutgoingMessage.objects.filter(created_at__gt=timezone.now() - timedelta(days=1))
    troubled = recent.exclude(state=MessageState.SENT).exclude(error="")
    last = troubled.last()
    return f"Messages of the last day that failed or are held up: {troubled.count():,}. {last.error}" if last else ""


def _check_bot() -> str:
    try:
        answer = call("auth.test")
    except Fault as fault:
        raise Fault(f"{fault} Check SITREP_SLACK_BOT_TOKEN.") from None
    granted = {scope.strip() for scope in header(answer, "x-oauth-scopes").split(",")}
    if missing := [scope for scope in SCOPES if scope not in granted]:
        raise Fault(
            f"The app lacks {', '.join(missing)}. Give it the output of `sitrep slack_manifest`, and reinstall it."
        )
    return f"The app is installed in {answer.get('team')}."


def _check_socket() -> str:
    try:
        call("apps.connections.open", token=settings.SLACK_APP_TOKEN)
    except Fault as fault:
        raise Fault(f"{fault} Check SITREP_SLACK_APP_TOKEN, which needs connections:write.") from None
    return "Socket Mode is allowed."
