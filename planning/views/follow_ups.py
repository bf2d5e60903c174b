"""Follow-ups: an incident's own, and the page across incidents."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from incidents.changes import Conflict
from incidents.follow_ups import (
    add_follow_up,
    change_follow_up,
    find_follow_ups,
    parse_due_on,
    parse_link,
    parse_state,
    parse_task,
)
from incidents.forms import ChangeForm, ParsedField
from incidents.models import FollowUp, FollowUpState, Incident
from incidents.responders import responder_named, responders
from planning.views.lookups import actor
from planning.views.responses import accepted, is_htmx, page_action

_ON_A_PAGE = 100
_STATES = {**dict(FollowUpState.choices), "all": "All"}


class FollowUpForm(ChangeForm):
    text = ParsedField(parse_task, label="What is to be done", widget=forms.Textarea({"rows": 2}))
    owner = forms.ModelChoiceField(User.objects.none(), required=False, empty_label="Nobody")
    due_on = ParsedField(parse_due_on, label="Due", required=False, widget=forms.TextInput({"type": "date"}))
    state = ParsedField(parse_state, widget=forms.Select(choices=FollowUpState.choices))
    link = ParsedField(parse_link, required=False, help_text="To its ticket or pull request.")

    def __init__(self, follow_up: FollowUp, data: Any = None) -> None:
        super().__init__(follow_up, data)
        self.fields["owner"].queryset = responders(also=follow_up.owner_id)  # type: ignore[attr-defined]


@require_safe
def follow_up_list(request: HttpRequest) -> HttpResponse:
    state = asked if (asked := request.GET.get("state", "").lower()) in _STATES else FollowUpState.OPEN
    mine = "mine" in request.GET
    found = find_follow_ups(state="" if state == "all" else state, owner=actor(request) if mine else "")
    page = Paginator(found, _ON_A_PAGE).get_page(request.GET.get("page"))
    return render(
        request, "follow_ups/page.html", {"follow_ups": page, "states": _STATES, "state": state, "mine": mine}
    )


@page_action
def add(request: HttpRequest, incident_id: int) -> int:
    incident, form = get_object_or_404(Incident, pk=incident_id), request.POST
    return add_follow_up(
        incident.pk,
        text=parse_task(form.get("text", "")),
        owner=responder_named(form["owner"]) if form.get("owner") else None,
        due_on=parse_due_on(form.get("due_on", "")),
        link=parse_link(form.get("link", "")),
        actor=actor(request),
    ).incident_id


@require_POST
def mark_done(request: HttpRequest, follow_up_id: int) -> HttpResponse:
    follow_up = change_follow_up(_find(follow_up_id), {"state": FollowUpState.DONE}, actor=actor(request))
    return accepted(request, follow_up.incident_id) if is_htmx(request) else redirect(_way_back(request, follow_up))


def edit(request: HttpRequest, follow_up_id: int) -> HttpResponse:
    follow_up = _find(follow_up_id)
    form = FollowUpForm(follow_up, request.POST.copy() if request.method == "POST" else None)
    back = _way_back(request, follow_up)
    if form.is_valid():
        changes, seen = form.edits()
        try:
            change_follow_up(follow_up, changes, actor=actor(request), seen=seen)
        except Conflict as conflict:
            form.show_conflict(conflict)
        else:
            return redirect(back)
    context = {"form": form, "incident": follow_up.incident, "heading": "Edit follow-up", "verb": "Save", "back": back}
    return render(request, "incident/form.html", context)


def _find(follow_up_id: int) -> FollowUp:
    return get_object_or_404(FollowUp.objects.filter(incident__practice=False), pk=follow_up_id)


def _way_back(request: HttpRequest, follow_up: FollowUp) -> str:
    """The page across incidents passes its filters along."""
    if request.GET:
        return f"{reverse('follow-ups')}?{request.GET.urlencode()}"
    return reverse("incident-follow-ups", args=[follow_up.incident_id])
