"""Opening a class, joining it, and starting its drills."""

import secrets
import unicodedata
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from incidents.changes import Conflict
from incidents.inputs import InvalidInput, parse_text
from incidents.text import clean_line
from planning.drills.available import keep_copy, kept_scenario
from planning.drills.people import Person
from planning.drills.scenarios.catalog import LEVELS
from planning.drills.scenarios.scenario import Scenario
from planning.drills.starting import start_or_continue
from planning.models import Drill, DrillClass, ScenarioCopy, Trainee

MAX_TRAINEES = 100
MAX_NAME_CHARACTERS = 40


@transaction.atomic
def open_class(
    facilitator: Person, title: str, scenarios: Sequence[Scenario], *, lasts: timedelta, holds_advice: bool
) -> DrillClass:
    drill_class = DrillClass.objects.create(
        title=title,
        facilitator=facilitator.key,
        link_key=secrets.token_urlsafe(18),
        expires_at=timezone.now() + lasts,
        holds_advice=holds_advice,
    )
    drill_class.scenarios.set(ScenarioCopy.objects.filter(pk__in=list(map(keep_copy, scenarios))).only("pk"))
    return drill_class


def scenarios_of(drill_class: DrillClass) -> dict[str, Scenario]:
    """By digest, the easiest first."""
    kept = ((digest, kept_scenario(digest)) for digest in drill_class.scenarios.values_list("pk", flat=True))
    return dict(sorted(kept, key=lambda pair: (LEVELS.index(pair[1].level), pair[1].name)))


def lock_class(drill_class: DrillClass) -> DrillClass:
    """Before any of its drills' locks."""
    return DrillClass.objects.select_for_update(no_key=True).get(pk=drill_class.pk)


@transaction.atomic
def join_class(drill_class: DrillClass, person: Person, typed_name: str) -> Trainee:
    name, drill_class = parse_text(clean_line(typed_name), "name", MAX_NAME_CHARACTERS), lock_class(drill_class)
    trainees = list(drill_class.trainees.all())
    if joined := next((trainee for trainee in trainees if trainee.person == person.key), None):
        return joined
    if drill_class.expired:
        raise Conflict("This link has expired. Ask the facilitator for a new one.")
    if len(trainees) >= MAX_TRAINEES:
        raise Conflict(f"This class is full: it has {MAX_TRAINEES} trainees.")
    if _folded(name) in (_folded(trainee.name) for trainee in trainees):
        raise InvalidInput("Someone in this class already has that name. Add an initial or a number.")
    return drill_class.trainees.create(person=person.key, name=name)


@transaction.atomic
def start_class_drill(trainee: Trainee, scenario_name: str) -> Drill:
    drill_class = lock_class(trainee.drill_class)
    digests = {scenario.name: digest for digest, scenario in scenarios_of(drill_class).items()}
    if scenario_name not in digests:
        raise InvalidInput(f"This class has no scenario named {scenario_name[:80]!r}.")
    if drill_class.expired:
        raise Conflict("This class is over, so no drill can be started in it.")
    if drill_class.paused:
        raise Conflict("The facilitator has paused the class. Start when it goes on.")
    return start_or_continue(Person(trainee.person, trainee.name), digests[scenario_name], drill_class)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
