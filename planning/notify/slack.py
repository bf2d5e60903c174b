"""Posts to Slack's incoming webhook. Its URL is a secret, so no error repeats it."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings

from planning.core.faults import Fault, FaultKind
from planning.core.redaction import redact_secrets
from planning.outgoing.address import site_address
from planning.outgoing.attempt import Attempt

if TYPE_CHECKING:
    import httpx2

TIMEOUT_SECONDS = 10
# One block past Slack's limits fails the whole message. They count escaped characters.
_SECTION_CHARACTERS = 3000
_MAX_SECTIONS = 45
ERROR_CODE = re.compile(r"[a-z_]{2,40}")


def post_to_slack(text: str, attempt: Attempt) -> None:
    import httpx2

    if not settings.SLACK_WEBHOOK_URL:
        raise Fault("SITREP_SLACK_WEBHOOK_URL is not set for the worker.")
    try:
        response = attempt.wait(_client().post(settings.SLACK_WEBHOOK_URL, json=slack_message(text)), TIMEOUT_SECONDS)
    except TimeoutError:
        # Slack may have posted it all the same, so this kind is not tried for long.
        raise Fault(f"Slack did not answer in {TIMEOUT_SECONDS:g} seconds.", FaultKind.TIMEOUT) from None
    except (httpx2.HTTPError, httpx2.InvalidURL):
        raise Fault("Slack could not be reached.", FaultKind.OUTAGE) from None
    if not response.is_success:
        raise _refusal(response)


def slack_message(text: str) -> dict[str, Any]:
    """Plain text, which can mention nobody and link nowhere. A last line that is a page of this site is the link."""
    body, _, link = text.rpartition("\n")
    if not re.fullmatch(re.escape(site_address()) + r"(?:/[\w-]+)*/?", link):
        body, link = text, ""
    sections = _sections(escaped(redact_secrets(body))) or ["(empty)"]
    blocks = [{"type": "section", "text": {"type": "plain_text", "text": part, "emoji": False}} for part in sections]
    if link:
        opener = {"type": "mrkdwn", "text": f"<{escaped(link)}|Open in Sitrep>", "verbatim": True}
        blocks.append({"type": "section", "text": opener})
    # `text` is what a phone's notification shows.
    return {"text": f"{sections[0]}\n{link}".strip(), "mrkdwn": False, "unfurl_links": False, "blocks": blocks}


def escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _sections(rest: str) -> list[str]:
    sections: list[str] = []
    while (rest := rest.strip()) and len(sections) < _MAX_SECTIONS:
        cut = _break_in(rest[:_SECTION_CHARACTERS]) if len(rest) > _SECTION_CHARACTERS else len(rest)
        sections.append(rest[:cut])
        rest = rest[cut:]
    return sections


def _break_in(text: str) -> int:
    """Near the end: between lines, or else words, and never inside an escape."""
    places = (text.rfind(mark, len(text) - 300) for mark in "\n &")
    return next((place for place in places if place > 0), len(text))


def _refusal(response: "httpx2.Response") -> Fault:
    # Anything longer than Slack's own codes is some proxy's page, and may quote the URL.
    code = response.text.strip()
    message = f"Slack answered {response.status_code}{f' {code}' if ERROR_CODE.fullmatch(code) else ''}."
    if response.status_code == 429:
        wait = response.headers.get("Retry-After", "")
        return Fault(message, FaultKind.THROTTLED, float(wait) if wait.isdecimal() else None)
    return Fault(message, FaultKind.OUTAGE if response.is_server_error else FaultKind.PERMANENT)


@cache
def _client() -> "httpx2.AsyncClient":
    import httpx2

    return httpx2.AsyncClient(timeout=httpx2.Timeout(None, connect=TIMEOUT_SECONDS / 2))
