"""What the engine asks for: the evidence before planning, and the evidence that a specialist wants."""

from collections.abc import Sequence
from dataclasses import replace

from planning.core.answers import Query
from planning.core.evidence import Evidence
from planning.core.facts import Fact
from planning.core.setup import RunConfig
from planning.evidence.configured import enabled_sources
from planning.evidence.fetch import Fetch
from planning.evidence.fetch_all import fetch_all
from planning.evidence.registry import kind_of, kind_reserving
from planning.models.sources import EvidenceSource
from planning.outgoing.attempt import Attempt


def gather(config: RunConfig, attempt: Attempt, facts: Sequence[Fact] = ()) -> Evidence:
    """Fetch `config.sources` side by side, leaving out those that triage has shown to be for other services."""
    sources = enabled_sources()
    fetches = [replace(_fetch(sources[name], config), facts=facts) for name in config.sources if name in sources]
    reports = fetch_all([fetch for fetch in fetches if fetch.applies], attempt)
    missing = [kind_reserving(name).report_missing(name) for name in config.sources if name not in sources]
    return Evidence(sources=(*reports, *missing))


def run_queries(queries: Sequence[Query], config: RunConfig, attempt: Attempt) -> Evidence:
    """Fetch what a specialist asked for. Its words only ever fill `{search}`, and no failure stops the run."""
    sources = enabled_sources()
    known = [query for query in queries if query.source.lower() in sources]
    fetches = [_fetch(sources[query.source.lower()], config, query.search) for query in known]
    refused = [fetch for fetch in fetches if not fetch.applies]
    reports = fetch_all([fetch for fetch in fetches if fetch not in refused], attempt)
    reports += (fetch.failure(f"It is not set up for the {config.service} service.") for fetch in refused)
    return Evidence(sources=tuple(report.model_copy(update={"required": False}) for report in reports))


def _fetch(source: EvidenceSource, config: RunConfig, search: str = "") -> Fetch:
    return Fetch(kind_of(source), source, config.service, config.started_at, config.title, config.priority, search)
