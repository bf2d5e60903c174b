"""Made-up deployments for the demo, from an MCP server inside this process, so that there is nothing else to start."""

from planning.core.evidence import SourceReport
from planning.core.lookups import ListChanges, Lookup
from planning.evidence.fetch import Fetch
from planning.evidence.kinds.deployments import ask_for_deployments
from planning.evidence.source_kind import SourceKind
from planning.models.sources import EvidenceSource


class Sample(SourceKind):
    name = "sample"
    label = "Sample deployments"
    # It has nothing to set: the incident page switches it, for that incident alone.
    editable = False
    reports_deployments = True
    reserved_name = "sample-deployments"

    def serves(self, source: EvidenceSource, incident_id: int | None) -> bool:
        # An earlier release's switch named no incident, so it now reaches none.
        return incident_id in source.settings.get("incidents", ())

    def lookups(self, source: EvidenceSource) -> dict[type[Lookup], str]:
        return {ListChanges: ""}

    def prepare(self, fetch: Fetch) -> object:
        # Imported here, since the MCP SDK is slow to import and most sites never use this source.
        from mcp import Client

        from planning.evidence.kinds.sample.server import sample_server

        return Client(sample_server(fetch.started_at))

    async def read(self, fetch: Fetch) -> SourceReport:
        async with fetch.prepared as client:
            return await ask_for_deployments(client, fetch)


KIND = Sample()
