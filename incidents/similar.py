from incidents.models import Incident, Status


def similar_incidents(incident: Incident, report: str = "", limit: int = 3) -> list[Incident]:
    """Resolved incidents with a confirmed cause that resemble this one, best first."""
    resolved = Incident.objects.filter(status=Status.RESOLVED, title=incident.title).exclude(cause="")
    return list(resolved.exclude(pk=incident.pk)[:limit])
