"""Choosing a drill, the trainee's moves in it, and its debrief."""

from collections.abc import Mapping
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from planning.drills import progress
from planning.drills.available import available_scenarios, find_scenario, keep_copy, kept_scenario
from planning.drills.classes.joining import scenarios_of, start_class_drill
from planning.drills.clock import refuse_unless_running, set_own_pause
from planning.drills.debrief.scoring import score_of
from planning.drills.debrief.whole import debrief_of
from planning.drills.labs import start_lab_run
from planning.drills.people import Person
from planning.drills.scenarios.scenario import Scenario
from planning.drills.starting import next_scenario, start_or_continue
from planning.models import Drill, DrillClass, Ending, Trainee
from planning.views.drills.access import admitted_drill, admitted_person
from planning.views.lookups import posted_number
from planning.views.responses import REFUSALS, page_action

_CLASSES_SHOWN = 20
_DRILLS_READ = 500


@require_safe
@never_cache
def drill_list(request: HttpRequest) -> HttpResponse:
    person = admitted_person(request)
    places = Trainee.objects.filter(person=person.key).select_related("drill_class").order_by("-id")[:_CLASSES_SHOWN]
    context = {
        "joined": [(place, _choices(person, place.drill_class, _by_name(place.drill_class))) for place in places],
        "choices": [] if person.is_guest else _choices(person, None, available_scenarios()),
        "led": DrillClass.objects.filter(facilitator=person.key).order_by("-id")[:_CLASSES_SHOWN],
    }
    return render(request, "drills/list.html", context)


def _by_name(drill_class: DrillClass) -> dict[str, Scenario]:
    return {scenario.name: scenario for scenario in scenarios_of(drill_class).values()}


def _choices(person: Person, drill_class: DrillClass | None, offered: Mapping[str, Scenario]) -> list[dict[str, Any]]:
    """Each scenario, as much of it as may be shown, with the person's latest try."""
    tries = Drill.objects.filter(owner=person.key, drill_class=drill_class).exclude(ending=Ending.RESET)
    latest = {kept_scenario(drill.scenario_id).name: drill for drill in reversed(tries.order_by("-pk")[:_DRILLS_READ])}
    scores = {name: score_of(drill).total for name, drill in latest.items() if drill.has_debrief}
    return [
        scenario.model_dump(include={"name", "title", "level", "alert"})
        | {"drill": latest.get(name), "score": scores.get(name)}
        for name, scenario in offered.items()
    ]


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    """With no scenario named, the next one that the person has not finished."""
    person, name = admitted_person(request), request.POST.get("scenario")
    if person.is_guest:
        raise PermissionDenied("You can start the drills of your class, and no others.")
    try:
        return redirect(start_or_continue(person, keep_copy(find_scenario(name) if name else next_scenario(person))))
    except REFUSALS as refusal:
        messages.error(request, str(refusal))
        return redirect("drills")


@require_POST
def start_in_class(request: HttpRequest, class_id: int) -> HttpResponse:
    trainee = get_object_or_404(
        get_object_or_404(DrillClass, pk=class_id).trainees, person=admitted_person(request).key
    )
    try:
        return redirect(start_class_drill(trainee, request.POST.get("scenario", "")))
    except REFUSALS as refusal:
        messages.error(request, str(refusal))
        return redirect("drills")


@page_action
def hint(request: HttpRequest, drill_id: int) -> int:
    progress.take_hint(admitted_drill(request), posted_number(request, "number"))
    return drill_id


@page_action
def answer(request: HttpRequest, drill_id: int) -> int:
    progress.give_answer(admitted_drill(request), request.POST.get("text", ""))
    return drill_id


@page_action
def lab(request: HttpRequest, drill_id: int) -> int:
    refuse_unless_running(drill := admitted_drill(request))
    start_lab_run(drill, kept_scenario(drill.scenario_id), request.POST.get("lab", ""))
    return drill_id


@page_action
def pause(request: HttpRequest, drill_id: int) -> int:
    set_own_pause(admitted_drill(request), request.POST.get("paused") == "yes")
    return drill_id


@require_POST
def finish(request: HttpRequest, drill_id: int) -> HttpResponse:
    drill = admitted_drill(request)
    return redirect("debrief", progress.end_drill(drill, Ending.FINISHED, actor=drill.owner_name).pk)


@require_safe
@never_cache
def debrief(request: HttpRequest, drill_id: int) -> HttpResponse:
    drill = admitted_drill(request)
    if not drill.has_debrief:
        return redirect(drill)
    context = {"drill": drill, "scenario": kept_scenario(drill.scenario_id), "debrief": debrief_of(drill)}
    return render(request, "drills/debrief.html", context | {"is_own": admitted_person(request).owns(drill)})
