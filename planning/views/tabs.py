"""The tabs beneath an incident's situation. Each has an address, a template of panels, and reads only what it shows."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict
from django.urls import reverse

from incidents.models import Incident
from planning.core.workflows import Kind
from planning.engine.standing_reports import listed_reports
from planning.notify.outbox import reaches_slack
from planning.reports.current_advice import RunState
from planning.reports.rechecks import newest_recheck
from planning.response.drafts import draft_of
from planning.views.advice import Advice
from planning.views.drills.access import INCIDENT_ROUTES
from planning.views.drills.panels import drill_panels
from planning.views.waterfall import waterfall

Context = dict[str, Any]

_ENTRIES_ON_A_PAGE = 50


@dataclass(frozen=True)
class Subject:
    """What a tab is asked to show."""

    incident: Incident
    state: RunState | None
    query: QueryDict
    # The kinds of run that the incident has had, which saves asking for the others.
    kinds: Container[str] = ()


@dataclass(frozen=True)
class Tab:
    name: str
    label: str
    # Takes the incident's id.
    route: str
    # Its top-level elements each have an id and `hx-swap-oob`, so that a poll can replace them.
    template: str
    read: Callable[[Subject], Context]

    def address(self, incident: Incident) -> str:
        return reverse(self.route, args=[incident.pk])


def _advice(subject: Subject) -> Context:
    advice = _arranged(subject.state) | _checklist(subject.state) if subject.state else {}
    if subject.state and subject.state.run.ended and Kind.RECHECK in subject.kinds:
        advice["recheck"] = newest_recheck(subject.state.run)
    return advice | {"slack": reaches_slack(subject.incident)}


def _timeline(subject: Subject) -> Context:
    entries, wanted = subject.incident.timeline.order_by("-id"), subject.query.get("entry", "")
    if wanted.isdecimal():
        return {"timeline": entries.filter(pk=int(wanted[:18])), "in_full": True}
    return {"timeline": Paginator(entries, _ENTRIES_ON_A_PAGE).get_page(subject.query.get("page"))}


def _evidence(subject: Subject) -> Context:
    return {"reports": listed_reports(subject.incident.pk) if subject.state else []}


def _review(subject: Subject) -> Context:
    return _with_working(_arranged(subject.state)) if subject.state else {}


def _follow_ups(subject: Subject) -> Context:
    return {"follow_ups": subject.incident.follow_ups.select_related("owner")}


def _whole_run(subject: Subject) -> Context:
    return _with_working(_advice(subject))


def _arranged(state: RunState) -> Context:
    return {"advice": Advice(state.run)}


def _checklist(state: RunState) -> Context:
    setup = state.run.setup
    return {
        "new_facts": state.since.new_facts,
        "latest_facts": state.since.latest_facts,
        "blanks": [(name, state.values.get(name, "")) for name in state.placeholders],
        "values": state.values,
        "actions": [item for item in state.checklist if item.kind == "action"],
        "checks": [item for item in state.checklist if item.kind == "check"],
        "draft": draft_of(state.run, state.since),
        "can_recheck": state.run.ended and bool(setup.gathered if setup.practice else setup.sources),
    }


def _with_working(context: Context) -> Context:
    advice = context["advice"]
    bars = waterfall(advice.run, called_a_model=advice.saved.usage.calls > 0)
    return context | {"waterfall": bars, "shows_working": True}


TABS = (
    Tab("advice", "Advice", "incident", "incident/tabs/advice.html", _advice),
    Tab("timeline", "Timeline", "timeline", "incident/tabs/timeline.html", _timeline),
    Tab("evidence", "Evidence", "evidence", "incident/tabs/evidence.html", _evidence),
    Tab("review", "Review timeline", "review", "incident/tabs/review.html", _review),
    Tab("follow-ups", "Follow-ups", "incident-follow-ups", "incident/tabs/follow_ups.html", _follow_ups),
)
_DRILL_TABS = tuple(tab for tab in TABS if tab.route in INCIDENT_ROUTES)
# Shown only at a run's own address.
RUN_TAB = Tab("run", "Run", "incident", "incident/tabs/run.html", _whole_run)


@dataclass(frozen=True)
class Layout:
    # May extend incident/page.html, and fill its blocks.
    template: str = "incident/page.html"
    # The first is the one at the incident's own address.
    tabs: tuple[Tab, ...] = TABS
    # A template of further panels that a poll replaces, and what they need.
    panels: str = ""
    read: Callable[[Incident], Context] = lambda incident: {}


def layout_of(incident: Incident) -> Layout:
    if incident.practice:
        return Layout("drills/page.html", _DRILL_TABS, "drills/panels.html", drill_panels)
    return Layout()
