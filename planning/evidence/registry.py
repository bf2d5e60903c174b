"""Every kind of source. Each module has an object `KIND`, and the admin offers them in this order."""

from importlib import import_module

from planning.core.evidence import SourceReport
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.source_kind import SourceKind
from planning.models.sources import EvidenceSource

_MODULES = (
    "deployments",
    "kubernetes",
    "tool",
    "prometheus",
    "loki",
    "github",
    "sample",
    "pushed",
    "recorded",
)

KINDS: dict[str, SourceKind] = {
    kind.name: kind for kind in (import_module(f"{__package__}.kinds.{module}").KIND for module in _MODULES)
}


class _Unknown(SourceKind):
    """Stands for a kind that a stored source names and the registry does not."""

    name = "unknown"
    label = "Unknown"

    async def read(self, fetch: Fetch) -> SourceReport:
        raise UnusableSource(f'This version of Sitrep has no kind of source named "{fetch.source.kind}".')


def kind_of(source: EvidenceSource) -> SourceKind:
    return KINDS.get(source.kind) or _Unknown()


def kind_reserving(name: str) -> SourceKind:
    """The kind whose built-in source has this name."""
    return next((kind for kind in KINDS.values() if kind.reserved_name == name), _Unknown())
