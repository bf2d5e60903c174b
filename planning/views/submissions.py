"""Starting and steering runs from the incident page."""

import hashlib

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from incidents.inputs import InvalidInput, parse_report, parse_text
from incidents.models import Incident
from planning.core.workflows import Kind
from planning.drills.responding import ask_for_advice
from planning.engine.control import cancel_run, repeat_run, resume_run
from planning.engine.standing_reports import withdraw_report
from planning.engine.start import start_message, start_recheck, start_recommendation, start_vote
from planning.models import Run
from planning.reports.situation import situation_of
from planning.response.events import submit_event
from planning.views.attachments import with_attachments
from planning.views.drills import console
from planning.views.incident_page import render_incident
from planning.views.lookups import actor, find_advice, find_incident
from planning.views.responses import REFUSALS, accepted, is_htmx, page_action, refused


@require_POST
def submit(request: HttpRequest, incident_id: int) -> HttpResponse:
    incident = find_incident(incident_id).survivor()
    workflow, text = request.POST.get("workflow", Kind.RECOMMENDATION), request.POST.get("report", "")
    try:
        _start(request, incident, workflow, with_attachments(text, request.FILES.getlist("files")))
    except REFUSALS as refusal:
        if is_htmx(request):
            return refused(request, refusal)
        return render_incident(request, incident_id, workflow=workflow, text=text, refusal=str(refusal))
    # A reply, a vote and an event show beside the box on every page. New advice would not show on a run's own.
    return accepted(request, incident_id, leave_page="on_run_page" in request.POST and workflow == Kind.RECOMMENDATION)


def _start(request: HttpRequest, incident: Incident, workflow: str, text: str) -> None:
    name = actor(request)
    match workflow:
        case Kind.RECOMMENDATION if incident.practice and not text.strip():
            ask_for_advice(incident.drill)
        case Kind.RECOMMENDATION:
            start_recommendation(incident, parse_report(text), actor=name, clicked=True)
        case Kind.MESSAGE:
            message = parse_text(text, "message")
            start_message(incident, message, actor=name, clicked=True, situation=situation_of(incident))
        case Kind.VOTE:
            start_vote(incident, parse_report(text), actor=name, clicked=True)
        case Kind.EVENT:
            # The same text from the same form is a redelivery.
            form = (incident.pk, request.POST.get("csrfmiddlewaretoken"), request.POST.get("form_key"), text)
            request_id = f"page-{hashlib.sha256(ascii(form).encode()).hexdigest()[:16]}"
            submit_event(text=text, request_id=request_id, incident=incident, actor=name)
        case _:
            raise InvalidInput(f"Unknown workflow {workflow[:40]!r}.")


@page_action
def run_again(request: HttpRequest, run_id: int) -> int | None:
    """The same reports and choices with today's facts, and any answers to the run's questions."""
    run, form = find_advice(run_id), request.POST
    pairs = zip(form.getlist("question"), form.getlist("answer"), strict=False)
    answers = [_answer(question, answer) for question, answer in pairs if answer.strip()]
    if "question" in form and not answers:
        raise InvalidInput("Answer at least one question.")
    repeat_run(
        run,
        actor=actor(request),
        answers=parse_report("\n".join(answers)) if answers else "",
        use_runbooks=form.get("advisor") == "runbooks",
        waive_evidence=bool(form.get("waive_evidence")),
        afresh="afresh" in form,
    )
    return run.incident_id


def _answer(question: str, answer: str) -> str:
    # Pasted output starts on a line of its own, or its header would lose its columns.
    answer = answer.strip("\r\n").rstrip()
    return f"{question}:\n{answer}" if "\n" in answer else f"{question}: {answer.strip()}"


@page_action
def retry_message(request: HttpRequest, run_id: int) -> int | None:
    message = get_object_or_404(Run, pk=run_id, kind=Kind.MESSAGE)
    incident = Incident.with_practice.get(runs=message)
    start_message(incident, message.report, actor=actor(request), situation=situation_of(incident))
    return message.incident_id


def recheck(request: HttpRequest, run_id: int) -> HttpResponse:
    return (console.recheck if hasattr(request, "drill") else _recheck_sources)(request, run_id=run_id)


@page_action
def _recheck_sources(request: HttpRequest, run_id: int) -> int | None:
    return start_recheck(find_advice(run_id), actor=actor(request), clicked=True).incident_id


@page_action
def withdraw(request: HttpRequest, run_id: int) -> int | None:
    run = find_advice(run_id)
    withdraw_report(run, actor=actor(request))
    return run.incident_id


@page_action
def cancel(request: HttpRequest, run_id: int) -> int | None:
    run = get_object_or_404(Run.objects.exclude(incident=None), pk=run_id)
    return cancel_run(run, actor=actor(request)).incident_id


@page_action
def resume(request: HttpRequest, run_id: int) -> int | None:
    run = resume_run(find_advice(run_id), actor=actor(request))
    if newer := run.overtaken_by():
        where = "Its result will be under Review timeline"
        messages.info(request, f"Run {run.pk} was resumed. {where}, since the newer run {newer.pk} stays the advice.")
    return run.incident_id
