from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema

from incidents.links import link_incidents, links_of, parse_incident, unlink_incidents
from incidents.models import Incident, IncidentLink
from planning.engine.merging import merge_incidents
from planning.views.lookups import find_survivor
from sitrep.accounts.api_auth import actor_of
from sitrep.api.incidents import IncidentOut
from sitrep.api.masking import Typed

router = Router(tags=["Links and merges"])


class NewIncidentLink(Schema):
    incident: int | str = Field(description="The other incident's number or address.")


class Merge(Schema):
    into: int | str = Field(description="The number or address of the incident that stays.")


class LinkedIncident(Schema):
    incident: int = Field(alias="other_id")
    title: Typed = Field(alias="other.title")
    service: str = Field(alias="other.service")
    status: str = Field(alias="other.status")
    relation: str = Field(description="related, dependency or dependent")


class LinkedIncidents(Schema):
    items: list[LinkedIncident]


@router.get("/incidents/{int:incident_id}/links", response=LinkedIncidents)
def list_links(request: HttpRequest, incident_id: int) -> dict[str, list[IncidentLink]]:
    return {"items": links_of(find_survivor(incident_id).pk)}


@router.post("/incidents/{int:incident_id}/links", response=LinkedIncidents)
def add_link(request: HttpRequest, incident_id: int, body: NewIncidentLink) -> dict[str, list[IncidentLink]]:
    link_incidents(get_object_or_404(Incident, pk=incident_id), parse_incident(body.incident), actor=actor_of(request))
    return list_links(request, incident_id)


@router.delete("/incidents/{int:incident_id}/links/{int:other_id}", response=LinkedIncidents)
def remove_link(request: HttpRequest, incident_id: int, other_id: int) -> dict[str, list[IncidentLink]]:
    incident, other = (get_object_or_404(Incident, pk=pk) for pk in (incident_id, other_id))
    unlink_incidents(incident, other, actor=actor_of(request))
    return list_links(request, incident_id)


@router.post("/incidents/{int:incident_id}/merge", response=IncidentOut)
def merge(request: HttpRequest, incident_id: int, body: Merge) -> Incident:
    """Moves everything to the other incident, and answers with that one. It cannot be undone."""
    source = get_object_or_404(Incident, pk=incident_id)
    return merge_incidents(source, parse_incident(body.into), actor=actor_of(request))
