"""Puts one case through the real engine, and marks the answer."""

from incidents.models import Incident
from planning.core.answers import Diagnosis
from planning.core.frozen import Frozen
from planning.core.progress import Outcome
from planning.core.setup import AdvisorName
from planning.engine.announcements import latest_diagnosis
from planning.engine.inline import work_to_end
from planning.engine.start import start_trial
from planning.saved_result import usage_of
from sitrep.evaluation.cases import UNKNOWN, Case


class Trial(Frozen):
    id: str
    line: int
    run: int
    cause: str
    difficulty: str
    outcome: Outcome
    error: str
    # The diagnosis's category, then those of its first two alternatives.
    categories: tuple[str, ...]
    confidence: str | None
    abstained: bool
    right_first: bool
    right_in_three: bool
    rounds: int
    tokens: int
    seconds: float


def try_case(case: Case, advisor: AdvisorName, *, single_call: bool = False) -> Trial:
    incident = Incident(title=case.title, service=case.service, priority=case.priority)
    run = work_to_end(start_trial(incident, case.report, advisor=advisor, single_call=single_call))
    # A run that ends by asking, or by failing, has not stood by its diagnosis.
    advised = run.outcome in (Outcome.READY, Outcome.NEEDS_OPERATOR_REVIEW, Outcome.COMPLETED)
    diagnosis = latest_diagnosis(run.records()) if advised else None
    categories = _first_three(diagnosis) if diagnosis else ()
    right = {case.cause, *case.also_ok}
    usage = usage_of(run)
    return Trial(
        id=case.id,
        line=case.line,
        run=run.pk,
        cause=case.cause,
        difficulty=case.difficulty,
        outcome=Outcome(run.outcome),
        error=run.error,
        categories=categories,
        confidence=diagnosis.confidence if diagnosis else None,
        # One call cannot ask for more, so "unknown" is its way to abstain.
        abstained=categories[:1] == (UNKNOWN,) if single_call else run.outcome == Outcome.NEEDS_INFORMATION,
        right_first=not right.isdisjoint(categories[:1]),
        right_in_three=not right.isdisjoint(categories),
        rounds=run.iterations,
        tokens=usage.prompt_tokens + usage.completion_tokens,
        seconds=round(usage.seconds or 0, 3),
    )


def _first_three(diagnosis: Diagnosis) -> tuple[str, ...]:
    return (diagnosis.category, *(alternative.category for alternative in diagnosis.alternatives[:2]))
