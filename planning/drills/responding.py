"""Two things that a responder does on any incident, shortened for a drill."""

from django.db import transaction

from planning.drills.clock import lock_running, refuse_if_full, refuse_unless_running
from planning.engine.start import start_recommendation
from planning.models import Drill, Run
from planning.response.drafts import own_draft
from planning.response.updates import approve_update, edit_update, send_update


def ask_for_advice(drill: Drill) -> Run:
    """On the facts that the trainee has gathered, with no report."""
    refuse_unless_running(drill)
    why = "Asked for advice on the facts gathered in the drill."
    return start_recommendation(drill.incident, why, actor=drill.owner_name, automatic=True, clicked=True)


@transaction.atomic
def send_own_update(drill: Drill, text: str) -> None:
    drill = lock_running(drill)
    refuse_if_full(drill)
    incident, actor = drill.incident, drill.owner_name
    version = last.version if (last := own_draft(incident)) else 0
    edit_update(incident, version, text, actor=actor)
    if written := own_draft(incident):
        approve_update(incident, written.version, actor=actor)
        send_update(incident, written.version, actor=actor)
