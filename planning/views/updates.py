"""The update card's forms."""

from django.http import HttpRequest

from planning.response.news import Seen
from planning.response.updates import Subject, approve_update, edit_update, send_update
from planning.views.lookups import actor, find_advice, find_incident, posted_number
from planning.views.responses import page_action


@page_action
def run_update(request: HttpRequest, run_id: int) -> int | None:
    run = find_advice(run_id)
    _act(request, run)
    return run.incident_id


@page_action
def own_update(request: HttpRequest, incident_id: int) -> int:
    _act(request, find_incident(incident_id))
    return incident_id


def _act(request: HttpRequest, subject: Subject) -> None:
    form, version = request.POST, posted_number(request, "version")
    match form.get("action"):
        case "approve":
            approve_update(subject, version, actor=actor(request))
        case "send":
            send_update(subject, version, actor=actor(request))
        case _:
            seen = Seen.parse(form["seen"]) if form.get("seen") else None
            edit_update(subject, version, form.get("text", ""), actor=actor(request), seen=seen)
