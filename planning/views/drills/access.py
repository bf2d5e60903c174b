"""Who may use which page on a drill. The access middleware asks here first, so a route that is not listed is denied."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse

from incidents.changes import Conflict
from planning.drills.clock import deliver_due_events, refuse_if_full, refuse_unless_running
from planning.drills.people import Person, addressed_drill
from planning.models import Drill
from planning.views.page_version import page_version
from planning.views.responses import refusal_response

GUEST_IN_SESSION = "guest"
MAX_BODY_BYTES = 1_000_000
_READING = ("GET", "HEAD")

# The routes of the incident page that a drill has too.
INCIDENT_ROUTES = frozenset(
    {
        *("incident", "timeline", "evidence", "review", "conversation", "poll", "compare", "run", "step", "report"),
        *("submit", "run-again", "cancel-run", "withdraw-report", "retry-message", "message-to-facts"),
        *("note", "acknowledge", "state-cause", "confirm-diagnosis", "mark", "command-values", "update", "own-update"),
        *("replay-event", "recheck"),
    }
)
# These check for themselves whether the drill is running.
DRILL_ROUTES = frozenset(
    {"drill-command", "drill-completions", "drill-fact", "drill-hint", "drill-answer", "drill-pause", "drill-finish"}
    | {"debrief", "drill-lab"}
)
# These are about no one drill, and show or change only what is the person's own.
PRACTICE_ROUTES = frozenset({"drills", "start-drill", "start-class-drill"})
# These show a scenario's answer, so even reading them takes a responder.
ANSWER_ROUTES = frozenset({"make-drill", "scenario-files", "import-scenario", "edit-scenario", "export-scenario"})


def person_of(request: HttpRequest) -> Person | None:
    if request.user.is_authenticated:
        return Person.of("user", request.user.pk, request.user.get_username())
    guest = request.session.get(GUEST_IN_SESSION)
    return Person.of("guest", guest) if guest else None


def admitted_person(request: HttpRequest) -> Person:
    if (person := person_of(request)) is None:
        raise PermissionDenied("Sign in, or join a class.")
    return person


def admitted_drill(request: HttpRequest) -> Drill:
    if (drill := getattr(request, "drill", None)) is None:
        raise Http404
    return drill  # type: ignore[no-any-return]


def admits(request: HttpRequest, person: Person, route: str, arguments: Mapping[str, Any]) -> bool:
    """Whether this is practice that the person may do, whatever their role. False leaves it to the rules of real work.

    It raises for a drill that they may not see, or may not do this to.
    """
    if route == "poll" and not person.is_guest and "run_id" not in arguments:
        # The poll's one query also tells real work from practice.
        version = page_version(arguments["incident_id"])
        if not version.practice:
            request.page_version = version  # type: ignore[attr-defined]
            return False
    drill = addressed_drill(person, arguments)
    if drill is None:
        return route in PRACTICE_ROUTES
    if route not in INCIDENT_ROUTES | DRILL_ROUTES:
        raise PermissionDenied("That is no part of a drill.")
    if request.method not in _READING and not person.owns(drill):
        raise PermissionDenied("A facilitator can watch a trainee's drill, but not work in it.")
    request.drill = deliver_due_events(drill)  # type: ignore[attr-defined]
    return True


def refusal_by_drill(request: HttpRequest, route: str) -> HttpResponse | None:
    """For an admitted request to a view that knows nothing of drills."""
    if request.method in _READING or route not in INCIDENT_ROUTES:
        return None
    if int(request.META.get("CONTENT_LENGTH") or 0) > MAX_BODY_BYTES:
        return refusal_response(request, Conflict(f"In a drill, a form may hold {MAX_BODY_BYTES:,} bytes."))
    try:
        refuse_unless_running(admitted_drill(request))
        refuse_if_full(admitted_drill(request))
    except Conflict as conflict:
        return refusal_response(request, conflict)
    return None


def can_work_in(request: HttpRequest, drill: Drill) -> bool:
    return admitted_person(request).owns(drill) and not drill.ended_at
