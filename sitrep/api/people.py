"""Acknowledging, handing over and confirming the cause. `PATCH` on an incident sets its lead or states a cause."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema

from incidents.models import Incident
from incidents.responders import responder_named
from planning.response import people
from planning.views.lookups import find_advice
from sitrep.accounts.api_auth import actor_of
from sitrep.api.incidents import IncidentOut

router = Router(tags=["People"])


class Handover(Schema):
    to: str = Field(description="A responder's user name.")
    note: str = ""


@router.post("/incidents/{int:incident_id}/acknowledge", response=IncidentOut)
def acknowledge(request: HttpRequest, incident_id: int) -> Incident:
    """The first one counts."""
    return people.acknowledge(get_object_or_404(Incident, pk=incident_id).pk, actor=actor_of(request))


@router.post("/incidents/{int:incident_id}/handover", response=IncidentOut)
def hand_over(request: HttpRequest, incident_id: int, body: Handover) -> Incident:
    incident = get_object_or_404(Incident, pk=incident_id)
    return people.hand_over(incident.pk, responder_named(body.to), body.note, actor=actor_of(request))


@router.post("/runs/{int:run_id}/confirm", response=IncidentOut)
def confirm_diagnosis(request: HttpRequest, run_id: int) -> Incident:
    """Makes the run's diagnosis the incident's `stated_cause`."""
    return people.confirm_diagnosis(find_advice(run_id), actor=actor_of(request))
