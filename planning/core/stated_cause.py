"""The cause as a person has stated it, which advice works from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from planning.core.answers import Diagnosis
from planning.core.facts import Fact, FactKind, Finding
from planning.core.frozen import Frozen

# The `source` of its incident fact.
STATED_CAUSE = "stated cause"


class Statement(NamedTuple):
    id: str
    text: str
    by: str
    # Only when the person confirmed a diagnosis: that one's.
    category: str = ""
    runbook: str = ""

    @property
    def quoted(self) -> str:
        return f'"{self.text.rstrip(".")}"'

    @property
    def sentence(self) -> str:
        return f"{self.by} {'confirmed' if self.category else 'stated'} the cause: {self.quoted}."

    @property
    def symptoms(self) -> str:
        """For the word matcher. A confirmed diagnosis is in the advisor's own words, which are no new symptom."""
        # In "not the deploy: the disk is full", the denial ends at the colon.
        return "" if self.category else self.text.replace(": ", ". ")

    def as_fact(self) -> Fact:
        data = {"cause": self.text, "by": self.by, "category": self.category, "runbook": self.runbook}
        return Fact(kind=FactKind.INCIDENT, source=STATED_CAUSE, text=self.sentence, data=data, unread=self.symptoms)


def statement_in(facts: Sequence[Fact]) -> Statement | None:
    for fact in reversed(facts):
        if (fact.kind, fact.source) == (FactKind.INCIDENT, STATED_CAUSE):
            return Statement(fact.id, *(fact.data[name] for name in ("cause", "by", "category", "runbook")))
    return None


def with_statement(diagnosis: Diagnosis, facts: Sequence[Fact]) -> Diagnosis:
    """Whatever a model made of it, the diagnosis says who stated what."""
    statement = statement_in(facts)
    if statement is None or (statement.by in diagnosis.cause and statement.id in diagnosis.cites):
        return diagnosis
    return diagnosis.model_copy(update={"cause": f"{diagnosis.cause} {statement.sentence}"})


def check_against_statement(specialist: str, result: Frozen, facts: Sequence[Fact]) -> Iterator[Finding]:
    """Only a warning, since the person may be wrong, and both views are on the page."""
    statement = statement_in(facts)
    if statement and isinstance(result, Diagnosis) and statement.id not in result.cites:
        text = f"This diagnosis does not draw on the cause that {statement.by} stated ({statement.id})."
        yield Finding(specialist=specialist, kind="ignored_statement", text=text, blocks=False)
