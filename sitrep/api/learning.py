from typing import Annotated, Any

from django.http import HttpRequest, HttpResponseBase
from ninja import Field, Router, Schema

from incidents.models import Incident
from incidents.search import Search, find_page, parse_position
from incidents.similar import similar_incidents
from planning.core.workflows import ADVICE
from planning.reports.insights import DEFAULT_PERIOD, Insights, gather_insights
from planning.views.insights import confirmed_cases
from planning.views.lookups import find_survivor
from sitrep.api.incidents import IncidentOut

router = Router(tags=["Finding and learning"])


class Matches(Schema):
    items: list[IncidentOut]


class SearchPage(Matches):
    older: int | None = Field(description="Send this as `before` for the next page. Null on the last.")


@router.get("/incidents/search", response=SearchPage)
def search_incidents(
    request: HttpRequest, q: str = "", status: str = "", priority: str = "", service: str = "", before: str = ""
) -> dict[str, Any]:
    """As on the incident list: newest first, 50 at a time. `status` may also be `unresolved`."""
    page = find_page(Search.parse(q, status, priority, service), before=parse_position(before))
    items = Incident.objects.filter(pk__in=page.ids).select_related("assignee").order_by("-id")
    return {"items": items, "older": page.older}


@router.get("/incidents/{int:incident_id}/similar", response=Matches)
def list_similar_incidents(
    request: HttpRequest, incident_id: int, limit: Annotated[int, Field(ge=1, le=20)] = 3
) -> dict[str, list[Incident]]:
    """Resolved incidents with a confirmed cause that resemble this one and its latest report, best first."""
    incident = find_survivor(incident_id)
    report = incident.runs.filter(kind__in=ADVICE).order_by("-id").values_list("report", flat=True).first()
    return {"items": similar_incidents(incident, report or "", limit)}


@router.get("/insights", response=Insights)
def read_insights(request: HttpRequest, period: str = DEFAULT_PERIOD) -> Insights:
    """`period` is 7d, 30d, 90d, 365d or all."""
    return gather_insights(period)


@router.get("/cases.jsonl")
def export_cases(request: HttpRequest) -> HttpResponseBase:
    """Confirmed incidents as JSON Lines, which `sitrep eval` reads."""
    return confirmed_cases(request)
