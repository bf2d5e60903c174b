"""Sources of facts."""

from planning.evidence.configured import describe_sources, source_names
from planning.evidence.gathering import gather, run_queries

__all__ = ["describe_sources", "gather", "run_queries", "source_names"]
