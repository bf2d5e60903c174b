"""The incident page, and the poll that keeps it current."""

from collections import Counter
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from incidents.links import links_of
from incidents.models import Incident, Status
from incidents.similar import similar_incidents
from planning.core.workflows import ADVICE, Kind
from planning.engine.conversation import message_runs
from planning.models import Run, RunStatus
from planning.readers.blocks import holds_a_command
from planning.reports.current_advice import RunState, current_run
from planning.reports.situation import situation_of
from planning.response.notes import messages_in_facts
from planning.response.votes import SavedVote, saved_vote
from planning.views.advice import observed_text
from planning.views.lookups import find_advice, find_incident
from planning.views.page_version import PageVersion, page_version
from planning.views.tabs import RUN_TAB, Layout, Subject, Tab, layout_of

WORKFLOWS = {
    Kind.RECOMMENDATION: (
        "Generate recommendation",
        "Report",
        "Paste what you see, or drop files here: kubectl output, logs, a trace, an error.",
    ),
    Kind.MESSAGE: ("Send message", "Message", "Ask about this incident, or say what you have found."),
    Kind.VOTE: (
        "Run vote",
        "Report",
        "Describe the situation. Three voters choose: roll back, scale up, restart or monitor.",
    ),
    Kind.EVENT: ("Submit event", "Event", "Paste an event. A worker triages it, then runs the loop."),
}
_DRILL_WORKFLOWS = WORKFLOWS | {
    Kind.RECOMMENDATION: (
        "Generate recommendation",
        "Report",
        "Optional. Sitrep reads the alerts, and the output that you have added to the facts.",
    )
}
_MESSAGES_SHOWN = 10
_VOTES_SHOWN = 5
_RUNS_SHOWN = 30


@require_safe
def incident_page(request: HttpRequest, incident_id: int, tab: str = "") -> HttpResponse:
    return render_incident(request, incident_id, tab=tab)


@require_safe
def run_page(request: HttpRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(Run.objects.filter(kind__in=ADVICE).only("incident"), pk=run_id)
    return render_incident(request, run.incident_id or 0, run_id)


@require_safe
@never_cache
def poll(request: HttpRequest, incident_id: int, run_id: int | None = None) -> HttpResponse:
    """Also answers a click on a tab, which asks with `switch` and no `seen`."""
    version = getattr(request, "page_version", None) or page_version(incident_id)
    if version.token == request.GET.get("seen"):
        return HttpResponse(status=204)
    context = _panels(request, incident_id, run_id, request.GET.get("tab", ""), version)
    return render(request, "incident/panels.html", context | {"switching": "switch" in request.GET})


def render_incident(
    request: HttpRequest, incident_id: int, run_id: int | None = None, tab: str = "", **typed: str
) -> HttpResponse:
    # Taken before the rest is read, so that a change in between is fetched by the first poll.
    context = _panels(request, incident_id, run_id, tab, page_version(incident_id))
    incident = context["incident"]
    if incident.merged_into_id and not typed:
        messages.info(request, f"#{incident_id} was merged into this incident.")
        return redirect(context["tab"].address(incident.survivor()))
    # Output that was pasted when the incident was opened is ready to send.
    if not typed and not context["runs"] and holds_a_command(incident.description):
        typed = {"text": incident.description}
    workflows = _DRILL_WORKFLOWS if incident.practice else WORKFLOWS
    return render(request, context["layout"].template, context | {"workflows": workflows, "typed": typed})


def _panels(
    request: HttpRequest, incident_id: int, pinned_id: int | None, tab_name: str, version: PageVersion
) -> dict[str, Any]:
    incident = find_incident(incident_id)
    layout = layout_of(incident)
    tab = RUN_TAB if pinned_id else _tab_named(tab_name, layout)
    summaries = list(incident.runs.defer("report", "setup_json", "facts_json").order_by("-id"))
    runs = [run for run in summaries if run.kind in ADVICE]
    kinds = Counter(run.kind for run in summaries)
    latest = current_run(runs)
    shown_id = pinned_id or (latest.pk if latest else None)
    state = RunState(find_advice(shown_id)) if shown_id else None
    return {
        "incident": incident,
        "situation": situation_of(incident, runs, state),
        "links": links_of(incident.pk),
        "statuses": Status,
        "version": version,
        "layout": layout,
        "tab": tab,
        "pinned_id": pinned_id,
        "latest_id": latest.pk if latest else None,
        "run": state.run if state else None,
        "runs": runs[:_RUNS_SHOWN],
        "waiting_runs": [run for run in runs if run.status == RunStatus.WAITING and run.pk != shown_id],
        "similar": similar_incidents(incident, observed_text(state.run) if state else ""),
        "configured_advisor": settings.ADVISOR,
        **_replies(incident, kinds),
        **layout.read(incident),
        **tab.read(Subject(incident, state, request.GET, kinds)),
    }


def _tab_named(name: str, layout: Layout) -> Tab:
    for tab in layout.tabs:
        if name in ("", tab.name):
            return tab
    raise Http404


def _replies(incident: Incident, kinds: Counter[str]) -> dict[str, Any]:
    """What the report box's other workflows gave, newest first."""
    return {
        "conversation": message_runs(incident.pk).reverse()[:_MESSAGES_SHOWN] if Kind.MESSAGE in kinds else [],
        "messages_in_facts": messages_in_facts(incident) if Kind.MESSAGE in kinds else set(),
        "has_older_messages": kinds[Kind.MESSAGE] > _MESSAGES_SHOWN,
        "has_events": Kind.EVENT in kinds,
        "votes": _votes(incident) if Kind.VOTE in kinds else [],
    }


def _votes(incident: Incident) -> list[tuple[Run, SavedVote]]:
    votes = incident.runs.filter(kind=Kind.VOTE).defer("setup_json", "facts_json").prefetch_related("steps")
    return [(vote, saved_vote(vote)) for vote in votes.order_by("-id")[:_VOTES_SHOWN]]
