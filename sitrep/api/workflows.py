"""Messages and votes."""

from typing import Annotated

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Router, Schema, Status
from pydantic import AfterValidator

from incidents.inputs import parse_text
from planning.core.progress import Outcome
from planning.core.questions import Turn
from planning.core.redaction import redact
from planning.core.workflows import Kind
from planning.engine.conversation import message_runs, turns_of
from planning.engine.start import start_message, start_vote
from planning.models import Run
from planning.reports.situation import situation_of
from planning.response.notes import add_message_to_facts
from planning.response.votes import SavedVote, saved_vote
from planning.views.lookups import find_survivor
from sitrep.accounts.api_auth import actor_of
from sitrep.api.runs import Accepted, Report

router = Router(tags=["Messages and votes"])


class Message(Schema):
    text: Annotated[str, AfterValidator(lambda text: parse_text(text, "message"))]


class Conversation(Schema):
    items: list[Turn]


@router.post("/incidents/{int:incident_id}/messages", response={202: Accepted})
def send_message(request: HttpRequest, incident_id: int, body: Message) -> Status[Run]:
    """`GET /runs/{id}` tells how the reply is coming along, and why there is none if it failed."""
    incident = find_survivor(incident_id)
    return Status(202, start_message(incident, body.text, actor=actor_of(request), situation=situation_of(incident)))


@router.get("/incidents/{int:incident_id}/messages", response=Conversation)
def list_messages(request: HttpRequest, incident_id: int) -> dict[str, list[Turn]]:
    incident = find_survivor(incident_id)
    answered = message_runs(incident.pk).filter(outcome=Outcome.COMPLETED)
    return {"items": [Turn(role=turn.role, text=redact(turn.text)) for run in answered for turn in turns_of(run)]}


@router.post("/messages/{int:message_id}/add-to-facts", response={204: None})
def message_to_facts(request: HttpRequest, message_id: int) -> Status[None]:
    add_message_to_facts(get_object_or_404(Run, pk=message_id, kind=Kind.MESSAGE), actor=actor_of(request))
    return Status(204, None)


@router.post("/incidents/{int:incident_id}/votes", response={202: Accepted})
def run_vote(request: HttpRequest, incident_id: int, body: Report) -> Status[Run]:
    incident = find_survivor(incident_id)
    return Status(202, start_vote(incident, body.report, actor=actor_of(request)))


@router.get("/votes/{int:vote_id}", response=SavedVote)
def read_vote(request: HttpRequest, vote_id: int) -> SavedVote:
    return saved_vote(get_object_or_404(Run, pk=vote_id, kind=Kind.VOTE))
