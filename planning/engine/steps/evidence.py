"""Fetches the run's sources before planning."""

from planning.engine.snapshot import evidence_facts
from planning.engine.steps.step_kind import StepContext, StepKind, StepResult
from planning.evidence import gather
from planning.outgoing.attempt import Attempt


def perform(context: StepContext, attempt: Attempt) -> StepResult:
    evidence = gather(context.config, attempt, context.facts)
    return StepResult(output=evidence, new_facts=evidence_facts(evidence.facts, context.config))


KIND = StepKind(perform)
