"""What a drill's runs may do and spend. Anyone with a class's link can start one, so real work must keep its share."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from incidents.changes import Conflict
from incidents.models import Incident
from planning.engine.provider import tokens_today
from planning.models import Drill, DrillCommand, Run
from planning.outgoing.attempt import Call

# After P4, and before trials.
PRACTICE_URGENCY = 8
MAX_RUNS = 40
MAX_MODEL_RUNS = 5
# The provider's own words name its address and account, and during an outage may be about a real incident's call.
MODEL_FAILED = "The model gave no usable answer. The server's log has the cause."


def refuse_unless_allowed(run: Run) -> None:
    """Under the lock of the run's incident, which is a drill's."""
    drill = Drill.objects.filter(pk=run.incident_id or 0).select_related("drill_class").first()
    if drill and drill.advice_is_held:
        raise Conflict("The facilitator is holding Sitrep's advice back until you have given your own answer.")
    if Run.objects.filter(incident=run.incident_id).count() >= MAX_RUNS:
        raise Conflict(f"A drill may have {MAX_RUNS} runs, and this one has had them.")
    # Its advisor was chosen before the lock was taken, so runs that were asked for at once all found room.
    if run.advisor == "model" and run.incident and why_no_model_in_practice(run.incident):
        raise Conflict("Drills have just used their share of the model. Ask again, and the runbooks will advise.")


def fit_for_trainees(run: Run, calls: Sequence[Call]) -> Sequence[Call]:
    """Without what the provider said of a call that failed, if the run is a drill's."""
    if not (any(call.error for call in calls) and run.setup.practice):
        return calls
    return [replace(c, error=MODEL_FAILED, reply="") if c.error and not c.completion_tokens else c for c in calls]


def gathered_in(incident: Incident) -> tuple[int, ...]:
    """The ids of the commands whose output the trainee has added to the facts."""
    if not (incident.practice and incident.pk):
        return ()
    return tuple(DrillCommand.objects.filter(drill=incident.pk, in_facts=True).values_list("pk", flat=True))


def why_no_model_in_practice(incident: Incident) -> str:
    """Empty if this drill's next run may use the model."""
    with_model = Run.objects.filter(incident__practice=True, advisor="model")
    cap, an_hour_ago = settings.DRILL_RUNS_PER_HOUR, timezone.now() - timedelta(hours=1)
    if with_model.filter(incident=incident.pk or 0).count() >= MAX_MODEL_RUNS:
        return f"The built-in runbooks advised, since a drill may use the model {MAX_MODEL_RUNS} times."
    if with_model.filter(created_at__gt=an_hour_ago).count() >= cap:
        return "The built-in runbooks advised, since drills have used their share of the model for this hour."
    if settings.DAILY_TOKEN_BUDGET and tokens_today() * 2 >= settings.DAILY_TOKEN_BUDGET:
        return "The built-in runbooks advised, since the rest of today's tokens are kept for real incidents."
    return ""
