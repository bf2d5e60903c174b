from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from incidents.inputs import InvalidInput
from planning.core.workflows import ADVICE
from planning.models import Run


def find_advice(run_id: int) -> Run:
    runs = Run.objects.filter(kind__in=ADVICE).select_related("incident").prefetch_related("steps", "rounds")
    return get_object_or_404(runs, pk=run_id)


def actor(request: HttpRequest) -> str:
    return request.user.get_username()


def posted_number(request: HttpRequest, name: str) -> int:
    try:
        return int(request.POST.get(name, "0"))
    except ValueError:
        raise InvalidInput(f"The field {name} must be a number.") from None
