"""Who is calling the API. No credentials or bad ones are 401; 403 is for a known caller who may not do this."""

from django.contrib.auth.models import User
from django.http import HttpRequest
from ninja.errors import HttpError
from ninja.security import HttpBearer, SessionAuth

from sitrep.accounts import tokens
from sitrep.accounts.models import ApiToken, Role
from sitrep.accounts.roles import READING_METHODS, can_respond


class TokenAuth(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> ApiToken | None:
        found = tokens.authenticate(token)
        if found and found.role == Role.VIEWER and request.method not in READING_METHODS:
            raise HttpError(403, "This token is a viewer's, and can only read. `sitrep token` makes one that writes.")
        return found


class SignedInAuth(SessionAuth):
    def __call__(self, request: HttpRequest) -> User | None:
        # Ninja checks CSRF first, which would answer a stranger with 403. Nor may a session hide a bad token.
        sent_token = request.headers.get("Authorization", "").lower().startswith("bearer")
        if sent_token or not request.user.is_authenticated:
            return None
        if request.method not in READING_METHODS and not can_respond(request.user):
            raise HttpError(403, "You are a viewer, and can only read. An admin can make you a responder.")
        return super().__call__(request)


API_AUTH = [TokenAuth(), SignedInAuth()]


def actor_of(request: HttpRequest) -> str:
    """The name for a timeline. A token's label is free text, so it is marked and cannot pass for a user."""
    caller = getattr(request, "auth", None)
    return f"{caller.name} (token)" if isinstance(caller, ApiToken) else request.user.get_username()
