"""Where an incident stands, for someone who has just joined. A plain value, which can be told as text."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Literal

from planning.core.frozen import Frozen
from planning.core.wording import span_text, utc_without_year


class Cause(Frozen):
    text: str
    # Confirmed on resolving, stated by a person while it runs, or only advised.
    basis: Literal["confirmed", "stated", "advised"]
    # A person's name or an advisor's. Empty for a confirmed cause, which is the team's.
    believed_by: str = ""
    # The run that advised it, and how sure it was. A person's cause has neither.
    run: int | None = None
    confidence: str = ""
    # Why advice is to be read with care, such as "not reviewed".
    caveat: str = ""

    @property
    def standing(self) -> str:
        if self.basis == "confirmed":
            return "Confirmed on resolving"
        if self.basis == "stated":
            return f"Stated by {self.believed_by or 'a responder'}"
        belief = "A guess" if self.confidence == "low" else "Suggested"
        parts = (f"{belief} by {self.believed_by}", f"{self.confidence} confidence", self.caveat)
        return ", ".join(filter(None, parts))


class Attempt(Frozen):
    """An action or a check that a person has marked."""

    text: str
    kind: str
    verdict: str
    result: str
    # The start of what the person pasted with their verdict.
    output: str = ""
    by: str
    at: datetime


class NextStep(Frozen):
    text: str
    command: str = ""
    risk: str = ""
    caveat: str = ""
    # Where its result is marked: the run, and the item of its checklist.
    run: int | None = None
    item: str = ""
    # More has become known since it was advised.
    out_of_date: bool = False

    @property
    def cautions(self) -> list[str]:
        return [text for text in (self.caveat, "advised before the latest facts" if self.out_of_date else "") if text]


class Note(Frozen):
    text: str
    by: str
    at: datetime


class Situation(Frozen):
    incident: int
    title: str
    service: str
    priority: str
    status: str
    as_of: datetime
    started_at: datetime
    resolved_at: datetime | None = None
    impact: str = ""
    alerts_firing: int = 0
    lead: str = ""
    acknowledged_by: str = ""
    cause: Cause | None = None
    fix: str = ""
    # The latest few, oldest first.
    tried: tuple[Attempt, ...] = ()
    tried_earlier: int = 0
    next_step: NextStep | None = None
    latest_note: Note | None = None
    update_due_at: datetime | None = None

    @property
    def duration(self) -> str:
        return span_text((self.resolved_at or self.as_of) - self.started_at)

    @property
    def update_is_overdue(self) -> bool:
        return self.update_due_at is not None and self.update_due_at < self.as_of

    @property
    def update_due_in(self) -> str:
        if self.update_due_at is None:
            return ""
        span = span_text(abs(self.update_due_at - self.as_of))
        return f"{span} overdue" if self.update_is_overdue else f"in {span}"

    def as_text(self) -> str:
        heading = f"{self.priority} #{self.incident} {self.title} ({self.service})"
        return "\n".join((heading, *(f"{label}: {text}" for label, text in self._lines() if text)))

    def told_of(self, labels: Collection[str]) -> str:
        """Only those lines of the text."""
        return "\n".join(f"{label}: {text}" for label, text in self._lines() if text and label in labels)

    def _lines(self) -> Iterator[tuple[str, str]]:
        lasted = f"after {self.duration}" if self.resolved_at else f"running for {self.duration}"
        yield (
            "Status",
            f"{self.status.replace('_', ' ').capitalize()}, {lasted} (began {utc_without_year(self.started_at)})",
        )
        yield "Lead", self.lead or "nobody"
        yield "Impact", self.impact or "not stated"
        yield "Alerts firing", str(self.alerts_firing or "")
        yield "Cause", f"{self.cause.text} ({self.cause.standing})" if self.cause else "not known"
        yield "Fixed by", self.fix
        yield from (("Tried", f"{each.text} ({each.result.lower()}, {each.by})") for each in self.tried)
        yield "Tried earlier", f"{self.tried_earlier} more, on the timeline" if self.tried_earlier else ""
        if step := self.next_step:
            yield "Next", step.text + "".join(f" ({caution})" for caution in step.cautions)
            yield "Command", step.command
            yield "Risk", step.risk
        if note := self.latest_note:
            yield "Latest note", f"{note.text} ({note.by}, {utc_without_year(note.at)})"
        if self.update_due_at:
            yield "Next update", f"{utc_without_year(self.update_due_at)}, {self.update_due_in}"
        yield "As of", utc_without_year(self.as_of)
