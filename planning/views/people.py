"""Acknowledging, leading, handing over and stating the cause."""

from typing import cast

from django.contrib.auth.models import User
from django.http import HttpRequest

from incidents.responders import responder_named
from planning.response import people
from planning.views.lookups import actor, find_advice, find_incident
from planning.views.responses import page_action


@page_action
def acknowledge(request: HttpRequest, incident_id: int) -> int:
    return people.acknowledge(_existing(incident_id), actor=actor(request)).pk


@page_action
def take_lead(request: HttpRequest, incident_id: int) -> int:
    return people.take_lead(_existing(incident_id), cast(User, request.user), seen=request.POST.get("seen")).pk


@page_action
def hand_over(request: HttpRequest, incident_id: int) -> int:
    form = request.POST
    to, note = responder_named(form.get("to", "")), form.get("text", "")
    return people.hand_over(_existing(incident_id), to, note, actor=actor(request), seen=form.get("seen")).pk


@page_action
def state_cause(request: HttpRequest, incident_id: int) -> int:
    text = "" if "withdraw" in request.POST else request.POST.get("text", "")
    return people.state_cause(_existing(incident_id), text, actor=actor(request), seen=request.POST.get("seen")).pk


@page_action
def confirm_diagnosis(request: HttpRequest, run_id: int) -> int:
    return people.confirm_diagnosis(find_advice(run_id), actor=actor(request), seen=request.POST.get("seen")).pk


def _existing(incident_id: int) -> int:
    return find_incident(incident_id).pk
