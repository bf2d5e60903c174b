"""Where an incident stands, as the top of its page shows it."""

from django.http import HttpRequest
from ninja import Field, Router

from planning.core.situation import Situation
from planning.reports.situation import situation_of
from planning.views.lookups import find_survivor

router = Router(tags=["Incidents"])


class SituationOut(Situation):
    text: str = Field(description="All of it, as plain text to paste.")


@router.get("/incidents/{int:incident_id}/situation", response=SituationOut)
def read_situation(request: HttpRequest, incident_id: int) -> SituationOut:
    """Impact, lead, cause, what was tried and what comes next. Code writes it from the record."""
    situation = situation_of(find_survivor(incident_id))
    return SituationOut(**dict(situation), text=situation.as_text())
