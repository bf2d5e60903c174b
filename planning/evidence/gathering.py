"""The first look: the evidence that is fetched before planning."""

from collections.abc import Sequence
from dataclasses import replace

from planning.core.evidence import Evidence
from planning.core.facts import Fact
from planning.core.setup import RunConfig
from planning.evidence.configured import enabled_sources
from planning.evidence.fetch import Fetch
from planning.evidence.fetch_all import fetch_all
from planning.evidence.practice import practice_fetch
from planning.evidence.registry import kind_of, kind_reserving
from planning.models.sources import EvidenceSource
from planning.outgoing.attempt import Attempt


def gather(config: RunConfig, attempt: Attempt, facts: Sequence[Fact] = (), *, rechecking: bool = False) -> Evidence:
    """Fetch `config.sources` side by side, leaving out those that triage has shown to be for other services."""
    if config.practice:
        fetches = [replace(practice_fetch(name, config), rechecking=rechecking) for name in config.sources]
        return Evidence(sources=tuple(fetch_all(fetches, attempt)))
    sources = enabled_sources()
    fetches = [fetch_for(sources[name], config, facts) for name in config.sources if name in sources]
    reports = fetch_all([replace(fetch, rechecking=rechecking) for fetch in fetches if fetch.applies], attempt)
    missing = [kind_reserving(name).report_missing(name) for name in config.sources if name not in sources]
    return Evidence(sources=(*reports, *missing))


def fetch_for(source: EvidenceSource, config: RunConfig, facts: Sequence[Fact]) -> Fetch:
    return Fetch(kind_of(source), source, config.service, config.started_at, config.title, config.priority, facts=facts)
