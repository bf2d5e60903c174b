"""Switches the bundled sample source on and off for one incident. It is a row, so every worker sees it."""

from django.db import transaction

from incidents.models import Incident
from planning.evidence.kinds.sample import KIND
from planning.models import AuditEntry
from planning.models.sources import EvidenceSource

SAMPLE = KIND.reserved_name


def sample_is_on(incident: Incident) -> bool:
    return any(KIND.serves(source, incident.pk) for source in EvidenceSource.objects.filter(name=SAMPLE, enabled=True))


@transaction.atomic
def switch_sample(incident: Incident, *, on: bool, actor: str) -> None:
    fields = {"kind": KIND.name, "description": "Made-up releases, for the demo."}
    source, _ = EvidenceSource.objects.select_for_update().get_or_create(name=SAMPLE, defaults=fields)
    others = [pk for pk in source.settings.get("incidents", ()) if pk != incident.pk]
    source.settings = {"incidents": [*others, incident.pk] if on else others}
    source.enabled = on or bool(others)
    source.save(update_fields=["settings", "enabled"])
    text = f"Switched {SAMPLE} {'on' if on else 'off'} for #{incident.pk}."
    AuditEntry.objects.create(actor=actor, subject="source", text=text)
