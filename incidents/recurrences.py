"""Finds the confirmed incidents that had this one's title, alert or culprit, whatever their other words."""

from collections.abc import Iterable, Iterator

from django.db.models import QuerySet, Value
from django.db.models.functions import Lower

from incidents.models import Alert, Incident, Status

_NEWEST_READ = 200
# Of the incident's alert names, and of its culprits. Each costs a query.
_MOST_COMPARED = 3
_ALERTS_READ = 200


def confirmed(incidents: QuerySet[Incident], but: Incident) -> QuerySet[Incident]:
    return incidents.filter(status=Status.RESOLVED).exclude(cause="").exclude(pk=but.pk or 0).order_by("-pk")


def recurrences(incident: Incident, culprits: Iterable[str], limit: int) -> set[int]:
    """The ids of up to `limit` for each thing that is shared: the newest, and those of the same service first."""
    found: set[int] = set()
    for newest in _newest_alike(incident, culprits):
        # Not DISTINCT, for which PostgreSQL starts parallel workers.
        rows = sorted(dict.fromkeys(newest[:_NEWEST_READ]), key=lambda row: row[1].lower() != incident.service.lower())
        found.update(pk for pk, _ in rows[:limit])
    return found


def _newest_alike(incident: Incident, culprits: Iterable[str]) -> Iterator[QuerySet[Incident | Alert, tuple[int, str]]]:
    """Ids and services. Each query walks one index backwards, and so stops early."""
    past = confirmed(Incident.objects.all(), incident).values_list("pk", "service")
    yield past.alias(title_key=Lower("title")).filter(title_key=Lower(Value(incident.title)))
    for culprit in _first_few((*culprits, incident.culprit)):
        yield past.filter(culprit=culprit)
    alerts = Alert.objects.filter(incident__status=Status.RESOLVED, incident__cause__gt="", incident__practice=False)
    for name in _alert_names(incident):
        named = alerts.filter(name=name).exclude(incident=incident).order_by("-incident_id")
        yield named.values_list("incident_id", "incident__service")


def _alert_names(incident: Incident) -> list[str]:
    if not incident.pk:
        return []
    own = Alert.objects.shown_on(incident).filter(is_test=False).order_by("pk")
    return _first_few(own.values_list("name", flat=True)[:_ALERTS_READ])


def _first_few(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, names)))[:_MOST_COMPARED]
