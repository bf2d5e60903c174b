"""Who is calling the API. No credentials or bad ones are 401; 403 is for a known caller who may not do this."""

from django.contrib.auth.models import User
from django.http import HttpRequest
from ninja.errors import HttpError
from ninja.security import HttpBearer, SessionAuth

from planning.drills.people import Person, addressed_drill
from planning.views.drills.access import admitted_person
from sitrep.accounts import tokens
from sitrep.accounts.models import ApiToken, Role
from sitrep.accounts.roles import READING_METHODS, can_respond


class AnyToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> ApiToken | None:
        return tokens.authenticate(token)


class TokenAuth(AnyToken):
    def authenticate(self, request: HttpRequest, token: str) -> ApiToken | None:
        if found := super().authenticate(request, token):
            _guard_drills(request, _person(found))
        if found and found.role == Role.VIEWER and request.method not in READING_METHODS:
            raise HttpError(403, "This token is a viewer's, and can only read. `sitrep token` makes one that writes.")
        return found


class AnySignIn(SessionAuth):
    def __call__(self, request: HttpRequest) -> User | None:
        # Ninja checks CSRF first, which would answer a stranger with 403. Nor may a session hide a bad token.
        sent_token = request.headers.get("Authorization", "").lower().startswith("bearer")
        if sent_token or not request.user.is_authenticated:
            return None
        self.authorise(request)
        return super().__call__(request)

    def authorise(self, request: HttpRequest) -> None:
        """Raises if the user may not do this."""


class SignedInAuth(AnySignIn):
    def authorise(self, request: HttpRequest) -> None:
        _guard_drills(request, admitted_person(request))
        if request.method not in READING_METHODS and not can_respond(request.user):
            raise HttpError(403, "You are a viewer, and can only read. An admin can make you a responder.")


API_AUTH = [TokenAuth(), SignedInAuth()]
# For the routes of drills, which any role may use and which check whose drill it is.
PRACTICE_AUTH = [AnyToken(), AnySignIn()]


def caller_of(request: HttpRequest) -> Person:
    caller = getattr(request, "auth", None)
    return _person(caller) if isinstance(caller, ApiToken) else admitted_person(request)


def actor_of(request: HttpRequest) -> str:
    """The name for a timeline. A token's label is free text, so it is marked and cannot pass for a user."""
    return caller_of(request).name


def _person(token: ApiToken) -> Person:
    return Person.of("token", token.pk, f"{token.name} (token)")


def _guard_drills(request: HttpRequest, caller: Person) -> None:
    """The routes of real work can read a run of the caller's own drill, and do nothing else to any drill."""
    arguments = request.resolver_match.kwargs if request.resolver_match else {}
    if addressed_drill(caller, arguments) and request.method not in READING_METHODS:
        raise HttpError(403, "This is a drill's. Use the routes under /drills.")
