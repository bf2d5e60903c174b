from typing import Annotated, Any, Literal

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema, Status
from pydantic import AfterValidator

from incidents.inputs import parse_report
from planning.core.workflows import ADVICE
from planning.engine.control import cancel_run, resume_run
from planning.engine.start import start_recommendation
from planning.models import Run
from planning.reports.saved_result import SavedResult, saved_result
from planning.views.lookups import find_survivor
from sitrep.accounts.api_auth import actor_of

router = Router(tags=["Runs"])


class Report(Schema):
    report: Annotated[str, AfterValidator(parse_report)]


class NewRun(Report):
    advisor: Literal["runbooks"] | None = Field(None, description="Use the runbooks although a model is set.")
    waive_evidence: bool = Field(False, description="Go on even if a required source fails. This is recorded.")
    afresh: bool = Field(False, description="Withdraw the incident's earlier reports, so that only this one counts.")


class Accepted(Schema):
    id: int


class RunSummary(Schema):
    id: int
    advisor: str
    outcome: str | None


class RunList(Schema):
    items: list[RunSummary]


class CallOut(Schema):
    model: str
    request: str
    reply: str
    error: str
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    seconds: float


class StepOut(Schema):
    key: str
    role: str
    round: int | None
    status: str
    output: dict[str, Any]
    error: str
    seconds: float | None
    calls: list[CallOut]


class StepList(Schema):
    items: list[StepOut]


class Comparison(Schema):
    left: SavedResult
    right: SavedResult


def find_run(run_id: int) -> Run:
    return get_object_or_404(Run.objects.defer("report").prefetch_related("steps"), pk=run_id)


@router.post("/incidents/{int:incident_id}/runs", response={202: Accepted})
def start_run(request: HttpRequest, incident_id: int, body: NewRun) -> Status[Run]:
    """While a run is active, the same report returns its id. A different one starts when it ends.

    The run also sees the incident's earlier reports, unless they are withdrawn.
    """
    incident = find_survivor(incident_id)
    return Status(202, start_recommendation(incident, actor=actor_of(request), **body.model_dump()))


@router.get("/incidents/{int:incident_id}/runs", response=RunList)
def list_runs(request: HttpRequest, incident_id: int) -> dict[str, object]:
    runs = find_survivor(incident_id).runs.filter(kind__in=ADVICE).order_by("-id")
    return {"items": [{**run, "outcome": run["outcome"] or None} for run in runs.values("id", "advisor", "outcome")]}


@router.get("/runs/{int:run_id}", response=SavedResult)
def read_run(request: HttpRequest, run_id: int) -> SavedResult:
    return saved_result(find_run(run_id))


@router.get("/runs/{int:run_id}/steps", response=StepList)
def list_steps(request: HttpRequest, run_id: int) -> dict[str, object]:
    """Every step, superseded ones too, with exactly what was sent to the model and what came back."""
    return {"items": find_run(run_id).steps.prefetch_related("calls")}


@router.get("/runs/{int:run_id}/compare/{int:other_run_id}", response=Comparison)
def compare_runs(request: HttpRequest, run_id: int, other_run_id: int) -> dict[str, SavedResult]:
    return {"left": saved_result(find_run(run_id)), "right": saved_result(find_run(other_run_id))}


@router.post("/runs/{int:run_id}/cancel", response=SavedResult)
def cancel(request: HttpRequest, run_id: int) -> SavedResult:
    """Stops the run and keeps what it finished. A run that has ended stays as it is."""
    return saved_result(cancel_run(find_run(run_id), actor=actor_of(request)))


@router.post("/runs/{int:run_id}/resume", response={202: Accepted})
def resume(request: HttpRequest, run_id: int) -> Status[Run]:
    """Takes a failed or cancelled run up again from the steps that did not finish.

    One that used its three rounds without giving advice goes on as a new run, whose id is returned.
    """
    return Status(202, resume_run(find_run(run_id), actor=actor_of(request)))
