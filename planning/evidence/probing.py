"""Tries a source as a run would, for the admin's Test button and `sitrep doctor`."""

from django.utils import timezone

from incidents.models import Incident
from planning.core.front_matter import listed
from planning.evidence.fetch import Fetch
from planning.models.sources import EvidenceSource, SourceKind


def trial_fetch(source: EvidenceSource, service: str = "", search: str = "error") -> Fetch:
    """A question about an incident that starts now."""
    return Fetch(source, service or _likely_service(source), timezone.now(), "A test from Sitrep", "P4", search)


def _likely_service(source: EvidenceSource) -> str:
    lists = [source.services]
    if source.kind == SourceKind.PROMETHEUS:
        lists += (query.services for query in source.queries.all())
    names = (name for services in lists for name in listed(services))
    return next(names, "") or Incident.objects.order_by("-id").values_list("service", flat=True).first() or ""
