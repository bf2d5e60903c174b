"""The only sources that a drill's run can have. Both are required, and neither leaves this process."""

from planning.core.evidence import SourceReport
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.sample import Sample
from planning.evidence.source_kind import SourceKind
from planning.models.sources import EvidenceSource

ANSWERING, UNREACHABLE = "lab-deployments", "lab-deployments-down"


class _Unreachable(SourceKind):
    name = "unreachable"
    label = "Sample deployments"
    reports_deployments = True

    async def read(self, fetch: Fetch) -> SourceReport:
        raise UnusableSource("It does not answer. This outage is staged for the lab.")


_KINDS = {ANSWERING: Sample(), UNREACHABLE: _Unreachable()}


def practice_source(name: str) -> tuple[SourceKind, EvidenceSource]:
    return _KINDS[name], EvidenceSource(name=name, kind=_KINDS[name].name, required=True)
