"""Calls Slack's Web API. Retries belong to the message's row, so the SDK's own are off."""

from http.client import HTTPException
from typing import TYPE_CHECKING, Any

from django.conf import settings

from planning.core.faults import Fault, FaultKind
from planning.notify.slack import ERROR_CODE, TIMEOUT_SECONDS

if TYPE_CHECKING:
    from slack_sdk import WebClient
    from slack_sdk.web import SlackResponse

_PASSING = ("fatal_error", "internal_error", "request_timeout", "service_unavailable")


class Refused(Fault):
    def __init__(self, code: str) -> None:
        super().__init__(f"Slack answered {code}.", FaultKind.OUTAGE if code in _PASSING else FaultKind.PERMANENT)
        self.code = code


def web_client(token: str | None = None) -> "WebClient":
    from slack_sdk import WebClient

    address = f"{settings.SLACK_API_URL.rstrip('/')}/"
    return WebClient(token or settings.SLACK_BOT_TOKEN, address, timeout=TIMEOUT_SECONDS, retry_handlers=[])


def call(method: str, *, token: str | None = None, **arguments: Any) -> "SlackResponse":
    """Raises Fault."""
    if not settings.SLACK_BOT_TOKEN:
        raise Fault("SITREP_SLACK_BOT_TOKEN is not set for the worker.")
    from slack_sdk.errors import SlackApiError, SlackClientError

    try:
        return web_client(token).api_call(method, json=arguments or None)
    except SlackApiError as error:
        raise _fault(error.response) from None
    except TimeoutError:
        raise Fault(f"Slack did not answer in {TIMEOUT_SECONDS:g} seconds.", FaultKind.TIMEOUT) from None
    except (OSError, HTTPException, SlackClientError):
        raise Fault("Slack could not be reached.", FaultKind.OUTAGE) from None


def header(response: "SlackResponse", name: str) -> str:
    return next((str(value) for key, value in response.headers.items() if key.lower() == name), "")


def _fault(response: "SlackResponse") -> Fault:
    status, code = response.status_code, str(response.get("error", ""))
    if status == 429:
        wait = header(response, "retry-after")
        return Fault("Slack answered 429.", FaultKind.THROTTLED, float(wait) if wait.isdecimal() else None)
    if status < 500 and ERROR_CODE.fullmatch(code):
        return Refused(code)
    # Anything but Slack's own codes is some proxy's page.
    return Fault(f"Slack answered {status}.", FaultKind.PERMANENT if 300 <= status < 500 else FaultKind.OUTAGE)
