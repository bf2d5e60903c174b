"""Where an incident stands, as the top of its page shows it."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router

from incidents.models import Incident
from planning.core.situation import Situation
from planning.reports.situation import situation_of

router = Router(tags=["Incidents"])


class SituationOut(Situation):
    text: str = Field(description="All of it, as plain text to paste.")


@router.get("/incidents/{int:incident_id}/situation", response=SituationOut)
def read_situation(request: HttpRequest, incident_id: int) -> SituationOut:
    """Impact, lead, cause, what was tried and what comes next. Code writes it from the record."""
    situation = situation_of(get_object_or_404(Incident, pk=incident_id).survivor())
    return SituationOut(**dict(situation), text=situation.as_text())
