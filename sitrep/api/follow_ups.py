"""Work that incidents have left to do."""

from datetime import date, datetime
from typing import Annotated, Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema, Status
from pydantic import AfterValidator

from incidents import follow_ups
from incidents.inputs import InvalidInput
from incidents.models import FollowUp, Incident
from incidents.responders import responder_named
from planning.views.lookups import find_survivor
from sitrep.accounts.api_auth import actor_of
from sitrep.api.bodies import parse_json
from sitrep.api.masking import Typed

router = Router(tags=["Follow-ups"])

Task = Annotated[str, AfterValidator(follow_ups.parse_task)]
Link = Annotated[str, AfterValidator(follow_ups.parse_link)]


class Details(Schema):
    owner: str | None = Field(None, description="A responder's user name, or null for nobody.")
    due_on: str | None = Field(None, description="Such as 2026-03-01, or null for no date.")
    link: Link | None = None


class NewFollowUp(Details):
    text: Task


class FollowUpChanges(Details):
    text: Task | None = None
    state: Annotated[str, AfterValidator(follow_ups.parse_state)] | None = None


class FollowUpOut(Schema):
    id: int
    incident: int = Field(alias="incident_id")
    text: Typed
    owner: str | None = Field(None, alias="owner.username")
    due_on: date | None
    overdue: bool
    state: str
    link: Typed
    created_at: datetime
    created_by: str


class FollowUps(Schema):
    items: list[FollowUpOut]
    count: int


@router.get("/follow-ups", response=FollowUps)
def list_follow_ups(
    request: HttpRequest,
    state: str = "",
    owner: str = "",
    limit: Annotated[int, Field(ge=0)] = 100,
    offset: Annotated[int, Field(ge=0, le=2**40)] = 0,
) -> dict[str, Any]:
    """Across incidents, at most 1,000 at a time. With `state=open` the soonest come first, and otherwise the newest."""
    found = follow_ups.find_follow_ups(state=state and follow_ups.parse_state(state), owner=owner)
    return {"items": found[offset : offset + min(limit, 1000)], "count": found.count()}


@router.get("/incidents/{int:incident_id}/follow-ups", response=FollowUps)
def list_incident_follow_ups(request: HttpRequest, incident_id: int) -> dict[str, Any]:
    items = list(find_survivor(incident_id).follow_ups.select_related("owner"))
    return {"items": items, "count": len(items)}


@router.post("/incidents/{int:incident_id}/follow-ups", response={201: FollowUpOut})
def create_follow_up(request: HttpRequest, incident_id: int, body: NewFollowUp) -> Status[FollowUp]:
    """Sending the same one again returns the first."""
    incident = get_object_or_404(Incident, pk=incident_id)
    return Status(201, follow_ups.add_follow_up(incident.pk, **_values(body.model_dump()), actor=actor_of(request)))


@router.get("/follow-ups/{int:follow_up_id}", response=FollowUpOut)
def read_follow_up(request: HttpRequest, follow_up_id: int) -> FollowUp:
    return get_object_or_404(follow_ups.find_follow_ups(), pk=follow_up_id)


@router.patch("/follow-ups/{int:follow_up_id}", response=FollowUpOut)
def update_follow_up(request: HttpRequest, follow_up_id: int, body: FollowUpChanges) -> FollowUp:
    follow_up, given = read_follow_up(request, follow_up_id), body.model_dump(exclude_unset=True)
    # What a GET gave may be sent back whole, even with an owner who can no longer respond.
    if unknown := sorted(set(parse_json(request.body)) - set(FollowUpOut.model_fields)):
        raise InvalidInput(f"Unknown field {unknown[0][:40]!r}. Use {', '.join(FollowUpChanges.model_fields)}.")
    if follow_up.owner and body.owner == follow_up.owner.username:
        del given["owner"]
    return follow_ups.change_follow_up(follow_up, _values(given), actor=actor_of(request))


def _values(given: dict[str, Any]) -> dict[str, Any]:
    """Null or an empty text clears an owner, a date or a link."""
    readers = {"owner": responder_named, "due_on": follow_ups.parse_due_on}
    values = {name: read(given[name]) if given[name] else None for name, read in readers.items() if name in given}
    link = {"link": given["link"] or ""} if "link" in given else {}
    return {**values, **link} | {name: given[name] for name in ("text", "state") if given.get(name)}
