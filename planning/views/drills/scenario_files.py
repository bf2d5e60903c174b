"""A team's own scenarios: making, importing, editing, exporting and deleting their files, which hold the answers."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from incidents.changes import Conflict
from incidents.inputs import InvalidInput
from incidents.models import Incident
from incidents.text import clean_text, decode_text
from planning.drills.authoring import storing
from planning.drills.authoring.drafting import draft_from
from planning.drills.people import Person
from planning.drills.scenarios.files import MAX_FILE_BYTES, too_large
from planning.drills.withheld import withheld_scenarios
from planning.models import StoredScenario
from planning.views.drills.access import admitted_person
from planning.views.lookups import actor


@require_safe
@never_cache
def file_list(request: HttpRequest) -> HttpResponse:
    return render(request, "drills/files/list.html", {"files": StoredScenario.objects.defer("text")})


@never_cache
def make_drill(request: HttpRequest, incident_id: int) -> HttpResponse:
    incident = get_object_or_404(Incident, pk=incident_id)
    context: dict[str, Any] = {"heading": f"Make a drill from #{incident.pk}"}
    try:
        context |= {"draft": (draft := draft_from(incident)), "text": draft.text}
    except Conflict as refusal:
        # An edit that is under way outlives the incident's reopening.
        if request.method != "POST":
            messages.error(request, str(refusal))
            return redirect(incident)
    return _editor(request, context, lambda text: storing.add_scenario(text, actor=actor(request)))


@never_cache
def import_file(request: HttpRequest) -> HttpResponse:
    context = {"heading": "Import a scenario", "text": "", "takes_file": True}
    return _editor(request, context, lambda text: storing.add_scenario(text, actor=actor(request)))


@never_cache
def edit_file(request: HttpRequest, name: str) -> HttpResponse:
    if request.method == "POST" and not StoredScenario.objects.filter(name=name).exists():
        # It was deleted or renamed meanwhile, and what was typed must not go with it.
        refusal = f"{name} has been deleted or renamed. Save to store your text as a new scenario."
        context = {"heading": "Import a scenario", "text": request.POST.get("text", ""), "refusal": refusal}
        return render(request, "drills/files/editor.html", context | {"is_orphan": True})
    stored, version = readable_file(admitted_person(request), name), request.POST.get("version", "")
    context = {"heading": f"Edit {name}", "text": stored.text, "version": version or stored.version}
    return _editor(
        request, context, lambda text: storing.replace_scenario(stored, text, version=version, actor=actor(request))
    )


@require_safe
@never_cache
def export_file(request: HttpRequest, name: str) -> HttpResponse:
    text = readable_file(admitted_person(request), name).text
    headers = {"Content-Disposition": f'attachment; filename="{name}.yaml"'}
    return HttpResponse(text, "application/yaml; charset=utf-8", headers=headers)


@require_POST
def delete_file(request: HttpRequest, name: str) -> HttpResponse:
    if stored := StoredScenario.objects.filter(name=name).first():
        storing.delete_scenario(stored, actor=actor(request))
        messages.success(request, f"Deleted {name}. Drills and classes that have begun keep their copy.")
    return redirect("scenario-files")


def readable_file(person: Person, name: str) -> StoredScenario:
    stored = get_object_or_404(StoredScenario, name=clean_text(name))
    if stored.name in withheld_scenarios(person):
        raise PermissionDenied("This file holds the answer to a drill of a class that you have joined.")
    return stored


def _editor(request: HttpRequest, context: dict[str, Any], save: Callable[[str], StoredScenario]) -> HttpResponse:
    """Shows the text and what it would make. Only the Save button saves."""
    try:
        if request.method == "POST":
            context["text"] = request.POST.get("text", "")
            context["text"] = _uploaded(request) or context["text"]
        if "save" in request.POST:
            messages.success(request, f"Saved {save(context['text']).name}. It is listed under Drills.")
            return redirect("scenario-files")
        if context["text"] or request.method == "POST":
            context["scenario"] = storing.read_file(context["text"])
    except storing.StaleScenario as stale:
        # Having been told, the person may save over it.
        context |= {"refusal": stale, "theirs": stale.saved, "version": stale.saved.version}
    except (InvalidInput, Conflict) as refusal:
        context["refusal"] = refusal
    return render(request, "drills/files/editor.html", context)


def _uploaded(request: HttpRequest) -> str:
    upload = request.FILES.get("file")
    if upload and (upload.size or 0) > MAX_FILE_BYTES:
        raise too_large()
    return decode_text(upload.read()) if upload else ""
