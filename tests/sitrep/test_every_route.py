"""Walks every route as a stranger, a viewer, a responder and an admin. A new route must be listed here."""

import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.support.people import ApiClient, user_with_role
from tests.support.routes import all_routes, undone
from tests.support.working import recommend

# Routes have N for each argument, and no trailing slash.
PUBLIC = {"login", "login/link", "logout", "admin/login", "api/v1", "api/v1/docs", "api/v1/openapi.json"}
# Slack signs its requests.
PUBLIC |= {"slack/events"}
OWN_ACCOUNT = {"slack/account", "password"}
# A class's link.
PUBLIC |= {"join/N"}
# Open to every role, and only for what is the person's own. test_every_route_in_practice.py walks them.
PRACTICE = {
    *("drills", "drills/start", "classes/N/start", "api/v1/scenarios", "api/v1/drills", "api/v1/drills/N"),
    *(f"{area}drills/N/{end}" for area in ("", "api/v1/") for end in ("commands", "commands/N/add-to-facts", "hints")),
    *(f"{area}drills/N/{end}" for area in ("", "api/v1/") for end in ("answer", "pause", "finish", "debrief")),
    *("drills/N/completions", "drills/N/labs", "api/v1/drills/N/runs", "api/v1/drills/N/updates"),
    "api/v1/drills/N/runs/N/rechecks",
}
# They show a scenario's answer, so a viewer may not even read them.
ANSWER_PAGES = {"incidents/N/make-drill", "scenarios", "scenarios/import", "scenarios/N/edit", "scenarios/N/export"}
ANSWER_API = {"api/v1/incidents/N/scenario-draft", "api/v1/scenario-files", "api/v1/scenario-files/N"}
TOKEN_ONLY = {
    "metrics",
    *(
        f"api/v1/intake/{door}"
        for door in ("alertmanager", "grafana", "pagerduty", "pagerduty/v2/enqueue", "cloudevents")
    ),
}
PAGES = {
    *("", "status", "insights", "insights/cases.jsonl", "incidents/new", "steps/N", "events/N/replay"),
    *("runbooks", "runbooks/N"),
    *(*ANSWER_PAGES, "scenarios/N/delete"),
    *("classes/new", "classes/N", "classes/N/control", "classes/N/results.csv"),
    *("incidents/N/evidence", "incidents/N/review", "incidents/N/conversation", "runs/N/retry"),
    "runs/N/recheck",
    *("incidents/N", "incidents/N/edit", "incidents/N/resolve", "incidents/N/status", "incidents/N/poll"),
    *("incidents/N/poll/N", "incidents/N/submit", "incidents/N/notes", "incidents/N/timeline"),
    *("incidents/N/compare", "incidents/N/postmortem", "incidents/N/demo-source"),
    *("runs/N", "runs/N/again", "runs/N/cancel", "runs/N/resume", "runs/N/report", "runs/N/checklist/N"),
    *("runs/N/update", "runs/N/add-to-facts", "runs/N/report/withdraw", "runs/N/values"),
    *("incidents/N/links", "incidents/N/links/N/remove", "incidents/N/merge/N"),
    *("incidents/N/acknowledge", "incidents/N/lead", "incidents/N/handover", "incidents/N/cause", "runs/N/confirm"),
    *("incidents/N/update", "incidents/N/postmortem/edit", "incidents/N/follow-ups", "incidents/N/follow-ups/add"),
    *("follow-ups", "follow-ups/N", "follow-ups/N/done"),
    *("services", "services/new", "services/import", "services/N", "services/N/edit"),
}
API = ANSWER_API | {
    f"api/v1/{route}"
    for route in (
        *("incidents/search", "insights", "cases.jsonl", "incidents/N/postmortem", "incidents/N/similar"),
        *("status", "changes", "events", "events/N", "events/N/replay", "votes/N", "messages/N/add-to-facts"),
        *("incidents", "incidents/N", "incidents/N/runs", "incidents/N/messages", "incidents/N/votes"),
        *("incidents/N/timeline", "incidents/N/notes", "incidents/N/resolve", "incidents/N/events"),
        *("runs/N", "runs/N/steps", "runs/N/compare/N", "runs/N/cancel", "runs/N/resume", "runs/N/checklist"),
        *("runs/N/checklist/N", "runs/N/update", "runs/N/update/approve", "runs/N/update/send"),
        *("incidents/N/reports", "runs/N/report/withdraw", "runs/N/commands", "incidents/N/situation"),
        *("incidents/N/links", "incidents/N/links/N", "incidents/N/merge"),
        *("runs/N/rechecks", "rechecks/N"),
        *("incidents/N/acknowledge", "incidents/N/handover", "runs/N/confirm"),
        *("incidents/N/update", "incidents/N/update/approve", "incidents/N/update/send"),
        *("follow-ups", "follow-ups/N", "incidents/N/follow-ups", "diagnoses"),
        *("incidents/N/postmortem/versions", "incidents/N/postmortem/versions/N"),
        *("services", "services/N", "catalog/preview", "catalog/import"),
    )
}
# Each stands for all the pages under it.
ADMIN = {
    f"admin/{area}".rstrip("/")
    for area in (
        *("", "N", "r/N", "logout", "password_change", "password_change/done", "autocomplete", "jsi18n"),
        *("auth/user", "accounts/apitoken", "intake/setasidemessage", "incidents/alert"),
        *("slack/slackaccount", "planning/outgoingmessage"),
        *("planning/auditentry", "planning/routingprofile", "planning/replay", "planning/promptsetting"),
        *("planning/teamrunbook", "planning/teamspecialist", "planning/evidencesource", "planning/pushedchange"),
    )
}
METHODS = ("GET", "POST", "PATCH", "PUT", "DELETE")


def name_of(route):
    parts = route.rstrip("/").split("/")
    return "/".join(parts[:3] if parts[0] == "admin" else parts)


def test_every_route_is_known():
    assert set(map(name_of, all_routes())) == PUBLIC | OWN_ACCOUNT | PRACTICE | TOKEN_ONLY | PAGES | API | ADMIN


def client_for(role, credential):
    if role == "stranger":
        return Client()
    if credential == "token":
        return ApiClient(role)
    client = Client()
    client.force_login(user_with_role(role))
    return client


def is_allowed(role, credential, name, method):
    if role == "stranger" or name not in {"token": API | TOKEN_ONLY, "session": PAGES | API | ADMIN}[credential]:
        return False
    if name in ANSWER_PAGES | ANSWER_API:
        return role != "viewer"
    return role == "admin" if name in ADMIN else method == "GET" or role != "viewer"


def is_refusal(response):
    return response.status_code in (401, 403) or response.get("Location", "").startswith(("/login", "/admin/login"))


@pytest.mark.parametrize(
    ("role", "credential"),
    [
        ("stranger", None),
        *((role, "session") for role in ("viewer", "responder", "admin")),
        *((role, "token") for role in ("viewer", "responder")),
    ],
)
def test_each_route_admits_exactly_those_who_may_use_it(incident, role, credential):
    run = recommend(incident)
    ids = {"incidents": incident.pk, "runs": run.pk, "steps": run.steps.first().pk}
    client = client_for(role, credential)
    client.get("/api/v1/status")  # A token's first use is recorded.
    wrong = []
    for route in dict.fromkeys(all_routes()):
        name = name_of(route)
        if name in PUBLIC | OWN_ACCOUNT or name in ("admin/logout", "admin/password_change"):
            continue
        if name in PRACTICE and role != "stranger":
            continue
        path = "/" + re.sub(r"(\w*)/N", lambda part: f"{part[1]}/{ids.get(part[1], run.pk)}", route)
        is_list = route.rstrip("/") == name != "admin/autocomplete"
        for method in METHODS if name.startswith("api") else METHODS[:2]:
            with undone(), CaptureQueriesContext(connection) as queries:
                status = (response := client.generic(method, path, "{}", "application/json")).status_code
            wrote = any(query["sql"].startswith(("INSERT", "UPDATE", "DELETE")) for query in queries)
            if is_allowed(role, credential, name, method):
                # Django admin itself refuses to add to or delete from a read-only list.
                as_expected = (
                    not is_refusal(response) or (name in ADMIN and status == 403 and not is_list)
                ) and status < 500
                as_expected = as_expected and not (wrote and role == "viewer")
            else:
                as_expected = (is_refusal(response) or status == 405) and not wrote
            if not as_expected:
                wrong.append((method, path, status))
    assert wrong == []
