"""A facilitator's pages: opening a class, its board, and what can be done from there."""

from datetime import timedelta
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from incidents.forms import ParsedField
from incidents.inputs import InvalidInput, parse_text
from incidents.models import Incident
from incidents.text import clean_line
from planning.drills.available import available_scenarios, find_scenario
from planning.drills.classes import facilitating
from planning.drills.classes.board import board_of
from planning.drills.classes.joining import open_class
from planning.drills.classes.spreadsheet import results_csv
from planning.models import DrillClass, Ending
from planning.views.drills.access import admitted_person
from planning.views.lookups import posted_number
from planning.views.responses import REFUSALS, is_htmx, refusal_response


def _scenario_choices() -> list[tuple[str, str]]:
    return [(name, f"{scenario.title} ({scenario.level})") for name, scenario in available_scenarios().items()]


class ClassForm(forms.Form):
    title = ParsedField(
        lambda typed: parse_text(clean_line(typed), "title", 100),
        widget=forms.TextInput({"autofocus": True}),
        help_text="Trainees see it when they join.",
    )
    scenarios = forms.MultipleChoiceField(
        choices=_scenario_choices,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one scenario."},
    )
    hours = forms.TypedChoiceField(
        label="The link works for",
        choices=[(2, "2 hours"), (8, "8 hours"), (24, "A day"), (168, "A week")],
        coerce=int,
        initial=8,
    )
    holds_advice = forms.BooleanField(
        label="Hold Sitrep's advice back until a trainee has answered", required=False, initial=True
    )


def new_class(request: HttpRequest) -> HttpResponse:
    form = ClassForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "drills/classes/form.html", {"form": form})
    chosen = form.cleaned_data
    scenarios, lasts = [find_scenario(name) for name in chosen["scenarios"]], timedelta(hours=chosen["hours"])
    return redirect(
        open_class(
            admitted_person(request), chosen["title"], scenarios, lasts=lasts, holds_advice=chosen["holds_advice"]
        )
    )


@require_safe
@never_cache
def board(request: HttpRequest, class_id: int) -> HttpResponse:
    drill_class = _own_class(request, class_id)
    address = reverse("join-class", args=[drill_class.link_key])
    link = settings.PUBLIC_URL + address if settings.PUBLIC_URL else request.build_absolute_uri(address)
    context = {"drill_class": drill_class, "tables": board_of(drill_class), "link": link}
    context["link_is_local"] = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
    return render(request, "drills/classes/live.html" if is_htmx(request) else "drills/classes/board.html", context)


@require_POST
def control(request: HttpRequest, class_id: int) -> HttpResponse:
    drill_class = _own_class(request, class_id)
    try:
        _act(request, drill_class)
    except REFUSALS as refusal:
        return refusal_response(request, refusal)
    return HttpResponse(headers={"HX-Trigger": "accepted, changed"}) if is_htmx(request) else redirect(drill_class)


def _act(request: HttpRequest, drill_class: DrillClass) -> None:
    form, drills = request.POST, facilitating.current_drills(drill_class)
    if "scenario" in form:
        drills = drills.filter(scenario=clean_line(form["scenario"]))
    if "drill" in form:
        drills = drills.filter(pk__in=Incident.with_practice.filter(pk=posted_number(request, "drill")))
    match action := form.get("action", ""):
        case "pause" | "resume":
            facilitating.pause_class(drill_class, action == "pause")
        case "hold" | "release":
            facilitating.hold_advice(drill_class, action == "hold")
        case "close":
            facilitating.close_class(drill_class)
        case "send":
            facilitating.send_event(drills, form.get("text", ""), asks_for_update="asks_for_update" in form)
        case "reveal" | "reset":
            facilitating.end_drills(drills, Ending.REVEALED if action == "reveal" else Ending.RESET)
        case _:
            raise InvalidInput(f"Unknown action {action[:40]!r}.")


@require_safe
@never_cache
def results(request: HttpRequest, class_id: int) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="class-{class_id}-results.csv"'}
    return HttpResponse(
        results_csv(board_of(_own_class(request, class_id))), "text/csv; charset=utf-8", headers=headers
    )


def _own_class(request: HttpRequest, class_id: int) -> DrillClass:
    return get_object_or_404(DrillClass, pk=class_id, facilitator=admitted_person(request).key)
