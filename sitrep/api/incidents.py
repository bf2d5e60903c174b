from datetime import datetime
from typing import Annotated

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema, Status
from pydantic import AfterValidator, BeforeValidator

from incidents import inputs
from incidents.changes import change_incident, open_incident
from incidents.models import Incident
from sitrep.accounts.api_auth import actor_of

router = Router(tags=["Incidents"])

Title = Annotated[str, AfterValidator(inputs.parse_title)]
Service = Annotated[str, AfterValidator(inputs.parse_service)]
Priority = Annotated[str, BeforeValidator(inputs.parse_priority), Field(examples=["P2"])]
Description = Annotated[str, AfterValidator(inputs.parse_description)]


class NewIncident(Schema):
    title: Title
    service: Service
    priority: Priority
    description: Description | None = None


class IncidentChanges(Schema):
    title: Title | None = None
    service: Service | None = None
    priority: Priority | None = None
    description: Description | None = None
    status: Annotated[str, AfterValidator(inputs.parse_status)] | None = None
    assignee: str | None = Field(None, description='A user name, or "" for nobody.')


class IncidentOut(Schema):
    id: int
    title: str
    service: str
    priority: str
    status: str
    description: str
    created_at: datetime
    resolved_at: datetime | None
    category: str
    cause: str
    fix: str
    assignee: str | None = Field(None, alias="assignee.username")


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
    changes = body.model_dump(exclude_none=True)
    if body.assignee is not None:
        changes["assignee"] = _user_named(body.assignee) if body.assignee else None
    return change_incident(incident.pk, changes, actor=actor_of(request))


def _user_named(name: str) -> User:
    if user := User.objects.filter(username__iexact=name.strip(), is_active=True).first():
        return user
    raise inputs.InvalidInput(f"There is no user named {name[:40]!r}.")
