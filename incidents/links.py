"""Links between incidents: those that people make, and those that follow from what their services depend on."""

import re
from collections.abc import Collection
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import F, Q

from incidents.inputs import InvalidInput
from incidents.models import EntryKind, Incident, IncidentLink, Relation, Service, ServiceName, Status, TimelineEntry
from incidents.services.lookup import UNKNOWN, ensure_service, open_incidents_of

# How long before and after an incident's start a dependency's may begin and still explain it.
# Alert rules wait for different times before they fire, so a cause can be reported after its effect.
BEFORE, AFTER = timedelta(hours=1), timedelta(minutes=10)
MAX_AUTOMATIC_LINKS = 20

_REFERENCE = re.compile(r"(?:#|\S*/incidents/)?([0-9]{1,15})(?:[/?#]\S*)?")
_OPPOSITE: dict[str, Relation] = {
    Relation.RELATED: Relation.RELATED,
    Relation.DEPENDENCY: Relation.DEPENDENT,
    Relation.DEPENDENT: Relation.DEPENDENCY,
}
_WORDING: dict[str, str] = {
    Relation.RELATED: "Linked to {other}",
    Relation.DEPENDENCY: "{own} depends on {theirs}, which has an open incident: {other}",
    Relation.DEPENDENT: "{theirs} depends on {own}, and has an open incident too: {other}",
}


def parse_incident(value: object) -> Incident:
    """From its number or its address."""
    text = str(value).strip()[:300]
    if not (match := _REFERENCE.fullmatch(text)):
        raise InvalidInput(f"{text[:40]!r} is not an incident. Give its number, such as #12, or its address.")
    if incident := Incident.objects.filter(pk=match[1]).first():
        return incident
    raise InvalidInput(f"There is no incident #{match[1]}.")


def links_of(incident_id: int) -> list[IncidentLink]:
    links = IncidentLink.objects.filter(incident=incident_id).select_related("other").order_by("other")
    return list(links.only("relation", *(f"other__{name}" for name in ("title", "service", "priority", "status"))))


def lock_pair(first_id: int, second_id: int) -> tuple[Incident, Incident]:
    """In the order of their ids, so that two requests for one pair cannot deadlock."""
    rows = Incident.objects.select_for_update(no_key=True).filter(pk__in=(first_id, second_id)).order_by("pk")
    locked = {incident.pk: incident for incident in rows}
    return locked[first_id], locked[second_id]


@transaction.atomic
def link_incidents(
    incident: Incident, other: Incident, *, actor: str = "", relation: str = Relation.RELATED, news: bool = False
) -> None:
    """Linking again changes nothing. If it is `news` to `incident`, its advice becomes out of date."""
    incident, other = lock_pair(incident.survivor().pk, other.survivor().pk)
    if incident.merged_into_id or other.merged_into_id:
        return link_incidents(incident, other, actor=actor, relation=relation, news=news)
    if incident == other:
        raise InvalidInput(f"Both are incident #{incident.pk}. Choose another.")
    if incident.links.filter(other=other).exists():
        return None
    for own, theirs, kind in ((incident, other, relation), (other, incident, _OPPOSITE[relation])):
        own.links.create(other=theirs, relation=kind)
        text = _WORDING[kind].format(own=own.service, theirs=theirs.service, other=theirs)
        _tell(own, theirs, text, actor=actor, fact=news and own is incident)
    return None


@transaction.atomic
def unlink_incidents(incident: Incident, other: Incident, *, actor: str) -> None:
    incident, other = lock_pair(incident.survivor().pk, other.survivor().pk)
    halves = IncidentLink.objects.filter(Q(incident=incident, other=other) | Q(incident=other, other=incident))
    if halves.delete()[0]:
        _tell(incident, other, f"Unlinked from {other}", actor=actor)
        _tell(other, incident, f"Unlinked from {incident}", actor=actor)


def move_links(source: Incident, target: Incident) -> None:
    """For a merge, with both locked. Where both are linked to a third, the target's link stands."""
    dropped = [target.pk, *target.links.values_list("other", flat=True)]
    IncidentLink.objects.filter(Q(incident=source, other__in=dropped) | Q(incident__in=dropped, other=source)).delete()
    IncidentLink.objects.filter(incident=source).update(incident=target)
    IncidentLink.objects.filter(other=source).update(other=target)


def notice_service(incident: Incident) -> None:
    """Give the incident's service a record, and link the incident to those of the service's neighbours."""
    if incident.practice or incident.service.lower() == UNKNOWN:
        return
    service = ensure_service(incident.service)
    edges = Service.depends_on.through.objects.filter(Q(from_service=service) | Q(to_service=service))
    if edges.exists():
        # A run that starts now sees these for itself, so they will not make its advice out of date.
        known = {cause.pk for cause in _causes(incident, service)}
        # After the commit, since two incidents that open at the same moment cannot see each other before it.
        transaction.on_commit(partial(_link_neighbours, incident, service, known), robust=True)


def link_open_incidents(service: Service) -> None:
    """For when the service's names or dependencies have changed."""
    for incident in open_incidents_of(service.names.all()).order_by("-id")[:MAX_AUTOMATIC_LINKS]:
        _link_neighbours(incident, service)


def _link_neighbours(incident: Incident, service: Service, known: Collection[int] = ()) -> None:
    if incident.status == Status.RESOLVED:
        return
    for cause in _causes(incident, service):
        link_incidents(incident, cause, relation=Relation.DEPENDENCY, news=cause.pk not in known)
    for effect in _began_near(incident, Q(service__depends_on=service), AFTER, BEFORE):
        link_incidents(effect, incident, relation=Relation.DEPENDENCY, news=True)


def _causes(incident: Incident, service: Service) -> list[Incident]:
    return _began_near(incident, Q(service__dependents=service), BEFORE, AFTER)


def _began_near(incident: Incident, services: Q, before: timedelta, after: timedelta) -> list[Incident]:
    window = (incident.started_at - before, incident.started_at + after)
    near = open_incidents_of(ServiceName.objects.filter(services)).filter(started_at__range=window)
    return list(near.order_by("-id")[:MAX_AUTOMATIC_LINKS])


def _tell(incident: Incident, other: Incident, text: str, *, actor: str, fact: bool = False) -> None:
    # As a change, the entry can make advice out of date, but its words are never read as this incident's symptoms.
    link = other.get_absolute_url()
    TimelineEntry.objects.create(
        incident=incident, kind=EntryKind.CHANGE, text=text, actor=actor, link=link, is_fact=fact
    )
    Incident.objects.filter(pk=incident.pk).update(revision=F("revision") + 1)
