from datetime import datetime

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema, Status
from pydantic import AliasChoices, ConfigDict

from incidents.models import Incident
from incidents.text import clean_text
from planning.core.answers import Triage
from planning.core.progress import Outcome
from planning.models import EventRequest, RequestState
from planning.reports.saved_result import SavedResult, saved_result
from planning.response.events import replay_event, submit_event
from sitrep.accounts.api_auth import actor_of
from sitrep.api.incidents import Priority, Service, Title

router = Router(tags=["Events"])


class IncidentEvent(Schema):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str = Field(validation_alias=AliasChoices("text", "report"))
    request_id: str | None = Field(
        None, validation_alias=AliasChoices("request_id", "requestId"), description="Made for you if left out."
    )


class NewEvent(IncidentEvent):
    title: Title | None = None
    service: Service | None = None
    priority: Priority | None = None


class EventOut(Schema):
    request_id: str
    state: RequestState
    incident: int
    run: int
    created_at: datetime
    replays: int
    triage: Triage | None
    outcome: Outcome | None
    error: str | None
    result: SavedResult | None


def describe_event(event: EventRequest) -> EventOut:
    run = event.run
    return EventOut(
        request_id=event.request_id,
        state=event.state,
        incident=event.incident_id,
        run=run.pk,
        created_at=event.created_at,
        replays=event.replays,
        triage=event.triage,
        outcome=Outcome(run.outcome) if run.ended else None,
        error=run.error or None,
        result=saved_result(run) if run.ended else None,
    )


@router.post("/events", response={202: EventOut})
def create_event(request: HttpRequest, body: NewEvent) -> Status[EventOut]:
    """Opens an incident, triages it and runs the loop. The same request id again returns the first request."""
    return Status(202, describe_event(submit_event(actor=actor_of(request), **body.model_dump())))


@router.post("/incidents/{int:incident_id}/events", response={202: EventOut})
def add_event(request: HttpRequest, incident_id: int, body: IncidentEvent) -> Status[EventOut]:
    incident = get_object_or_404(Incident, pk=incident_id)
    return Status(202, describe_event(submit_event(incident=incident, actor=actor_of(request), **body.model_dump())))


@router.get("/events/{request_id}", response=EventOut)
def read_event(request: HttpRequest, request_id: str) -> EventOut:
    return describe_event(_find_event(request_id))


@router.post("/events/{request_id}/replay", response=EventOut)
def replay(request: HttpRequest, request_id: str) -> EventOut:
    """Returns the first outcome, and runs nothing."""
    return describe_event(replay_event(_find_event(request_id)))


def _find_event(request_id: str) -> EventRequest:
    return get_object_or_404(EventRequest, incident__practice=False, request_id=clean_text(request_id))
