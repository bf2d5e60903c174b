"""Opens a drill: a practice incident, its alert, and a clock."""

from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from incidents.changes import Conflict, open_incident, record
from incidents.models import EntryKind
from planning.drills.available import available_scenarios, keep_copy, kept_scenario
from planning.drills.people import Person
from planning.drills.scenarios.scenario import Scenario
from planning.drills.withheld import withheld_scenarios
from planning.engine.start import Busy
from planning.models import Drill, DrillClass, Ending

MAX_DRILLS_AN_HOUR = 200


def start_drill(person: Person, scenario: Scenario) -> Drill:
    return _open(person, keep_copy(scenario), None, None)


def start_or_continue(person: Person, digest: str, drill_class: DrillClass | None = None) -> Drill:
    """The person's unfinished drill of this scenario, if there is one. In a class, a finished one counts too."""
    key = f"{person.key} {drill_class.pk if drill_class else 'alone'} {digest}"
    try:
        return Drill.objects.filter(start_key=key).first() or _open(person, digest, drill_class, key)
    except IntegrityError:
        # The other half of a double click won.
        return Drill.objects.get(start_key=key)


def next_scenario(person: Person) -> Scenario:
    """The easiest of those that the person has finished least often."""
    digests = Drill.objects.filter(owner=person.key, ending=Ending.FINISHED).values_list("scenario", flat=True)
    finished = [kept_scenario(digest).name for digest in digests]
    withheld = withheld_scenarios(person)
    return min(available_scenarios().values(), key=lambda each: (each.name in withheld, finished.count(each.name)))


@transaction.atomic
def _open(person: Person, digest: str, drill_class: DrillClass | None, start_key: str | None) -> Drill:
    recent = Drill.objects.filter(owner=person.key, started_at__gt=timezone.now() - timedelta(hours=1))
    if recent.count() >= MAX_DRILLS_AN_HOUR:
        raise Busy(f"You have started {MAX_DRILLS_AN_HOUR} drills within an hour, which is the limit.")
    scenario = kept_scenario(digest)
    if drill_class is None and scenario.name in withheld_scenarios(person):
        raise Conflict("A class that you have joined has this scenario. Finish it there before you practise it alone.")
    alert = scenario.alert
    incident = open_incident(title=scenario.title, service=alert.service, priority=alert.priority, practice=True)
    data = {"drill": "event", "alertname": alert.name, "priority": alert.priority}
    record(incident, EntryKind.ALERT, alert_text(scenario), actor="Monitoring", fact=True, data=data)
    return Drill.objects.create(
        incident=incident,
        scenario_id=digest,
        owner=person.key,
        owner_name=person.name,
        drill_class=drill_class,
        start_key=start_key,
        state=scenario.start,
        started_at=incident.started_at,
    )


def alert_text(scenario: Scenario) -> str:
    return f"Alert: {scenario.alert.name}: {scenario.alert.summary}".removesuffix(": ")
