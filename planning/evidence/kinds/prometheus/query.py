from dataclasses import dataclass

from planning.evidence.kinds.prometheus.baseline import Limits


@dataclass(frozen=True)
class Query:
    """One chart's worth of PromQL, with its values filled in."""

    title: str
    promql: str
    unit: str = ""
    # Its reason in the trail.
    why: str = ""
    # What its facts call a series that has no name. Empty means the PromQL.
    metric: str = ""
    # None if nothing is known of what it measures.
    limits: Limits | None = None
