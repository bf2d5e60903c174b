"""A trainee who is signed in has other ways to a scenario's answer: its file, and a drill of their own."""

from django.utils import timezone

from planning.drills.available import kept_scenario
from planning.drills.people import Person
from planning.models import Drill, DrillClass, Ending


def withheld_scenarios(person: Person) -> set[str]:
    """The names of those that the person is working in someone else's class, or has yet to start there."""
    classes = DrillClass.objects.filter(trainees__person=person.key).exclude(facilitator=person.key)
    tries = Drill.objects.filter(owner=person.key, drill_class__in=classes).exclude(ending=Ending.RESET)
    offered = set(classes.filter(expires_at__gt=timezone.now()).values_list("pk", "scenarios"))
    not_started = {digest for _, digest in offered - set(tries.values_list("drill_class", "scenario")) if digest}
    under_way = tries.filter(ended_at=None).values_list("scenario", flat=True)
    return {kept_scenario(digest).name for digest in (*not_started, *under_way)}
