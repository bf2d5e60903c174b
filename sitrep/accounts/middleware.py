from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit, urlunsplit

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect

from planning.views.drills.access import ANSWER_ROUTES, admits, person_of, refusal_by_drill
from sitrep.accounts.roles import READING_METHODS, can_respond

View = TypeVar("View", bound=Callable[..., Any])


def open_to_viewers(view: View) -> View:
    """Marks a view whose writes touch only the user's own account."""
    view.responder_required = False  # type: ignore[attr-defined]
    return view


class AccessMiddleware(MiddlewareMixin):
    """Denies by default: reading needs a sign-in, writing a responder, and the admin an admin.

    A drill is its trainee's, whatever their role. A class's guest has that, and nothing else.
    """

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> HttpResponse | None:
        match = request.resolver_match
        area, route, named = (match.namespace, match.view_name, match.kwargs) if match else ("", "", {})
        # API operations check their own credentials.
        if area == "api" or not getattr(view, "login_required", True):
            return None
        if (person := person_of(request)) is None:
            return _ask_to_sign_in(request)
        if admits(request, person, route, named):
            return refusal_by_drill(request, route)
        if person.is_guest and route == "incidents":
            return redirect("drills")
        if person.is_guest:
            raise PermissionDenied("You have joined a class, which opens your own drills and nothing else.")
        if area == "admin" and not request.user.is_superuser:
            raise PermissionDenied("Only an admin can open the settings.")
        if route in ANSWER_ROUTES and not can_respond(request.user):
            raise PermissionDenied("You are a viewer: you can practise on a scenario, but not open its file.")
        writes = request.method not in READING_METHODS and getattr(view, "responder_required", True)
        if writes and not can_respond(request.user):
            raise PermissionDenied("You are a viewer: you can read incidents, but not change them or start runs.")
        return None


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if request.headers.get("HX-Request"):
        # htmx would follow a plain redirect, and put the sign-in page inside a panel.
        return HttpResponseClientRedirect(redirect_to_login(_page_in(request, "HX-Current-URL")).url)
    if request.method in READING_METHODS:
        return redirect_to_login(request.get_full_path())
    # The address that a form posts to may have no page of its own.
    return redirect_to_login(_page_in(request, "Referer"))


def _page_in(request: HttpRequest, header: str) -> str:
    try:
        url = urlsplit(request.headers.get(header, ""))
    except ValueError:
        return "/"
    return urlunsplit(("", "", url.path or "/", url.query, url.fragment))
