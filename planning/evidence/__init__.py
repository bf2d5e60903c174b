"""Sources of facts."""

from collections.abc import Sequence

from planning.attempt import Attempt
from planning.core.answers import Query
from planning.core.evidence import Evidence
from planning.core.setup import Setup


def source_names(service: str | None) -> tuple[str, ...]:
    """The sources to fetch before planning for this service, or for any service if it is not known yet."""
    return ()


def gather(setup: Setup, attempt: Attempt) -> Evidence:
    """Fetch `setup.sources` side by side."""
    return Evidence()


def describe_sources(names: Sequence[str]) -> dict[str, str]:
    """Descriptions, by name, of those of the named sources that exist."""
    return {}


def run_queries(queries: Sequence[Query], setup: Setup, attempt: Attempt) -> Evidence:
    """Fetch what a specialist asked for."""
    return Evidence()
