"""Posts to Slack's incoming webhook. Its URL is a secret, so no error repeats it."""

from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings

from planning.attempt import Attempt
from planning.core.faults import Fault, FaultKind
from planning.core.redaction import redact

if TYPE_CHECKING:
    import httpx2

_SECONDS = 10
_MAX_CHARACTERS = 3000


def post_to_slack(text: str, attempt: Attempt) -> None:
    import httpx2

    if not settings.SLACK_WEBHOOK_URL:
        raise Fault("SITREP_SLACK_WEBHOOK_URL is not set for the worker.")
    escaped = redact(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")[:_MAX_CHARACTERS]
    try:
        response = attempt.wait(_client().post(settings.SLACK_WEBHOOK_URL, json={"text": escaped}), _SECONDS)
    except (TimeoutError, httpx2.HTTPError):
        raise Fault("Slack could not be reached.", FaultKind.OUTAGE) from None
    if response.status_code != 200:
        raise Fault(f"Slack answered {response.status_code}.")


@cache
def _client() -> "httpx2.AsyncClient":
    import httpx2

    return httpx2.AsyncClient(timeout=_SECONDS)
