from datetime import datetime
from typing import Annotated, Literal

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema, Status
from pydantic import AfterValidator, BeforeValidator

from incidents import inputs
from incidents.changes import open_incident
from incidents.models import Incident
from incidents.responders import responder_named
from planning.core.answers import Category
from planning.response.changes import apply_changes
from sitrep.accounts.api_auth import actor_of
from sitrep.api.bodies import parse_json
from sitrep.api.masking import Typed

router = Router(tags=["Incidents"])

Title = Annotated[str, AfterValidator(inputs.parse_title)]
Service = Annotated[str, AfterValidator(inputs.parse_service)]
Priority = Annotated[str, BeforeValidator(inputs.parse_priority), Field(examples=["P2"])]
Description = Annotated[str, AfterValidator(inputs.parse_description)]
Remark = Annotated[str, AfterValidator(lambda text: inputs.parse_text(text, "text", required=False))]


class Resolution(Schema):
    category: Category | Literal[""] | None = None
    cause: Remark | None = None
    fix: Remark | None = None


class NewIncident(Schema):
    title: Title
    service: Service
    priority: Priority
    description: Description | None = None


class IncidentChanges(Resolution):
    title: Title | None = None
    service: Service | None = None
    priority: Priority | None = None
    description: Description | None = None
    status: Annotated[str, AfterValidator(inputs.parse_status)] | None = None
    assignee: str | None = Field(None, description='Who leads: a responder\'s user name, or "" for nobody.')
    stated_cause: Annotated[str, AfterValidator(inputs.parse_stated_cause)] | None = Field(
        None, description='What you believe the cause to be. Advice then works from it. "" withdraws it.'
    )


class IncidentOut(Schema):
    id: int
    title: Typed
    service: str
    priority: str
    status: str
    description: Typed
    created_at: datetime
    resolved_at: datetime | None
    category: str
    cause: Typed
    fix: Typed
    assignee: str | None = Field(None, alias="assignee.username")
    acknowledged_at: datetime | None
    acknowledged_by: str
    stated_cause: Typed
    stated_by: str
    merged_into: int | None = Field(None, alias="merged_into_id")


class IncidentPage(Schema):
    items: list[IncidentOut]
    count: int


@router.post("/incidents", response={201: IncidentOut})
def create_incident(request: HttpRequest, body: NewIncident) -> Status[Incident]:
    return Status(201, open_incident(**body.model_dump(exclude_none=True), actor=actor_of(request)))


@router.get("/incidents", response=IncidentPage)
def list_incidents(
    request: HttpRequest, limit: Annotated[int, Field(ge=0)] = 100, offset: Annotated[int, Field(ge=0, le=2**40)] = 0
) -> dict[str, QuerySet[Incident] | int]:
    """Newest first, and at most 1,000 at a time."""
    return {
        "items": Incident.objects.order_by("-id")[offset : offset + min(limit, 1000)],
        "count": Incident.objects.count(),
    }


@router.get("/incidents/{int:incident_id}", response=IncidentOut)
def read_incident(request: HttpRequest, incident_id: int) -> Incident:
    return get_object_or_404(Incident, pk=incident_id)


@router.patch("/incidents/{int:incident_id}", response=IncidentOut)
def update_incident(request: HttpRequest, incident_id: int, body: IncidentChanges) -> Incident:
    incident = get_object_or_404(Incident, pk=incident_id)
    # What a GET gave may be sent back whole.
    if unknown := sorted(set(parse_json(request.body)) - set(IncidentOut.model_fields)):
        raise inputs.InvalidInput(f"Unknown field {unknown[0][:40]!r}. Use {', '.join(IncidentChanges.model_fields)}.")
    changes = body.model_dump(exclude_none=True)
    # The lead may be sent back unchanged, even one who can no longer respond.
    if (name := changes.pop("assignee", None)) not in (None, str(incident.assignee or "")):
        changes["assignee"] = responder_named(name) if name else None
    return apply_changes(incident.pk, changes, actor=actor_of(request))
