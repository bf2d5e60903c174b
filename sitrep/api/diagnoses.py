from typing import Literal

from django.http import HttpRequest
from ninja import Field, Router, Status

from incidents.services.lookup import UNKNOWN
from planning.models import Run
from planning.trials.diagnoses import start_diagnosis
from sitrep.accounts.api_auth import actor_of
from sitrep.api.incidents import Service
from sitrep.api.runs import Accepted, Report

router = Router(tags=["Runs"])


class NewDiagnosis(Report):
    service: Service = UNKNOWN
    advisor: Literal["runbooks"] | None = Field(None, description="Use the runbooks although a model is set.")


@router.post("/diagnoses", response={202: Accepted})
def diagnose(request: HttpRequest, body: NewDiagnosis) -> Status[Run]:
    """Starts a run on this output alone. It opens no incident and reads no source. Read it at `/runs/{id}`."""
    return Status(202, start_diagnosis(**body.model_dump(), actor=actor_of(request)))
