"""Sources of facts."""

from planning.evidence.configured import describe_sources, source_names
from planning.evidence.gathering import gather
from planning.evidence.looking_up import look_up, refusal
from planning.evidence.offering import offered_lookups

__all__ = ["describe_sources", "gather", "look_up", "offered_lookups", "refusal", "source_names"]
