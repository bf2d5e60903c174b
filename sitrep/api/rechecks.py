"""Check again."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Router, Status

from planning.core.workflows import ADVICE, Kind
from planning.engine.start import start_recheck
from planning.models import Run
from planning.reports.rechecks import SavedRecheck, saved_recheck
from sitrep.accounts.api_auth import actor_of
from sitrep.api.runs import Accepted

router = Router(tags=["Check again"])


@router.post("/runs/{int:run_id}/rechecks", response={202: Accepted})
def check_again(request: HttpRequest, run_id: int) -> Status[Run]:
    """Reads the sources afresh, to see which of the run's detections are still there. It never resolves."""
    advice = get_object_or_404(Run.objects.defer("report"), pk=run_id, kind__in=ADVICE)
    return Status(202, start_recheck(advice, actor=actor_of(request)))


@router.get("/rechecks/{int:recheck_id}", response=SavedRecheck)
def read_recheck(request: HttpRequest, recheck_id: int) -> SavedRecheck:
    return saved_recheck(get_object_or_404(Run, pk=recheck_id, kind=Kind.RECHECK))
