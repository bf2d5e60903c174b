"""The only sources that a drill's run can have. None leaves this process."""

from planning.core.evidence import SourceReport
from planning.core.setup import RunConfig
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.recorded import Recorded
from planning.evidence.kinds.sample import Sample
from planning.evidence.source_kind import SourceKind
from planning.models.sources import EvidenceSource

CONSOLE = "console"
# The labs' own, which are both required.
ANSWERING, UNREACHABLE = "lab-deployments", "lab-deployments-down"


class _Unreachable(SourceKind):
    name = "unreachable"
    label = "Sample deployments"
    reports_deployments = True

    async def read(self, fetch: Fetch) -> SourceReport:
        raise UnusableSource("It does not answer. This outage is staged for the lab.")


_KINDS = {CONSOLE: Recorded(), ANSWERING: Sample(), UNREACHABLE: _Unreachable()}


def practice_fetch(name: str, config: RunConfig) -> Fetch:
    kind, settings = _KINDS[name], {"drill": config.incident, "commands": config.gathered}
    source = EvidenceSource(name=name, kind=kind.name, required=name != CONSOLE, settings=settings)
    return Fetch(kind, source, config.service, config.started_at)
