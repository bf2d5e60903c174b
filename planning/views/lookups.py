from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from planning.core.workflows import ADVICE
from planning.models import Run


def find_advice(run_id: int) -> Run:
    runs = Run.objects.filter(kind__in=ADVICE).select_related("incident").prefetch_related("steps", "rounds")
    return get_object_or_404(runs, pk=run_id)


def actor(request: HttpRequest) -> str:
    return request.user.get_username()
