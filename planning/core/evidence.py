"""What the evidence step brings back."""

from typing import Literal

from planning.core.facts import Fact
from planning.core.frozen import Frozen


class SourceReport(Frozen):
    name: str
    required: bool = False
    # Why the source is unusable. Empty when it answered.
    error: str = ""
    facts: tuple[Fact, ...] = ()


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
        return "unavailable" if self.blocking_reason or all(source.error for source in self.sources) else "available"
