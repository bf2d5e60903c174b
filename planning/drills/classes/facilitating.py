"""What a facilitator does to a whole class, or to some of its drills."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from incidents.changes import Conflict, touch
from incidents.inputs import parse_text
from planning.drills.classes.joining import lock_class
from planning.drills.clock import lock_drill, record_event, set_paused
from planning.drills.progress import end_drill
from planning.models import Drill, DrillClass, Ending

# A trainee is shown no user's name, the facilitator's included.
FACILITATOR = "Facilitator"
MAX_EVENT_CHARACTERS = 2_000


def current_drills(drill_class: DrillClass) -> QuerySet[Drill]:
    """At most one for each trainee and scenario, in the order in which several are locked."""
    return drill_class.drills.exclude(ending=Ending.RESET).order_by("pk")


@transaction.atomic
def pause_class(drill_class: DrillClass, paused: bool) -> None:
    drill_class = lock_class(drill_class)
    drill_class.paused = paused
    drill_class.save(update_fields=["paused"])
    for drill in current_drills(drill_class).filter(ended_at=None):
        set_paused(drill, paused, actor=FACILITATOR)


@transaction.atomic
def hold_advice(drill_class: DrillClass, held: bool) -> None:
    DrillClass.objects.filter(pk=drill_class.pk).update(holds_advice=held)
    for drill in current_drills(drill_class).filter(ended_at=None).select_related("incident"):
        touch(drill.incident)


def close_class(drill_class: DrillClass) -> None:
    """Its link stops working, and no more drills start. Those under way go on."""
    DrillClass.objects.filter(pk=drill_class.pk, expires_at__gt=timezone.now()).update(expires_at=timezone.now())


@transaction.atomic
def send_event(drills: QuerySet[Drill], typed: str, *, asks_for_update: bool) -> None:
    text, kind = parse_text(typed, "event", MAX_EVENT_CHARACTERS), "update_request" if asks_for_update else "complaint"
    under_way = [drill for drill in map(lock_drill, drills.filter(ended_at=None)) if not drill.ended_at]
    if not under_way:
        raise Conflict("Nobody is in a drill, so the event would reach no one.")
    for drill in under_way:
        record_event(drill, kind, text, drill.seconds, FACILITATOR)


def end_drills(drills: QuerySet[Drill], ending: Ending) -> None:
    for drill in drills:
        end_drill(drill, ending, actor=FACILITATOR)
