"""The API. Each feature has a router in a module of its own."""

from ninja import NinjaAPI

from sitrep.accounts.api_auth import API_AUTH
from sitrep.api import (
    changes,
    diagnoses,
    drills,
    events,
    follow_up,
    follow_ups,
    incidents,
    learning,
    links,
    people,
    postmortems,
    rechecks,
    reports,
    runs,
    scenario_files,
    services,
    situation,
    status,
    updates,
    workflows,
)
from sitrep.api.bodies import BodyParser
from sitrep.api.errors import explain_errors
from sitrep.intake import webhooks

api = NinjaAPI(title="Sitrep", version="1", auth=API_AUTH, parser=BodyParser(), urls_namespace="api")
explain_errors(api)
for feature in (
    incidents,
    situation,
    links,
    services,
    runs,
    diagnoses,
    reports,
    workflows,
    rechecks,
    follow_up,
    people,
    updates,
    follow_ups,
    postmortems,
    learning,
    changes,
    events,
    drills,
    scenario_files,
    webhooks,
    status,
):
    api.add_router("", feature.router)
