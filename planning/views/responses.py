"""How the incident page's small forms are answered."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from incidents.changes import Conflict
from incidents.inputs import InvalidInput
from planning.engine.start import Busy

REFUSALS = (InvalidInput, Conflict, Busy)


def page_action(view: Callable[..., int | None]) -> Callable[..., HttpResponse]:
    """Turns a function that acts, and returns the incident's id, into a view."""

    @require_POST
    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return accepted(request, view(request, **arguments))
        except REFUSALS as refusal:
            return refusal_response(request, refusal)

    return answer


def refusal_response(request: HttpRequest, refusal: Exception) -> HttpResponse:
    if is_htmx(request):
        return refused(request, refusal)
    messages.error(request, str(refusal))
    typed = request.POST.get("text") or request.POST.get("report", "")
    return render(request, "incident/refused.html", {"typed": typed}, status=409)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def accepted(request: HttpRequest, incident_id: int | None, *, leave_page: bool = False) -> HttpResponse:
    page = redirect("incident", incident_id)
    if not is_htmx(request):
        return page
    # The page of an earlier run would never show the new one.
    if leave_page or request.POST.get("leave_page"):
        return HttpResponseClientRedirect(page.url, headers={"HX-Trigger": "accepted"})
    return HttpResponse(headers={"HX-Trigger": "accepted, changed"})


def refused(request: HttpRequest, refusal: Exception) -> HttpResponse:
    """The form is left as it is, so nothing typed is lost. The status is 200, since htmx swaps in no other."""
    response = render(request, "incident/refusal.html", {"refusal": refusal})
    response["HX-Trigger"] = "refused, changed"
    return response
