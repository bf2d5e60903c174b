"""What a drill's runs may do and spend. Anyone with a class's link can start one, so real work must keep its share."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from incidents.changes import Conflict
from incidents.models import Incident
from planning.engine.provider import tokens_today
from planning.models import Drill, DrillCommand, Run

# After P4, and before trials.
PRACTICE_URGENCY = 8
MAX_RUNS = 40
MAX_MODEL_RUNS = 5


def refuse_unless_allowed(run: Run) -> None:
    """Under the lock of the run's incident, which is a drill's."""
    drill = Drill.objects.filter(pk=run.incident_id or 0).select_related("drill_class").first()
    if drill and drill.advice_is_held:
        raise Conflict("The facilitator is holding Sitrep's advice back until you have given your own answer.")
    if Run.objects.filter(incident=run.incident_id).count() >= MAX_RUNS:
        raise Conflict(f"A drill may have {MAX_RUNS} runs, and this one has had them.")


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
