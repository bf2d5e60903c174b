"""A sender's token, wherever its format lets it put one."""

import base64
from contextlib import suppress

from django.http import HttpRequest

from sitrep.accounts.api_auth import TokenAuth
from sitrep.accounts.models import ApiToken
from sitrep.api.bodies import parse_json, read_body
from sitrep.intake import pagerduty


class SenderAuth(TokenAuth):
    """A Bearer token, or a token as the password of Basic authentication."""

    def __call__(self, request: HttpRequest) -> ApiToken | None:
        scheme, _, credentials = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        match scheme.lower():
            case "bearer":
                token = credentials
            case "basic":
                token = _password(credentials)
            case _:
                token = self.token_elsewhere(request)
        return self.authenticate(request, token) if token else None

    def token_elsewhere(self, request: HttpRequest) -> str:
        return ""


class RoutingKeyAuth(SenderAuth):
    def token_elsewhere(self, request: HttpRequest) -> str:
        body = parse_json(read_body(request, pagerduty.MAX_BYTES))
        return str(body.get("routing_key", "")) if isinstance(body, dict) else ""


class AccessTokenAuth(SenderAuth):
    def token_elsewhere(self, request: HttpRequest) -> str:
        return request.GET.get("access_token", "")


def _password(credentials: str) -> str:
    with suppress(ValueError):
        return base64.b64decode(credentials).decode().partition(":")[2]
    return ""
