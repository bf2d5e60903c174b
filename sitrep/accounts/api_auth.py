"""Who is calling the API. No credentials or bad ones are 401; 403 is for a known caller who may not do this."""

from django.contrib.auth.models import User
from django.http import HttpRequest
from ninja.errors import HttpError
from ninja.security import HttpBearer, SessionAuth

from planning.drills.clock import deliver_due_events
from planning.drills.people import Person, addressed_drill
from planning.views.drills.access import admitted_person
from sitrep.accounts import tokens
from sitrep.accounts.models import ApiToken, Role
from sitrep.accounts.roles import READING_METHODS, can_respond


class AnyToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> ApiToken | None:
        if found := tokens.authenticate(token):
            _guard_drills(request, _person(found))
        return found


class TokenAuth(AnyToken):
    def authenticate(self, request: HttpRequest, token: str) -> ApiToken | None:
        found = super().authenticate(request, token)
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
        _guard_drills(request, admitted_person(request))


class SignedInAuth(AnySignIn):
    def authorise(self, request: HttpRequest) -> None:
        super().authorise(request)
        if request.method not in READING_METHODS and not can_respond(request.user):
            raise HttpError(403, "You are a viewer, and can only read. An admin can make you a responder.")


class ResponderToken(AnyToken):
    def authenticate(self, request: HttpRequest, token: str) -> ApiToken | None:
        found = super().authenticate(request, token)
        if found and found.role == Role.VIEWER:
            raise HttpError(403, "This token is a viewer's, and even reading this takes a responder's.")
        return found


class ResponderSignIn(AnySignIn):
    def authorise(self, request: HttpRequest) -> None:
        super().authorise(request)
        if not can_respond(request.user):
            raise HttpError(403, "You are a viewer, and even reading this takes a responder.")


RESPONDER_AUTH = [ResponderToken(), ResponderSignIn()]
API_AUTH = [TokenAuth(), SignedInAuth()]
# For the routes of drills, which any role may use.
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
    """Raises Http404 for a drill, or a run of one, that the caller may not see. Otherwise it is `request.drill`."""
    arguments = request.resolver_match.kwargs if request.resolver_match else {}
    if (drill := addressed_drill(caller, arguments)) is None:
        return
    if request.method not in READING_METHODS and not ("drill_id" in arguments and caller.owns(drill)):
        raise HttpError(403, "Only its trainee can work in a drill, and only by the routes under /drills.")
    request.drill = deliver_due_events(drill)  # type: ignore[attr-defined]
