"""The reports that an incident's runs see, and the values that fill their commands."""

from datetime import datetime

from django.http import HttpRequest
from ninja import Field, Router, Schema

from planning.core.placeholders import fill
from planning.engine.standing_reports import listed_reports, withdraw_report
from planning.models import Run
from planning.response.checklist import checklist_of
from planning.response.command_values import placeholders_of, set_values, values_of
from planning.views.lookups import find_advice, find_survivor
from sitrep.accounts.api_auth import actor_of

router = Router(tags=["Runs"])


class ReportOut(Schema):
    run: int = Field(description="The run that the report was last sent with.")
    author: str
    at: datetime
    start: str


class Reports(Schema):
    items: list[ReportOut]


class Values(Schema):
    values: dict[str, str] = Field(description="By the placeholder's name. An empty value is not known yet.")


class Commands(Values):
    commands: dict[str, str] = Field(description="By the id of their checklist item, with the values filled in.")


@router.get("/incidents/{int:incident_id}/reports", response=Reports)
def list_reports(request: HttpRequest, incident_id: int) -> dict[str, object]:
    """The reports that the next run will see, newest first."""
    return {"items": listed_reports(find_survivor(incident_id).pk)}


@router.post("/runs/{int:run_id}/report/withdraw", response=Reports)
def withdraw(request: HttpRequest, run_id: int) -> dict[str, object]:
    """Later runs no longer see this run's report. The reply lists those that remain."""
    run = find_advice(run_id)
    withdraw_report(run, actor=actor_of(request))
    return {"items": listed_reports(run.incident_id or 0)}


@router.get("/runs/{int:run_id}/commands", response=Commands)
def read_commands(request: HttpRequest, run_id: int) -> Commands:
    return _commands(find_advice(run_id))


@router.post("/runs/{int:run_id}/commands", response=Commands)
def fill_commands(request: HttpRequest, run_id: int, body: Values) -> Commands:
    """Fills placeholders in every command of the incident. The saved result stays as it was."""
    run = find_advice(run_id)
    set_values(run, body.values, actor=actor_of(request))
    return _commands(run)


def _commands(run: Run) -> Commands:
    items, values = checklist_of(run), values_of(run.incident_id)
    return Commands(
        values={name: values.get(name, "") for name in placeholders_of(items)},
        commands={item.id: fill(item.advice.command, values) for item in items if item.advice.command},
    )
