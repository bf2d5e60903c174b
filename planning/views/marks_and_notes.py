"""What people record after the advice: marks and notes."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from incidents.inputs import InvalidInput
from planning.core.workflows import Kind
from planning.models import Run
from planning.response.checklist import mark_item
from planning.response.command_values import set_values
from planning.response.notes import add_message_to_facts, add_note
from planning.views.lookups import actor, find_advice, find_incident, posted_number
from planning.views.responses import page_action


@page_action
def mark(request: HttpRequest, run_id: int, item_id: str) -> int | None:
    run, form = find_advice(run_id), request.POST
    if "verdict" not in form:
        raise InvalidInput("Say how it went with one of the buttons, which saves the output too.")
    mark_item(
        run,
        item_id,
        form.get("verdict", ""),
        form.get("text", ""),
        actor=actor(request),
        seen=posted_number(request, "seen"),
    )
    return run.incident_id


@page_action
def command_values(request: HttpRequest, run_id: int) -> int | None:
    run, form = find_advice(run_id), request.POST
    set_values(run, dict(zip(form.getlist("name"), form.getlist("value"), strict=False)), actor=actor(request))
    return run.incident_id


@page_action
def note(request: HttpRequest, incident_id: int) -> int:
    incident = find_incident(incident_id).survivor()
    add_note(incident, request.POST.get("text", ""), actor=actor(request), fact="fact" in request.POST)
    return incident_id


@page_action
def message_to_facts(request: HttpRequest, run_id: int) -> int | None:
    message = get_object_or_404(Run, pk=run_id, kind=Kind.MESSAGE)
    add_message_to_facts(message, actor=actor(request))
    return message.incident_id
