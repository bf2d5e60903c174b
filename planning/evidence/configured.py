"""Which sources there are: the admin's, and those that are built in."""

from collections.abc import Sequence

from planning.evidence.registry import KINDS, kind_of
from planning.models.sources import EvidenceSource, Timing


def enabled_sources() -> dict[str, EvidenceSource]:
    """By name. A required built-in source comes first, so its facts do too."""
    built_in = [source for kind in KINDS.values() if (source := kind.built_in_source())]
    sources = [*built_in, *EvidenceSource.objects.filter(enabled=True)]
    sources.sort(key=lambda source: (not (source.pk is None and source.required), source.name))
    return {source.name: source for source in sources}


def sources_for(incident_id: int | None) -> list[EvidenceSource]:
    return [source for source in enabled_sources().values() if kind_of(source).serves(source, incident_id)]


def source_names(service: str | None, incident_id: int | None = None) -> tuple[str, ...]:
    """The sources to fetch before planning for this service, or for any service if it is not known yet."""
    early = (source for source in sources_for(incident_id) if source.timing == Timing.BEFORE_PLANNING)
    return tuple(source.name for source in early if kind_of(source).applies(source, service))


def describe_sources(names: Sequence[str]) -> dict[str, str]:
    """Descriptions, by name, of those of the named sources that exist."""
    sources = enabled_sources()
    return {name: description_of(sources[name.lower()]) for name in names if name.lower() in sources}


def description_of(source: EvidenceSource) -> str:
    kind = kind_of(source)
    search = "It takes a search." if kind.takes_search(source) else "It takes no search."
    return f"{source.description or kind.describe(source)} {search}"
