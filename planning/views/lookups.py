from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from incidents.inputs import InvalidInput
from incidents.models import Incident
from planning.core.workflows import ADVICE
from planning.models import Run


def find_incident(incident_id: int) -> Incident:
    """For the routes that a drill has too, which `drills/access.py` lists and guards."""
    return get_object_or_404(Incident.with_practice.select_related("assignee"), pk=incident_id)


def find_survivor(incident_id: int) -> Incident:
    """A real incident, or the one that it has been merged into."""
    return get_object_or_404(Incident, pk=incident_id).survivor()


def find_advice(run_id: int) -> Run:
    runs = Run.objects.filter(kind__in=ADVICE).select_related("incident").prefetch_related("steps", "rounds")
    return get_object_or_404(runs, pk=run_id)


def actor(request: HttpRequest) -> str:
    drill = getattr(request, "drill", None)
    return str(drill.owner_name) if drill else request.user.get_username()


def posted_number(request: HttpRequest, name: str) -> int:
    try:
        return int(request.POST.get(name, "0"))
    except ValueError:
        raise InvalidInput(f"The field {name} must be a number.") from None
