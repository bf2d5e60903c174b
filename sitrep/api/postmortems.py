"""An incident's postmortem: the draft from its record, and the versions that people have saved."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema

from incidents.models import PostmortemVersion
from incidents.postmortems import save_postmortem
from planning.reports.postmortem import postmortem_draft
from planning.views.lookups import find_survivor
from sitrep.accounts.api_auth import actor_of
from sitrep.api.masking import Published

router = Router(tags=["Postmortems"])


class Edit(Schema):
    version: int = Field(description="The one that you edited, or 0 for the draft.")
    markdown: str


class ListedVersion(Schema):
    version: int = Field(alias="number", description="0 for the draft.")
    saved_by: str = ""
    saved_at: datetime | None = None


class Postmortem(ListedVersion):
    markdown: Published


class Versions(Schema):
    items: list[ListedVersion]


@router.get("/incidents/{int:incident_id}/postmortem", response=Postmortem)
def read_postmortem(request: HttpRequest, incident_id: int) -> PostmortemVersion | dict[str, Any]:
    """The latest version. Until one is saved, the draft."""
    return find_survivor(incident_id).postmortems.last() or read_version(request, incident_id, 0)


@router.patch("/incidents/{int:incident_id}/postmortem", response=Postmortem)
def save_version(request: HttpRequest, incident_id: int, body: Edit) -> PostmortemVersion:
    """If `version` is no longer the latest, the answer is 409."""
    return save_postmortem(find_survivor(incident_id).pk, body.version, body.markdown, actor=actor_of(request))


@router.get("/incidents/{int:incident_id}/postmortem/versions", response=Versions)
def list_versions(request: HttpRequest, incident_id: int) -> dict[str, Any]:
    return {"items": find_survivor(incident_id).postmortems.defer("markdown")}


@router.get("/incidents/{int:incident_id}/postmortem/versions/{int:number}", response=Postmortem)
def read_version(request: HttpRequest, incident_id: int, number: int) -> PostmortemVersion | dict[str, Any]:
    """Version 0 is a fresh draft from the record."""
    incident = find_survivor(incident_id)
    if number:
        return get_object_or_404(incident.postmortems, number=number)
    return {"number": 0, "markdown": postmortem_draft(incident)}
