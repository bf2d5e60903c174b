"""Linking an incident to another, and merging it into one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from incidents.links import link_incidents, links_of, parse_incident, unlink_incidents
from incidents.models import Incident, Status
from planning.engine.merging import merge_incidents
from planning.views.lookups import actor, find_survivor
from planning.views.responses import REFUSALS, page_action

_SUGGESTIONS = 15


def link_incident(request: HttpRequest, incident_id: int) -> HttpResponse:
    incident = find_survivor(incident_id)
    typed, refusal = request.POST.get("other", ""), None
    if request.method == "POST":
        try:
            other = parse_incident(typed)
            if "merge" in request.POST:
                return redirect("merge-incident", incident.pk, other.pk)
            link_incidents(incident, other, actor=actor(request))
            return redirect(incident)
        except REFUSALS as error:
            refusal = error
    others = Incident.objects.exclude(status=Status.RESOLVED).exclude(pk=incident.pk).order_by("-id")[:_SUGGESTIONS]
    links = links_of(incident.pk)
    linked = {link.other_id for link in links}
    context = {"incident": incident, "links": links, "others": [other for other in others if other.pk not in linked]}
    return render(request, "incident/link.html", context | {"typed": typed, "refusal": refusal})


@page_action
def unlink_incident(request: HttpRequest, incident_id: int, other_id: int) -> int:
    incident, other = (get_object_or_404(Incident, pk=pk) for pk in (incident_id, other_id))
    unlink_incidents(incident, other, actor=actor(request))
    return incident_id


def merge_incident(request: HttpRequest, incident_id: int, other_id: int) -> HttpResponse:
    """A merge cannot be undone, so this first shows what it will do."""
    source, target = (get_object_or_404(Incident, pk=pk) for pk in (incident_id, other_id))
    refusal = None
    if request.method == "POST":
        try:
            target = merge_incidents(source, target, actor=actor(request))
            messages.success(request, f"#{source.pk} was merged into this incident.")
            return redirect(target)
        except REFUSALS as error:
            refusal = error
    return render(request, "incident/merge.html", {"incident": source, "target": target.survivor(), "refusal": refusal})
