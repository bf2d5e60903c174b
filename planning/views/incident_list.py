"""The home page."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from incidents.inputs import InvalidInput
from incidents.models import Incident, Priority, Status
from incidents.search import UNRESOLVED, Search, find_page, parse_position
from planning.reports.listing import listed
from planning.response.mentions import incidents_mentioning
from planning.views.responses import is_htmx

_FIELDS = ("q", "status", "priority", "service")
_STATUSES = [(UNRESOLVED, "Unresolved"), *Status.choices]
_INCIDENTS_TO_SUGGEST_FROM = 500


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def incident_list(request: HttpRequest) -> HttpResponse:
    try:
        results = _results(request)
    except InvalidInput as refusal:
        results = {"refusal": refusal}
    if is_htmx(request):
        return render(request, "list/results.html", results)
    choices = {"statuses": _STATUSES, "priorities": Priority.values, "services": _recent_services()}
    return render(request, "list/page.html", results | choices, status=400 if "refusal" in results else 200)


def _results(request: HttpRequest) -> dict[str, Any]:
    search = Search.parse(*(request.GET.get(name, "") for name in _FIELDS))
    if request.GET.get("mine"):
        search = replace(search, lead=request.user.pk, mentioned_on=incidents_mentioning(request.user.get_username()))
    position = {name: parse_position(request.GET.get(name, "")) for name in ("before", "after")}
    page = find_page(search, **position)
    narrowed = search != Search() or any(position.values())
    return {"search": search, "page": page, "rows": listed(page.ids), "narrowed": narrowed}


def _recent_services() -> list[str]:
    recent = Incident.objects.order_by("-id").values_list("service", flat=True)[:_INCIDENTS_TO_SUGGEST_FROM]
    return sorted({service.lower(): service for service in recent}.values(), key=str.lower)
