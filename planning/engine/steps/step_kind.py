"""What a kind of step is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from planning.core.facts import Fact, Finding
from planning.core.frozen import Frozen
from planning.core.lookups import Lookup
from planning.core.progress import StepRecord
from planning.core.questions import Question
from planning.core.setup import RunConfig
from planning.core.workflows import effective_config
from planning.engine.reading import read_steps
from planning.models import Run, Step
from planning.outgoing.attempt import Attempt


@dataclass(frozen=True)
class StepContext:
    run: Run
    step: StepRecord
    # The run's steps so far.
    steps: Sequence[StepRecord]
    # As triage and routing have left it.
    config: RunConfig
    facts: Sequence[Fact]

    @classmethod
    def load(cls, run: Run, step: Step) -> Self:
        steps = [each.record for each in read_steps(run.pk)]
        return cls(run, step.record, steps, effective_config(run.setup, steps), run.facts)

    @property
    def may_fetch(self) -> bool:
        """A live source would answer about today's production, which is no part of a drill or a rerun."""
        return not (self.run.is_trial or self.config.practice)


class StepResult(Frozen):
    output: Frozen = Frozen()
    findings: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
    new_facts: Sequence[Fact] = ()
    # What to fetch before the next turn.
    lookups: tuple[Lookup, ...] = ()

    @classmethod
    def checked(cls, output: Frozen, raised: Sequence[Finding], lookups: tuple[Lookup, ...] = ()) -> Self:
        findings, warnings = (tuple(each for each in raised if each.blocks == blocks) for blocks in (True, False))
        return cls(output=output, findings=findings, warnings=warnings, lookups=lookups)


@dataclass(frozen=True)
class StepKind:
    perform: Callable[[StepContext, Attempt], StepResult]
    # What `perform` would ask the advisor, or None if it would ask nothing. It sends nothing, so a preview can call it.
    question: Callable[[StepContext], Question | None] = lambda context: None
