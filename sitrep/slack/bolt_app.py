"""What Slack sends, over HTTP or a socket. Nothing is acknowledged until it has been saved."""

import re
from functools import cache

from django.conf import settings
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponse
from slack_bolt import Ack, App
from slack_bolt.adapter.django import SlackRequestHandler
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.signature import SignatureVerifier
from slack_sdk.socket_mode.builtin import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest

from planning.notify.slack import slack_message
from sitrep.slack.client import web_client
from sitrep.slack.commands import answer_command
from sitrep.slack.receiving import Payload, save_press, save_reaction, save_reply


def answer_request(request: HttpRequest) -> HttpResponse:
    # Bolt checks the signature too, but only after it has parsed the body.
    if not _is_signed(request):
        return HttpResponse("The signature is wrong, or over five minutes old.", "text/plain", status=401)
    return SlackRequestHandler(_app(settings.SLACK_SIGNING_SECRET)).handle(request)


class SocketListener(SocketModeHandler):
    def __init__(self) -> None:
        # One at a time, so that replies are saved in the order in which they came.
        super().__init__(_app(""), settings.SLACK_APP_TOKEN, web_client=web_client(), concurrency=1)

    def handle(self, client: SocketModeClient, req: SocketModeRequest) -> None:  # type: ignore[override]
        close_old_connections()
        super().handle(client, req)


def _is_signed(request: HttpRequest) -> bool:
    try:
        return SignatureVerifier(settings.SLACK_SIGNING_SECRET).is_valid_request(request.body, dict(request.headers))
    except (ValueError, TypeError):
        return False


@cache
def _app(signing_secret: str) -> App:
    app = App(
        name="sitrep",
        signing_secret=signing_secret,
        # A socket is Sitrep's own connection to Slack, and carries no signatures.
        request_verification_enabled=bool(signing_secret),
        process_before_response=True,
        authorize=_authorize,
    )
    app.command(re.compile(".*"))(_on_command)
    app.action(re.compile("acknowledge|run|resolve"))(_on_press)
    app.event("message")(save_reply)
    app.event("reaction_added")(save_reaction)
    return app


def _authorize(enterprise_id: str | None, team_id: str | None) -> AuthorizeResult:
    """Bolt's own would call Slack first, within the three seconds that an answer may take."""
    return AuthorizeResult(enterprise_id=enterprise_id, team_id=team_id, bot_token=settings.SLACK_BOT_TOKEN)


def _on_command(ack: Ack, command: Payload) -> None:
    message = slack_message(answer_command(command))
    ack(text=message["text"], blocks=message["blocks"], response_type="ephemeral")


def _on_press(ack: Ack, body: Payload) -> None:
    save_press(body)
    ack()
