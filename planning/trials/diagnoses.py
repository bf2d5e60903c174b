"""Advice on a piece of output that belongs to no incident."""

from typing import cast

from django.conf import settings

from incidents.models import Incident, Priority
from planning.core.setup import AdvisorName
from planning.core.workflows import Kind
from planning.engine.start import Busy
from planning.models import Run, RunStatus
from planning.trials.rerun import rerun_of_case

MAX_UNFINISHED = 10
_TITLE = "Output to diagnose"


def start_diagnosis(report: str, service: str, *, actor: str, advisor: AdvisorName | None = None) -> Run:
    """While it is unfinished, the same request from the same caller returns the same run."""
    advisor = advisor or cast(AdvisorName, settings.ADVISOR)
    theirs = Run.objects.filter(kind=Kind.TRIAL, requested_by=actor, setup_json__title=_TITLE)
    unfinished = theirs.exclude(status=RunStatus.ENDED)
    if same := unfinished.filter(report=report, advisor=advisor, setup_json__service=service).first():
        return same
    if unfinished.count() >= MAX_UNFINISHED:
        raise Busy(f"You already have {MAX_UNFINISHED} unfinished diagnoses. Wait for one, or cancel one.")
    case = Incident(title=_TITLE, service=service, priority=Priority.P3)
    return rerun_of_case(case, report, advisor).start(actor=actor)
