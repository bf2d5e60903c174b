"""What the evidence step brings back."""

from datetime import datetime
from typing import Literal

from planning.core.facts import Fact
from planning.core.frozen import Frozen
from planning.core.lookups import Look


class Series(Frozen):
    name: str
    # Evenly spaced from the chart's start to its end. None is a gap.
    values: tuple[float | None, ...]


class Chart(Frozen):
    """One query's answer. With no series, there was no data."""

    title: str
    unit: str = ""
    start: datetime
    end: datetime
    series: tuple[Series, ...] = ()
    # The value that an alert's rule compares it with.
    threshold: float | None = None


class SourceReport(Frozen):
    name: str
    required: bool = False
    # Whether the source was asked what was deployed.
    deployments: bool = False
    sample: bool = False
    fetched_at: datetime | None = None
    # Why the source is unusable. Empty when it answered in full.
    error: str = ""
    facts: tuple[Fact, ...] = ()
    charts: tuple[Chart, ...] = ()
    # What was looked at, in order.
    trail: tuple[Look, ...] = ()
    # For `core/rechecks.py`: the parts that were read to their end, and the detections that the facts had no room for.
    read_in_full: tuple[str, ...] = ()
    further_detections: tuple[str, ...] = ()
    # The objects in which finding no fault proves nothing, by kind and name, each with the reason.
    inconclusive: dict[str, str] = {}


class Evidence(Frozen):
    sources: tuple[SourceReport, ...] = ()

    @property
    def facts(self) -> list[Fact]:
        return [fact for source in self.sources for fact in source.facts]

    @property
    def blocking_reason(self) -> str:
        return " ".join(f"{source.name}: {source.error}" for source in self.sources if source.required and source.error)

    @property
    def status(self) -> Literal["not_requested", "available", "unavailable"]:
        if not self.sources:
            return "not_requested"
        nothing_came = not self.facts and all(source.error for source in self.sources)
        return "unavailable" if self.blocking_reason or nothing_came else "available"
