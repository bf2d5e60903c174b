"""What people record after the advice: marks, notes and the resolution."""

from datetime import datetime

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema, Status

from incidents.models import Incident, TimelineEntry
from incidents.models import Status as IncidentStatus
from planning.response.changes import apply_changes
from planning.response.checklist import Item, checklist_of, mark_item
from planning.response.drafts import public_text_of
from planning.response.freshness import is_out_of_date
from planning.response.mentions import mentioned_in
from planning.response.notes import add_note
from planning.views.lookups import find_advice, find_survivor
from sitrep.accounts.api_auth import actor_of
from sitrep.api.incidents import IncidentOut, Resolution

router = Router(tags=["Following up"])


class Entry(Schema):
    id: int
    at: datetime
    kind: str
    actor: str
    text: str
    is_fact: bool
    mentions: list[str]

    @staticmethod
    def resolve_text(entry: TimelineEntry) -> str:
        return public_text_of(entry)

    @staticmethod
    def resolve_mentions(entry: TimelineEntry) -> list[str]:
        return mentioned_in(entry)


class Timeline(Schema):
    items: list[Entry]


class Note(Schema):
    text: str
    fact: bool = Field(False, description="Later runs take a fact into account.")


class ChecklistItem(Schema):
    id: str
    kind: str
    text: str
    verdict: str
    mark: Entry | None


class Checklist(Schema):
    items: list[ChecklistItem]
    out_of_date: bool = Field(description="Whether more has become known since the run.")


class Mark(Schema):
    verdict: str = Field(description="passed, failed, done or skipped. A failed action did not help.")
    output: str = ""


@router.get("/incidents/{int:incident_id}/timeline", response=Timeline)
def read_timeline(request: HttpRequest, incident_id: int) -> dict[str, list[TimelineEntry]]:
    return {"items": list(find_survivor(incident_id).timeline.all())}


@router.post("/incidents/{int:incident_id}/notes", response={201: Entry})
def create_note(request: HttpRequest, incident_id: int, body: Note) -> Status[TimelineEntry]:
    incident = find_survivor(incident_id)
    return Status(201, add_note(incident, body.text, actor=actor_of(request), fact=body.fact))


@router.post("/incidents/{int:incident_id}/resolve", response=IncidentOut)
def resolve(request: HttpRequest, incident_id: int, body: Resolution) -> Incident:
    changes = body.model_dump(exclude_none=True) | {"status": IncidentStatus.RESOLVED}
    return apply_changes(get_object_or_404(Incident, pk=incident_id).pk, changes, actor=actor_of(request))


@router.get("/runs/{int:run_id}/checklist", response=Checklist)
def read_checklist(request: HttpRequest, run_id: int) -> dict[str, list[Item] | bool]:
    run = find_advice(run_id)
    return {"items": checklist_of(run), "out_of_date": is_out_of_date(run)}


@router.post("/runs/{int:run_id}/checklist/{item_id}", response=Checklist)
def mark(request: HttpRequest, run_id: int, item_id: str, body: Mark) -> dict[str, list[Item] | bool]:
    """The incident's next run takes the mark as a fact."""
    mark_item(find_advice(run_id), item_id, body.verdict, body.output, actor=actor_of(request))
    return read_checklist(request, run_id)
