"""Every kind of step, by role."""

from planning.core.questions import Question, StepRole
from planning.engine.steps import evidence, message, query, recheck, route, slack, specialist, triage, unchecked
from planning.engine.steps.step_kind import StepContext, StepKind, StepResult
from planning.outgoing.attempt import Attempt

_KINDS: dict[str, StepKind] = {
    StepRole.EVIDENCE: evidence.KIND,
    StepRole.MESSAGE: message.KIND,
    StepRole.PLAN: unchecked.KIND,
    StepRole.QUERY: query.KIND,
    StepRole.RECHECK: recheck.KIND,
    StepRole.REVIEW: unchecked.KIND,
    StepRole.ROUTE: route.KIND,
    StepRole.SLACK: slack.KIND,
    StepRole.TRIAGE: triage.KIND,
    StepRole.VOTE: unchecked.KIND,
}


def perform_step(context: StepContext, attempt: Attempt) -> StepResult:
    return _kind(context).perform(context, attempt)


def step_question(context: StepContext) -> Question | None:
    """What the step would ask its advisor, if anything. Nothing is sent or saved."""
    return _kind(context).question(context)


def _kind(context: StepContext) -> StepKind:
    # Any other role is a specialist's name.
    return _KINDS.get(context.step.role, specialist.KIND)
