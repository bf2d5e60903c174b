"""Opening, editing and resolving incidents."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from incidents.categories import category_label
from incidents.changes import Conflict, open_incident
from incidents.forms import ChangeForm, EditIncidentForm, IncidentForm, ParsedField
from incidents.inputs import parse_status, parse_text
from incidents.models import Incident, Status
from planning.core.answers import CATEGORIES
from planning.engine.start import latest_advice
from planning.response.changes import apply_changes
from planning.views.lookups import actor
from planning.views.responses import page_action


class ResolveForm(ChangeForm):
    category = forms.ChoiceField(
        label="Kind of cause",
        choices=[
            ("", "Not established"),
            *((c, category_label(c)) for c in CATEGORIES if c != "unknown"),
        ],
        required=False,
    )
    cause = ParsedField(
        partial(parse_text, name="cause", required=False),
        label="Confirmed cause",
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="Later incidents that look like this one will cite it. Leave it empty if nobody knows.",
    )
    fix = ParsedField(
        partial(parse_text, name="fix", required=False),
        label="What fixed it",
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, incident: Incident, data: Any = None) -> None:
        super().__init__(incident, data)
        self._offers_stated_cause = bool(incident.stated_cause) and not incident.cause
        if self._offers_stated_cause:
            self.initial["cause"] = incident.stated_cause

    def edits(self) -> tuple[dict[str, Any], dict[str, Any]]:
        changes, seen = super().edits()
        # Leaving the stated cause as it was offered confirms it.
        if self._offers_stated_cause:
            return changes | {"cause": self.cleaned_data["cause"]}, seen | {"cause": ""}
        return changes, seen


def new_incident(request: HttpRequest) -> HttpResponse:
    form = IncidentForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(open_incident(**form.cleaned_data, actor=actor(request)))
    return render(request, "incident/form.html", {"form": form, "heading": "New incident", "verb": "Open incident"})


def edit_incident(request: HttpRequest, incident_id: int) -> HttpResponse:
    return _change(request, incident_id, EditIncidentForm, {}, heading="Edit incident", verb="Save")


def resolve_incident(request: HttpRequest, incident_id: int) -> HttpResponse:
    return _change(
        request, incident_id, ResolveForm, {"status": Status.RESOLVED}, heading="Resolve incident", verb="Resolve"
    )


def _change(
    request: HttpRequest, incident_id: int, form_class: type[ChangeForm], also: dict[str, str], **wording: str
) -> HttpResponse:
    incident = get_object_or_404(Incident, pk=incident_id)
    if incident.merged_into_id and request.method != "POST":
        return redirect(incident)
    form = form_class(incident, request.POST.copy() if request.method == "POST" else None)
    if form.is_valid():
        changes, seen = form.edits()
        try:
            apply_changes(incident.pk, changes | also, actor=actor(request), seen=seen)
        except Conflict as conflict:
            form.show_conflict(conflict)
        else:
            resolved_with_no_cause = changes.get("status") == Status.RESOLVED and not incident.cause
            return redirect("resolve-incident" if resolved_with_no_cause else "incident", incident.pk)
    advice = latest_advice(incident) if form_class is ResolveForm else None
    return render(request, "incident/form.html", {"form": form, "incident": incident, "advice": advice, **wording})


@page_action
def set_status(request: HttpRequest, incident_id: int) -> int:
    incident = get_object_or_404(Incident, pk=incident_id)
    seen = {"status": request.POST.get("seen", incident.status)}
    apply_changes(
        incident.pk, {"status": parse_status(request.POST.get("status", ""))}, actor=actor(request), seen=seen
    )
    return incident_id
