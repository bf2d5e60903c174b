"""Changes that a pipeline pushed, for teams with no MCP server."""

import hashlib
import json
import shlex
from datetime import datetime, timedelta
from urllib.parse import urlencode

from django.utils import timezone

from incidents.changes import Conflict
from incidents.services.lookup import names_of
from planning.core.evidence import SourceReport
from planning.core.lookups import ListChanges, Lookup
from planning.core.redaction import redact
from planning.evidence.fetch import Fetch
from planning.evidence.releases import Release, release_facts
from planning.evidence.source_kind import Remark, SourceKind
from planning.models.sources import EvidenceSource, PushedChange
from planning.outgoing.address import site_address

_NEAR = timedelta(days=7)
_RETRY_WINDOW = timedelta(hours=1)


class Pushed(SourceKind):
    name = "pushed"
    label = "Pushed changes"
    editable = False
    reports_deployments = True
    reserved_name = "pushed-changes"

    def prepare(self, fetch: Fetch) -> list[Release]:
        near = (fetch.started_at - _NEAR, fetch.started_at + _NEAR)
        changes = PushedChange.objects.filter(service__in=names_of(fetch.service), deployed_at__range=near)
        return [Release(*row) for row in changes.values_list("version", "change", "deployed_at")]

    async def read(self, fetch: Fetch) -> SourceReport:
        if_none = f"No changes to {fetch.service} were pushed within {_NEAR.days} days of the incident's start."
        return fetch.report(facts=release_facts(fetch, fetch.prepared, if_none=if_none))

    def lookups(self, source: EvidenceSource) -> dict[type[Lookup], str]:
        return {ListChanges: ""}

    def command(self, fetch: Fetch) -> str:
        address = f"{site_address()}/api/v1/changes?{urlencode({'service': fetch.service})}"
        return f'curl {shlex.quote(address)} -H "Authorization: Bearer $SITREP_TOKEN"'

    def describe(self, source: EvidenceSource) -> str:
        return "Recent deployments of the service."

    def applies(self, source: EvidenceSource, service: str | None) -> bool:
        # A service whose pipeline never pushes has an unknown history, not an empty one.
        return service is None or PushedChange.objects.filter(service__in=names_of(service)).exists()

    def probe_remark(self, fetch: Fetch, report: SourceReport) -> Remark:
        return Remark("Changes have been pushed.")

    def built_in_source(self) -> EvidenceSource | None:
        return EvidenceSource(name=self.reserved_name, kind=self.name) if PushedChange.objects.exists() else None


KIND = Pushed()


def push_change(
    *, service: str, version: str, change: str, deployed_at: datetime | None = None, key: str = "", actor: str = ""
) -> tuple[PushedChange, bool]:
    """The stored change, and whether it is new. `key` is the sender's own id for it."""
    service, version, change = service.lower()[:100], redact(version)[:200], redact(change)
    identity: list[object] = [service, key] if key else [service, version, change, deployed_at]
    if not key and not deployed_at:
        # Sending the newest change again is a retry. Sending an earlier one again is a rollback.
        newest = PushedChange.objects.filter(service=service).order_by("-id").first()
        same = newest and (newest.version, newest.change) == (version, change)
        if newest and same and timezone.now() - newest.deployed_at < _RETRY_WINDOW:
            return newest, False
        identity.append(newest and newest.pk)
    fields = {"service": service, "version": version, "change": change, "pushed_by": actor}
    stored, is_new = PushedChange.objects.get_or_create(
        fingerprint=hashlib.sha256(json.dumps(identity, default=str).encode()).hexdigest(),
        defaults={**fields, "deployed_at": deployed_at or timezone.now()},
    )
    if (stored.version, stored.change) != (version, change):
        raise Conflict(f"Another change to {service} was already pushed with the id {key!r}.")
    return stored, is_new
